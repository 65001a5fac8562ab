"""An LCD controller and its glass, as the wires see them. It notes what real glass would not accept."""

import struct
from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from pico_hearts.boards import CONTROLLERS, EXCHANGE, Board

SOFTWARE_RESET, SLEEP_IN, SLEEP_OUT = 0x01, 0x10, 0x11
INVERSION_OFF, INVERSION_ON, DISPLAY_OFF, DISPLAY_ON = 0x20, 0x21, 0x28, 0x29
COLUMN_RANGE, ROW_RANGE, WRITE_PIXELS, MADCTL, PIXEL_FORMAT = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
MIRROR_ROWS, MIRROR_COLUMNS, BGR = 0x80, 0x40, 0x08
SIXTEEN_BITS, EIGHTEEN_BITS = 5, 6

SHORTEST_RESET_MS = 0.01
COMMAND_WAIT_MS = 5
SLEEP_WAIT_MS = 120
WARM_RESET_MS = 120  # for a controller that was awake to load its defaults


def _colour_table() -> NDArray[np.uint8]:
    words = np.arange(1 << 16)
    parts = ((words >> 11) * 255 // 31, (words >> 5 & 63) * 255 // 63, (words & 31) * 255 // 31)
    return np.stack(parts, axis=1).astype(np.uint8)


RGB_OF_WORD = _colour_table()

Cell = TypeVar("Cell", bound=np.generic)


def _addressed(cells: NDArray[Cell], madctl: int) -> NDArray[Cell]:
    """The memory's cells as [y, x] under one MADCTL."""
    cells = cells[:: -1 if madctl & MIRROR_ROWS else 1, :: -1 if madctl & MIRROR_COLUMNS else 1]
    return cells.T if madctl & EXCHANGE else cells


class PanelModel:
    """The glass is mounted so that the board's own MADCTL, offsets and inversion show a true picture."""

    def __init__(self, board: Board, now_ms: Callable[[], float]) -> None:
        self._board = board
        self._now_ms = now_ms
        self.faults: set[str] = set()
        self.pixels_written = 0
        columns, rows, self._fastest_hz = CONTROLLERS[board["CONTROLLER"]]
        self._command_wait_ms = COMMAND_WAIT_MS
        if board["CONTROLLER"] == "st7735":  # its straps give it a memory with the glass in the middle
            rows, columns = board["WIDTH"] + 2 * board["X_OFFSET"], board["HEIGHT"] + 2 * board["Y_OFFSET"]
            self._command_wait_ms = SLEEP_WAIT_MS
        self.ram = np.random.default_rng(0).integers(1 << 16, size=(rows, columns), dtype=np.uint16)
        self._behind_glass = np.zeros_like(self.ram, dtype=bool)
        self._glass(self._behind_glass)[:] = True
        self._in_reset_since: float | None = None
        self.awake, self._has_defaults_at = False, 0.0
        self._madctl, self._pixel_format = 0, EIGHTEEN_BITS
        self._reset(wait_ms=0)  # at power-on MicroPython takes longer to start

    def _reset(self, wait_ms: float) -> None:
        if self.awake:
            self._has_defaults_at = self._now_ms() + WARM_RESET_MS
        self.awake = self._on = self._inverted = False
        self._command = 0
        self._parameters = b""
        self._columns, self._rows = (0, self.ram.shape[1] - 1), (0, self.ram.shape[0] - 1)
        self._written = 0
        self._changed_at, self._wait_ms = self._now_ms(), wait_ms

    @property
    def turned(self) -> bool:
        """Whether the picture is being drawn upside down."""
        return bool(self._madctl ^ self._board["MADCTL"] == MIRROR_ROWS | MIRROR_COLUMNS)

    def set_spi_mode(self, polarity: int, phase: int) -> None:
        if polarity != phase:
            self.faults.add("the data would change on the clock's rising edge")
        if not polarity and "CS" not in self._board:
            self.faults.add("a module with no CS pin needs a clock that rests high")

    def set_reset_line(self, level: int) -> None:
        if not level:
            self._in_reset_since = self._now_ms()
        elif self._in_reset_since is not None:
            if self._now_ms() - self._in_reset_since < SHORTEST_RESET_MS:
                self.faults.add("the reset pulse was shorter than 10 us")
            self._in_reset_since = None
            self._madctl, self._pixel_format = 0, EIGHTEEN_BITS  # which a software reset keeps
            self._reset(COMMAND_WAIT_MS)

    def receive(self, data: bytes, is_data: bool, clock_hz: float) -> None:
        if clock_hz > self._fastest_hz:
            self.faults.add(f"an SPI clock of {clock_hz / 1e6:g} MHz is too fast for the controller")
        if self._in_reset_since is not None:
            self.faults.add("bytes came during a reset")
        elif not is_data:
            for command in data:
                self._start(command)
        elif self._command == WRITE_PIXELS:
            self._write(data)
        else:
            self._take_parameters(data)

    def _start(self, command: int) -> None:
        waited = self._now_ms() - self._changed_at
        if waited < self._wait_ms:
            self.faults.add(f"a command came within {self._wait_ms} ms of a reset or a change of sleep")
        if self._now_ms() < self._has_defaults_at:
            self.faults.add("a command came within 120 ms of a reset while awake, and could be lost")
        self._command, self._parameters, self._written = command, b"", 0
        if command in (SLEEP_IN, SLEEP_OUT):
            if waited < SLEEP_WAIT_MS:
                self.faults.add("a change of sleep came within 120 ms of a reset or of another")
            self.awake = command == SLEEP_OUT
            self._changed_at, self._wait_ms = self._now_ms(), self._command_wait_ms
        elif command == SOFTWARE_RESET:
            self._reset(self._command_wait_ms)
        elif command in (INVERSION_OFF, INVERSION_ON):
            self._inverted = command == INVERSION_ON
        elif command in (DISPLAY_OFF, DISPLAY_ON):
            self._on = command == DISPLAY_ON

    def _take_parameters(self, data: bytes) -> None:
        self._parameters += data
        if self._command == MADCTL:
            self._madctl = self._parameters[0]
        elif self._command == PIXEL_FORMAT:
            self._pixel_format = self._parameters[0] & 7
        elif self._command == COLUMN_RANGE and len(self._parameters) == 4:
            self._columns = struct.unpack(">HH", self._parameters)
        elif self._command == ROW_RANGE and len(self._parameters) == 4:
            self._rows = struct.unpack(">HH", self._parameters)

    def _glass(self, cells: NDArray[Cell]) -> NDArray[Cell]:
        board = self._board
        x, y = board["X_OFFSET"], board["Y_OFFSET"]
        return _addressed(cells, board["MADCTL"])[y : y + board["HEIGHT"], x : x + board["WIDTH"]]

    def _write(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._columns, self._rows
        area = np.s_[top : bottom + 1, left : right + 1]
        window = _addressed(self.ram, self._madctl)[area]
        count = len(data) // 2
        if self._pixel_format != SIXTEEN_BITS or len(data) % 2:
            self.faults.add("pixels came in a form other than whole 16-bit words")
        elif not window.size or window.shape != (bottom + 1 - top, right + 1 - left):
            self.faults.add("a window was empty or lay outside the panel's memory")
        elif self._written + count > window.size:
            self.faults.add("more pixels came than the window holds")
        elif not self._written and not _addressed(self._behind_glass, self._madctl)[area].all():
            self.faults.add("a window reached beyond the glass")
        else:
            window.flat[self._written : self._written + count] = np.frombuffer(data, ">u2")
            self._written += count
            self.pixels_written += count

    def picture(self, light: float) -> NDArray[np.uint8]:
        """What the glass shows with the backlight at 0 to 1, as [y, x, RGB]."""
        glass = self._glass(self.ram)
        rgb = RGB_OF_WORD[glass if self._inverted == self._board["INVERTED"] else ~glass]
        if (self._madctl ^ self._board["MADCTL"]) & BGR:
            rgb = rgb[..., ::-1]
        seen = light if self.awake and self._on else 0
        return rgb if seen == 1 else (rgb * seen).astype(np.uint8)
