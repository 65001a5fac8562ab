"""Any seat's cards face up, as at the table. It is a part of other screens."""

from display import cards as card_art
from display.cards import PAPER, Card
from display.layout import choose
from firmware.ui.context import Ui
from firmware.ui.hand_order import in_order
from hearts_core.cards import HAND_SIZE

_ROW_PITCH, _LONE_ROW_DOWN = choose((41, 20), (0, 0))


class OpenHand:
    def __init__(self, ui: Ui, top: int) -> None:
        self._ui = ui
        self._top = top
        self.sprites = [Card(ui.deck) for _ in range(HAND_SIZE)]

    def lay_out(self, hand: list[int], papers: dict[int, int]) -> None:
        """`papers` has the colours of those that are not white. A short hand is one row, in the middle."""
        hand = in_order(hand, self._ui.settings["order"])
        in_first = len(hand) if len(hand) <= card_art.ROW_CARDS else (len(hand) + 1) // 2
        top = self._top + (_LONE_ROW_DOWN if in_first == len(hand) else 0)
        pitch, card_width = card_art.spacing(self._ui.width, in_first)
        for sprite in self.sprites:
            sprite.set_visible(False)
        for index, card in enumerate(hand):
            row, column = divmod(index, in_first)
            width = ((len(hand) - in_first if row else in_first) - 1) * pitch + card_width
            sprite = self.sprites[index]
            sprite.restyle(card, papers.get(card, PAPER))
            sprite.set_width(card_width)
            sprite.move((self._ui.width - width) // 2 + column * pitch, top + row * _ROW_PITCH)
            sprite.set_visible(True)
