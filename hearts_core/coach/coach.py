"""Following one seat through a hand, and judging each of its choices on what it could know then."""

from array import array

from hearts_core import cards
from hearts_core.brain.position import find_choices, nothing_at_stake, stand_in
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import DECK_SIZE, HAND_SIZE, NO_CARD, PASS_SIZE, SEATS
from hearts_core.coach.trials import Difference, try_card, try_hand, try_pass
from hearts_core.view import PLAYING, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# A hand's decisions are numbered: the pass, then the tricks from 1.
PASS = 0
SEED = 0


class Verdict:
    """On one decision. `best` is the expert's card, or its pass, and the other cards are weighed later."""

    def __init__(self, best: list[int], choices: bytes = b"", had_choice: bool = True) -> None:
        self.best = best
        self.had_choice = had_choice
        self.choices = choices
        self.best_costs: Sequence[int] = ()  # by deal
        self.weighed: dict[int, Difference] = {}  # by choice
        self.made: Difference | None = None  # for what the seat did, once that is known

    def choice_for(self, card: int) -> int:
        return self.choices[stand_in(card, self.choices, len(self.choices))]

    def agrees(self, chosen: list[int]) -> bool:
        """Whether the cards passed or the card played are the expert's, or their equal."""
        return ([self.choice_for(chosen[0])] if self.choices else chosen) == self.best

    def of_card(self, card: int) -> Difference | None:
        """None until it has been weighed."""
        if self.agrees([card]) or not self.had_choice:
            return Difference()
        return self.weighed.get(self.choice_for(card))

    def unweighed(self) -> list[int]:
        return [
            card
            for card in self.choices
            if self.had_choice and [card] != self.best and card not in self.weighed
        ]


def _rewound(view: View, played: int) -> View:
    """The view as it was at the seat's turn after this many cards, but for the totals."""
    then, table = View(view.rules), view.table
    then.seat, then.phase, then.pass_offset = view.seat, PLAYING, view.pass_offset
    then.passed, then.received = view.passed, view.received
    cards.copy(view.hand, then.hand)
    then.table.reset(table.players[0] if table.count else table.turn)
    for at in range(table.count):
        if at < played:
            then.table.place(table.plays[at])
        elif table.players[at] == view.seat:
            cards.add(then.hand, table.plays[at])
    then.table.find_legal(then.hand, then.legal)
    return then


