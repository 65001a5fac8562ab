"""The parts of the handheld working together: light, sleep, sound and presses."""

import time

import machine
from micropython import const

from display.panel import Panel
from display.stage import Stage
from lib.backlight import BRIGHTEST, Backlight
from lib.buttons import NO_PRESS, RIGHT, B, Buttons
from lib.power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device.board_checks import Board
    from lib.battery import Battery
    from lib.buzzer import Buzzer, Tune

# Spare buttons, where a board has them, in the order of BUTTON_KEYS.
HINT, LAST_TRICK, NEW_GAME = range(B + 1, B + 4)
# What `take_press` gives besides: a press was made to see the screen again, and it is time to sleep.
BRIGHTENED, SLEEPY = range(B + 4, B + 6)

_DIM_AFTER_S = const(30)  # until it is configured
SLEEP_AFTER_DIMMING_S = const(90)


class Hardware:
    can_link = True  # not in a browser

    def __init__(
        self,
        board: "Board",
        panel: Panel,
        stage: Stage,
        backlight: Backlight,
        buttons: Buttons,
        power: Power,
        buzzer: "Buzzer | None",
        battery: "Battery | None",
    ) -> None:
        self.board = board
        self._panel = panel
        self._power = power
        self._backlight = backlight
        self._buzzer = buzzer
        self.battery = battery
        self.stage = stage
        self.buttons = buttons
        self._has_direction = buttons.has_direction  # bound once, since binding allocates
        self.has_sound = buzzer is not None
        self.can_dim = backlight.can_dim
        self._brightness, self._dim_after_s = BRIGHTEST, _DIM_AFTER_S
        self.may_sleep = True  # not while others need the device, though it still dims
        self._sound = self._is_panel_changing = True
        self._is_asleep = False
        self.brighten()

    def configure(self, brightness: int, dim_after_s: int, sound: bool, turned: bool) -> None:
        """Brightness is from 1 to 5. `turned` is for a device held the other way up."""
        if brightness != self._brightness or dim_after_s != self._dim_after_s:
            self._brightness, self._dim_after_s = brightness, dim_after_s
            self.brighten()
        if sound != self._sound:
            self._sound = sound
            self.silence()
        if turned != self.buttons.turned:
            self.buttons.turn_round()
            self._panel.turn_round()
            self.stage.damage_all()

    def draw(self) -> bool:
        """Bring the glass up to date, and say if it is. The d-pad or a waking panel can put that off."""
        if not self._is_panel_changing:
            self.stage.flush(self._has_direction)
        elif self._panel.get_ready():
            self.stage.flush()  # its memory starts as noise
            self._is_panel_changing = not self._panel.step_towards(not self._is_asleep)
            self.brighten()
        return not (self._is_panel_changing or self.stage.is_behind)

    def set_asleep(self, is_asleep: bool) -> None:
        self._backlight.off()
        self._is_asleep, self._is_panel_changing = is_asleep, True

    def sleep_processor(self) -> bool:
        """If the screen sleeps and the Pico is on batteries, until a press. Says whether it did."""
        if not self._is_asleep or self._is_panel_changing:
            return False
        self.silence()  # a note would freeze, perhaps with its pin high
        has_slept = self._power.sleep_until(self.buttons.has_press)
        if has_slept:
            self._panel.set_clock()
        return has_slept

    def take_press(self) -> int:
        """The next press, or NO_PRESS. Left alone the screen dims, and then only the d-pad acts at once."""
        press = self.buttons.take()
        if self._is_asleep:
            return press
        if press != NO_PRESS:
            if self._dimmed and self.can_dim and press > RIGHT:
                self.buttons.forget()
                press = BRIGHTENED
            self.brighten()
        elif time.ticks_diff(time.ticks_ms(), self._rest_at) >= 0:
            if self._dimmed and self.may_sleep:
                return SLEEPY
            self._dim()
        return press

    def restart(self) -> None:
        self._backlight.off()
        machine.soft_reset()

    def stop(self) -> None:
        """End the interrupts. A soft reset from the prompt would freeze the buzzer's pin, perhaps high."""
        self.buttons.stop()
        self.silence()

    def play(self, tune: "Tune") -> None:
        if self._buzzer and self._sound:
            self._buzzer.play(tune)

    def silence(self) -> None:
        if self._buzzer:
            self._buzzer.silence()

    def battery_percent(self) -> int | None:
        return self.battery.percent() if self.battery else None

    def battery_low(self) -> bool:
        return self.battery is not None and self.battery.is_low()

    def brighten(self) -> None:
        self._dimmed = False
        self._rest_at = time.ticks_add(time.ticks_ms(), 1000 * self._dim_after_s)
        if self._panel.awake and not self._is_asleep:
            self._backlight.shine(self._brightness)

    def _dim(self) -> None:
        self._dimmed = True
        self._rest_at = time.ticks_add(time.ticks_ms(), 1000 * SLEEP_AFTER_DIMMING_S)
        self._backlight.shine(self._brightness, dimmed=True)
