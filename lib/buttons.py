"""Debounced buttons. Presses are queued by interrupt, so none is lost while the program is busy."""

import time
from array import array

from machine import Pin
from micropython import const

from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NO_PRESS = const(-1)
# A button is its place in the list of pins. Any after these six are the caller's to name.
UP = const(0)
DOWN = const(1)
LEFT = const(2)
RIGHT = const(3)
A = const(4)
B = const(5)

_OPPOSITE = (DOWN, UP, RIGHT, LEFT)

_QUEUE_SIZE = const(32)
_BOUNCE_MS = const(20)
_REPEAT_AFTER_MS = const(380)
_REPEAT_EVERY_MS = const(110)


class _Switch:
    """One contact to ground."""

    def __init__(self, buttons: "Buttons", button: int, gpio: int) -> None:
        self._buttons = buttons
        self._button = button
        self.pin = pin = Pin(gpio, Pin.IN, Pin.PULL_UP)
        time.sleep_ms(1)  # the pull-up takes a moment to raise the line
        self.down = not pin.value()
        self._since_edge = Stopwatch()
        # Hard, so that it runs during viper loops and transfers too. It must not allocate.
        pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        # The first edge after a rest is a press whatever the pin reads: a flash erase holds
        # interrupts back for longer than a quick tap lasts.
        if self._since_edge.ms() >= _BOUNCE_MS and not self.down:
            self._buttons.enqueue(self._button)
        self._since_edge.restart()
        self.down = not pin.value()


class Buttons:
    def __init__(self, gpios: "Sequence[int | None]") -> None:
        # A ring: only the interrupt moves `_newest`, and only `take` moves `_oldest`.
        self._queue = bytearray(_QUEUE_SIZE)
        self._pressed_at = array("I", range(_QUEUE_SIZE))  # a range only gives it its length
        self._newest = self._oldest = 0
        self.age_ms = 0  # how long the press last taken had waited
        self._repeating = NO_PRESS
        self._repeat_at = time.ticks_ms()
        self.turned = False
        self._switches = [None if gpio is None else _Switch(self, i, gpio) for i, gpio in enumerate(gpios)]

    def enqueue(self, button: int) -> None:
        following = (self._newest + 1) % _QUEUE_SIZE
        if following != self._oldest:
            self._queue[self._newest] = button
            self._pressed_at[self._newest] = time.ticks_ms()  # type: ignore[call-overload]
            self._newest = following

    def is_down(self, button: int) -> bool:
        switch = self._switches[button]
        return switch is not None and switch.down

    def has_press(self) -> bool:
        return self._oldest != self._newest

    def is_repeating(self) -> bool:
        return self._repeating != NO_PRESS

    def take(self) -> int:
        """The oldest press not yet taken, a repeat of a held direction, or NO_PRESS."""
        if self.has_press():
            button = self._queue[self._oldest]
            self.age_ms = time.ticks_diff(time.ticks_ms(), self._pressed_at[self._oldest])
            self._oldest = (self._oldest + 1) % _QUEUE_SIZE
            self._repeating = button if button <= RIGHT else NO_PRESS
            self._repeat_at = time.ticks_add(time.ticks_ms(), _REPEAT_AFTER_MS)
            return self._meaning(button)
        if self._repeating != NO_PRESS:
            if not self.is_down(self._repeating):
                self._repeating = NO_PRESS
            elif time.ticks_diff(time.ticks_ms(), self._repeat_at) >= 0:
                self._repeat_at = time.ticks_add(time.ticks_ms(), _REPEAT_EVERY_MS)
                return self._meaning(self._repeating)
        return NO_PRESS

    def forget(self) -> None:
        """Drop the presses not yet taken."""
        self._oldest = self._newest
        self._repeating = NO_PRESS

    def stop(self) -> None:
        for switch in self._switches:
            if switch:
                switch.pin.irq(None)

    def turn_round(self) -> None:
        """From now on `take` gives each direction as its opposite."""
        self.turned = not self.turned
        self.forget()

    def _meaning(self, button: int) -> int:
        return _OPPOSITE[button] if self.turned and button <= RIGHT else button
