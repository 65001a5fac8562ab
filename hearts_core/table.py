"""What everyone at the table can see of one hand, and which cards that allows next."""

from hearts_core import cards
from hearts_core.cards import (
    CLUBS,
    DECK_SIZE,
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    NO_CARD,
    NO_SEAT,
    QUEEN,
    QUEEN_OF_SPADES,
    RANKS,
    SEATS,
    SPADES,
    SUITS,
    TWO,
    WHOLE_SUIT,
)
from hearts_core.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hearts_core.cards import CardSet

QUEEN_POINTS = 13
ALL_POINTS = 26

# The rule that narrows a seat's choice.
ANY_CARD, OPENING_LEAD, FOLLOW_SUIT, NO_POINTS_YET, HEARTS_UNBROKEN = range(5)

_SPADES_BUT_QUEEN = WHOLE_SUIT & ~(1 << QUEEN)


def penalty(card: int) -> int:
    if card == QUEEN_OF_SPADES:
        return QUEEN_POINTS
    return 1 if card // RANKS == HEARTS else 0


class Table:
    """The cards played so far, and all that follows from them."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.plays = bytearray(DECK_SIZE)  # the first `count` are the cards played, in order
        self.players = bytearray(DECK_SIZE)  # the seat that played each
        self.gone = cards.card_set()  # the same cards as a set
        self.voids = bytearray(SEATS)  # a bit for each suit that the seat has failed to follow
        self.points = bytearray(SEATS)  # hearts and the queen taken, before any moon or bonus
        self.tricks = bytearray(SEATS)
        self.reset(NO_SEAT)

    def reset(self, leader: int) -> None:
        self.count = 0
        self.turn = leader
        self.hearts_broken = False
        self.jack_taker = NO_SEAT
        # These three describe the latest trick until the next one is led.
        self.top_card = NO_CARD
        self.top_seat = NO_SEAT
        self.trick_points = 0
        cards.clear(self.gone)
        for seat in range(SEATS):
            self.voids[seat] = self.points[seat] = self.tricks[seat] = 0

    def copy_from(self, other: "Table") -> None:
        self.count = other.count
        self.turn = other.turn
        self.hearts_broken = other.hearts_broken
        self.jack_taker = other.jack_taker
        self.top_card = other.top_card
        self.top_seat = other.top_seat
        self.trick_points = other.trick_points
        cards.copy(other.gone, self.gone)
        # Loops, because a slice is a heap object.
        for index in range(other.count):
            self.plays[index] = other.plays[index]
            self.players[index] = other.players[index]
        for seat in range(SEATS):
            self.voids[seat] = other.voids[seat]
            self.points[seat] = other.points[seat]
            self.tricks[seat] = other.tricks[seat]

    def in_trick(self) -> int:
        """How many cards the trick under way holds: 0 when the next card is a lead."""
        return self.count % SEATS

    def led_suit(self) -> int:
        return self.top_card // RANKS

    def restriction(self, hand: "CardSet") -> int:
        """The rule that binds the seat to play, if it holds `hand`."""
        if self.count == 0:
            return OPENING_LEAD
        if self.in_trick() == 0:
            closed = self.rules.hearts_must_break and not self.hearts_broken
            if closed and hand[HEARTS] and hand[CLUBS] | hand[DIAMONDS] | hand[SPADES]:
                return HEARTS_UNBROKEN
        elif hand[self.led_suit()]:
            return FOLLOW_SUIT
        elif self.count < SEATS and not self.rules.first_trick_points:
            has_points = hand[HEARTS] or cards.contains(hand, QUEEN_OF_SPADES)
            if has_points and hand[DIAMONDS] | hand[SPADES] & _SPADES_BUT_QUEEN:
                return NO_POINTS_YET
        return ANY_CARD

    def find_legal(self, hand: "CardSet", legal: "CardSet") -> None:
        """Fill `legal` with the cards of `hand` that may be played now."""
        restriction = self.restriction(hand)
        cards.copy(hand, legal)
        if restriction == OPENING_LEAD:
            cards.clear(legal)
            legal[CLUBS] = hand[CLUBS] & 1 << TWO
        elif restriction == FOLLOW_SUIT:
            for suit in range(SUITS):
                if suit != self.led_suit():
                    legal[suit] = 0
        elif restriction == NO_POINTS_YET:
            legal[HEARTS] = 0
            legal[SPADES] &= _SPADES_BUT_QUEEN
        elif restriction == HEARTS_UNBROKEN:
            legal[HEARTS] = 0

    def place(self, card: int) -> None:
        """Put down a card, already known to be legal, for the seat whose turn it is."""
        seat = self.turn
        suit = card // RANKS
        if self.in_trick() == 0:
            self.top_card, self.top_seat, self.trick_points = card, seat, 0
        elif suit != self.led_suit():
            self.voids[seat] |= 1 << self.led_suit()
        elif card > self.top_card:
            self.top_card, self.top_seat = card, seat
        if suit == HEARTS or (card == QUEEN_OF_SPADES and self.rules.queen_breaks_hearts):
            self.hearts_broken = True
        self.trick_points += penalty(card)
        cards.add(self.gone, card)
        self.plays[self.count] = card
        self.players[self.count] = seat
        self.count += 1
        if self.in_trick():
            self.turn = (seat + 1) % SEATS
        else:
            self._award_trick()

    def _award_trick(self) -> None:
        taker = self.top_seat
        self.points[taker] += self.trick_points
        self.tricks[taker] += 1
        if self.jack_taker == NO_SEAT and cards.contains(self.gone, JACK_OF_DIAMONDS):
            self.jack_taker = taker
        self.turn = taker if self.count < DECK_SIZE else NO_SEAT
