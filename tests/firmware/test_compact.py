"""The compact layout on both of its boards: every screen against its picture, and with its text whole."""

import pytest

from hearts_core import cards
from pico_hearts.boards import load_board
from tests.support.device import MIXED, QUEEN_ON_OFFER, SOUTH_SHOOTS, TO_THE_QUEEN, Device
from tests.support.fit import is_stale, misfits
from tests.support.room import Room
from tests.support.whole_hands import PAIR_SUN, before_the_last_card

BOARDS = ("sprig", "waveshare_lcd_114")


@pytest.fixture(params=BOARDS)
def name(request):
    return request.param


@pytest.fixture
def device(name):
    with Device(board=load_board(name), coach=True) as device:
        yield device
        assert device.problems() == []


@pytest.fixture
def shows(name, looks_like):
    def check(device, screen):
        looks_like(device, f"{name}/{screen}")
        assert misfits(device) == []

    return check


def test_the_menus(device, shows):
    shows(device, "title")
    device.choose("New game")
    device.select("Opponents")
    shows(device, "new-game")
    device.choose("Deals")
    shows(device, "code")
    device.presses("B B")
    device.choose("Settings")
    device.select("Dim after")
    shows(device, "settings")
    device.choose("Erase records")
    shows(device, "confirm")
    device.presses("B B")
    device.choose("How to play")
    device.presses("A A A")
    shows(device, "help")
    device.press("B")
    device.choose("The buttons")
    device.presses("A A")
    shows(device, "help-more")
    device.presses("B B")
    device.records.update(ratings=[1200, 1190, 1230, 1260], game_points=[80, 55, 61], game_pars=[50, 62, 48])
    device.choose("Player and records")
    for label, screen in (
        ("Records", "records"),
        ("Points and par", "par"),
        ("Avatar, cards and felt", "looks"),
    ):
        device.choose(label)
        shows(device, screen)
        device.press("B")
    device.press("B")
    device.choose("Sleep now")
    device.presses(". A . UP")
    shows(device, "lock")


def test_the_pass(device, shows):
    device.settings["tips_seen"] = 0
    device.sit_at(MIXED, passing=("left",), totals=(41, 7, 88, 26))
    device.wait_for_text("Each heart")
    shows(device, "tip")
    device.presses("A .")
    shows(device, "tip-pass")
    device.presses("A . A RIGHT A")
    shows(device, "pass-picking")
    device.press("A")
    shows(device, "pass-ready")
    device.press_a_until(lambda: device.verb == "OK")
    shows(device, "received")
    device.settings["tips_seen"] = 0xFFFF
    device.press_a_until(lambda: device.verb == "Play")
    device.open_menu("What you passed")
    shows(device, "passed")


def test_a_hand_and_its_review(device, shows):
    device.sit_at(QUEEN_ON_OFFER, TO_THE_QUEEN, totals=(41, 7, 88, 26))
    device.wait_for_turn()
    shows(device, "follow-suit")
    device.presses("B UP .")
    shows(device, "hint")
    device.press("B")
    shows(device, "more")
    device.press("A")
    shows(device, "tracker")
    device.presses("B B LEFT")
    shows(device, "last-trick")
    device.presses("B .")
    device.play("JD")
    device.run_until(lambda: device.reads("You take 13"))
    shows(device, "trick-taken")
    device.press_a_until(lambda: device.reads("Review"))
    device.run(3000)
    shows(device, "scores")
    device.presses("RIGHT . . .")
    shows(device, "review")
    device.presses("A .")
    shows(device, "line")
    device.press_a_until(lambda: device.reads("Practice over"))
    shows(device, "practice")


def test_a_prompt_too_long_for_a_line_grows_over_the_table_and_goes_again(name, shows):
    with Device(board=load_board(name), paints=True) as device:
        device.sit_at(MIXED, "2C 4C 5C")
        device.wait_for_turn()
        before, prompt = device.picture(), device.prompt
        device.scene.ask("Too few spades guard the queen, so she goes first")
        assert not is_stale(device)
        shows(device, "long-prompt")
        device.scene.ask(prompt)
        assert not is_stale(device)
        assert (device.picture() == before).all()


