"""Measuring choices against the expert's, on the same made-up deals.

These are generators that yield after every few milliseconds' work.
"""

from hearts_core.brain.judgement import POINT
from hearts_core.brain.pass_features import exchange, pick
from hearts_core.brain.position import SIZE, copy, count_suits
from hearts_core.brain.search import Search
from hearts_core.cards import PASS_SIZE, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

DEALS = 64

# The networks err too, in ways that more deals do not average out.
_LEAST_MISTAKE = POINT // 2
_LEAST_BLUNDER = 3 * POINT
_STANDARD_ERRORS = 2


class Difference:
    """How much worse than the expert's a choice came out, deal by deal."""

    def __init__(self) -> None:
        self._deals = self._sum = self._squares = 0

    def add(self, difference: int) -> None:
        self._deals += 1
        self._sum += difference
        self._squares += difference * difference

    def tenths(self) -> int:
        """The mean, in tenths of a point."""
        return (10 * self._sum // self._deals + POINT // 2) // POINT if self._deals else 0

    def _exceeds(self, least: int) -> bool:
        if not self._deals:
            return False
        mean = self._sum // self._deals
        variance = self._squares // self._deals - mean * mean
        return mean > least and (mean - least) ** 2 > _STANDARD_ERRORS**2 * variance // self._deals

    def is_mistake(self) -> bool:
        return self._exceeds(_LEAST_MISTAKE)

    def is_blunder(self) -> bool:
        return self._exceeds(_LEAST_BLUNDER)


def try_cards(search: Search, best: int, others: dict[int, Difference]) -> "Iterator[None]":
    for _ in range(DEALS if others else 0):
        search.next_deal()
        best_cost = search.try_card(best)
        yield
        for card, difference in others.items():
            difference.add(search.try_card(card) - best_cost)
            yield


def try_passes(
    search: Search, best: "Sequence[int]", other: "Sequence[int]", outcome: Difference
) -> "Iterator[None]":
    """Add to `outcome` how much more the other pass costs; with none, the score less the table's mean."""
    judgement, deal, seat = search.judgement, search.deal, search.seat
    passed = bytearray(SIZE)
    for _ in range(DEALS):
        search.next_deal()
        for step in range(1, SEATS if best else 0):
            for _ in range(PASS_SIZE):
                judgement.pick_for_pass(deal, (seat + step) % SEATS)
                yield
        costs = []
        for chosen in (best, other) if other else (best,):
            copy(deal, passed, SIZE)
            for card in chosen:
                pick(passed, seat, card)
            exchange(passed)
            count_suits(passed)
            judgement.forecast(passed)
            results = judgement.results
            costs.append(judgement.cost(passed, seat) if other else results[seat] - sum(results) // SEATS)
            yield
        outcome.add(costs[1] - costs[0] if other else costs[0])
