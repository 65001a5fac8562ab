"""Telling an A that answers a question from one that was meant for what came before it."""

from micropython import const

from lib.buttons import A, B
from lib.stopwatch import Stopwatch

# Nobody answers a screen sooner than this.
REACTION_MS = const(250)
# Presses of A this close together are tapping. It is between the slowest tapping, 1.5 a second, and a
# second's pause.
_TAPPING_GAP_MS = const(850)


class Guard:
    """While it is up, A is ignored if it comes too soon or is part of a run of taps."""

    def __init__(self) -> None:
        self.follows_a = False  # the latest A came after another, with no other choice made between them
        self.is_tapping = False  # and soon after it
        self._since_a = Stopwatch()
        self._since_raised = Stopwatch()
        self._reaction_ms = 0
        self._is_up = self._is_undrawn = self._a_was_last = self._has_ignored = False

    def put_up(self, reaction_ms: int = REACTION_MS) -> None:
        """The time to react runs from when the question has been drawn."""
        self._is_up, self._is_undrawn, self._reaction_ms = True, True, reaction_ms
        self._since_raised.restart()

    def note_drawn(self) -> None:
        if self._is_undrawn:
            self._is_undrawn = False
            self._since_raised.restart()

    def hold_off(self) -> None:
        """After a press that only lit the screen: it may be the first of a run of bumps."""
        self.put_up()
        self._a_was_last = True
        self._since_a.restart()

    def take_down(self) -> None:
        self._is_up = self._has_ignored = False

    def _would_be_tapping(self, age_ms: int) -> bool:
        return self._a_was_last and self._since_a.ms() - age_ms < _TAPPING_GAP_MS

    def would_ignore(self, age_ms: int = 0) -> bool:
        """An A that was pressed so long ago."""
        return self._is_up and (
            self._since_raised.ms() - age_ms < self._reaction_ms or self._would_be_tapping(age_ms)
        )

    def is_ignoring(self) -> bool:
        """Whether it has ignored an A and would ignore the next, which the player should be told."""
        self._has_ignored = self._has_ignored and self.would_ignore()
        return self._has_ignored

    def ignores(self, press: int, age_ms: int) -> bool:
        """Call for every press. Its age counts, since it may have waited through a save or an import."""
        if press != A:
            self._a_was_last = self._a_was_last and press == B
            return False
        self._is_up = self._has_ignored = self.would_ignore(age_ms)
        self.follows_a, self.is_tapping = self._a_was_last, self._would_be_tapping(age_ms)
        self._a_was_last = True
        self._since_a.restart(age_ms)
        return self._is_up
