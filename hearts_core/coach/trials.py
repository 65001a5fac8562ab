"""Measuring choices against the expert's, on the same made-up deals.

These are generators that yield after every few milliseconds' work.
"""

from hearts_core.brain.judgement import POINT
from hearts_core.brain.pass_features import exchange, pick
from hearts_core.brain.position import SIZE, copy, count_suits
from hearts_core.brain.search import Search
from hearts_core.cards import PASS_SIZE, SEATS
from hearts_core.rules import Rules
from hearts_core.scoring import side_sum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

DEALS = 48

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


def try_card(search: Search, card: int, costs: list[int]) -> "Iterator[None]":
    """Add its cost on each deal to `costs`."""
    for _ in range(DEALS):
        search.next_deal()
        search.begin_trial(card)
        yield
        while search.play_on():
            yield
        costs.append(search.end_trial())
        yield


def _deal_and_let_others_pass(search: Search, passing: bool) -> "Iterator[None]":
    search.next_deal()
    for step in range(1, SEATS if passing else 0):
        for _ in range(PASS_SIZE):
            search.judgement.pick_for_pass(search.deal, (search.seat + step) % SEATS)
            yield


def _forecast_after(search: Search, chosen: "Sequence[int]") -> None:
    passed = search.trial
    copy(search.deal, passed, SIZE)
    for card in chosen:
        pick(passed, search.seat, card)
    exchange(passed)
    count_suits(passed)
    search.judgement.forecast(passed)


def try_hand(search: Search, rules: Rules, best: "Sequence[int]", outcome: Difference) -> "Iterator[None]":
    """Add to `outcome` the score of the seat's side less the table's mean, after this pass or none."""
    results = search.judgement.results
    for _ in range(DEALS):
        yield from _deal_and_let_others_pass(search, bool(best))
        _forecast_after(search, best)
        mean = sum(results) // SEATS
        outcome.add(side_sum(rules, [result - mean for result in results], search.seat))
        yield


def try_pass(
    search: Search, best: "Sequence[int]", other: "Sequence[int]", outcome: Difference
) -> "Iterator[None]":
    """Add to `outcome` how much more the other pass costs than the best."""
    for _ in range(DEALS):
        yield from _deal_and_let_others_pass(search, True)
        _forecast_after(search, best)
        best_cost = search.judgement.cost(search.root, search.seat)
        _forecast_after(search, other)
        outcome.add(search.judgement.cost(search.root, search.seat) - best_cost)
        yield
