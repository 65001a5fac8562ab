"""A puzzle, and a mistake of the owner's that has come back as one."""

from firmware.session.cast import Character
from firmware.session.exercise import Exercise
from firmware.store.history import PastHand
from firmware.store.puzzles import Puzzle, Puzzles
from firmware.store.sheet import points_label
from firmware.store.store import Store
from firmware.store.tally import PERSON
from hearts_core import record
from hearts_core.cards import SEATS
from hearts_core.coach.coach import Coach
from hearts_core.coach.verdict import MISTAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

# By goal. The gap is for the name of the puzzle's seat.
_GOALS = ("Take no more points", "Stop {}'s moon", "Shoot the moon", "Give {} the queen")


class PuzzleSession(Exercise):
    kind = "Puzzle"

    def __init__(self, cast: list[Character], store: Store, puzzle: Puzzle) -> None:
        game = record.from_plays(puzzle.leader, puzzle.plays, puzzle.start)
        super().__init__(cast, game, _GOALS[puzzle.goal].format(cast[puzzle.seat].name))
        self._store, self._puzzle = store, puzzle

    def judge(self, answer: "Sequence[int]") -> None:
        puzzle, line = self._puzzle, self._puzzle.lines[answer[0]]
        is_right = answer[0] == puzzle.answer
        puzzles = Puzzles(self._store)
        change = puzzles.note_answer(puzzle, is_right)
        news = (
            "Solved! That card works wherever the hidden cards are."
            if is_right
            else "That card fails against the best defence. This puzzle will come back."
        )
        rating = f"\nRating {puzzles.values['rating']} ({change:+d})" if change else ""
        self.settle(is_right, line, puzzle.start + len(line), news + rating)


class MistakeSession(Exercise):
    """Any card is right that the coach would not count as a mistake."""

    kind = "Puzzle"

    def __init__(
        self, cast: list[Character], hand: PastHand, decision: int, on_answer: "Callable[[bool], None]"
    ) -> None:
        finished = record.replay(hand.record)
        self._plays, self._decision, self._on_answer = finished.table.plays, decision, on_answer
        lead = (decision - 1) * SEATS
        game = record.rewound(finished, lead + (PERSON - finished.table.players[lead]) % SEATS)
        super().__init__(cast, game, "Find the better card")
        self._coach = Coach()
        self._coach.follow(self.view, game.opening_totals)
        self._coach.hurry()

    def think(self) -> bool:
        return not self._coach.verdicts[self._decision] and self._coach.step()

    def is_waiting(self) -> bool:
        return not self._coach.verdicts[self._decision]

    def judge(self, answer: "Sequence[int]") -> None:
        verdict = self._coach.verdicts[self._decision]
        assert verdict
        cost, first = verdict.costs[answer[0]], self._plays[self.view.table.count]
        if is_right := cost < MISTAKE:
            news = f"Yes. The card that you played then cost {points_label(verdict.costs[first])} points."
        else:
            news = f"That card costs {points_label(cost)} points on average. This one will come back."
        self._on_answer(is_right)
        self.settle(is_right, self._plays, self._decision * SEATS, news)
