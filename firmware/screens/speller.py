"""Spelling with the d-pad: a row of wheels, one a character."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.font import LARGE, SMALL
from display.layout import choose
from display.stage import Selectable, Widget
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import PRESS, Screen
from lib.buttons import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PITCH, _WHEEL_HEIGHT, _POINTER_HEIGHT = choose((28, 36, 18), (19, 22, 12))
_ABOVE_MIDDLE, _NOTE_GAP = choose((56, 16), (42, 8))
_HELP = "Up and down change a letter. Left and right move along."


class _Wheels(Widget):
    def __init__(self, ui: Ui, text: str) -> None:
        width, height = len(text) * _PITCH, _WHEEL_HEIGHT + 2 * _POINTER_HEIGHT
        super().__init__((ui.width - width) // 2, ui.height // 2 - _ABOVE_MIDDLE, width, height)
        self.letters = list(text)
        self.selected = 0

    def selectables(self) -> list[Selectable]:
        top = self.y + _POINTER_HEIGHT
        return [
            Selectable(letter, place == self.selected, self.x + place * _PITCH, top, _PITCH, _WHEEL_HEIGHT)
            for place, letter in enumerate(self.letters)
        ]

    def draw(self, canvas: Canvas) -> None:
        top = self.y + _POINTER_HEIGHT
        for place, letter in enumerate(self.letters):
            x, lit = self.x + place * _PITCH, place == self.selected
            middle = x + _PITCH // 2
            canvas.box(x + 1, top, _PITCH - 2, _WHEEL_HEIGHT, 5, theme.GOLD if lit else theme.FELT)
            y = top + (_WHEEL_HEIGHT - LARGE.cap_height) // 2
            canvas.text(LARGE, letter, middle, y, theme.INK if lit else theme.WHITE, CENTRE)
            if lit:
                canvas.text(SMALL, sheets.POINT_UP, middle, self.y + 3, theme.GOLD, CENTRE)
                canvas.text(SMALL, sheets.POINT_DOWN, middle, top + _WHEEL_HEIGHT + 2, theme.GOLD, CENTRE)


def spell(
    ui: Ui, title: str, alphabet: str, text: str, cancel: str, objection: "Callable[[str], str] | None" = None
) -> Screen[str | None]:
    """Edit `text`, whose length is fixed, until A gives it or B gives None. An objection holds A back."""
    wheels = _Wheels(ui, text)
    note = chrome.paragraph(ui.stage, "", wheels.y + wheels.height + _NOTE_GAP)
    with ui.screen((chrome.heading(ui.stage, title), wheels, note, chrome.footer(ui.stage, "Done", cancel))):
        while True:
            letters, place = wheels.letters, wheels.selected
            problem = objection("".join(letters)) if objection else ""
            note.set(problem or _HELP, theme.BAD if problem else theme.SOFT)
            press = yield PRESS
            if press == B:
                return None
            if press == A and not problem:
                return "".join(letters)
            if press in (LEFT, RIGHT):
                wheels.selected = (place + (1 if press == RIGHT else -1)) % len(letters)
            elif press in (UP, DOWN):
                letters[place] = alphabet[
                    (alphabet.index(letters[place]) + (1 if press == UP else -1)) % len(alphabet)
                ]
            wheels.touch()
