"""Sleeping, and the lock that keeps a pocket from playing when the screen wakes."""

import time

from firmware import chrome, theme
from firmware.gesture import Gesture
from firmware.ui import Ui
from lib.buttons import DOWN, LEFT, NO_PRESS, RIGHT, UP
from lib.stopwatch import Stopwatch

_UNLOCK = (UP, DOWN, LEFT, RIGHT)
_LIT_MS, _POLL_MS = 8000, 20
_TITLE_Y, _TEXT_Y, _GESTURE_Y = 50, 96, 140


def sleep_until_unlocked(ui: Ui) -> None:
    hardware, top = ui.hardware, chrome.centred_top(ui)
    gesture = Gesture(_UNLOCK, ui.width // 2, top + _GESTURE_Y)
    widgets = (
        chrome.heading(ui.stage, "Locked", top + _TITLE_Y),
        chrome.paragraph(ui.stage, "To go on, press\nup, down, left, right.", top + _TEXT_Y),
        gesture,
    )
    with ui.screen(widgets, theme.NIGHT):
        while True:
            hardware.sleep_until_pressed()
            since_press = Stopwatch()
            while since_press.ms() < _LIT_MS:
                time.sleep_ms(_POLL_MS)
                if (press := hardware.take_press()) != NO_PRESS:
                    since_press.restart()
                if gesture.is_made_by(press):
                    hardware.buttons.forget()
                    return
                ui.stage.flush()
