"""The parts of the handheld, wired as the board file says."""

import time

import machine
from micropython import const

from display.panel import Panel
from display.stage import Stage
from firmware import board
from lib.backlight import BRIGHTEST, Backlight
from lib.buttons import NO_PRESS, B, Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from lib.battery import Battery
    from lib.buzzer import Buzzer, Tune

# Spare buttons, where a board has them.
HINT, LAST_TRICK, NEW_GAME = range(B + 1, B + 4)
BUTTON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")

_PINS_PER_SPI_BUS = const(8)
_SET_UP_HZ = const(8_000_000)

_DIM_AFTER_MS = const(30_000)
_SLEEP_AFTER_MS = const(120_000)
_SLEEPING_POLL_MS = const(50)


def optional_pin(key: str) -> int | None:
    gpio: int | None = getattr(board, key, None)
    return gpio


def _open_panel() -> Panel:
    # SPI divides the peripheral clock, which starts at 48 MHz. This leaves the CPU at its own speed.
    cpu_hz = machine.freq()
    machine.freq(cpu_hz, cpu_hz)  # type: ignore[call-overload]  # the stubs lack the second argument
    # A module with no CS pin works only with a clock that rests high: mode 3.
    cs = optional_pin("CS")
    rests_high = int(cs is None)
    spi = machine.SPI(
        board.SCK // _PINS_PER_SPI_BUS % 2,
        min(board.SPI_HZ, _SET_UP_HZ),
        polarity=rests_high,
        phase=rests_high,
        sck=machine.Pin(board.SCK),
        mosi=machine.Pin(board.MOSI),
        miso=None,  # or the bus would claim a pin that some boards use for D/C or a button
    )
    panel = Panel(spi, cs, board.DC, board.RESET, board.WIDTH, board.HEIGHT)
    panel.set_up(board.SET_UP, board.INVERTED)
    panel.orient(board.MADCTL, board.X_OFFSET, board.Y_OFFSET)
    spi.init(baudrate=board.SPI_HZ)
    return panel


def _open_buzzer() -> "Buzzer | None":
    if (gpio := optional_pin("BUZZER")) is None:
        return None
    from lib.buzzer import Buzzer

    return Buzzer(gpio)


def _open_battery() -> "Battery | None":
    if (gpio := optional_pin("BATTERY")) is None:
        return None
    from lib.battery import Battery

    range_mv, empty_mv, full_mv = (
        getattr(board, f"BATTERY_{name}_MV") for name in ("RANGE", "EMPTY", "FULL")
    )
    return Battery(gpio, range_mv, empty_mv, full_mv, optional_pin("USB_SENSE"))


class Hardware:
    def __init__(self, band: "array[int]") -> None:
        self._backlight = Backlight(optional_pin("BACKLIGHT"))
        self._panel = _open_panel()
        self._buzzer = _open_buzzer()
        self.battery = _open_battery()
        self.stage = Stage(self._panel, band)
        self.buttons = Buttons([optional_pin(key) for key in BUTTON_KEYS])
        self.has_sound = self._buzzer is not None
        self.can_dim = optional_pin("BACKLIGHT") is not None
        self._brightness = BRIGHTEST
        self._sound = True
        self._rouse()

    def configure(self, brightness: int, sound: bool, turned: bool) -> None:
        """Brightness is from 1 to 5. `turned` is for a device held the other way up."""
        if brightness != self._brightness:
            self._brightness = brightness
            self._rouse()
        if sound != self._sound:
            self._sound = sound
            self.hush()
        if turned != self.buttons.turned:
            self.buttons.turn_round()
            self._panel.turn_round()
            self.stage.damage_all()

    def light_up(self) -> None:
        """Show the stage. The panel's memory starts as noise, so it is drawn first."""
        self.stage.flush()
        self._panel.wake()
        self._rouse()

    def take_press(self) -> int:
        """The next press, or NO_PRESS. Left alone the screen dims, and then this blocks while it sleeps."""
        press = self.buttons.take()
        if press != NO_PRESS:
            if self._dimmed and self.can_dim:
                self.buttons.forget()
                press = NO_PRESS  # it was pressed to see the screen again
            self._rouse()
        elif time.ticks_diff(time.ticks_ms(), self._rest_at) >= 0:
            if self._dimmed:
                self._sleep_until_pressed()
            else:
                self._dim()
        return press

    def play(self, tune: "Tune") -> None:
        if self._buzzer and self._sound:
            self._buzzer.play(tune)

    def hush(self) -> None:
        if self._buzzer:
            self._buzzer.hush()

    def battery_percent(self) -> int | None:
        return self.battery.percent() if self.battery else None

    def battery_low(self) -> bool:
        return self.battery is not None and self.battery.is_low()

    def _rouse(self) -> None:
        self._dimmed = False
        self._rest_at = time.ticks_add(time.ticks_ms(), _DIM_AFTER_MS)
        if self._panel.awake:
            self._backlight.shine(self._brightness)

    def _dim(self) -> None:
        self._dimmed = True
        self._rest_at = time.ticks_add(time.ticks_ms(), _SLEEP_AFTER_MS - _DIM_AFTER_MS)
        self._backlight.shine(self._brightness, dimmed=True)

    def _sleep_until_pressed(self) -> None:
        self._backlight.off()
        self._panel.sleep()
        # Not `machine.lightsleep`, which changes the SPI clock and has hung programs that use USB.
        while self.buttons.take() == NO_PRESS:
            time.sleep_ms(_SLEEPING_POLL_MS)
        self.light_up()
        self.buttons.forget()
