"""No card is played, passed or seen by accident."""

import random

import pytest

from tests.support.device import COVER, MIXED, QUEEN_ON_OFFER, SOUTH_SHOOTS, TO_THE_QUEEN

IGNORED = "Tapping is ignored: pause, then A"
UNLOCK = "UP DOWN LEFT RIGHT"
ASLEEP_MS = 125_000

any_pace = pytest.mark.parametrize("taps_a_second", [1.5, 4, 10])


def tap(device, taps_a_second, seconds=8):
    for _ in range(round(seconds * taps_a_second)):
        device.press("A", 1000 / taps_a_second - 40)


@pytest.fixture
def my_turn(device):
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    return device


@any_pace
@pytest.mark.parametrize("way_back", [".", "RIGHT"])
def test_tapping_plays_one_card_and_says_so_until_a_pause_or_the_d_pad(my_turn, taps_a_second, way_back):
    tap(my_turn, taps_a_second)
    assert my_turn.played_by_person() == ["3C"]
    assert my_turn.reads(IGNORED)
    assert my_turn.console.count("your turn") == 2
    my_turn.presses(way_back)
    assert my_turn.reads("Your turn")
    my_turn.press("A")
    assert len(my_turn.played_by_person()) == 2


def test_the_prompt_and_the_legend_show_that_a_is_ignored(my_turn, looks_like):
    tap(my_turn, 2)
    looks_like(my_turn, "tapping")


def test_tapping_goes_on_being_ignored_through_more(my_turn):
    tap(my_turn, 2)
    my_turn.presses("B A B A")
    assert my_turn.played_by_person() == ["3C"]


@any_pace
@pytest.mark.parametrize("before", ["", "RIGHT", "A . A ."])
def test_tapping_passes_nothing(device, taps_a_second, before):
    device.sit_at(MIXED, passing=("left",))
    device.wait_for_turn()
    device.presses(before)
    saves = device.flash.saves()
    tap(device, taps_a_second, 4)
    assert device.flash.saves() == saves


def test_a_pass_that_is_picked_with_the_d_pad_needs_no_pause(device):
    device.sit_at(MIXED, passing=("left",))
    device.wait_for_turn()
    device.presses("A RIGHT A RIGHT A A")
    device.wait_for_text("passed you these three")


@any_pace
def test_tapping_from_the_title_stops_at_the_first_pass(device, taps_a_second):
    tap(device, taps_a_second)
    assert device.reads(IGNORED)
    device.presses(".")
    assert device.reads("pick 3")


@pytest.mark.parametrize("taps_a_second", [4, 5, 7, 10])
def test_tapping_with_the_cursor_up_leaves_no_card_marked(device, taps_a_second):
    device.sit_at(MIXED)
    device.presses("RIGHT")
    tap(device, taps_a_second, 3)
    assert device.played_by_person() == []


@any_pace
def test_tapping_does_not_accept_a_claim(device, taps_a_second):
    device.sit_at(SOUTH_SHOOTS)
    device.power_cycle()
    tap(device, taps_a_second)
    device.presses(".")
    assert device.reads("End the hand?")


def test_tapping_does_not_answer_the_blunder_warning(device):
    device.settings["warn"] = device.has_coach = True
    device.sit_at(QUEEN_ON_OFFER, TO_THE_QUEEN)
    device.wait_for_turn()
    device.move_to("JD")
    tap(device, 2, 3)
    device.presses(".")
    assert device.reads("Sure?")


def test_tapping_does_not_answer_a_question_from_a_menu(my_turn):
    my_turn.presses("B DOWN")
    my_turn.select("New game")
    tap(my_turn, 2, 3)
    assert my_turn.reads("New game?")
    assert my_turn.reads("Wait")


@any_pace
def test_tapping_does_not_lift_the_cover_nor_does_a_slow_a(device, taps_a_second):
    device.sit_at(MIXED, "2C 4C 5C", people=0b1111)
    device.wait_for_text(COVER)
    device.presses("UP A")
    device.wait_for_turn()
    tap(device, taps_a_second, 4)
    device.presses("UP A . . A . . A")
    assert device.reads(COVER)
    assert device.played_by_person() == ["3C"]


def test_two_quick_bumps_on_a_dimmed_screen_play_nothing(my_turn):
    my_turn.run(40_000)
    my_turn.press("A", 400)
    my_turn.press("A")
    assert my_turn.played_by_person() == []


def test_a_pocket_does_not_wake_it(my_turn):
    my_turn.run(ASLEEP_MS)
    saves, rng = my_turn.flash.saves(), random.Random(1)
    my_turn.presses("A . A . A")
    for _ in range(500):
        button = rng.choice(("A", "B", "UP", "DOWN", "LEFT", "RIGHT", "HINT", "NEW_GAME"))
        my_turn.press(button, rng.choice((30, 200, 500, 1000)))
    assert my_turn.reads("Locked")
    assert my_turn.flash.saves() == saves
    my_turn.run(10_000)
    assert not my_turn.chip.panel.awake


def test_the_lock_shows_no_card_and_its_gesture_leads_back_to_the_table(my_turn, looks_like):
    table = my_turn.picture()
    my_turn.run(ASLEEP_MS)
    my_turn.press("A", 300)
    looks_like(my_turn, "lock")
    my_turn.presses(UNLOCK)
    my_turn.press("A", 1000)
    assert (my_turn.picture() == table).all()
    my_turn.press("A")
    assert my_turn.played_by_person() == ["3C"]


def play_to_the_last_trick(device):
    """Until its cards are on the table and the hand is scored, but the score sheet is not yet up."""
    while True:
        device.run_until(lambda: device.scene.legend.a in ("Play", "End it") or device.reads("Trick 13"))
        device.presses(".")
        if device.reads("Trick 13"):
            break
        device.press("B" if device.reads("End the hand?") else "A")
    while not device.reads("take"):
        if device.scene.legend.a == "Play":
            device.presses(". A")
        device.run(100)


@pytest.mark.parametrize("visit", ["LAST_TRICK B", "B RIGHT B", "B DOWN B"])
@pytest.mark.parametrize("totals", [(0, 0, 0, 0), (99, 99, 99, 99)])
def test_a_screen_opened_during_the_last_trick_leads_on_to_the_score_sheet(device, visit, totals):
    device.sit_at(MIXED, totals=totals, rated=True)
    play_to_the_last_trick(device)
    device.presses(visit)
    device.wait_for_text("Hand 1 over")


def test_practice_never_deals_the_next_hand(device):
    device.has_coach = True
    device.sit_at(MIXED, rated=True)
    device.press_a_until(lambda: device.reads("Review"))
    device.press("RIGHT", 2000)
    device.presses("LEFT " * 13 + "A")
    play_to_the_last_trick(device)
    device.presses("LAST_TRICK B")
    device.wait_for_text("Practice over")
