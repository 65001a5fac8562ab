"""The device's time. It passes only when the host asks, so a run is the same on any PC."""

import threading
from collections.abc import Callable

TICKS_PERIOD = 1 << 30


class PowerCut(BaseException):
    """Unwinds the firmware. It is no `Exception`, so the firmware cannot catch it."""


class Clock:
    """Runs a blocking program in a thread that takes turns with the host: never both at once."""

    def __init__(self, program: Callable[[], None]) -> None:
        self.now_ms = 0.0
        self.running = True
        self.alarms: dict[Callable[[], None], float] = {}  # when each is due
        self._stop_at = 0.0
        self._interruption: BaseException | None = None
        self._device_turn, self._host_turn = threading.Semaphore(0), threading.Semaphore(0)
        self.thread = threading.Thread(target=self._host_program, args=(program,), daemon=True)
        self.thread.start()

    def _host_program(self, program: Callable[[], None]) -> None:
        try:
            self._wait_for_turn()
            program()
        except PowerCut:
            pass
        finally:
            self.running = False
            self._host_turn.release()

    def _wait_for_turn(self) -> None:
        self._device_turn.acquire()
        interruption, self._interruption = self._interruption, None
        if interruption:
            raise interruption

    def run(self, ms: float) -> None:
        """From the host: let the program run until it is asleep `ms` from now."""
        self._stop_at = self.now_ms + ms
        if self.running:
            self._device_turn.release()
            self._host_turn.acquire()
        self.advance_to(self._stop_at)

    def advance_to(self, ms: float) -> None:
        """Move time on, ringing each alarm on the way, as an interrupt would."""
        while self.alarms and (due := min(self.alarms.values())) <= ms:
            alarm = min(self.alarms, key=self.alarms.__getitem__)
            del self.alarms[alarm]
            self.now_ms = max(self.now_ms, due)
            alarm()
        self.now_ms = max(self.now_ms, ms)

    def interrupt(self, interruption: BaseException) -> None:
        """From the host: raise this inside the program, where it sleeps."""
        self._interruption = interruption
        self.run(0)

    # MicroPython's `time`, for the program.

    def sleep_ms(self, ms: int) -> None:
        wake_at = self.now_ms + ms
        while wake_at > self._stop_at:
            self.advance_to(self._stop_at)
            self._host_turn.release()
            self._wait_for_turn()
        self.advance_to(wake_at)

    def ticks_ms(self) -> int:
        return int(self.now_ms) % TICKS_PERIOD

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    @staticmethod
    def ticks_diff(end: int, start: int) -> int:
        return (end - start + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2
