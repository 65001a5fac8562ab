"""The cards that are still out, by suit, and who is known to be out of each."""

from display import sheets
from display.canvas import CENTRE, LEFT, RIGHT, Canvas, rgb
from display.cards import PAPER
from display.font import CARD, SMALL
from display.layout import choose
from display.stage import Widget
from display.widgets import Text
from firmware.session.cast import Character
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen
from hearts_core import cards
from hearts_core.cards import RANKS, SEATS, SUITS
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", choose("10", sheets.NARROW_TEN), "J", "Q", "K", "A")
_WIDEST_PITCH = 18
_CELL_HEIGHT, _CELL_RADIUS = choose((20, 3), (11, 2))
_TEXT_INSET = choose(4, 1)
_ROW_PITCH = choose(45, 24)
_KEY_WIDTH = choose(172, 118)
_SIGN_FONT, _SIGN_WIDTH, _SIGN_HEIGHT = choose((CARD, 19, 19), (SMALL, 13, 11))
_HELD_PAPER = rgb(32, 88, 168)


class _Suit(Widget):
    """A line that sums the suit up, over a cell for each of its ranks."""

    def __init__(self, ui: Ui, y: int, suit: int, gone: int, held: int, voids: str) -> None:
        self._pitch = min(_WIDEST_PITCH, ui.width // RANKS)
        width = RANKS * self._pitch
        super().__init__((ui.width - width) // 2, y, width, _ROW_PITCH)
        self._sign, self._ink = sheets.SUIT_SIGNS[suit], ui.deck.inks[suit]
        self._gone, self._held, self._voids = gone, held, voids

    def draw(self, canvas: Canvas) -> None:
        x, y = self.x, self.y
        canvas.box(x, y, _SIGN_WIDTH, _SIGN_HEIGHT, _CELL_RADIUS + 1, PAPER)
        canvas.text(_SIGN_FONT, self._sign, x + 2, y + 1, self._ink, LEFT)
        out = RANKS - cards.count(self._gone | self._held)
        canvas.text(SMALL, f"{out} out", x + _SIGN_WIDTH + 5, y + _TEXT_INSET, theme.WHITE, LEFT)
        canvas.text(SMALL, self._voids, x + self.width - 1, y + _TEXT_INSET, theme.GOLD, RIGHT)
        y += _CELL_HEIGHT + 1
        for rank, name in enumerate(_RANK_NAMES):
            paper, ink = PAPER, self._ink
            if self._gone >> rank & 1:
                paper, ink = theme.PANEL, theme.FAINT
            elif self._held >> rank & 1:
                paper, ink = _HELD_PAPER, theme.WHITE
            canvas.box(x, y, self._pitch - 1, _CELL_HEIGHT, _CELL_RADIUS, paper)
            canvas.text(SMALL, name, x + self._pitch // 2, y + _TEXT_INSET, ink, CENTRE)
            x += self._pitch


def show_tracker(ui: Ui, cast: "Sequence[Character]", view: View) -> Screen[None]:
    bottom = ui.height - chrome.LEGEND_HEIGHT
    top = (chrome.HEADING_HEIGHT + bottom - SUITS * _ROW_PITCH) // 2
    widgets: list[Widget] = [Text("White: out. Blue: yours", 0, bottom + 3, _KEY_WIDTH, theme.SOFT)]
    for suit in range(SUITS):
        void = [
            cast[seat].short
            for seat in range(SEATS)
            if seat != view.seat and view.table.voids[seat] >> suit & 1
        ]
        voids = "Void: " + ", ".join(void) if void else ""
        widgets.append(
            _Suit(ui, top + suit * _ROW_PITCH, suit, view.table.gone[suit], view.hand[suit], voids)
        )
    yield from chrome.show_page(ui, "Card tracker", widgets)
