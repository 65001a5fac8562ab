"""Someone has shot the moon."""

from display import sheets
from display.canvas import Canvas
from display.stage import Widget
from display.widgets import Picture
from firmware.device import sounds
from firmware.session.cast import Character
from firmware.store.tally import SHOOTER
from firmware.ui import chrome, theme
from firmware.ui.context import EASED, Ui, ease_out
from firmware.ui.waits import FRAME, PRESS, Screen
from hearts_core.cards import SEATS
from hearts_core.rng import Generator
from lib.buttons import A
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_STARS = 36
_RISE_MS = 900
_RISE_PIXELS = 40
_MOON_Y, _FACE_Y, _HORIZON_Y, _HEADING_Y, _OUTCOME_Y = 16, 116, 152, 162, 192


class _Stars(Widget):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(0, 0, width, height)
        random = Generator()
        self._stars = [(random.below(width - 2), random.below(height - 2), 1 + n % 2) for n in range(_STARS)]

    def draw(self, canvas: Canvas) -> None:
        for x, y, size in self._stars:
            canvas.fill(x, y, size, size, theme.WHITE)


def show_moon(ui: Ui, cast: "Sequence[Character]", row: tuple[int, ...]) -> Screen[None]:
    """`row` is the hand's on the score sheet."""
    shooter = row[SHOOTER]
    added = all(row[seat] > 0 for seat in range(SEATS) if seat != shooter)
    who = cast[shooter]
    outcome = "Everyone else gets 26 points." if added else "26 points come off the total."
    middle, top = ui.width // 2, chrome.centred_top(ui)
    moon_y = top + _MOON_Y
    moon = Picture(sheets.picture("moon"), middle, moon_y + _RISE_PIXELS)
    widgets = (
        _Stars(ui.width, top + _HORIZON_Y),
        moon,
        Picture(who.avatar, middle, top + _FACE_Y),
        chrome.heading(ui.stage, f"{who.short} shot the moon!", top + _HEADING_Y),
        chrome.paragraph(ui.stage, outcome, top + _OUTCOME_Y),
        chrome.footer(ui.stage, "Scores", ""),
    )
    with ui.screen(widgets, theme.NIGHT):
        ui.hardware.play(sounds.MOON)
        ui.guard.put_up()
        watch = Stopwatch()
        while (yield FRAME if moon.y > moon_y else PRESS) != A:
            if moon.y > moon_y:
                moon.move(
                    moon.x, moon_y + _RISE_PIXELS - _RISE_PIXELS * ease_out(watch.ms(), _RISE_MS) // EASED
                )
