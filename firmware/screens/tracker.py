"""The cards that have gone, by suit, and who is known to be out of each."""

from display import sheets
from display.canvas import CENTRE, RIGHT, Canvas
from display.cards import PAPER
from display.font import LARGE, SMALL
from display.stage import Widget
from firmware import chrome, theme
from firmware.cast import Character
from firmware.ui import Ui
from hearts_core import cards
from hearts_core.cards import RANKS, SEATS, SUITS
from hearts_core.table import Table
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_CELL, _CELL_HEIGHT = 18, 20
_ROW_PITCH = 45


class _Suit(Widget):
    """A card that has gone is white; one that has not is the colour of the table."""

    def __init__(self, ui: Ui, y: int, suit: int, gone: int, summary: str, voids: str) -> None:
        super().__init__((ui.width - RANKS * _CELL) // 2, y, RANKS * _CELL, _ROW_PITCH)
        self._sign, self._ink = sheets.SUIT_SIGNS[suit], ui.deck.inks[suit]
        self._gone, self._summary, self._voids = gone, summary, voids

    def draw(self, canvas: Canvas) -> None:
        x, y = self.x, self.y
        canvas.box(x, y, _CELL + 1, _CELL_HEIGHT - 1, 4, PAPER)
        canvas.text(LARGE, self._sign, x + 2, y + 1, self._ink)
        canvas.text(SMALL, self._summary, x + _CELL + 6, y + 4, theme.SOFT)
        canvas.text(SMALL, self._voids, x + self.width - 1, y + 4, theme.GOLD, RIGHT)
        y += _CELL_HEIGHT + 1
        for rank, name in enumerate(_RANK_NAMES):
            left, gone = x + rank * _CELL, self._gone >> rank & 1
            canvas.box(left, y, _CELL - 1, _CELL_HEIGHT, 3, PAPER if gone else theme.FELT)
            canvas.text(SMALL, name, left + _CELL // 2, y + 4, self._ink if gone else theme.SOFT, CENTRE)


def show_tracker(ui: Ui, cast: "Sequence[Character]", view: View, shown: Table) -> None:
    top = (
        chrome.HEADING_HEIGHT
        + (ui.height - chrome.HEADING_HEIGHT - chrome.LEGEND_HEIGHT - SUITS * _ROW_PITCH) // 2
    )
    rows = []
    for suit in range(SUITS):
        gone = shown.gone[suit]
        void = [
            cast[seat].name for seat in range(SEATS) if seat != view.seat and shown.voids[seat] >> suit & 1
        ]
        voids = "Void: " + ", ".join(void) if void else ""
        rows.append(_Suit(ui, top + suit * _ROW_PITCH, suit, gone, f"{cards.count(gone)} gone", voids))
    chrome.show_page(ui, "Cards gone", rows)
