"""The device's time. It passes only when asked to, so a run is the same on any PC."""

from collections.abc import Callable

TICKS_PERIOD = 1 << 30


class Clock:
    def __init__(self) -> None:
        self.now_ms = 0.0
        self.alarms: dict[Callable[[], None], float] = {}  # when each is due

    def advance_to(self, ms: float) -> None:
        """Move time on, ringing each alarm on the way, as an interrupt would."""
        while self.alarms and (due := min(self.alarms.values())) <= ms:
            alarm = min(self.alarms, key=self.alarms.__getitem__)
            del self.alarms[alarm]
            self.now_ms = max(self.now_ms, due)
            alarm()
        self.now_ms = max(self.now_ms, ms)

    # MicroPython's `time`, for the firmware.

    def sleep_ms(self, ms: int) -> None:
        self.advance_to(self.now_ms + ms)

    def ticks_us(self) -> int:
        return int(self.now_ms * 1000) % TICKS_PERIOD

    def ticks_ms(self) -> int:
        return int(self.now_ms) % TICKS_PERIOD

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    @staticmethod
    def ticks_diff(end: int, start: int) -> int:
        return (end - start + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2
