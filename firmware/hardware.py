"""The parts of the handheld working together: light, sleep, sound and presses."""

import time

import machine
from micropython import const

from display.panel import Panel
from display.stage import Stage
from lib.backlight import BRIGHTEST, Backlight
from lib.buttons import NO_PRESS, B, Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.battery import Battery
    from lib.buzzer import Buzzer, Tune

# Spare buttons, where a board has them, in the order of firmware.wiring.
HINT, LAST_TRICK, NEW_GAME = range(B + 1, B + 4)
# What `take_press` gives besides: a press was made to see the screen again, and it is time to sleep.
BRIGHTENED, SLEEPY = range(B + 4, B + 6)

_DIM_AFTER_MS = const(30_000)
_SLEEP_AFTER_MS = const(120_000)
_SLEEPING_POLL_MS = const(50)


class Hardware:
    def __init__(
        self,
        panel: Panel,
        stage: Stage,
        backlight: Backlight,
        buttons: Buttons,
        buzzer: "Buzzer | None",
        battery: "Battery | None",
    ) -> None:
        self._panel = panel
        self._backlight = backlight
        self._buzzer = buzzer
        self.battery = battery
        self.stage = stage
        self.buttons = buttons
        self.has_sound = buzzer is not None
        self.can_dim = backlight.can_dim
        self._brightness = BRIGHTEST
        self._sound = self._may_sleep = True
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
        """The next press, or NO_PRESS. Left alone the screen dims."""
        press = self.buttons.take()
        if press != NO_PRESS:
            if self._dimmed and self.can_dim:
                self.buttons.forget()
                press = BRIGHTENED
            self._rouse()
        elif time.ticks_diff(time.ticks_ms(), self._rest_at) >= 0:
            if self._dimmed and self._may_sleep:
                return SLEEPY
            self._dim()
        return press

    def keep_awake(self, is_needed: bool) -> None:
        """Brighten the screen. While others need the device it may dim again, but not sleep."""
        self._may_sleep = not is_needed
        self._rouse()

    def restart(self) -> None:
        while self.buttons.is_down(B):  # which would open the self-test
            time.sleep_ms(_SLEEPING_POLL_MS)
        self._backlight.off()
        machine.soft_reset()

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

    def sleep_until_pressed(self) -> None:
        self._backlight.off()
        self._panel.sleep()
        # Not `machine.lightsleep`, which changes the SPI clock and has hung programs that use USB.
        while self.buttons.take() == NO_PRESS:
            time.sleep_ms(_SLEEPING_POLL_MS)
        self.light_up()
        self.buttons.forget()
