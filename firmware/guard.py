"""Telling an A that answers the screen from one that was meant for what came before."""

from micropython import const

from lib.stopwatch import Stopwatch

# Nobody answers a screen sooner than this.
_REACTION_MS = const(250)
# Presses this close together are a player drumming on A to hurry. The drumming is ignored until it
# pauses, but not for ever, since A alone must get through a game.
_DRUMMING_GAP_MS = const(450)
_LONGEST_MS = const(1000)


class Guard:
    def __init__(self) -> None:
        self._since_a = Stopwatch()
        self._since_raised = Stopwatch()
        self._for_ms = 0
        self._drumming = False

    def put_up(self) -> None:
        self._drumming = self._since_a.ms() < _DRUMMING_GAP_MS
        self._since_raised.restart()
        self._for_ms = _DRUMMING_GAP_MS if self._drumming else _REACTION_MS

    def take_down(self) -> None:
        self._for_ms = 0

    def is_up(self) -> bool:
        return self._since_raised.ms() < self._for_ms

    def stops_a(self) -> bool:
        """Note a press of A, and say whether it is to be ignored."""
        self._since_a.restart()
        if not self.is_up():
            return False
        if self._drumming:
            self._for_ms = min(self._since_raised.ms() + _DRUMMING_GAP_MS, _LONGEST_MS)
        return True
