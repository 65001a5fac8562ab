"""Time since something happened."""

import time

from micropython import const

# Ticks wrap, and after six days a difference turns negative.
_AGES_MS = const((1 << 29) - 1)


class Stopwatch:
    def __init__(self) -> None:
        self.restart()

    def restart(self, ago_ms: int = 0) -> None:
        self._start = time.ticks_add(time.ticks_ms(), -ago_ms)

    def ms(self) -> int:
        elapsed = time.ticks_diff(time.ticks_ms(), self._start)
        return elapsed if elapsed >= 0 else _AGES_MS
