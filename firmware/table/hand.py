"""The person's cards, and the cursor that runs through them."""

from display import cards as card_art
from display.canvas import Canvas
from display.cards import Card
from display.layout import choose
from display.stage import Selectable, Widget
from firmware.table.layout import Layout
from firmware.ui import theme
from firmware.ui.context import Ui
from firmware.ui.hand_order import in_order
from hearts_core import card_name, cards
from hearts_core.cards import HAND_SIZE, NO_CARD
from hearts_core.view import View
from lib import buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_RING, _RING_LINE = choose((4, 1), (2, 0))  # the second is dark, and part of the first
# How far a card stands above its row.
_CHOSEN_LIFT, _LEGAL_LIFT, _ILLEGAL_LIFT = choose((5, 2, -2), (8, 4, 0))


class Ring(Widget):
    """A thick gold ring round a card. The card is drawn again inside it, over its neighbours."""

    def __init__(self, stops: "Callable[[], list[Card]]") -> None:
        super().__init__(0, 0, 0, 0)
        self.card: Card | None = None
        self.visible = False
        self._stops = stops

    def selectables(self) -> list[Selectable]:
        return [
            Selectable(card_name(card.number), card is self.card, card.x, card.y, card.width, card.height)
            for card in self._stops()
        ]

    def put_on(self, card: Card | None) -> None:
        self.card = card
        if card:
            self.move(card.x - _RING, card.y - _RING)
            self.resize(card.width - 1 + 2 * _RING, card.height - 1 + 2 * _RING)
        self.set_visible(card is not None)

    def draw(self, canvas: Canvas) -> None:
        assert self.card
        inset, radius = _RING - _RING_LINE, card_art.RADIUS
        canvas.box(self.x, self.y, self.width, self.height, radius + _RING - 1, theme.GOLD)
        if _RING_LINE:
            width, height = self.width - 2 * inset, self.height - 2 * inset
            canvas.box(self.x + inset, self.y + inset, width, height, radius + _RING_LINE, theme.INK)
        paper = self.card.paper
        self.card.draw_face(canvas, theme.CURSOR_PAPER if paper == card_art.PAPER else paper)


class Hand:
    """A card keeps its row for the whole hand, so that it is found where it was last seen."""

    def __init__(self, ui: Ui, layout: Layout, view: View) -> None:
        self._settings = ui.settings
        self._layout = layout
        self._view = view
        self.sprites = [Card(ui.deck) for _ in range(HAND_SIZE)]
        self._rows = (self.sprites[: card_art.ROW_CARDS], self.sprites[card_art.ROW_CARDS :])
        self.cursor = Ring(self.stops)
        self.picked: list[int] = []  # for the pass
        self.marked = NO_CARD  # to be played when the turn comes
        self.showing_legal = False
        self.costs: dict[int, int] = {}  # of the legal cards after a hint, in tenths of a point

    def fill(self) -> None:
        """Lay out the seat's 13 cards of this hand, hiding those played. Picks and the cursor stay."""
        view, table = self._view, self._view.table
        played = [table.plays[at] for at in range(table.count) if table.players[at] == view.seat]
        under_cursor = self.cursor.card.number if self.cursor.card else NO_CARD
        self.marked = NO_CARD
        self.showing_legal = False
        self.costs = {}
        self.cursor.put_on(None)
        for sprite, number in zip(
            self.sprites, in_order(cards.listed(view.hand) + played, self._settings["order"])
        ):
            sprite.restyle(number)
            sprite.set_visible(number not in played)
            if number == under_cursor and sprite.visible:
                self.cursor.put_on(sprite)
        self.arrange()

    def sprite_of(self, number: int) -> Card:
        return next(sprite for sprite in self.sprites if sprite.number == number)

    def mark(self, number: int) -> None:
        self.marked = number
        self.arrange()

    def take_out(self, sprite: Card) -> None:
        """A card that is played, which leaves a gap. It may have got the cursor or the mark meanwhile."""
        sprite.set_visible(False)
        if self.cursor.card is sprite:
            self.cursor.put_on(None)
        if self.marked == sprite.number:
            self.marked = NO_CARD

    def arrange(self) -> None:
        """Close the gaps, and give each card the look of its state."""
        for row, y in zip(self._rows, self._layout.row_y):
            held = [sprite for sprite in row if sprite.visible]
            x, pitch, width = self._layout.row(len(held) or 1)
            for sprite in held:
                number = sprite.number
                paper, lift = self._look(number)
                sprite.restyle(number, paper, cards.contains(self._view.received, number), self._note(number))
                sprite.set_width(width)
                sprite.move(x, y - (max(lift, card_art.NOTE_ROWS) if sprite.note else lift))
                x += pitch
        self.cursor.put_on(self.cursor.card)

    def _note(self, number: int) -> str:
        """In whole points: a decimal point would be too small to see."""
        return str((self.costs[number] + 5) // 10) if number in self.costs else ""

    def _look(self, number: int) -> tuple[int, int]:
        if number in self.picked or number == self.marked:
            return theme.CHOSEN_PAPER, _CHOSEN_LIFT
        if not self.showing_legal:
            return card_art.PAPER, 0
        if cards.contains(self._view.legal, number):
            return card_art.PAPER, _LEGAL_LIFT
        return theme.DIMMED_PAPER, _ILLEGAL_LIFT

    def stops(self) -> list[Card]:
        """The cards that the cursor may visit, in reading order."""
        return list(filter(self._is_stop, self.sprites))

    def _is_stop(self, sprite: Card) -> bool:
        return sprite.visible and (not self.showing_legal or cards.contains(self._view.legal, sprite.number))

    def neighbour(self, card: Card, direction: int) -> Card:
        """Where a press of the d-pad leads from `card`."""
        if direction not in (buttons.LEFT, buttons.RIGHT):
            return self._across_from(card)
        at = 0
        while self.sprites[at] is not card:  # `index` takes the Pico a millisecond
            at += 1
        while True:
            at = (at + (1 if direction == buttons.RIGHT else -1)) % HAND_SIZE
            if self.sprites[at] is card or self._is_stop(self.sprites[at]):
                return self.sprites[at]

    def _across_from(self, card: Card) -> Card:
        is_in_first = self.in_first_row(card)
        across = [stop for stop in self.stops() if self.in_first_row(stop) != is_in_first]
        return min(across, key=lambda stop: abs(stop.x - card.x)) if across else card

    def in_first_row(self, card: Card) -> bool:
        return card.y < self._layout.row_y[1] - _CHOSEN_LIFT  # `in` a list takes the Pico a millisecond
