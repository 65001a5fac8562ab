"""Debounced buttons. Presses are queued by interrupt, so none is lost while the program is busy."""

import time
from array import array

from machine import Pin
from micropython import const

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
_GLITCH = const(255)  # in the queue, in place of a press that did not last
_NO_PLACE = const(-1)
_SHORTEST_PRESS_MS = const(3)  # by the ticks, so 2 ms never is one
_BOUNCE_MS = const(20)
_SHORTEST_ERASE_MS = const(20)  # typically 45
_REPEAT_AFTER_MS = const(380)
_REPEAT_EVERY_MS = const(110)


class _Switch:
    """One contact to ground. A press is queued as it begins, and is struck out if it ends too soon."""

    def __init__(self, buttons: "Buttons", button: int, gpio: int) -> None:
        self._buttons = buttons
        self._button = button
        self.pin = Pin(gpio, Pin.IN, Pin.PULL_UP)
        time.sleep_ms(1)  # the pull-up takes a moment to raise the line
        self.listen()

    def listen(self) -> None:
        self.down = not self.pin.value()
        self._edge_at = time.ticks_ms()
        self._place = _NO_PLACE  # in the queue, of the press that the last edge began
        self._bounce_ms = 0  # how much longer it must be up, before it can be pressed again
        # Hard, so that it runs during viper loops and transfers too.
        self.pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        # It must not allocate. It calls no Python, since it may come on top of the game's deepest call and
        # the radio's own interrupt.
        buttons, now = self._buttons, time.ticks_ms()
        lasted = abs(time.ticks_diff(now, self._edge_at))  # after six days the difference turns negative
        saving = 0 if buttons.saving_since is None else time.ticks_diff(now, buttons.saving_since)
        # An erase holds interrupts back for longer than a quick tap lasts, and leaves one edge of it.
        is_late = min(saving, lasted) >= _SHORTEST_ERASE_MS
        if not self.down:
            if self._bounce_ms > 0:
                self._bounce_ms -= lasted - saving if is_late else lasted
        elif lasted >= _SHORTEST_PRESS_MS:
            self._bounce_ms = _BOUNCE_MS
        elif self._place != _NO_PLACE:
            buttons.queue[self._place] = _GLITCH
        self.down, self._edge_at, self._place = not pin.value(), now, _NO_PLACE
        if self._bounce_ms > 0 or not (self.down or is_late):
            return
        place = buttons.newest
        # Noise must not fill the queue. The oldest is left, as `take` may be reading it.
        while (place - buttons.oldest) % _QUEUE_SIZE > 1 and buttons.queue[place - 1] == _GLITCH:
            place = (place - 1) % _QUEUE_SIZE
        following = (place + 1) % _QUEUE_SIZE
        if following != buttons.oldest:
            buttons.queue[place], buttons.pressed_at[place] = self._button, now  # type: ignore[call-overload]
            buttons.newest = following
            if is_late:
                self._bounce_ms = _BOUNCE_MS
            else:
                self._place = place


class Buttons:
    def __init__(self, gpios: "Sequence[int | None]") -> None:
        # A ring: only the interrupt moves `newest`, and never back to `oldest`, which only the loop moves.
        self.queue = bytearray(_QUEUE_SIZE)
        self.pressed_at = array("I", range(_QUEUE_SIZE))  # a range only gives it its length
        self.newest = self.oldest = 0
        self.note_saving(False)
        self.age_ms = 0  # how long the press last taken had waited
        self._repeating = NO_PRESS
        self._repeat_at = time.ticks_ms()
        self.turned = False
        self._switches: list[_Switch | None] = []  # a new attribute would move the others under an interrupt
        self._switches += [None if gpio is None else _Switch(self, i, gpio) for i, gpio in enumerate(gpios)]

    def enqueue(self, button: int) -> None:
        """For a script that presses in place of a finger."""
        following = (self.newest + 1) % _QUEUE_SIZE
        if following != self.oldest:
            self.queue[self.newest] = button
            self.pressed_at[self.newest] = time.ticks_ms()  # type: ignore[call-overload]
            self.newest = following

    def note_saving(self, is_saving: bool) -> None:
        """Call around whatever may erase the flash, or a tap made meanwhile is taken for a glitch."""
        self.saving_since = time.ticks_ms() if is_saving else None

    def revive(self) -> None:
        """MicroPython switches an interrupt off for good if it once finds the stack full."""
        for switch in self._switches:
            if switch and not switch.pin.irq().trigger():  # type: ignore[union-attr, call-arg]
                switch.listen()

    def is_down(self, button: int) -> bool:
        switch = self._switches[button]
        return switch is not None and switch.down

    def has_press(self) -> bool:
        """Or what may turn out to be one."""
        return self.oldest != self.newest

    def has_direction(self) -> bool:
        """Whether `take` would now give a new press of the d-pad."""
        oldest = self.oldest
        if oldest == self.newest or self.queue[oldest] > RIGHT:
            return False
        return abs(time.ticks_diff(time.ticks_ms(), self.pressed_at[oldest])) >= _SHORTEST_PRESS_MS

    def is_repeating(self) -> bool:
        return self._repeating != NO_PRESS

    def take(self) -> int:
        """The oldest press not yet taken, a repeat of a held direction, or NO_PRESS."""
        while self.has_press():
            age_ms = abs(time.ticks_diff(time.ticks_ms(), self.pressed_at[self.oldest]))
            if age_ms < _SHORTEST_PRESS_MS:
                return NO_PRESS
            button = self.queue[self.oldest]
            self.oldest = (self.oldest + 1) % _QUEUE_SIZE
            if button != _GLITCH:
                self.age_ms = age_ms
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
        while self.has_press():  # by steps, since the interrupt may move `newest` back
            self.oldest = (self.oldest + 1) % _QUEUE_SIZE
        self.end_repeat()

    def end_repeat(self) -> None:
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
