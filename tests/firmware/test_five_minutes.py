"""The way to the short pastimes, and their pictures on each size of glass."""

import pytest

from hearts_core import parse_card
from pico_hearts.boards import load_board
from tests.support.device import Device
from tests.support.fit import misfits
from tests.support.five_minutes import answer, await_choice, finish_challenge, open_arm


def test_a_held_direction_does_not_go_on_into_the_screen_that_it_opened():
    with Device() as device:
        device.hold("RIGHT")
        device.run(1500)
        assert device.reads("Ladder")


@pytest.mark.parametrize("board", ["", "sprig", "waveshare_lcd_114"])
@pytest.mark.long
def test_each_screen(board, looks_like):
    def shows(screen):
        looks_like(device, f"{board}/{screen}".lstrip("/"))
        assert misfits(device) == []

    with Device(board=load_board(board or "waveshare_lcd_13"), coach=True) as device:
        device.press("RIGHT")
        shows("five-minutes")
        device.press("DOWN")
        shows("lessons")
        device.choose("The queen")
        device.wait_for_text("You hold the queen")
        shows("lesson-intro")
        await_choice(device)
        shows("lesson")
        answer(device, parse_card("3S"))
        shows("lesson-wrong")
        device.power_cycle()
        open_arm(device, "Puzzles")
        shows("puzzles")
        device.press("A")
        await_choice(device)
        shows("puzzle")
        answer(device, device.session._puzzle.answer)
        shows("puzzle-solved")
        device.power_cycle()
        device.records.update(by_level=[1] * 8 + [0] * 12, against=[188, 88] * 12)
        open_arm(device, "Ladder")
        shows("ladder")
        device.press("RIGHT")
        shows("ladder-closed")
        device.press("B")
        open_arm(device, "Challenge")
        shows("challenge")
        device.press("A")
        device.press_a_until(lambda: device.reads("Hand 1 over"))
        device.run(3000)
        shows("challenge-scores")
        finish_challenge(device)
        shows("challenge-end")
        device.choose("Hand 1")
        device.wait_for_text("Your lines part")
        shows("challenge-review")
        device.press("B", 1000)
        finish_challenge(device)
        device.presses(". A .")
        device.press_a_until(lambda: "New game" in device.rows())
        open_arm(device, "Challenge")
        device.select("Best")
        shows("challenge-records")
        assert device.problems() == []
