"""Between two people at one device: whose turn it is, and no card."""

from display.widgets import Box, Picture
from firmware import chrome, sounds, theme
from firmware.cast import AVATAR_SIZE
from firmware.gesture import Gesture
from hearts_core.view import BETWEEN_HANDS
from lib.buttons import UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_LIFT = (UP, A)
_ASK_Y, _FACE_Y, _NAME_Y, _WHY_Y, _GESTURE_Y = 14, 36, 96, 126, 184
_FRAME = 10


def show_cover(app: "App") -> None:
    ui, match = app.ui, app.match
    assert match
    if match.view.phase == BETWEEN_HANDS:
        match.deal()
    match.hand_over()
    view, who = match.view, app.cast[match.view.seat]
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
        ui.stage.flush()
        ui.hardware.buttons.forget()  # the last person's
        while not gesture.is_made_by(press := ui.poll()):
            if press == B:
                app.go_to_title()
    match.covered = False
