"""Stopping the processor on batteries. On USB it stays awake, so that a PC can always reach the prompt."""

import machine
from machine import Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A PC that has just been plugged in must find the Pico awake before it gives up.
_SLEEP_MS = const(250)
# The USB controller's count of a host's frames, on the RP2040 and the RP2350.
_USB_FRAME_NUMBER = 0x50110048


class Power:
    """`usb_pin` is high on USB power. A board may wire it otherwise, so a host's frames count too."""

    def __init__(self, usb_pin: int | str | None) -> None:
        self._usb_pin = usb_pin
        self._cpu_hz = machine.freq()
        self._frame = 0
        self.set_clocks()

    def set_clocks(self) -> None:
        """SPI divides the peripheral clock, which starts at 48 MHz. This leaves the CPU at its own speed."""
        machine.freq(self._cpu_hz, self._cpu_hz)  # type: ignore[call-overload]  # the stubs lack the second

    def _is_on_usb(self, sense: Pin | None) -> bool:
        before, self._frame = self._frame, machine.mem32[_USB_FRAME_NUMBER]
        return self._frame != before or bool(sense and sense.value())

    def sleep_until(self, is_wanted: "Callable[[], bool]") -> bool:
        """Or until it is on USB. Says whether it has slept, after which each SPI's rate must be set again."""
        # Only now, since a Pico W's is a pin of the radio, which it takes power to ask.
        sense = None if self._usb_pin is None else Pin(self._usb_pin, Pin.IN)
        has_slept = False
        while not (is_wanted() or self._is_on_usb(sense)):
            machine.lightsleep(_SLEEP_MS)  # a button's interrupt ends it at once
            has_slept = True
        if has_slept:
            self.set_clocks()
        return has_slept
