"""The lamp behind the glass."""

from machine import PWM, Pin
from micropython import const

BRIGHTEST = const(5)

_PWM_HZ = const(1000)
# By brightness, from off. The eye sees ratios, so each is about twice the one before.
_DUTIES = (0, 4000, 9000, 18000, 36000, 65535)
_DIMMING = const(4)


class Backlight:
    """It starts off. With no pin, the lamp is wired to the supply and this does nothing."""

    def __init__(self, gpio: int | None) -> None:
        self.can_dim = gpio is not None
        self._pwm = None if gpio is None else PWM(Pin(gpio), freq=_PWM_HZ, duty_u16=0)

    def shine(self, brightness: int, dimmed: bool = False) -> None:
        if self._pwm:
            self._pwm.duty_u16(_DUTIES[brightness] // (_DIMMING if dimmed else 1))

    def off(self) -> None:
        self.shine(0)
