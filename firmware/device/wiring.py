"""Setting up each part of the handheld as the board file says. This runs once, and is then dropped."""

import sys

import machine
import rp2
from micropython import const

from display import blend, layout, sheets
from display.panel import Panel
from display.stage import Stage
from firmware.device.board_checks import BUTTON_KEYS, PIN_KEYS, is_pico_w, spi_bus
from firmware.device.hardware import Hardware
from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.memory.pages import open_pages
from lib.backlight import Backlight
from lib.buttons import Buttons
from lib.power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from firmware.device.board_checks import Board
    from lib.battery import Battery
    from lib.buzzer import Buzzer

_SET_UP_HZ = const(8_000_000)
# High on USB power, on a Pico and on a Pico W.
_USB_PIN, _USB_PIN_OF_THE_RADIO = 24, "WL_GPIO2"

# By SPI bus: its data register, and the number by which it asks the DMA for more.
_RP2040_BUSES = ((0x4003C008, 16), (0x40040008, 18))
_RP2350_BUSES = ((0x40080008, 24), (0x40088008, 26))
_BYTES = const(0)  # the size of a transfer, as a power of two


def _open_dma(bus: int) -> rp2.DMA:
    register, request = (_RP2350_BUSES if "RP2350" in sys.implementation._machine else _RP2040_BUSES)[bus]
    dma = rp2.DMA()
    dma.config(write=register, ctrl=dma.pack_ctrl(size=_BYTES, inc_write=False, treq_sel=request))
    return dma


def _open_panel(board: "Board") -> Panel:
    # A module with no CS pin works only with a clock that rests high: mode 3.
    cs = board.get("CS")
    rests_high = int(cs is None)
    bus = spi_bus(board["SCK"])
    spi = machine.SPI(
        bus,
        min(board["SPI_HZ"], _SET_UP_HZ),
        polarity=rests_high,
        phase=rests_high,
        sck=machine.Pin(board["SCK"]),
        mosi=machine.Pin(board["MOSI"]),
        miso=None,  # or the bus would claim a pin that some boards use for D/C or a button
    )
    panel = Panel(board["CONTROLLER"], spi, _open_dma(bus), cs, board["DC"], board["WIDTH"], board["HEIGHT"])
    panel.reset(board.get("RESET"))
    panel.set_up(board["SET_UP"], board["INVERTED"], board["SPI_HZ"])
    panel.orient(board["MADCTL"], board["X_OFFSET"], board["Y_OFFSET"])
    return panel


def _open_buzzer(board: "Board") -> "Buzzer | None":
    if (gpio := board.get("BUZZER")) is None:
        return None
    buzzer: Buzzer = load(manifest.BUZZER).Buzzer(gpio)
    return buzzer


def _open_battery(board: "Board") -> "Battery | None":
    if (gpio := board.get("BATTERY")) is None:
        return None
    range_mv, empty_mv, full_mv = (board[f"BATTERY_{name}_MV"] for name in ("RANGE", "EMPTY", "FULL"))
    usb_gpio = board.get("USB_SENSE")
    battery: Battery = load(manifest.BATTERY).Battery(gpio, range_mv, empty_mv, full_mv, usb_gpio)
    return battery


def _usb_pin(board: "Board") -> int | str | None:
    if "USB_SENSE" in board:
        return int(board["USB_SENSE"])
    if is_pico_w(sys.implementation._machine):
        return _USB_PIN_OF_THE_RADIO
    return None if _USB_PIN in [board.get(key) for key in PIN_KEYS] else _USB_PIN


def open_hardware(bands: "Sequence[array[int]]", board: "Board") -> Hardware:
    power = Power(_usb_pin(board))
    backlight = Backlight(board.get("BACKLIGHT"))
    panel = _open_panel(board)
    blend.use_art(*open_pages(layout.choose(sheets.PATH, sheets.COMPACT_PATH), "H"))
    buttons = Buttons([board.get(key) for key in BUTTON_KEYS])
    buzzer, battery = _open_buzzer(board), _open_battery(board)
    return Hardware(board, panel, Stage(panel, bands), backlight, buttons, power, buzzer, battery)
