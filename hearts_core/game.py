"""A game: the hidden hands, and the only ways to change them."""

from array import array

from hearts_core import cards, scoring
from hearts_core.cards import (
    DECK_SIZE,
    HAND_SIZE,
    NO_CARD,
    NO_SEAT,
    PASS_SIZE,
    SEATS,
    SUITS,
    TWO_OF_CLUBS,
    as_card,
    card_name,
    checked_card,
)
from hearts_core.integers import as_int
from hearts_core.rng import Generator, checked_seed
from hearts_core.rules import ACROSS, Rules
from hearts_core.table import FOLLOW_SUIT, HEARTS_UNBROKEN, NO_POINTS_YET, OPENING_LEAD, Table
from hearts_core.view import BETWEEN_HANDS, PASSING, PLAYING, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from types import EllipsisType

# Far beyond any game, and far enough below 2**30 that no total becomes a heap object on the Pico.
_TOTAL_LIMIT = 100_000_000

_BROKEN_RULES = {
    OPENING_LEAD: "the two of clubs must lead the first trick",
    FOLLOW_SUIT: "a seat must follow suit when it can",
    NO_POINTS_YET: "no heart and no queen of spades on the first trick",
    HEARTS_UNBROKEN: "no heart may be led until hearts are broken",
}


def _checked_seat(value: object) -> int:
    seat = value if type(value) is int else as_int(value)
    if seat is None or not 0 <= seat < SEATS:
        raise ValueError(f"a seat is 0, 1, 2 or 3, not {value!r}")
    return seat


def _has_length(items: object, length: int) -> bool:
    try:
        return len(items) == length  # type: ignore[arg-type]
    except TypeError:
        return False


def _checked_totals(rules: Rules, totals: "Sequence[int]") -> list[int]:
    numbers = map(
        as_int, totals if _has_length(totals, SEATS) and not isinstance(totals, (dict, set)) else ()
    )
    checked = [total for total in numbers if total is not None and abs(total) <= _TOTAL_LIMIT]
    if len(checked) != SEATS:
        raise ValueError(f"totals must be four whole numbers within {_TOTAL_LIMIT} of 0, not {totals!r}")
    if rules.partners and checked[:ACROSS] != checked[ACROSS:]:
        raise ValueError(f"partners share one score, so opposite totals must be equal, not {totals!r}")
    return checked


