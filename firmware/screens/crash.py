"""The screen after an unexpected exception."""

from display.font import SMALL
from display.layout import choose
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from lib.buttons import A

_MOST_LINES = 5
_TITLE_Y, _ERROR_Y, _NOTE_Y = choose((16, 54, 170), (4, 22, 88))
_NOTICE_MS = 800  # long enough to notice the screen


def show_crash(ui: Ui, error: str) -> Screen[None]:
    stage = ui.stage
    lines = SMALL.wrap(error, stage.width - 2 * chrome.MARGIN)
    widgets = (
        chrome.heading(stage, "Something broke", _TITLE_Y),
        chrome.paragraph(stage, "\n".join(lines[:_MOST_LINES]), _ERROR_Y),
        chrome.paragraph(stage, "The details are on the USB console.", _NOTE_Y, theme.SOFT),
        chrome.footer(stage, "Restart", ""),
    )
    ui.is_up = True  # `ready` would tell the installer that the game has started
    ui.hardware.set_asleep(False)
    with ui.screen(widgets, theme.NIGHT):
        ui.guard.put_up(_NOTICE_MS)
        yield from wait_for(A)
        yield from ui.restart()
