"""A cable of three wires to one other Pico: a way to a table, and the one stream that it has."""

from machine import UART, Pin

_BAUD = 115_200
_BUFFER_SIZE = 640  # more than a frame, so that writing does not wait


class Cable:
    def __init__(self, tx: int, rx: int) -> None:
        # The UARTs take turns along the pins, eight at a time, starting in the middle of the first's turn.
        unit = (tx + 4) // 8 % 2
        # Without the pull-up, an unplugged wire would read as noise.
        self._uart = UART(
            unit, _BAUD, tx=Pin(tx), rx=Pin(rx, Pin.IN, Pin.PULL_UP), rxbuf=_BUFFER_SIZE, txbuf=_BUFFER_SIZE
        )
        self._is_taken = False

    def dial(self) -> "Cable | None":
        was_taken, self._is_taken = self._is_taken, True
        return None if was_taken else self

    def accept(self, notice: bytes) -> "Cable | None":
        return self.dial()

    def shut(self) -> None:
        self._uart.deinit()

    def readinto(self, buffer: bytearray) -> int | None:
        # Asked for more than it has, a UART waits a millisecond.
        count = min(self._uart.any(), len(buffer))
        return self._uart.readinto(buffer, count) if count else None

    def write(self, data: bytes) -> int | None:
        return self._uart.write(data)

    def close(self) -> None:
        self._is_taken = False
