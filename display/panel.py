"""A colour LCD on four-wire SPI. The controllers share every command but their set-up."""

import time

from machine import SPI, Pin
from micropython import const
from rp2 import DMA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_SOFTWARE_RESET = const(0x01)
_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_DISPLAY_OFF = const(0x28)
_DISPLAY_ON = const(0x29)
_COLUMN_RANGE = const(0x2A)
_ROW_RANGE = const(0x2B)
_WRITE_PIXELS = const(0x2C)
_MADCTL = const(0x36)
# Whole steps of the set-up.
_INVERSION_OFF = b"\x20"
_INVERSION_ON = b"\x21"
_RGB565 = b"\x3a\x55"

# After a change of sleep, the datasheets ask for these waits before any command, and before the next change
# of sleep. An ST7735 needs the longer before both. One more, since a tick may be nearly over when it is read.
_COMMAND_WAIT_MS = const(5 + 1)
_SLEEP_WAIT_MS = const(120 + 1)
# Reset while awake, a controller may take this long to load its defaults, over whatever it is sent. It
# cannot be asked if it was, but the time passes anyway while the first screen loads.
_RESET_WAIT_MS = const(120 + 1)

# The larger controllers have this much memory. The glass shows all or part of it.
_RAM_COLUMNS = const(240)
_RAM_ROWS = const(320)
# Bits of MADCTL, which maps x and y onto that memory.
_MIRROR_BOTH = const(0xC0)
_EXCHANGE = const(0x20)


class Panel:
    """It starts asleep, with its memory working, so the first picture is drawn before it is woken.

    `dma` is set up to feed `spi` with bytes. Nothing may be drawn until `get_ready` has said so.
    """

    def __init__(
        self, controller: str, spi: SPI, dma: DMA, cs: int | None, dc: int, width: int, height: int
    ) -> None:
        self._is_st7735 = controller == "st7735"
        self.width = width
        self.height = height
        self.awake = self._is_out_of_sleep = False
        self._spi = spi
        self._dma = dma
        self._cs = None if cs is None else Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(dc, Pin.OUT, value=1)
        self._code = bytearray(1)
        self._range = bytearray(4)

    def reset(self, gpio: int | None) -> None:
        """By this pin, or with none by a command."""
        if gpio is None:
            self._command(_SOFTWARE_RESET)
        else:
            line = Pin(gpio, Pin.OUT, value=0)
            time.sleep_ms(1)
            line.value(1)
        self._changed_at = time.ticks_ms()

    def set_up(self, steps: "tuple[bytes, ...]", inverted: bool, pixel_hz: int) -> None:
        """Each step is a command, then its parameters. `get_ready` sends them, and then raises the clock."""
        self._unsent = steps + (_RGB565, _INVERSION_ON if inverted else _INVERSION_OFF)
        self._pixel_hz = pixel_hz

    def orient(self, madctl: int, x_offset: int, y_offset: int) -> None:
        self._madctl = madctl
        self._x_offset = x_offset
        self._y_offset = y_offset
        if self._unsent:
            self._unsent += (bytes((_MADCTL, madctl)),)
        else:
            self._command(_MADCTL, bytes((madctl,)))

    def turn_round(self) -> None:
        """Draw upside down from now on. The offsets then count from the far ends of the memory."""
        across, down = (_RAM_ROWS, _RAM_COLUMNS) if self._madctl & _EXCHANGE else (_RAM_COLUMNS, _RAM_ROWS)
        if self._is_st7735:  # whose memory is strapped to a size that has the glass in its middle
            across, down = self.width + 2 * self._x_offset, self.height + 2 * self._y_offset
        self.orient(
            self._madctl ^ _MIRROR_BOTH,
            across - self.width - self._x_offset,
            down - self.height - self._y_offset,
        )

    def get_ready(self) -> bool:
        """Say if it may be sent anything, after a reset or a change of sleep. The first time, set it up."""
        wait_ms = _RESET_WAIT_MS if self._unsent else _SLEEP_WAIT_MS if self._is_st7735 else _COMMAND_WAIT_MS
        if 0 <= time.ticks_diff(time.ticks_ms(), self._changed_at) < wait_ms:
            return False
        if self._unsent:
            for step in self._unsent:
                self._command(step[0], step[1:])
            self._unsent = ()
            self.set_clock()
        return True

    def set_clock(self) -> None:
        """Call again whenever the Pico's own clocks have changed."""
        self._spi.init(baudrate=self._pixel_hz)

    def step_towards(self, awake: bool) -> bool:
        """Wake or sleep as far as the datasheet's waits allow, and say if it is done. The picture is kept."""
        if awake != self._is_out_of_sleep:
            if not 0 <= time.ticks_diff(time.ticks_ms(), self._changed_at) < _SLEEP_WAIT_MS:
                self._command(_DISPLAY_OFF)
                self._command(_SLEEP_OUT if awake else _SLEEP_IN)
                self.awake, self._is_out_of_sleep, self._changed_at = False, awake, time.ticks_ms()
            return False
        if awake and not self.awake:
            self._command(_DISPLAY_ON)
            self.awake = True
        return True

    def open_window(self, left: int, top: int, right: int, bottom: int) -> None:
        """The pixels sent next fill this rectangle, row by row. Right and bottom are just outside it."""
        self._select(True)
        self._set_range(_COLUMN_RANGE, left + self._x_offset, right + self._x_offset - 1)
        self._set_range(_ROW_RANGE, top + self._y_offset, bottom + self._y_offset - 1)
        self._send_code(_WRITE_PIXELS)

    def send(self, pixels: "array[int]", count: int) -> None:
        """Start on the first `count` pixels. They are on the wire until the next call returns."""
        while self._dma.active():
            pass
        self._dma.config(read=pixels, count=2 * count, trigger=True)

    def close_window(self) -> None:
        while self._dma.active():
            pass
        self._spi.write(b"")  # waits for the last bytes to leave, and drops those that came in
        self._select(False)

    def _select(self, selected: bool) -> None:
        if self._cs:
            self._cs.value(not selected)

    def _send_code(self, code: int) -> None:
        self._code[0] = code
        self._dc.value(0)
        self._spi.write(self._code)
        self._dc.value(1)

    def _command(self, code: int, parameters: bytes = b"") -> None:
        self._select(True)
        self._send_code(code)
        self._spi.write(parameters)
        self._select(False)

    def _set_range(self, command: int, first: int, last: int) -> None:
        both = self._range
        both[0], both[1] = first >> 8, first & 0xFF
        both[2], both[3] = last >> 8, last & 0xFF
        self._send_code(command)
        self._spi.write(both)
