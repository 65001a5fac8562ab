"""What a seat can work out by counting cards. Sets of ranks are masks, as in cards.py."""

from hearts_core.cards import DIAMONDS, JACK, NO_SEAT, QUEEN, SEATS, SPADES, WHOLE_SUIT
from hearts_core.view import View

QUEEN_BIT = 1 << QUEEN
JACK_BIT = 1 << JACK


def above(ranks: int, rank: int) -> int:
    return ranks & -(2 << rank)


def below(ranks: int, rank: int) -> int:
    return ranks & (1 << rank) - 1


def without_queen(ranks: int, suit: int) -> int:
    return ranks & ~QUEEN_BIT if suit == SPADES else ranks


def outstanding(view: View, suit: int) -> int:
    """The ranks of a suit that the other seats still hold."""
    return WHOLE_SUIT & ~(view.table.gone[suit] | view.hand[suit])


def queen_is_out(view: View) -> bool:
    return outstanding(view, SPADES) & QUEEN_BIT != 0


def jack_is_wanted(view: View) -> bool:
    """Whether the jack of diamonds scores, and is still to be taken."""
    return view.rules.jack_bonus and view.table.jack_taker == NO_SEAT


def jack_catchers(view: View, suit: int) -> int:
    """The ranks of a suit to hold on to, because they are the jack that scores or could take it."""
    return above(WHOLE_SUIT, JACK - 1) if suit == DIAMONDS and jack_is_wanted(view) else 0


def seats_to_come(view: View) -> int:
    """How many seats play to this trick after this one."""
    return SEATS - 1 - view.table.in_trick()


def voids_to_come(view: View, suit: int) -> int:
    """How many of the seats that play after this one have shown that they lack the suit."""
    voids = 0
    for step in range(seats_to_come(view)):
        voids += view.table.voids[(view.seat + 1 + step) % SEATS] >> suit & 1
    return voids


def is_unbeatable(view: View, suit: int, rank: int) -> bool:
    """Whether no seat still to play can top this card of the suit led."""
    return voids_to_come(view, suit) == seats_to_come(view) or not above(outstanding(view, suit), rank)
