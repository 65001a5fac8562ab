"""Sleeping, and the lock that keeps a pocket from playing when the screen wakes."""

from display.layout import choose
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.gesture import Gesture
from firmware.ui.waits import FRAME, PRESS, Screen
from lib.buttons import DOWN, LEFT, NO_PRESS, RIGHT, UP
from lib.stopwatch import Stopwatch

_UNLOCK = (UP, DOWN, LEFT, RIGHT)
_LIT_MS = 8000
_TITLE_Y, _TEXT_Y, _GESTURE_Y = choose((50, 96, 140), (20, 44, 78))


def show_lock(ui: Ui) -> Screen[None]:
    top = chrome.centred_top(ui)
    gesture = Gesture(_UNLOCK, ui.width // 2, top + _GESTURE_Y)
    widgets = (
        chrome.heading(ui.stage, "Locked", top + _TITLE_Y),
        chrome.paragraph(ui.stage, "To go on, press\nup, down, left, right.", top + _TEXT_Y),
        gesture,
    )
    took_new_game_button, ui.takes_new_game_button = ui.takes_new_game_button, False
    with ui.screen(widgets, theme.NIGHT):
        while not (yield from _wake_once(ui, gesture)):
            pass
    ui.takes_new_game_button = took_new_game_button
    ui.hardware.buttons.forget()
    ui.guard.hold_off()


def _wake_once(ui: Ui, gesture: Gesture) -> Screen[bool]:
    """Sleep until a press, and say whether the gesture follows it."""
    ui.hardware.set_asleep(True)
    yield PRESS
    ui.hardware.set_asleep(False)
    ui.hardware.buttons.forget()  # it must not repeat if it is held
    since_press = Stopwatch()
    while since_press.ms() < _LIT_MS:
        if (press := (yield FRAME)) != NO_PRESS:
            since_press.restart()
        if gesture.is_made_by(press):
            return True
    return False
