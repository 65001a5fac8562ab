"""The pieces that screens share: the heading, the A/B legend and the scroll bar."""

from display.canvas import CENTRE, LEFT, Canvas
from display.font import LARGE, SMALL
from display.layout import choose, smallest
from display.stage import Stage, Widget
from display.widgets import Text
from firmware.store.store import Store
from firmware.ui import theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from lib.buttons import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MARGIN = choose(8, 4)
HEADING_HEIGHT = choose(36, 18)
LEGEND_HEIGHT = choose(22, 15)

PANEL_RADIUS = choose(8, 5)

_HEADING_Y, _KEY_LETTER_Y = choose((9, 2), (3, 1))
_KEY_SIZE = choose(16, 11)
_KEY_GAP = choose(4, 2)
_SCROLL_BAR_WIDTH = choose(4, 3)
_TAILS = choose(0, 2)  # of a legend's letters, below its key
_SHORTEST_THUMB = 8


def centred_top(ui: Ui) -> int:
    """Where the top goes of something laid out for the smallest screen."""
    return (ui.height - smallest()[1]) // 2


def warning(ui: Ui, store: Store) -> str:
    """For a corner of the screen."""
    return "Not saved" if store.has_unsaved() else "Low batt." if ui.hardware.battery_low() else ""


def goal(target: int) -> str:
    """For the first tip and the help. A `target` of 0 is none."""
    ending = f"When someone reaches {target}" if target else "At the end"
    return f"Each heart you take costs 1, the queen of spades 13. {ending}, the lowest total wins."


def heading(stage: Stage, text: str, y: int = _HEADING_Y) -> Text:
    return Text(text, 0, y, stage.width, theme.GOLD, LARGE)


def paragraph(stage: Stage, text: str, y: int, ink: int = theme.WHITE) -> Text:
    return Text(text, MARGIN, y, stage.width - 2 * MARGIN, ink)


class Legend(Widget):
    """What A and B do now: at the two ends of a wide box, or one over the other in a tall one."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        super().__init__(x, y, width, height)
        self.a = self.b = ""
        self._is_a_ignored = False

    def show_a_ignored(self, is_ignored: bool) -> None:
        self._is_a_ignored = is_ignored
        self.touch()

    def set(self, a: str, b: str) -> None:
        if a != self.a or b != self.b:
            self.a, self.b = a, b
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        self._draw_key(canvas, "A", "Wait" if self.a and self._is_a_ignored else self.a, self.x, self.y)
        if self.height >= 2 * _KEY_SIZE:
            self._draw_key(canvas, "B", self.b, self.x, self.y + self.height - _KEY_SIZE - _TAILS)
        else:
            width = _KEY_SIZE + _KEY_GAP + SMALL.width(self.b)
            self._draw_key(canvas, "B", self.b, self.x + self.width - width, self.y)

    def _draw_key(self, canvas: Canvas, key: str, label: str, x: int, y: int) -> None:
        if label:
            canvas.box(x, y, _KEY_SIZE, _KEY_SIZE, _KEY_SIZE // 2, theme.SOFT)
            canvas.text(SMALL, key, x + _KEY_SIZE // 2, y + _KEY_LETTER_Y, theme.PANEL, CENTRE)
            canvas.text(SMALL, label, x + _KEY_SIZE + _KEY_GAP, y + 1, theme.WHITE, LEFT)


def footer(stage: Stage, a: str, b: str) -> Legend:
    legend = Legend(MARGIN, stage.height - LEGEND_HEIGHT + 2, stage.width - 2 * MARGIN, _KEY_SIZE + 2)
    legend.set(a, b)
    return legend


def show_page(ui: Ui, title: str, widgets: "Sequence[Widget]") -> Screen[None]:
    """A screen that is only there to be read."""
    with ui.screen([heading(ui.stage, title), footer(ui.stage, "", "Back")] + list(widgets)):
        yield from wait_for(B)


class ScrollingList(Widget):
    """Rows of one height across the screen, with a scroll bar when there are more than fit."""

    def __init__(self, stage: Stage, top: int, bottom: int, row_height: int, count: int) -> None:
        self.row_height = row_height
        self.count = count
        self.shown = min(count, (bottom - top) // row_height)
        self.first = 0
        super().__init__(0, top, stage.width, self.shown * row_height)

    def scroll_to(self, first: int) -> None:
        first = max(0, min(first, self.count - self.shown))
        if first != self.first:
            self.first = first
            self.touch()

    def draw_row(self, canvas: Canvas, row: int, y: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        for place in range(self.shown):
            y = self.y + place * self.row_height
            if canvas.shows(y, self.row_height):
                self.draw_row(canvas, self.first + place, y)
        if self.count > self.shown:
            x = self.width - _SCROLL_BAR_WIDTH - 1
            thumb = max(_SHORTEST_THUMB, self.height * self.shown // self.count)
            y = self.y + (self.height - thumb) * self.first // (self.count - self.shown)
            canvas.fill(x + 1, self.y, _SCROLL_BAR_WIDTH - 2, self.height, theme.FAINT)
            canvas.box(x, y, _SCROLL_BAR_WIDTH, thumb, _SCROLL_BAR_WIDTH // 2, theme.WHITE)
