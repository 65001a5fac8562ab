"""Lines typed at the console, read without waiting."""

from lib import console

_ENDS = (ord("\r"), ord("\n"))
_LONGEST, _MOST_WAITING = 128, 3


class Typed:
    """From now on. It keeps the first few lines that have not been taken, and the start of a long one."""

    def __init__(self) -> None:
        self._line = bytearray()
        self._lines: list[bytes] = []
        console.listener = self._hear

    def _hear(self, byte: int) -> None:
        if byte not in _ENDS:
            if len(self._line) < _LONGEST:
                self._line.append(byte)
        elif self._line:
            if len(self._lines) < _MOST_WAITING:
                self._lines.append(bytes(self._line))
            self._line = bytearray()

    def take_line(self) -> bytes | None:
        """The bytes as they came, so a long line may end in the middle of a character."""
        console.drain()
        return self._lines.pop(0) if self._lines else None
