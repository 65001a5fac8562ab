"""Lines typed at the console, read without waiting."""

import select
import sys

_ENDS = (b"\r", b"\n")
_LONGEST = 128


class Typed:
    def __init__(self) -> None:
        self._poller = select.poll()
        self._poller.register(sys.stdin, select.POLLIN)
        self._line = b""

    def take_line(self) -> bytes | None:
        """Reads one byte, if there is one, and gives the line that it ends."""
        for _ in self._poller.ipoll(0):
            byte = sys.stdin.buffer.read(1)
            if byte in _ENDS:
                line, self._line = self._line, b""
                return line
            self._line = (self._line + byte)[:_LONGEST]
        return None
