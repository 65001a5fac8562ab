"""The coach at one match: keeping it on the right hand, and its figures in the score sheet."""

import firmware.weights  # noqa: F401
from firmware.match import Match
from firmware.sheet import UNKNOWN
from hearts_core.coach.coach import Coach
from hearts_core.coach.par import par


class Coaching:
    def __init__(self, match: Match, lender: "Coaching | None" = None) -> None:
        self._match = match
        self.coach: Coach = Coach(lender.coach.search if lender else None)
        self._hand_number = 0
        self._undos = match.undos
        self._finished_at = -1  # the match's count of changes

    @staticmethod
    def of(match: Match) -> "Coaching":
        match.coaching = match.coaching or Coaching(match)
        return match.coaching

    def think(self) -> bool:
        """A few milliseconds' work. Gives False if there was none to do."""
        match, coach = self._match, self.coach
        if self._finished_at == match.changes or match.is_shared or not match.game.hand_number:
            return False
        self.catch_up()
        busy = coach.step()
        if match.par == UNKNOWN and coach.expected is not None:
            match.par = par(coach.expected, match.game.rules, match.level_names())
            match.note_coach(UNKNOWN)
        if not busy:
            self._finished_at = match.changes
            match.note_coach(coach.given_away())
        return busy

    def settle_par(self) -> None:
        """So that the records never depend on how fast the hand went. It is almost always known by then."""
        while self._match.par == UNKNOWN and self.think():
            pass

    def catch_up(self) -> None:
        match, coach = self._match, self.coach
        if self._hand_number != match.game.hand_number:
            self._hand_number = match.game.hand_number
            coach.follow(match.view, match.game.opening_totals)
        if self._undos != match.undos:
            self._undos = match.undos
            coach.take_back(coach.current())
        coach.chosen_until = match.claimed_at
