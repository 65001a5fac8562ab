import re
import struct
from unittest.mock import Mock

import pytest

from pico_hearts.boards import load_board
from tests.support.device import MIXED, SOUTH_SHOOTS, Device


def finish_hand(device):
    device.press_a_until(lambda: device.console[-1].startswith(("hand", "game over")))


@pytest.mark.long
def test_a_alone_plays_a_whole_game_and_starts_another(device, looks_like):
    device.has_coach = True
    looks_like(device, "title")
    device.press_a_until(lambda: device.console[-1].startswith("game over"))
    scored = [line for line in device.console if line not in ("ready", "your turn")]
    hands = [
        re.fullmatch(rf"hand {n}: (\d+) (\d+) (\d+) (\d+)", line) for n, line in enumerate(scored[:-1], 1)
    ]
    totals = [sum(int(hand[seat]) for hand in hands) for seat in (1, 2, 3, 4)]
    assert scored[-1] == "game over: {} {} {} {}".format(*totals)
    assert max(totals) >= 100
    device.wait_for_text("Result")
    looks_like(device, "scores")
    first = device.game
    device.press_a_until(lambda: device.game is not first)
    assert (device.game.hand_number, device.game.rules) == (1, first.rules)


def test_new_game_sets_the_preset_the_target_and_the_moon(device, looks_like):
    device.choose("New game")
    device.choose("Play to", "LEFT")
    device.choose("Moon", "RIGHT")
    device.choose("Rules", "LEFT")
    looks_like(device, "new-game")
    device.choose("Start")
    assert device.game.rules == device.module("hearts_core").Rules(
        target=75, moon="subtract", jack_bonus=True
    )


def test_the_system_seeds_each_game():
    def first_deal(seed):
        with Device(seed) as device:
            device.press_a_until(lambda: device.match)
            return bytes(device.game.dealt_to)

    assert first_deal(1) == first_deal(1) != first_deal(2)


@pytest.mark.parametrize(
    ("moon", "outcome", "scores"),
    [("add", "Everyone else gets 26", "0 26 26 26"), ("subtract", "26 points come off", "-26 0 0 0")],
)
def test_the_moon_is_an_event(device, looks_like, moon, outcome, scores):
    device.sit_at(SOUTH_SHOOTS, moon=moon)
    finish_hand(device)
    device.wait_for_text("You shot the moon!")
    assert device.reads(outcome)
    assert f"hand 1: {scores}" in device.console
    device.run(1000)
    looks_like(device, f"moon-{moon}")
    device.press("A")
    assert device.reads("Hand 1 over")


@pytest.mark.parametrize(
    ("totals", "verdict", "places"),
    [
        ((20, 80, 19, 19), "You win!", ["1st", "2nd", "2nd", "4th"]),
        ((45, 80, 30, 10), "Zoe wins!", ["1st", "2nd", "3rd", "4th"]),
        ((45, 80, 19, 30), "A shared win!", ["1st", "1st", "3rd", "4th"]),
    ],
)
def test_game_over_names_the_winners(device, looks_like, totals, verdict, places):
    device.sit_at(SOUTH_SHOOTS, totals=totals)
    device.press_a_until(lambda: device.reads("Play again"))
    assert device.reads(verdict)
    assert [text for text in device.texts() if re.fullmatch(r"\d(st|nd|rd|th)", text)] == places
    if verdict == "A shared win!":
        looks_like(device, "shared-win")
    device.leave_result()
    assert device.reads("New game")
    assert not device.reads("Continue")


def test_the_result_comes_before_the_rewards_and_leads_to_the_sheet_and_to_the_same_deals(device):
    device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0), rated=True)
    first = device.game
    device.press_a_until(lambda: device.reads("Result"))
    device.presses(". A")
    assert device.reads("You win!")
    device.press("B")
    device.choose("Scores and reviews")
    assert device.reads("Hand 1 over")
    device.presses(". A B")
    device.choose("Same deals again")
    assert device.reads("You unlocked")
    device.press_a_until(lambda: device.game is not first)
    assert (device.game.seed, device.match.rated, device.records["places"][0]) == (first.seed, False, 1)


def test_the_score_sheet_scrolls_through_every_hand(device):
    device.sit_at(MIXED, "2C 4C 5C")
    device.match.sheet.rows = b"".join(
        struct.pack("<8b2h", -n, 0, 0, 0, -1, 0, -1, 0, 10 * n, n) for n in range(1, 41)
    )
    device.wait_for_turn()
    device.presses("B RIGHT")
    assert "-40" in device.texts()
    assert "-1" not in device.texts()
    assert device.reads("Par 40, 40 mistakes")
    device.hold("UP")
    device.run(5000)
    assert "-1" in device.texts()
    assert device.texts().count("Par 1, 1 mistake") == 1


def test_a_new_game_from_the_menu_asks_first_and_defaults_to_no(device, looks_like):
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    game = device.game
    device.presses("B DOWN")
    device.choose("New game")
    device.choose("Start")
    looks_like(device, "confirm")
    device.presses(". A")
    assert device.game is game
    device.open_menu("New game")
    device.press("B")
    assert device.game is game
    device.open_menu("New game")
    device.presses("A . DOWN A")
    assert device.game is not game


def test_the_title_continues_the_game(device):
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    before = device.picture()
    device.presses("B DOWN")
    device.choose("Title screen")
    device.press("A", 200)
    assert (device.picture() == before).all()


def test_two_colour_suits_are_a_setting(device, looks_like):
    device.choose("Settings")
    device.choose("Suit colours")
    looks_like(device, "settings")
    device.sit_at(MIXED, "2C 4C 5C KC")
    device.wait_for_turn()
    looks_like(device, "two-colours")


def test_after_ctrl_c_no_interrupt_is_left_running():
    with Device(board=load_board("picosystem")) as device:
        device.sit_at(MIXED)
        device.run_until(lambda: device.chip.buzzer_hz, 5)
        device.app.stop()
        assert (device.chip.edge_handlers, device.clock.alarms, device.chip.buzzer_hz) == ({}, {}, 0)


def test_ctrl_c_is_not_taken_for_a_crash(device):
    device.app.ui.think = Mock(side_effect=KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        device.run(1000)


def test_an_exception_is_shown_and_printed_and_a_restarts(looks_like):
    with Device() as device:
        device.sit_at(MIXED)
        device.app.ui.think = Mock(side_effect=ZeroDivisionError("divide by zero"))
        device.run(1000)
        assert "Traceback" in device.console[-1]
        looks_like(device, "crash")
        device.press("A", 500)
        assert device.console[-1] == "ready"
        assert device.chip.panel.faults == set()
