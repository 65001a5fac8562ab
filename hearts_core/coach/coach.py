"""Following one seat through a hand, and judging each of its choices on what it could know then."""

from array import array

from hearts_core import cards
from hearts_core.brain.position import find_choices, nothing_at_stake
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import (
    DECK_SIZE,
    HAND_SIZE,
    NO_CARD,
    PASS_SIZE,
    QUEEN,
    QUEEN_OF_SPADES,
    SEATS,
    SPADES,
    SUITS,
)
from hearts_core.coach import trials
from hearts_core.coach import verdict as kinds
from hearts_core.coach.verdict import DECISIONS, PASS, Verdict
from hearts_core.players.counting import above, queen_is_out, trick_points
from hearts_core.players.moon import REAL_THREAT, moon_threat
from hearts_core.table import QUEEN_POINTS
from hearts_core.view import PASSING, PLAYING, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SEED = 0


def _kind_of_card(view: View) -> int:
    table = view.table
    if moon_threat(view, REAL_THREAT):
        return kinds.MOON
    if not table.in_trick():
        return kinds.LEADING
    could_catch_her = queen_is_out(view) and above(view.legal[SPADES], QUEEN)
    if could_catch_her or trick_points(view) >= QUEEN_POINTS or view.can_play(QUEEN_OF_SPADES):
        return kinds.QUEEN
    return kinds.FOLLOWING if view.legal[table.led_suit()] else kinds.DISCARDING


class Coach:
    def __init__(self) -> None:
        self.search = Search()
        self._task: Iterator[None] | None = None
        self._task_decision = self._hurried = PASS
        self.verdicts: list[Verdict | None] = []  # by decision
        self.expected: int | None = None  # the expert's side's score less the table's mean, in tenths
        self.chosen_until = DECK_SIZE  # later cards were played by a claim

    def follow(self, view: View, totals: "array[int]") -> None:
        """Start on a hand. `view` is to be kept up to date, and `totals` are those before the hand."""
        self._view, self._totals = view, array("i", totals)
        self.take_back(PASS)

    def take_back(self, decision: int) -> None:
        """Forget this decision and the later ones."""
        self._task, self._hurried = None, PASS
        self.verdicts = self.verdicts[:decision] + [None] * (DECISIONS - decision)
        if decision == PASS:
            self.expected = None

    def current(self) -> int:
        """The decision that the seat faces, or will next."""
        return PASS if self._view.must_pass() else self._view.table.count // SEATS + 1

    def hurry(self) -> None:
        """Put the current decision before any earlier ones."""
        self._hurried = self.current()
        if self._task_decision != self._hurried and self._is_open(self._hurried):
            self._task = None

    def is_hurried(self) -> bool:
        """Whether the decision that goes first has no verdict yet."""
        return not self.verdicts[self._hurried]

    def step(self) -> bool:
        """A few milliseconds' work. Gives False if there was nothing to do."""
        if not self._task:
            decision = self._next_open()
            if decision is None:
                return False
            self._task_decision = decision
            self._task = self._judge_pass() if decision == PASS else self._judge_card(decision)
        for _ in self._task:
            return True
        self._task = None
        return True

    def played_at(self, decision: int) -> int:
        """How many cards of the hand come before the seat's own in this trick, or BEFORE_PASS."""
        if decision == PASS:
            return BEFORE_PASS
        table = self._view.table
        first = (decision - 1) * SEATS
        leader = table.players[first] if first < table.count else table.turn
        return first + (self._view.seat - leader) % SEATS

    def view_at(self, decision: int) -> View:
        """The view as it was at the seat's turn."""
        view, played = self._view, self.played_at(decision)
        then, table = View(view.rules), view.table
        then.seat, then.pass_offset, then.totals = view.seat, view.pass_offset, self._totals
        cards.copy(view.hand, then.hand)
        then.table.reset(table.players[0] if table.count else table.turn)
        for at in range(table.count):
            if at < played:
                then.table.place(table.plays[at])
            elif table.players[at] == view.seat:
                cards.add(then.hand, table.plays[at])
        if decision == PASS:
            then.phase = PASSING
            for suit in range(SUITS):
                then.hand[suit] = then.hand[suit] & ~view.received[suit] | view.passed[suit]
        else:
            then.phase, then.passed, then.received = PLAYING, view.passed, view.received
            then.table.find_legal(then.hand, then.legal)
        return then

    def _is_open(self, decision: int) -> bool:
        """Whether there is work to do on it now."""
        view = self._view
        if decision > min(self.current(), HAND_SIZE):
            return False
        verdict = self.verdicts[decision]
        if verdict and verdict.cost is not None:
            return False
        if decision == PASS:
            return self.expected is None or not view.must_pass()
        played = self.played_at(decision)
        return played < view.table.count or (not verdict and played == view.table.count and view.must_play())

    def _next_open(self) -> int | None:
        if self._is_open(self._hurried):
            return self._hurried
        for decision in range(min(self.current(), HAND_SIZE) + 1):
            verdict = self.verdicts[decision]
            if not (verdict and verdict.cost is not None) and self._is_open(decision):
                return decision
        return None

    def _look_at(self, decision: int) -> "Iterator[None]":
        self.search.look_at(self._view, self.played_at(decision), SEED)
        yield
        self.search.weigh_stakes(self._view, self._totals)
        yield

    def _judge_pass(self) -> "Iterator[None]":
        """One stage: the hint, the forecast for par, or the cost of the cards passed."""
        search, view, verdict = self.search, self._view, self.verdicts[PASS]
        yield from self._look_at(PASS)
        if not verdict and view.pass_offset:
            best = [NO_CARD] * PASS_SIZE
            search.choose_pass(best)
            is_for_moon = yield from trials.is_for_moon(search, best)
            self.verdicts[PASS] = Verdict(sorted(best), {}, kinds.PASSING, is_for_moon)
        elif not verdict:
            self.verdicts[PASS] = Verdict([], {}, kinds.NO_CHOICE)
        elif self.expected is None:
            self.expected = yield from trials.forecast_hand(search, view.rules, verdict.best)
        elif (passed := cards.listed(view.passed)) == verdict.best:
            verdict.cost = 0
        else:
            verdict.cost = yield from trials.weigh_pass(search, verdict.best, passed)

    def _judge_card(self, decision: int) -> "Iterator[None]":
        """One stage: the hint and the costs, or which of them the seat paid."""
        search, played, verdict = self.search, self.played_at(decision), self.verdicts[decision]
        if played >= self.chosen_until:
            verdict = self.verdicts[decision] = Verdict([self._view.table.plays[played]], {}, kinds.NO_CHOICE)
            verdict.cost = 0
            return
        if verdict:
            verdict.cost, verdict.costs = verdict.costs[self._view.table.plays[played]], {}
            return
        yield from self._look_at(decision)
        then = self.view_at(decision)
        yield
        if find_choices(search.root, search.cards) == 1 or nothing_at_stake(search.root):
            best, costs, kind = search.cards[0], dict.fromkeys(cards.listed(then.legal), 0), kinds.NO_CHOICE
        else:
            best, costs = yield from trials.weigh_cards(search, then)
            kind = _kind_of_card(then)
        is_for_moon = kind != kinds.NO_CHOICE and (yield from trials.is_for_moon(search, [best]))
        self.verdicts[decision] = Verdict([best], costs, kinds.MOON if is_for_moon else kind, is_for_moon)
