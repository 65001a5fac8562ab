"""The coach at one match: keeping it on the right hand, and its figures in the score sheet."""

from firmware.store.match import Match
from firmware.store.tally import UNKNOWN
from hearts_core.coach.coach import Coach
from hearts_core.coach.par import par
from hearts_core.coach.verdict import PASS, Verdict, mistakes
from hearts_core.view import View


class Coaching:
    def __init__(self, match: Match, view: View) -> None:
        """`view` is the person's, and is kept up to date."""
        self._match = match
        self._view = view
        self.coach: Coach = Coach()
        self._hand_number = 0
        self._finished_at = -1  # the match's count of changes

    def think(self) -> bool:
        """A few milliseconds' work. Gives False if there was none to do."""
        match, coach = self._match, self.coach
        if self._finished_at == match.changes:
            return False
        self.catch_up()
        busy = coach.step()
        if match.par == UNKNOWN and coach.expected is not None:
            match.par = par(coach.expected, match.game.rules, match.level_names())
            match.note_coach(UNKNOWN)
        if not busy:
            self._finished_at = match.changes
            match.note_coach(len(mistakes(coach.verdicts)))
        return True

    def is_awaited(self) -> bool:
        """For par, a hint or a warning."""
        self.catch_up()
        return self._match.par == UNKNOWN or self.coach.is_hurried()

    def catch_up(self) -> None:
        match = self._match
        if self._hand_number != match.game.hand_number:
            self._hand_number = match.game.hand_number
            self.coach.follow(self._view, match.game.opening_totals)
        self.coach.chosen_until = match.claimed_at

    def adopt(self, verdicts: "list[Verdict | None]") -> None:
        """Stored ones, in place of the coach's own."""
        self.coach.take_back(PASS)
        self.coach.verdicts, self._finished_at = verdicts, -1

    def note_help(self) -> None:
        """Call when a hint or a warning is shown."""
        self._match.note_help()

    def take_back(self) -> None:
        """After an undo."""
        self.catch_up()
        self.coach.take_back(self.coach.current())
