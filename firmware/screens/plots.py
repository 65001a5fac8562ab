"""The owner's rating, points against par, and accuracy, game by game."""

import micropython
from micropython import const

from display import canvas as drawing
from display.canvas import Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Text
from firmware.store.history import CHOICES, HELPED, MISTAKES, History
from firmware.store.records import FIRST_RATING, Records
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

_AXIS_WIDTH, _INSET = choose((36, 4), (25, 2))
_RATING_STEP, _TENTHS_STEP, _PERCENT_STEP = 50, 20, 10
_LINE = const(2)
_DOT = 6
_CAPTION_HEIGHT, _CAPTION_GAP, _CORNER = choose((30, 9, 6), (15, 3, 4))


@micropython.viper
def _paint_line(band: object, line: object, x: int, y: int, rows: int, ink: int) -> object:
    heights = ptr8(line)
    before = heights[0]
    for column in range(int(len(line))):  # noqa: RUF046
        top = before
        bottom = before = heights[column]
        if top > bottom:
            bottom = top
            top = before
        if y + top < rows and y + bottom + _LINE > 0:
            band.fill_rect(x + column, y + top, _LINE, bottom - top + _LINE, ink)


class _Line(Widget):
    def __init__(self, frame: Box, series: list[int], low: int, high: int, ink: int) -> None:
        super().__init__(
            frame.x + _INSET, frame.y + _INSET, frame.width - 2 * _INSET, frame.height - 2 * _INSET
        )
        self._ink = ink
        across, down = self.width - _DOT, self.height - _DOT
        heights = [down * (high - value) // (high - low) for value in series]
        # Down from the top, in each column of pixels.
        self._line = bytearray(across + 1)
        for column in range(across + 1):
            game, part = divmod(column * (len(series) - 1), across)
            following = heights[min(game + 1, len(heights) - 1)]
            self._line[column] = heights[game] + (following - heights[game]) * part // across

    def dot(self, index: int, count: int, ink: int) -> Box:
        """On one of so many values."""
        column = (len(self._line) - 1) * index // (count - 1) if count > 1 else len(self._line) - 1
        return Box(self.x + column, self.y + self._line[column], _DOT, _DOT, ink, _DOT // 2)

    def _paint(self, band: "FrameBuffer", x: int, y: int, rows: int) -> None:
        _paint_line(band, self._line, x + _DOT // 2 - 1, y + _DOT // 2 - 1, rows, self._ink)

    def draw(self, canvas: Canvas) -> None:
        canvas.custom(self.x, self.y, self.width, self.height, self._paint)
        canvas.box(self.x + self.width - _DOT, self.y + self._line[-1], _DOT, _DOT, _DOT // 2, theme.WHITE)


def _plot(ui: Ui, lines: list[tuple[list[int], int]], step: int, unit: int) -> tuple[list[Widget], int]:
    """Each line is its values and its ink. Gives the widgets, and the y of a caption under them."""
    left, top = chrome.MARGIN + _AXIS_WIDTH, chrome.HEADING_HEIGHT + _INSET
    height = ui.height - top - chrome.LEGEND_HEIGHT - _CAPTION_HEIGHT
    frame = Box(left, top, ui.width - left - chrome.MARGIN, height, theme.FELT, _CORNER)
    high = -(-max(max(series) for series, _ in lines) // step) * step
    low = min(high - step, min(min(series) for series, _ in lines) // step * step)
    widgets: list[Widget] = [frame]
    for value, y in ((high, top + 3), (low, top + height - 3 - SMALL.cap_height)):
        widgets.append(Text(str(value // unit), 0, y, left - _INSET, theme.SOFT, align=drawing.RIGHT))
    widgets += [_Line(frame, series, low, high, ink) for series, ink in lines]
    return widgets, top + height + _CAPTION_GAP


def _nothing_yet(ui: Ui, text: str) -> list[Widget]:
    return [chrome.paragraph(ui.stage, text, ui.height // 2 - _CAPTION_HEIGHT)]


def show_rating(ui: Ui, records: Records) -> Screen[None]:
    ratings = records.values["ratings"]
    if len(ratings) == 1:
        text = f"Everyone starts at {FIRST_RATING}. Turn on Rated at New game to see yours plotted here."
        widgets = _nothing_yet(ui, text)
    else:
        widgets, y = _plot(ui, [(ratings, theme.GOLD)], _RATING_STEP, 1)
        games = f"{len(ratings) - 1} rated games" if len(ratings) > 2 else "rated game"
        widgets.append(chrome.paragraph(ui.stage, "Your last " + games, y))
    yield from chrome.show_page(ui, f"Rating {records.rating()}", widgets)


def show_par(ui: Ui, records: Records) -> Screen[None]:
    points, pars = records.values["game_points"], records.values["game_pars"]
    if not points:
        text = "Par is what the expert expects to take with your cards. Finish a game to see how you compare."
        widgets = _nothing_yet(ui, text)
    else:
        widgets, y = _plot(ui, [(pars, theme.GOOD), (points, theme.GOLD)], _TENTHS_STEP, 10)
        half = ui.width // 2
        for x, name, series, ink in ((0, "You", points, theme.GOLD), (half, "Par", pars, theme.GOOD)):
            widgets.append(Text(f"{name}: {sum(series) / len(series) / 10:.1f} a hand", x, y, half, ink))
    yield from chrome.show_page(ui, "Points and par", widgets)


def _accuracy(games: list[list[int]]) -> int:
    choices = sum(game[CHOICES] for game in games)
    return round(100 * (choices - sum(game[MISTAKES] for game in games)) / choices)


def show_accuracy(ui: Ui, store: Store) -> Screen[None]:
    games = [game for game in History(store).games if game[CHOICES]]
    if not games:
        text = "Accuracy is the share of your real choices that were no mistake. Finish a hand to see yours."
        yield from chrome.show_page(ui, "Accuracy", _nothing_yet(ui, text))
        return
    widgets, y = _plot(ui, [([_accuracy([game]) for game in games], theme.GOLD)], _PERCENT_STEP, 1)
    line, half = widgets[-1], ui.width // 2
    assert isinstance(line, _Line)
    widgets += [line.dot(index, len(games), theme.PAIR) for index, game in enumerate(games) if game[HELPED]]
    for is_helped, name, ink in ((0, "Unaided", theme.GOLD), (1, "Helped", theme.PAIR)):
        some = [game for game in games if game[HELPED] == is_helped]
        widgets.append(
            Text(name + (f": {_accuracy(some)}%" if some else ": none"), is_helped * half, y, half, ink)
        )
    yield from chrome.show_page(ui, "Accuracy", widgets)
