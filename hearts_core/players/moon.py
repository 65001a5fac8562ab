"""Noticing that another seat may shoot the moon."""

from hearts_core.cards import NO_SEAT, SEATS, SPADES
from hearts_core.players.counting import QUEEN_BIT, seats_to_come
from hearts_core.table import ALL_POINTS, QUEEN_POINTS
from hearts_core.view import View

# The points that one seat must have taken, and nobody else any, before it is worth paying to stop it.
_ALARM_BEFORE_QUEEN = 7
_ALARM_QUEEN_IN_TRICK = 11  # stopping it now costs the queen
_ALARM_WITH_QUEEN = QUEEN_POINTS + 3


def _alarm(view: View) -> int:
    table = view.table
    if not table.gone[SPADES] & QUEEN_BIT:
        return _ALARM_BEFORE_QUEEN
    if table.in_trick() and table.trick_points >= QUEEN_POINTS:
        return _ALARM_QUEEN_IN_TRICK
    return _ALARM_WITH_QUEEN


def moon_threat(view: View) -> int:
    """The other seat that looks like shooting the moon and still can, or NO_SEAT."""
    table = view.table
    taken = sum(table.points)
    if taken < _alarm(view):
        return NO_SEAT
    for seat in range(SEATS):
        if table.points[seat] == taken and seat != view.seat:
            jack_lost = table.jack_taker != NO_SEAT and table.jack_taker != seat
            return NO_SEAT if jack_lost and view.rules.moon_needs_jack else seat
    return NO_SEAT


def has_played(view: View, seat: int) -> bool:
    """Whether another seat has already played to this trick."""
    return (seat - view.seat) % SEATS > seats_to_come(view)


def has_lost_trick(view: View, seat: int) -> bool:
    return has_played(view, seat) and view.table.top_seat != seat


def lacks_only_queen(view: View, threat: int) -> bool:
    """Whether the threat is winning this trick, and with it has every heart."""
    table = view.table
    return table.top_seat == threat and table.points[threat] + table.trick_points + QUEEN_POINTS == ALL_POINTS
