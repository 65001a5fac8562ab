"""The parts of the handheld, wired as the board file says."""

import machine

from display.panel import Panel
from display.stage import Stage
from firmware import board
from lib.buttons import B, Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

# Spare buttons, where a board has them.
HINT, LAST_TRICK, NEW_GAME = range(B + 1, B + 4)
_BUTTON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")

_PINS_PER_SPI_BUS = 8


def _open_spi() -> machine.SPI:
    # SPI divides the peripheral clock, which starts at 48 MHz. This leaves the CPU at its own speed.
    cpu_hz = machine.freq()
    machine.freq(cpu_hz, cpu_hz)  # type: ignore[call-overload]  # the stubs lack the second argument
    bus = board.SCK // _PINS_PER_SPI_BUS % 2
    # Without miso=None the bus would claim a pin that some boards use for D/C or a button.
    return machine.SPI(bus, board.SPI_HZ, sck=machine.Pin(board.SCK), mosi=machine.Pin(board.MOSI), miso=None)


class Hardware:
    def __init__(self, band: "array[int]") -> None:
        self._backlight = machine.Pin(board.BACKLIGHT, machine.Pin.OUT, value=0)
        self._panel = Panel(_open_spi(), board.CS, board.DC, board.RESET, board.WIDTH, board.HEIGHT)
        self._panel.set_up(board.CONTROLLER, board.INVERTED)
        self._panel.orient(board.MADCTL, board.X_OFFSET, board.Y_OFFSET)
        self.stage = Stage(self._panel, band)
        self.buttons = Buttons([getattr(board, key, None) for key in _BUTTON_KEYS])

    def light_up(self) -> None:
        """Show the stage. The panel's memory starts as noise, so it is drawn first."""
        self.stage.flush()
        self._panel.wake()
        self._backlight.value(1)
