"""Counting what shows a habit, over the hands at one table. It runs in the workers."""

from hearts_core import Game
from hearts_core.cards import DECK_SIZE, QUEEN_OF_SPADES, RANKS, SEATS
from hearts_core.scoring import moon_shooter
from hearts_core.table import Table, penalty

# What is counted for each seat, and what its mean over the hands is multiplied by.
TITLES = (
    ("Tricks won of the second to the seventh", 1),
    ("Bids for the moon, % of hands", 100),
    ("Moons, % of hands", 100),
    ("Queens thrown to the leader, % of hands", 100),
    ("Queens thrown to another, % of hands", 100),
    ("Queens kept back from another, % of hands", 100),
)
_EARLY_TRICKS = range(1, 7)
_BID_TRICKS = 3  # that hold points, all taken by one seat before any other takes a point
_TRICKS, _BIDS, _MOONS, _TO_LEADER, _TO_ANOTHER, _KEPT_BACK = range(len(TITLES))


def _taker(table: Table, lead: int) -> int:
    """Of the trick whose first card is at this place."""
    return table.players[lead + SEATS] if lead + SEATS < DECK_SIZE else table.top_seat


def _has_points(table: Table, lead: int) -> bool:
    return any(penalty(card) for card in table.plays[lead : lead + SEATS])


def _is_discard(table: Table, at: int) -> bool:
    return table.plays[at] // RANKS != table.plays[at - at % SEATS] // RANKS


class HabitCounts:
    def __init__(self) -> None:
        self.hands = 0
        self._counts = [[0] * SEATS for _ in TITLES]

    def add(self, game: Game) -> None:
        """Its finished hand. The leader is the thrower's rival with the lowest total before it."""
        table, counts, totals = game.table, self._counts, game.opening_totals
        self.hands += 1
        for trick in _EARLY_TRICKS:
            counts[_TRICKS][_taker(table, trick * SEATS)] += 1
        for seat in range(SEATS):
            counts[_MOONS][seat] += moon_shooter(table) == seat
        takers = [_taker(table, lead) for lead in range(0, DECK_SIZE, SEATS) if _has_points(table, lead)]
        counts[_BIDS][takers[0]] += takers[:_BID_TRICKS] == takers[:1] * _BID_TRICKS
        at = list(table.plays).index(QUEEN_OF_SPADES)
        lead, thrower = at - at % SEATS, table.players[at]
        if max(totals) > min(totals):
            best = min(totals[seat] for seat in range(SEATS) if seat != thrower)
            if _is_discard(table, at):
                counts[_TO_LEADER if totals[_taker(table, lead)] == best else _TO_ANOTHER][thrower] += 1
            chances = [
                each
                for each in range(SEATS, at)
                if table.players[each] == thrower and _is_discard(table, each)
            ]
            takers = [_taker(table, each - each % SEATS) for each in chances]
            counts[_KEPT_BACK][thrower] += any(totals[taker] != best for taker in takers)

    def listed(self) -> list[int]:
        """The hands, and then each of TITLES for each seat."""
        return [self.hands] + [count for row in self._counts for count in row]
