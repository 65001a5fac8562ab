"""One step of a review: the pass or a trick, the points so far, and one seat's cards."""

from display import cards as card_art
from display.cards import Card
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Text
from firmware.screens.open_hand import OpenHand
from firmware.session.cast import Character
from firmware.store.tally import PERSON
from firmware.table.crown import Crown
from firmware.ui import theme
from firmware.ui.context import Ui
from hearts_core import Game, cards, scoring
from hearts_core.cards import DECK_SIZE, PASS_SIZE, SEATS
from hearts_core.coach.verdict import PASS
from hearts_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_CARDS_Y, _NAMES_Y, _SHELF_Y, _SHELF_HEIGHT, _HAND_Y = choose((29, 72, 87, 84, 89), (12, 20, 41, 31, 42))
_COLUMN = choose(60, 40)
# A name or a caption is under its cards, or beside them in two lines. An x is from the column's left.
_CARD_X, _NAME_X, _CROWN_ACROSS, _CROWN_DOWN = choose((15, 0, 0, 0), (1, 17, 15, 6))
_PASS_X, _PASS_PITCH, _PASS_WIDTH, _CAPTION_X = choose((12, 33, 31, 0), (2, 13, 12, 42))
_BREAK = choose(" ", "\n")


def cards_at(game: Game, seat: int, decision: int) -> tuple[list[int], list[int]]:
    """What the seat held at the start of a decision, and what it passed or played."""
    if decision == PASS:
        dealt = [card for card in range(DECK_SIZE) if game.dealt_to[card] == seat]
        return dealt, cards.listed(game.passed[seat])
    table = game.table
    held = [table.plays[at] for at in range((decision - 1) * SEATS, DECK_SIZE) if table.players[at] == seat]
    return held, held[:1]


class Board:
    """The seat whose hand is shown is named in gold."""

    def __init__(self, ui: Ui, cast: "Sequence[Character]", top: int) -> None:
        self._cast = cast
        self._left, self._top = (ui.width - SEATS * _COLUMN) // 2, top
        self.seat = PERSON
        self.hand = OpenHand(ui, top + _HAND_Y)
        self._cards = [Card(ui.deck) for _ in range(2 * PASS_SIZE)]
        self._crown = Crown()
        self._names = [
            Text("", self._left + order * _COLUMN + _NAME_X, top + _NAMES_Y, _COLUMN - _NAME_X, theme.WHITE)
            for order in range(SEATS)
        ]
        self._captions = [
            Text("", self._left + x + _CAPTION_X, top + _NAMES_Y, 2 * _COLUMN - _CAPTION_X, theme.WHITE)
            for x in (0, 2 * _COLUMN)
        ]
        self.widgets: list[Widget] = [Box(0, top + _SHELF_Y, ui.width, _SHELF_HEIGHT, theme.FELT)]
        for layer in (self.hand.sprites, self._cards, [self._crown], self._names, self._captions):
            self.widgets.extend(layer)

    def show_step(self, game: Game, decision: int, better: "Sequence[int]") -> None:
        """Of the person's cards, those that are `better` are green."""
        for widget in self._cards + self._names + self._captions + [self._crown]:
            widget.set_visible(False)
        if decision == PASS:
            self._show_pass(game)
        else:
            self._show_trick(game, decision)
        held, chosen = cards_at(game, self.seat, decision)
        papers = dict.fromkeys(better, theme.GOOD)
        papers.update(dict.fromkeys(chosen, theme.GOLD))
        self.hand.lay_out(held, papers)

    def _put(self, index: int, number: int, x: int, width: int) -> Card:
        card = self._cards[index]
        card.restyle(number)
        card.set_width(width)
        card.move(self._left + x, self._top + _CARDS_Y)
        card.set_visible(True)
        return card

    def _show_pass(self, game: Game) -> None:
        giver = (self.seat - game.pass_offset) % SEATS
        for half, seat in enumerate((self.seat, giver)):
            for order, number in enumerate(cards.listed(game.passed[seat])):
                x = 2 * half * _COLUMN + _PASS_X + order * _PASS_PITCH
                self._put(half * PASS_SIZE + order, number, x, _PASS_WIDTH)
        passed, received = self._captions
        passed.set(self._cast[self.seat].short + _BREAK + "passed", theme.GOLD)
        received.set("From" + _BREAK + self._cast[giver].short, theme.WHITE)
        for caption in self._captions:
            caption.set_visible(True)

    def _show_trick(self, game: Game, decision: int) -> None:
        """From the lead at the left, with each seat's points once it is taken."""
        table = Table(game.rules)
        table.reset(game.table.players[0])
        for at in range(decision * SEATS):
            table.place(game.table.plays[at])
        for order, name in enumerate(self._names):
            at = table.count - SEATS + order
            seat, card = (
                table.players[at],
                self._put(order, table.plays[at], order * _COLUMN + _CARD_X, card_art.WIDTH),
            )
            text = f"{self._cast[seat].short}{_BREAK}{scoring.points_taken(table, seat)}"
            name.set(text, theme.GOLD if seat == self.seat else theme.WHITE)
            name.set_visible(True)
            if seat == table.top_seat:
                self._crown.put_on(card, _CROWN_ACROSS, _CROWN_DOWN)
                self._crown.set_visible(True)
