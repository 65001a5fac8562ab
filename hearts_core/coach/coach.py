"""Following one seat through a hand, and judging each of its choices on what it could know then."""

from array import array

from hearts_core import cards
from hearts_core.brain.position import find_choices, nothing_at_stake, stand_in
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import DECK_SIZE, NO_CARD, PASS_SIZE, SEATS
from hearts_core.coach.trials import Difference, try_cards, try_passes
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A hand's decisions are numbered: the pass, then the tricks from 1.
PASS = 0
SEED = 0


class Verdict:
    """On one decision. `best` is the expert's card, or its pass."""

    def __init__(self, best: list[int], choices: bytes = b"") -> None:
        self.best = best
        self.had_choice = len(choices) > 1 or len(best) > 1
        self._choices = choices
        self.weighed: dict[int, Difference] = {}  # by choice
        self.made: Difference | None = None  # for what the seat did, once that is known

    def choice_for(self, card: int) -> int:
        return self._choices[stand_in(card, self._choices, len(self._choices))]

    def agrees(self, chosen: list[int]) -> bool:
        """Whether the cards passed or the card played are the expert's, or their equal."""
        return ([self.choice_for(chosen[0])] if self._choices else chosen) == self.best

    def of_card(self, card: int) -> Difference:
        return self.weighed.get(self.choice_for(card)) or Difference()


class Coach:
    """`view` is the seat's, kept up to date, and `totals` are those before the hand."""

    def __init__(self) -> None:
        self._search = Search(SEED)
        self._task: Iterator[None] | None = None
        self.verdicts: list[Verdict | None] = []  # by decision
        self.expected: int | None = None  # the expert's score less the table's mean, in tenths
        self.chosen_until = DECK_SIZE  # later cards were played by a claim

    def follow(self, view: View, totals: "array[int]") -> None:
        """Start on a hand, wherever it stands."""
        self._view, self._totals = view, array("i", totals)
        self.verdicts = []
        self.take_back(PASS)

    def take_back(self, decision: int) -> None:
        """Forget this decision and the later ones."""
        self._task = None
        del self.verdicts[decision:]
        if decision == PASS:
            self.expected = None

    def current(self) -> int:
        """The decision that the seat faces, or will next."""
        return PASS if self._view.must_pass() else self._view.table.count // SEATS + 1

    def verdict(self, decision: int) -> Verdict | None:
        return self.verdicts[decision] if decision < len(self.verdicts) else None

    def hurry(self) -> None:
        """Put the current decision before any earlier ones that are still to judge."""
        decision = self.current()
        if not self.verdict(decision) and not (self._task and self._task_decision == decision):
            self._begin(decision)

    def step(self) -> bool:
        """A few milliseconds' work. Gives False if there was nothing to do."""
        if not self._task:
            decision = self._first_unjudged()
            if decision is None:
                return False
            self._begin(decision)
        assert self._task
        for _ in self._task:
            return True
        self._task = None
        return True

    def given_away(self) -> int:
        """In tenths of a point. Every difference counts, so that their noise cancels instead of adding up."""
        return max(0, sum(verdict.made.tenths() for verdict in self.verdicts if verdict and verdict.made))

    def costliest(self) -> int:
        """The decision with the biggest mistake, or else with the biggest difference."""
        return -max(
            (verdict.made.is_mistake(), verdict.made.tenths(), verdict.had_choice, -decision)
            for decision, verdict in enumerate(self.verdicts)
            if verdict and verdict.made
        )[-1]

    def played_at(self, decision: int) -> int:
        """How many cards came before the seat's own in this trick, in all."""
        table = self._view.table
        first = (decision - 1) * SEATS
        leader = table.players[first] if first < table.count else table.turn
        return first + (self._view.seat - leader) % SEATS

    def _first_unjudged(self) -> int | None:
        view = self._view
        passed = not view.must_pass()
        verdict = self.verdict(PASS)
        if not verdict or self.expected is None or (passed and not verdict.made):
            return PASS
        if not view.table.count and not view.must_play():
            return None
        for decision in range(1, min(view.table.count, DECK_SIZE - 1) // SEATS + 2):
            verdict = self.verdict(decision)
            if not (verdict and verdict.made):
                played = self.played_at(decision)
                if played < view.table.count or (played == view.table.count and not verdict):
                    return decision
        return None

    def _begin(self, decision: int) -> None:
        self._task_decision = decision
        self._task = self._judge_pass() if decision == PASS else self._judge_card(decision)
        self.verdicts += [None] * (decision + 1 - len(self.verdicts))

    def _judge_pass(self) -> "Iterator[None]":
        search, view = self._search, self._view
        search.look_at(view, self._totals, BEFORE_PASS)
        yield
        best = [NO_CARD] * PASS_SIZE if view.pass_offset else []
        if best:
            search.choose_pass(best)
        verdict = self.verdicts[PASS] = Verdict(sorted(best))
        outcome = Difference()
        if self.expected is None:
            yield from try_passes(search, best, (), outcome)
            self.expected = outcome.tenths()
            return
        passed = cards.listed(view.passed)
        if passed != verdict.best:
            yield from try_passes(search, best, passed, outcome)
        verdict.made = outcome

    def _judge_card(self, decision: int) -> "Iterator[None]":
        search, table, played = self._search, self._view.table, self.played_at(decision)
        verdict = self.verdicts[decision]
        if not verdict:
            search.look_at(self._view, self._totals, played)
            yield
            count = find_choices(search.root, search.judgement.choices)
            choices = bytes(search.judgement.choices[:count])
            search.start()
            unchosen = played >= self.chosen_until
            while not unchosen and search.step():
                yield
            best = search.cards[0]
            verdict = Verdict([best], choices)
            if unchosen or nothing_at_stake(search.root):
                verdict.had_choice = False
            else:
                wanted = (verdict.choice_for(table.plays[played]),) if played < table.count else choices
                verdict.weighed = {card: Difference() for card in wanted if card != best}
                # The deals are new, because those of the search flatter the card that won it.
                yield from try_cards(search, best, verdict.weighed)
            self.verdicts[decision] = verdict
        if played < table.count:
            verdict.made = (
                Difference() if played >= self.chosen_until else verdict.of_card(table.plays[played])
            )
            verdict.weighed = {}
