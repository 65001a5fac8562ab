"""Tunes on a buzzer. A timer plays them, so they keep time and end whatever the program is doing."""

from machine import PWM, Pin, Timer
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Notes, each a pitch in Hz and a length in ms. A pitch of 0 is a rest.
    Tune = tuple[tuple[int, int], ...]

_VIRTUAL_TIMER = const(-1)
_TICK_MS = const(10)
# Narrow pulses are quiet, and each tick narrows them by a share, so that a note fades like a bell's.
_FIRST_DUTY = const(12000)
_FADING = const(8)


class Buzzer:
    def __init__(self, gpio: int) -> None:
        self._pwm = PWM(Pin(gpio), duty_u16=0)
        self._timer = Timer(_VIRTUAL_TIMER)
        self._tick_handler = self._on_tick  # bound once, since binding allocates
        self._tune: Tune = ()
        self._next_note = self._ms_left = self._duty = 0

    def play(self, tune: "Tune") -> None:
        """Start this tune, in place of any that is playing."""
        self.silence()
        self._tune = tune
        self._next_note = self._ms_left = 0
        try:
            self._timer.init(period=_TICK_MS, callback=self._tick_handler, hard=True)
        except TypeError:  # MicroPython 1.25 has only soft timers, which an import can hold up
            self._timer.init(period=_TICK_MS, callback=self._tick_handler)

    def silence(self) -> None:
        self._timer.deinit()
        self._pwm.duty_u16(0)

    def _on_tick(self, _: Timer) -> None:
        # A hard interrupt: it must not allocate.
        if self._ms_left > 0:
            self._duty -= self._duty // _FADING
        elif self._next_note < len(self._tune):
            hz, self._ms_left = self._tune[self._next_note]
            self._next_note += 1
            self._duty = _FIRST_DUTY if hz else 0
            if hz:
                self._pwm.freq(hz)
        else:
            self.silence()
            return
        self._ms_left -= _TICK_MS
        self._pwm.duty_u16(self._duty)
