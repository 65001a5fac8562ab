"""Between two people at one device: whose turn it is, and no card."""

from display.layout import choose
from display.widgets import Box, Picture
from firmware.device import sounds
from firmware.session.cast import AVATAR_SIZE
from firmware.session.local import LocalSession
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.gesture import Gesture
from firmware.ui.waits import FRAME, Screen
from lib.buttons import UP, A, B

_LIFT = (UP, A)
_ASK_Y, _FACE_Y, _NAME_Y, _WHY_Y, _GESTURE_Y = choose((14, 36, 96, 126, 184), (3, 15, 40, 57, 93))
_FRAME = choose(10, 3)


def show_cover(ui: Ui, session: LocalSession) -> Screen[bool]:
    """Gives False if the title is wanted."""
    session.hand_over()
    view, who = session.view, session.cast[session.view.seat]
    middle, top, side = ui.width // 2, chrome.centred_top(ui), AVATAR_SIZE + 2 * _FRAME
    task = "three cards to pass" if view.must_pass() else "a card to play"
    gesture = Gesture(_LIFT, middle, top + _GESTURE_Y)
    widgets = (
        chrome.paragraph(ui.stage, "Hand the device to", top + _ASK_Y),
        Box(middle - side // 2, top + _FACE_Y, side, side, theme.FELT, chrome.PANEL_RADIUS),
        Picture(who.avatar, middle, top + _FACE_Y + _FRAME),
        chrome.heading(ui.stage, who.label, top + _NAME_Y),
        chrome.paragraph(
            ui.stage,
            f"Hand {view.hand_number}: {task}.\nOthers, look away.\nTo see your cards: up, then A.",
            top + _WHY_Y,
            theme.SOFT,
        ),
        gesture,
        chrome.footer(ui.stage, "", "Title"),
    )
    with ui.screen(widgets):
        ui.hardware.play(sounds.TURN)
        ui.hardware.buttons.forget()  # the last person's
        while not gesture.is_made_by(press := (yield FRAME)):
            if press == B:
                return False
    session.is_covered = False
    return True