class Game:
    """One game of Hearts. Once made it allocates nothing, and a refused call changes nothing."""

    def __init__(
        self,
        rules: "Rules | EllipsisType" = ...,
        seed: int | None = None,
        totals: "Sequence[int]" = (0, 0, 0, 0),
    ) -> None:
        if rules is ...:
            rules = Rules()
        if not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules, not {rules!r}")
        totals = _checked_totals(rules, totals)
        self.rules = rules
        self.seed = checked_seed(seed)
        self.hand_number = 0
        self.pass_offset = 0
        self.phase = BETWEEN_HANDS
        self.table = Table(rules)
        self.opening_totals = array("i", totals)  # as they stood when this hand was dealt
        self.dealt_to = bytearray(DECK_SIZE)  # the seat that was dealt each card
        self.passed = [cards.card_set() for _ in range(SEATS)]
        self._totals = array("i", totals)
        self._scores = array("i", [0] * SEATS)  # of the last hand: a halved total does not show them
        self._hands = [cards.card_set() for _ in range(SEATS)]
        self._scratch = cards.card_set()
        self._generator = Generator()
        self._views = [View(rules) for _ in range(SEATS)]

    @property
    def turn(self) -> int:
        """The seat to play, or -1 while passing and between hands."""
        return self.table.turn

    @property
    def over(self) -> bool:
        return scoring.ends_game(self.rules, self._totals)

    def total(self, seat: int) -> int:
        return self._totals[_checked_seat(seat)]

    def hand_score(self, seat: int) -> int:
        """The score of the seat's side for the hand just finished; during a hand, what it has taken."""
        seat = _checked_seat(seat)
        if self.phase == BETWEEN_HANDS:
            return self._scores[seat]
        return scoring.side_points(self.table, seat)

    def wins(self, seat: int) -> bool:
        return not scoring.seats_ahead(self._totals, _checked_seat(seat)) and self.over

    def holds(self, seat: int, card: int) -> bool:
        hand, card = self._hands[_checked_seat(seat)], as_card(card)
        return card != NO_CARD and cards.contains(hand, card)

    def can_play(self, card: int) -> bool:
        card = as_card(card)
        if self.phase != PLAYING or card == NO_CARD:
            return False
        self.table.find_legal(self._hands[self.turn], self._scratch)
        return cards.contains(self._scratch, card)

    def view(self, seat: int) -> View:
        """What `seat` may know, in a buffer that the next call for that seat reuses."""
        view = self._views[_checked_seat(seat)]
        self.fill_view(view, seat)
        return view

    def keep_one_view(self) -> None:
        """Save a Pico 2.5 KB, for a caller that has done with each view before it asks for the next."""
        self._views = self._views[:1] * SEATS

    def fill_view(self, view: View, seat: int) -> None:
        """It calls no method of the view, whose holder could have replaced one to learn more."""
        seat = _checked_seat(seat)
        view.seat = seat
        view.phase = self.phase
        view.hand_number = self.hand_number
        view.pass_offset = self.pass_offset
        Table.copy_from(view.table, self.table)
        for other in range(SEATS):
            view.totals[other] = self._totals[other]
        cards.copy(self._hands[seat], view.hand)
        cards.copy(self.passed[seat], view.passed)
        if self.phase == PASSING:
            cards.clear(view.received)
        else:
            cards.copy(self.passed[(seat - self.pass_offset) % SEATS], view.received)
        if seat == self.turn:
            self.table.find_legal(view.hand, view.legal)
        else:
            cards.clear(view.legal)

    def deal(self, hands: "Sequence[Collection[int]] | None" = None) -> None:
        """Start the next hand, with the given cards or with those that the seed and its number give."""
        if self.phase != BETWEEN_HANDS:
            raise ValueError("a hand must be played out before the next deal")
        if self.over:
            raise ValueError("the game is over, so there is no next deal")
        if hands is None:
            self._shuffle()
        else:
            self._check_deal(hands)
            for seat in range(SEATS):
                for card in hands[seat]:
                    self.dealt_to[as_card(card)] = seat
        self._start_hand()

    def _shuffle(self) -> None:
        for card in range(DECK_SIZE):
            self.dealt_to[card] = card // HAND_SIZE
        self._generator.start(self.seed, self.hand_number + 1)
        self._generator.shuffle(self.dealt_to)

    def _check_deal(self, hands: "Sequence[Collection[int]]") -> None:
        if not _has_length(hands, SEATS):
            raise ValueError("a deal is the 52 cards in four hands")
        cards.clear(self._scratch)
        for hand in hands:
            if not _has_length(hand, HAND_SIZE):
                raise ValueError("a deal is the 52 cards, 13 to each seat")
            self._gather(hand, "a deal is the 52 cards, each once")

    def _gather(self, some: "Collection[int]", rule: str) -> None:
        """Add cards to the scratch set, refusing one that is already there."""
        for value in some:
            card = checked_card(value)
            if cards.contains(self._scratch, card):
                raise ValueError(f"{rule}, but {card_name(card)} is there twice")
            cards.add(self._scratch, card)

    def _start_hand(self) -> None:
        self.hand_number += 1
        self.pass_offset = self.rules.pass_offset(self.hand_number)
        for seat in range(SEATS):
            self.opening_totals[seat] = self._totals[seat]
            cards.clear(self._hands[seat])
            cards.clear(self.passed[seat])
        for card in range(DECK_SIZE):
            cards.add(self._hands[self.dealt_to[card]], card)
        self.phase = PASSING
        self.table.reset(NO_SEAT)
        if not self.pass_offset:
            self._start_play()

    def pass_cards(self, seat: int, chosen: "Collection[int]") -> None:
        """Set three cards aside. They change hands once all four seats have passed."""
        seat = _checked_seat(seat)
        if self.phase != PASSING:
            raise ValueError("cards are passed only between the deal and the first trick, and not on a hold")
        if not cards.is_empty(self.passed[seat]):
            raise ValueError(f"a seat passes once, and seat {seat} has already passed")
        if not _has_length(chosen, PASS_SIZE):
            raise ValueError("a pass is exactly three cards")
        cards.clear(self._scratch)
        self._gather(chosen, "a pass is three different cards")
        for card in chosen:
            if not self.holds(seat, card):
                raise ValueError(f"a pass is of cards held, and seat {seat} does not hold {card_name(card)}")
        cards.copy(self._scratch, self.passed[seat])
        for passed in self.passed:
            if cards.is_empty(passed):
                return
        self._exchange()
        self._start_play()

    def _exchange(self) -> None:
        for seat in range(SEATS):
            for suit in range(SUITS):
                moving = self.passed[seat][suit]
                self._hands[seat][suit] &= ~moving
                self._hands[(seat + self.pass_offset) % SEATS][suit] |= moving

    def _start_play(self) -> None:
        self.phase = PLAYING
        for seat in range(SEATS):
            if self.holds(seat, TWO_OF_CLUBS):
                self.table.reset(seat)

    def play(self, card: int) -> None:
        """Play a card for the seat whose turn it is. The 52nd card scores the hand."""
        card = checked_card(card)
        if not self.can_play(card):
            raise ValueError(self._refusal(card))
        cards.remove(self._hands[self.turn], card)
        self.table.place(card)
        if self.table.count == DECK_SIZE:
            scoring.score_hand(self.table, self.opening_totals, self._scores, self._totals)
            self.phase = BETWEEN_HANDS

    def _refusal(self, card: int) -> str:
        name = card_name(card)
        if self.phase == PASSING:
            return f"{name} is out of turn: no card is played until all four seats have passed"
        if self.phase == BETWEEN_HANDS:
            return f"{name} is out of turn: " + ("the game is over" if self.over else "deal a hand first")
        if not self.holds(self.turn, card):
            return f"{name} is out of turn or not held: seat {self.turn} is to play, and does not hold it"
        return f"{name} cannot be played: " + _BROKEN_RULES[self.table.restriction(self._hands[self.turn])]
