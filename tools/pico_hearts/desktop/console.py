"""The Pico's console input, as `sys.stdin` and `select` give it."""

from collections import deque
from types import SimpleNamespace

from pico_hearts.desktop.clock import Clock

_ATTENTION_MS = 1000


class ConsoleInput:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._unread: deque[int] = deque()
        self._polled_at_ms: float | None = None
        self.stdin = SimpleNamespace(buffer=SimpleNamespace(readinto=self._read_into))
        poller = SimpleNamespace(register=lambda *_: None, ipoll=self._poll)
        self.select = SimpleNamespace(POLLIN=1, poll=lambda: poller)

    def is_heeded(self) -> bool:
        """Whether the firmware is reading, which it does at a linked table."""
        return self._polled_at_ms is not None and self._clock.now_ms - self._polled_at_ms < _ATTENTION_MS

    def type_line(self, text: str) -> None:
        self._unread += text.encode(errors="replace") + b"\n"

    def _poll(self, _timeout_ms: int) -> list[object]:
        self._polled_at_ms = self._clock.now_ms
        return [self.stdin] if self._unread else []

    def _read_into(self, buffer: bytearray) -> int:
        buffer[:] = [self._unread.popleft() for _ in buffer]
        return len(buffer)
