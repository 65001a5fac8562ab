"""The coach at one match: keeping it on the right hand, and its figures in the score sheet."""

from firmware.store.match import Match
from firmware.store.tally import UNKNOWN
from hearts_core.coach.coach import Coach
from hearts_core.coach.par import par
from hearts_core.view import View


class Coaching:
    def __init__(self, match: Match, view: View, finished: "Coaching | None") -> None:
        """`view` is the person's, and is kept up to date. One that has `finished` lends its memory."""
        self._match = match
        self._view = view
        self.coach: Coach = Coach(finished.coach.search if finished else None)
        self._hand_number = 0
        self._finished_at = -1  # the match's count of changes

    def think(self) -> bool:
        """A few milliseconds' work. Gives False if there was none to do."""
        match, coach = self._match, self.coach
        if self.is_finished():
            return False
        self.catch_up()
        busy = coach.step()
        if match.par == UNKNOWN and coach.expected is not None:
            match.par = par(coach.expected, match.game.rules, match.level_names())
            match.note_coach(UNKNOWN)
        if not busy:
            self._finished_at = match.changes
            match.note_coach(coach.given_away())
        return True

    def is_finished(self) -> bool:
        """With all that has been played so far."""
        return self._finished_at == self._match.changes

    def catch_up(self) -> None:
        match = self._match
        if self._hand_number != match.game.hand_number:
            self._hand_number = match.game.hand_number
            self.coach.follow(self._view, match.game.opening_totals)
        self.coach.chosen_until = match.claimed_at

    def take_back(self) -> None:
        """After an undo."""
        self.catch_up()
        self.coach.take_back(self.coach.current())
