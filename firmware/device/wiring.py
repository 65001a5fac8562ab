"""Setting up each part of the handheld as the board file says. This runs once, and is then dropped."""

import sys

import machine
import rp2
from micropython import const

from display import blend, sheets
from display.panel import Panel
from display.stage import Stage
from firmware import board
from firmware.device.hardware import Hardware
from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.memory.pages import open_pages
from lib.backlight import Backlight
from lib.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from lib.battery import Battery
    from lib.buzzer import Buzzer

BUTTON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")

_PINS_PER_SPI_BUS = const(8)
_SET_UP_HZ = const(8_000_000)

# By SPI bus: its data register, and the number by which it asks the DMA for more.
_RP2040_BUSES = ((0x4003C008, 16), (0x40040008, 18))
_RP2350_BUSES = ((0x40080008, 24), (0x40088008, 26))
_BYTES = const(0)  # the size of a transfer, as a power of two


def optional_pin(key: str) -> int | None:
    gpio: int | None = getattr(board, key, None)
    return gpio


def _open_dma(bus: int) -> rp2.DMA:
    register, request = (_RP2350_BUSES if "RP2350" in sys.implementation._machine else _RP2040_BUSES)[bus]
    dma = rp2.DMA()
    dma.config(write=register, ctrl=dma.pack_ctrl(size=_BYTES, inc_write=False, treq_sel=request))
    return dma


def _open_panel() -> Panel:
    # SPI divides the peripheral clock, which starts at 48 MHz. This leaves the CPU at its own speed.
    cpu_hz = machine.freq()
    machine.freq(cpu_hz, cpu_hz)  # type: ignore[call-overload]  # the stubs lack the second argument
    # A module with no CS pin works only with a clock that rests high: mode 3.
    cs = optional_pin("CS")
    rests_high = int(cs is None)
    bus = board.SCK // _PINS_PER_SPI_BUS % 2
    spi = machine.SPI(
        bus,
        min(board.SPI_HZ, _SET_UP_HZ),
        polarity=rests_high,
        phase=rests_high,
        sck=machine.Pin(board.SCK),
        mosi=machine.Pin(board.MOSI),
        miso=None,  # or the bus would claim a pin that some boards use for D/C or a button
    )
    panel = Panel(spi, _open_dma(bus), cs, board.DC, board.RESET, board.WIDTH, board.HEIGHT)
    panel.set_up(board.SET_UP, board.INVERTED, board.SPI_HZ)
    panel.orient(board.MADCTL, board.X_OFFSET, board.Y_OFFSET)
    return panel


def _open_buzzer() -> "Buzzer | None":
    if (gpio := optional_pin("BUZZER")) is None:
        return None
    buzzer: Buzzer = load(manifest.BUZZER).Buzzer(gpio)
    return buzzer


def _open_battery() -> "Battery | None":
    if (gpio := optional_pin("BATTERY")) is None:
        return None
    range_mv, empty_mv, full_mv = (
        getattr(board, f"BATTERY_{name}_MV") for name in ("RANGE", "EMPTY", "FULL")
    )
    usb_gpio = optional_pin("USB_SENSE")
    battery: Battery = load(manifest.BATTERY).Battery(gpio, range_mv, empty_mv, full_mv, usb_gpio)
    return battery


def open_hardware(bands: "Sequence[array[int]]") -> Hardware:
    backlight = Backlight(optional_pin("BACKLIGHT"))
    panel = _open_panel()
    blend.use_art(*open_pages(sheets.PATH, "B"))
    buttons = Buttons([optional_pin(key) for key in BUTTON_KEYS])
    return Hardware(panel, Stage(panel, bands), backlight, buttons, _open_buzzer(), _open_battery())
