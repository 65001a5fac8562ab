"""Two to four people at one device."""

import pytest

from hearts_core import card_name, cards
from tests.support.device import COVER, MIXED, PAUSE_MS, SETTLE_MS, Device
from tests.support.fit import misfits

# As wide as a name can be.
WIDEST = ["Mmmmwi", "Mmmwmi", "Mmwmmi", "Mwmmmi"]


def start(device, people):
    device.choose("New game")
    device.select("People")
    device.presses("RIGHT " * (people - 1))
    device.choose("Start")
    device.wait_for_text(COVER)


def sit(device, people, plays="", **options):
    device.sit_at(MIXED, plays, people=people, **options)
    device.wait_for_text(COVER)


def cards_in_hand_on_the_glass(device):
    return (
        {card.number for card in device.scene.hand.sprites if card.visible} if device.is_at_table else set()
    )


def uncover(device):
    device.presses("UP A")
    device.run_until(lambda: device.scene.legend.a in ("Pick", "OK", "Play"))
    device.run(SETTLE_MS)


@pytest.mark.parametrize(("people", "seats"), [(2, {0, 2}), (3, {0, 1, 2}), (4, {0, 1, 2, 3})])
def test_a_hand_is_played_and_nobody_sees_cards_without_asking(device, people, seats):
    device.settings.update(name=WIDEST[0], friends=WIDEST[1:])
    assert {device.module("display.font").SMALL.width(name) for name in WIDEST} <= set(range(58, 64))
    start(device, people)
    holder, holders = None, set()
    while device.game.hand_number == 1:
        if device.reads(COVER):
            holder = next(seat for seat, who in enumerate(device.session.cast) if who.label in device.texts())
            holders.add(holder)
            assert cards_in_hand_on_the_glass(device) == set()
            device.press("UP")
        device.press("A")
        for _ in range(9):
            game = device.game
            played = {
                game.table.plays[at] for at in range(game.table.count) if game.table.players[at] == holder
            }
            own = {*cards.listed(game.view(holder).hand), *cards.listed(game.passed[holder]), *played}
            assert cards_in_hand_on_the_glass(device) <= own
            assert misfits(device) == []
            device.run(100)
    assert holders == seats
    assert device.reads(COVER)


def test_the_cover_names_the_next_person(device, looks_like):
    device.settings["friends"] = ["Robin", "", ""]
    sit(device, 0b0101)
    assert "Robin" in device.texts()
    looks_like(device, "cover")
    uncover(device)
    looks_like(device, "company")
    device.play("JC")
    device.wait_for_text(COVER)
    assert "Player 1" in device.texts()


def test_each_is_shown_what_was_played_since_their_last_turn(device):
    # East took the first trick, and west plays third to the second.
    sit(device, 0b1111, "2C 4C QC 3C AC 9C")
    device.press("UP")
    device.press("A", 0)
    seen = []
    while device.scene.legend.a != "Play":
        seen += [card_name(card.number) for card in device.scene.trick if card.visible and card.number >= 0]
        device.run(20)
    assert list(dict.fromkeys(seen)) == ["2C", "4C", "QC", "3C", "AC", "9C"]


def test_each_sees_the_three_cards_passed_to_them_once(device):
    sit(device, 0b1111, passing=("left",))
    told = []
    while device.game.table.count < 12:
        if device.reads("passed you these three") and device.scene.legend.a == "OK":
            view = device.session.view
            assert sorted(device.scene.hand.picked) == cards.listed(device.game.passed[view.giver()])
            told.append(view.seat)
        if device.reads(COVER):
            device.press("UP")
        device.press("A", 2 * PAUSE_MS)
    assert sorted(told) == [0, 1, 2, 3]


@pytest.mark.parametrize("leave", [Device.power_cycle, lambda device: device.open_menu("Title screen")])
def test_it_resumes_behind_the_cover(device, leave):
    sit(device, 0b0111, "2C")
    uncover(device)
    before = device.picture()
    leave(device)
    device.choose("Continue")
    device.wait_for_text(COVER)
    assert "Player 3" in device.texts()
    uncover(device)
    assert (device.picture() == before).all()


def test_there_is_no_hint_undo_or_review_and_the_records_are_left_alone(device):
    records = dict(device.records)
    sit(device, 0b0101, "2C 4C QC 3C AC 9C 6C", totals=(99, 99, 99, 99))
    uncover(device)
    device.press("HINT")
    assert device.prompt == "No hints with friends"
    device.presses("B DOWN")
    assert device.reads("Back to the game")
    assert not device.reads("Undo")
    device.press_a_until(lambda: device.reads("Hand 1 over"))
    assert not device.reads("Review")
    assert not device.reads("Par")
    device.press_a_until(lambda: device.reads(COVER) and device.match.serial == 2)
    assert device.match.people == 0b0101
    assert device.records == records


def test_a_rated_game_is_played_alone(device):
    device.choose("New game")
    device.choose("Rated")
    device.choose("People")
    assert device.value_of("Rated") == "Off"
    device.choose("Rated")
    assert device.value_of("People") == "Just you"


def test_names_are_spelt_and_kept(device):
    device.choose("New game")
    device.choose("People")
    device.choose("Names")
    device.choose("Player 2")
    device.presses("UP RIGHT UP UP A B B")
    device.power_cycle()
    assert (device.settings["people"], device.settings["friends"]) == (2, ["Ab", "", ""])
