"""What a seat can work out by counting cards. Sets of ranks are masks, as in cards.py."""

from hearts_core.cards import DIAMONDS, JACK, NO_SEAT, QUEEN, RANKS, SEATS, SPADES, WHOLE_SUIT, count
from hearts_core.view import View

QUEEN_BIT = 1 << QUEEN
JACK_BIT = 1 << JACK

# While the others hold this many cards of a suit, it is safe to expect the queen's holder to follow.
_PLENTY = 7


def above(ranks: int, rank: int) -> int:
    return ranks & -(2 << rank)


def below(ranks: int, rank: int) -> int:
    return ranks & (1 << rank) - 1


def without_queen(ranks: int, suit: int) -> int:
    return ranks & ~QUEEN_BIT if suit == SPADES else ranks


def outstanding(view: View, suit: int) -> int:
    """The ranks of a suit that the other seats still hold."""
    return WHOLE_SUIT & ~(view.table.gone[suit] | view.hand[suit])


def may_hold(view: View, seat: int, suit: int) -> int:
    """The ranks of a suit that another seat could hold, by its voids and by this seat's pass."""
    if view.table.voids[seat] >> suit & 1:
        return 0
    return outstanding(view, suit) & ~(0 if seat == view.receiver() else view.passed[suit])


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


def has_played(view: View, seat: int) -> bool:
    """Whether another seat has already played to this trick."""
    return (seat - view.seat) % SEATS > seats_to_come(view)


def trick_points(view: View) -> int:
    return view.table.trick_points if view.table.in_trick() else 0


def queen_may_fall(view: View, top: int) -> bool:
    """Whether a later seat may well drop the queen on this trick, under the card `top`."""
    suit = top // RANKS
    for step in range(seats_to_come(view)):
        seat = (view.seat + 1 + step) % SEATS
        has_room = top % RANKS > QUEEN if suit == SPADES else count(may_hold(view, seat, suit)) < _PLENTY
        if has_room and may_hold(view, seat, SPADES) & QUEEN_BIT:
            return True
    return False


def voids_to_come(view: View, suit: int) -> int:
    """How many of the seats that play after this one have shown that they lack the suit."""
    voids = 0
    for step in range(seats_to_come(view)):
        voids += view.table.voids[(view.seat + 1 + step) % SEATS] >> suit & 1
    return voids


def is_unbeatable(view: View, suit: int, rank: int) -> bool:
    """Whether no seat still to play can top this card of the suit led."""
    return voids_to_come(view, suit) == seats_to_come(view) or not above(outstanding(view, suit), rank)
