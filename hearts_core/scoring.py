"""What a hand scores, and when the totals end the game. A side is a seat, or with partners a pair."""

from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.rules import ACROSS, Rules
from hearts_core.table import ALL_POINTS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

JACK_WORTH, NO_TRICK_WORTH = 10, 5
JACK_BONUS = -JACK_WORTH
NO_TRICK_BONUS = -NO_TRICK_WORTH


def side_sum(rules: Rules, counts: "Sequence[int]", seat: int) -> int:
    """The seat's count, of points or tricks, and its partner's if it has one."""
    return counts[seat] + (counts[seat ^ ACROSS] if rules.partners else 0)


def _jack_bonus(table: Table, seats: int) -> int:
    """What the jack is worth to a mask of seats."""
    is_taken = table.rules.jack_bonus and table.jack_taker != NO_SEAT
    return JACK_BONUS if is_taken and seats >> table.jack_taker & 1 else 0


def points_taken(table: Table, seat: int) -> int:
    """What the cards that a seat has taken are worth, before the moon and the no-trick bonus."""
    return table.points[seat] + _jack_bonus(table, 1 << seat)


def side_points(table: Table, seat: int) -> int:
    """The same for the seat's side."""
    return side_sum(table.rules, table.points, seat) + _jack_bonus(table, table.rules.side(seat))


def moon_is_open(table: Table, seat: int) -> bool:
    """Whether no other side has taken a card that this seat's moon needs."""
    rules = table.rules
    if rules.moon_needs_jack and table.jack_taker != NO_SEAT and not rules.side(seat) >> table.jack_taker & 1:
        return False
    return side_sum(rules, table.points, seat) == sum(table.points)


def moon_shooter(table: Table) -> int:
    """The seat whose side has every card that the moon needs, or NO_SEAT. Of partners, the one with more."""
    rules = table.rules
    for seat in range(SEATS):
        if side_sum(rules, table.points, seat) == ALL_POINTS and table.points[seat] >= ALL_POINTS // 2:
            return NO_SEAT if rules.moon_needs_jack and not _jack_bonus(table, rules.side(seat)) else seat
    return NO_SEAT


def is_sun(table: Table, shooter: int) -> bool:
    """Whether the shooter's moon counts double, or still could: its side has taken every trick so far."""
    return table.rules.sun and side_sum(table.rules, table.tricks, shooter) == table.count // SEATS


def seats_ahead(totals: "Sequence[int]", seat: int) -> int:
    """How many seats have a lower total. Every seat with none ahead of it wins."""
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
    return leaders == (2 if rules.partners else 1) or not rules.play_off_ties


def next_total(rules: Rules, total: int, score: int) -> int:
    """A total once a hand's score is added to it."""
    total += score
    return total // 2 if rules.exact_target_resets and total == rules.target else total


def score_hand(table: Table, before: "array[int]", scores: "array[int]", after: "array[int]") -> None:
    """Fill `scores` for the finished hand on `table`, and `after` with the totals that follow `before`."""
    rules = table.rules
    shooter = moon_shooter(table)
    moon = 2 * ALL_POINTS if shooter != NO_SEAT and is_sun(table, shooter) else ALL_POINTS
    for seat in range(SEATS):
        side = rules.side(seat)
        if shooter != NO_SEAT:
            scores[seat] = _jack_bonus(table, side) + (0 if side >> shooter & 1 else moon)
        else:
            scores[seat] = side_points(table, seat)
            for other in range(SEATS):
                if rules.no_trick_bonus and side >> other & 1 and not table.tricks[other]:
                    scores[seat] += NO_TRICK_BONUS
        after[seat] = next_total(rules, before[seat], scores[seat])
    if shooter == NO_SEAT:
        return
    adding_loses = ends_game(rules, after) and seats_ahead(after, shooter)
    if rules.moon == "subtract" or (rules.moon == "auto" and adding_loses):
        # 26 off everyone turns 26 to the others into -26 to the shooter.
        for seat in range(SEATS):
            scores[seat] -= moon
            after[seat] = next_total(rules, before[seat], scores[seat])