class Coach:
    def __init__(self, search: Search | None = None) -> None:
        """It can have the search of a coach that has finished."""
        self.search = search or Search()
        self._task: Iterator[None] | None = None
        self._task_decision = PASS
        self._hurried = PASS
        self._wanted = NO_CARD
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
        self.verdicts = self.verdicts[:decision]
        if decision == PASS:
            self.expected = None

    def current(self) -> int:
        """The decision that the seat faces, or will next."""
        return PASS if self._view.must_pass() else self._view.table.count // SEATS + 1

    def verdict(self, decision: int) -> Verdict | None:
        return self.verdicts[decision] if decision < len(self.verdicts) else None

    def hurry(self, card: int = NO_CARD) -> None:
        """Put the current decision before any earlier ones, and this card before its others."""
        self._hurried, self._wanted = self.current(), card
        if self._task_decision != self._hurried and self._is_open(self._hurried):
            self._task = None

    def step(self) -> bool:
        """A few milliseconds' work. Gives False if there was nothing to do."""
        if not self._task:
            decision = self._next_open()
            if decision is None:
                return False
            self.verdicts += [None] * (decision + 1 - len(self.verdicts))
            self._task_decision = decision
            self._task = self._judge_pass() if decision == PASS else self._judge_card(decision)
        for _ in self._task:
            return True
        self._task = None
        return True

    def given_away(self) -> int:
        """In tenths of a point. A choice that seems to beat the expert's is, when played out, no better."""
        return sum(max(0, verdict.made.tenths()) for verdict in self.verdicts if verdict and verdict.made)

    def costliest(self) -> int:
        """The decision with the biggest mistake, or else with the biggest difference."""
        weights = [
            (verdict.made.is_mistake(), verdict.made.tenths(), verdict.had_choice)
            if verdict and verdict.made
            else ()
            for verdict in self.verdicts
        ]
        return weights.index(max(weights))

    def played_at(self, decision: int) -> int:
        """How many cards of the hand come before the seat's own in this trick."""
        table = self._view.table
        first = (decision - 1) * SEATS
        leader = table.players[first] if first < table.count else table.turn
        return first + (self._view.seat - leader) % SEATS

    def _is_open(self, decision: int) -> bool:
        """Whether there is work to do on it now."""
        view, verdict = self._view, self.verdict(decision)
        if verdict and verdict.made:
            return False
        if decision == PASS:
            return self.expected is None or not view.must_pass()
        if decision > min(self.current(), HAND_SIZE):
            return False
        played = self.played_at(decision)
        if played == view.table.count and view.must_play():
            return not verdict or bool(verdict.unweighed())
        return played < view.table.count

    def _next_open(self) -> int | None:
        if self._is_open(self._hurried):
            return self._hurried
        for decision in range(min(self.current(), HAND_SIZE) + 1):
            verdict = self.verdict(decision)
            if not (verdict and verdict.made) and self._is_open(decision):
                return decision
        return None

    def _judge_pass(self) -> "Iterator[None]":
        search, view = self.search, self._view
        search.look_at(view, BEFORE_PASS, SEED)
        yield
        search.weigh_stakes(view, self._totals)
        yield
        best = [NO_CARD] * PASS_SIZE if view.pass_offset else []
        if best:
            search.choose_pass(best)
        verdict = self.verdicts[PASS] = Verdict(sorted(best), had_choice=bool(best))
        outcome = Difference()
        yield
        if self.expected is None:
            yield from try_hand(search, view.rules, best, outcome)
            self.expected = outcome.tenths()
            return
        passed = cards.listed(view.passed)
        if not verdict.agrees(passed):
            yield from try_pass(search, best, passed, outcome)
        verdict.made = outcome

    def _judge_card(self, decision: int) -> "Iterator[None]":
        """One stage: the expert's card, the weighing of one card, or the verdict on the card played."""
        search, table, played = self.search, self._view.table, self.played_at(decision)
        verdict = self.verdicts[decision]
        if played >= self.chosen_until:
            verdict = self.verdicts[decision] = Verdict([], had_choice=False)
            verdict.made = Difference()
            return
        if verdict and played < table.count and (made := verdict.of_card(table.plays[played])):
            verdict.made, verdict.weighed, verdict.best_costs = made, {}, ()
            return
        search.look_at(self._view, played, SEED)
        yield
        search.weigh_stakes(self._view, self._totals)
        yield
        if not verdict:
            count = find_choices(search.root, search.judgement.choices)
            choices = bytes(search.judgement.choices[:count])
            then = _rewound(self._view, played)
            yield
            search.start(then)
            yield
            while search.step():
                yield
            had_choice = count > 1 and not nothing_at_stake(search.root)
            self.verdicts[decision] = Verdict([search.cards[0]], choices, had_choice)
            return
        while search.guess():
            yield
        # The deals of the search would flatter the card that won it.
        search.change_deals()
        costs: list[int] = []
        if not verdict.best_costs:
            yield from try_card(search, verdict.best[0], costs)
            verdict.best_costs = array("i", costs)
            return
        unweighed = verdict.unweighed()
        wanted = table.plays[played] if played < table.count else self._wanted
        card = verdict.choice_for(wanted) if wanted != NO_CARD else NO_CARD
        card = card if card in unweighed else unweighed[0]
        yield from try_card(search, card, costs)
        difference = verdict.weighed[card] = Difference()
        for deal, cost in enumerate(costs):
            difference.add(cost - verdict.best_costs[deal])
