"""What a hand scores, and when the totals end the game."""

from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.rules import Rules
from hearts_core.table import ALL_POINTS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

JACK_WORTH, NO_TRICK_WORTH = 10, 5
JACK_BONUS = -JACK_WORTH
NO_TRICK_BONUS = -NO_TRICK_WORTH


def _jack_bonus(table: Table, seat: int) -> int:
    return JACK_BONUS if table.rules.jack_bonus and table.jack_taker == seat else 0


def points_taken(table: Table, seat: int) -> int:
    """What the cards that a seat has taken are worth, before the moon and the no-trick bonus."""
    return table.points[seat] + _jack_bonus(table, seat)


def moon_shooter(table: Table) -> int:
    """The seat that has taken every card that the moon needs, or NO_SEAT."""
    for seat in range(SEATS):
        if table.points[seat] == ALL_POINTS and (table.jack_taker == seat or not table.rules.moon_needs_jack):
            return seat
    return NO_SEAT


def seats_ahead(totals: "Sequence[int]", seat: int) -> int:
    """Its place, counted from 0. Every seat with none ahead of it wins."""
    ahead = 0
    for total in totals:
        if total < totals[seat]:
            ahead += 1
    return ahead


def ends_game(rules: Rules, totals: "array[int]") -> bool:
    if max(totals) < rules.target:
        return False
    best = min(totals)
    leaders = 0
    for total in totals:
        if total == best:
            leaders += 1
    return leaders == 1 or not rules.play_off_ties


def score_hand(table: Table, before: "array[int]", after: "array[int]") -> None:
    """Fill `after` with the totals once the finished hand on `table` is added to `before`."""
    rules = table.rules
    shooter = moon_shooter(table)
    if shooter == NO_SEAT:
        for seat in range(SEATS):
            bonus = NO_TRICK_BONUS if rules.no_trick_bonus and not table.tricks[seat] else 0
            after[seat] = before[seat] + points_taken(table, seat) + bonus
        return
    for seat in range(SEATS):
        after[seat] = before[seat] + _jack_bonus(table, seat) + (0 if seat == shooter else ALL_POINTS)
    adding_loses = ends_game(rules, after) and seats_ahead(after, shooter)
    if rules.moon == "subtract" or (rules.moon == "auto" and adding_loses):
        # 26 off everyone turns 26 to the others into -26 to the shooter.
        for seat in range(SEATS):
            after[seat] -= ALL_POINTS