def test_the_review_of_a_pass(device, shows):
    device.sit_at(MIXED, passing=("left",))
    device.press_a_until(lambda: device.reads("Review"))
    device.run(3000)
    device.presses("RIGHT ." + " LEFT" * 13 + " . . .")
    shows(device, "review-pass")


def test_a_moon_to_the_end_of_the_game(device, shows):
    device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0), rated=True)
    device.wait_for_text("End the hand?")
    shows(device, "claim")
    device.press("B")
    device.press_a_until(lambda: device.scene.plates[0].near_moon and device.verb == "Play")
    shows(device, "near-moon")
    for words, screen in (("shot the moon", "moon"), ("Play again", "result"), ("Unlocked", "reward")):
        device.press_a_until(lambda words=words: device.reads(words))
        device.run(1000)
        shows(device, screen)


def test_two_people_as_partners(device, shows):
    device.sit_at(
        *before_the_last_card(PAIR_SUN), totals=(0, 60, 0, 60), people=0b0101, partners=True, sun=True
    )
    device.wait_for_text("Hand the device to")
    shows(device, "cover")
    for words, screen in (
        ("sun for two", "sun"),
        ("took all 13", "partners-scores"),
        ("win!", "partners-result"),
    ):
        device.press_a_until(lambda words=words: device.reads(words))
        device.run(1000)
        shows(device, screen)


def test_the_screens_for_trouble(device, shows):
    screens, ui = device.module("firmware.screens"), device.app.ui
    device.open(screens.show_notice(ui, "Newer saves", device.module("firmware.store.saves").TOO_NEW))
    shows(device, "notice")
    device.open(screens.show_self_test(ui))
    shows(device, "self-test")
    device.open(screens.show_crash(ui, "MemoryError: memory allocation failed, allocating 1148 bytes"))
    shows(device, "crash")


def test_a_linked_table(name, shows):
    with Room(board=load_board(name)) as room:
        host = room.host()
        guest = room.ask_to_join()
        host.wait_for_text("Request to join")
        shows(host, "admit")
        host.choose("Let Bob in")
        guest.wait_for_text("to start")
        shows(host, "lobby")
        room.deal([host, guest])
        guest.presses("B UP DOWN")
        shows(guest, "chat")
        guest.presses("A .")
        shows(host, "bubble")
        guest.power_off()
        host.wait_for_text("An empty seat")
        shows(host, "absence")


@pytest.mark.parametrize("size", [(160, 128), (240, 135), (320, 170), (170, 320), (239, 239)], ids=str)
def test_all_13_cards_and_the_trick_are_in_sight_and_apart(size):
    board = load_board() | {"WIDTH": size[0], "HEIGHT": size[1], "MADCTL": 0x60 * (size[0] > size[1])}
    with Device(board=board, paints=True, coach=True) as device:
        device.sit_at(MIXED, "2C 4C 5C", totals=(99, 99, 99, 99))
        device.wait_for_turn()
        for buttons in ("", "B UP .", "RIGHT"):
            device.presses(buttons)
            scene = device.scene
            shown = [card for card in scene.hand.sprites + scene.trick if card.visible]
            assert len(shown) == cards.HAND_SIZE + 3
            pixels = [
                (x, y)
                for each in shown + scene.plates
                for x in range(each.x, each.x + each.width - 1)
                for y in range(each.y, each.y + each.height - 1)
            ]
            assert len(set(pixels)) == len(pixels)
            assert all(0 <= x < size[0] and 0 <= y < size[1] for x, y in pixels)
            assert (misfits(device), is_stale(device)) == ([], False)


def test_ranks_are_14_pixels_tall_and_other_capitals_9(device):
    sheets, font = device.module("display.sheets"), device.module("display.font")
    assert min(sheets.height(font.CARD.first + ord(rank)) for rank in "23456789JQKA\x0f\x14") >= 14
    for size in (font.SMALL, font.LARGE):
        assert min(sheets.height(size.first + code) for code in range(ord("A"), ord("Z") + 1)) >= 9
