"""How much charge is left, judged by the battery's voltage."""

from machine import ADC, Pin
from micropython import const

from lib.stopwatch import Stopwatch

# Apart, so that a voltage which wavers does not turn the warning on and off.
_LOW_PERCENT = const(15)
_RECOVERED_PERCENT = const(22)

_SAMPLES = const(4)
_SMOOTHING_S = const(8)
# The converter's 12 bits come stretched to 16.
_STRETCH_BITS = const(4)
_FULL_SCALE = const(4095)
_PARTS_OF_A_PERCENT = const(1000)


class Battery:
    """`range_mv` is the battery voltage that would put the pin at the top of the converter's range."""

    def __init__(self, gpio: int, range_mv: int, empty_mv: int, full_mv: int, usb_gpio: int | None) -> None:
        self._adc = ADC(Pin(gpio))
        self._usb = None if usb_gpio is None else Pin(usb_gpio, Pin.IN)
        self._range_mv = range_mv
        self._empty_mv = empty_mv
        self._span_mv = full_mv - empty_mv
        self._low = False
        self._since_reading = Stopwatch()
        self._charge = self._measure()

    def percent(self) -> int:
        """A running average, measured at most once a second. After a long gap it starts afresh."""
        seconds = min(self._since_reading.ms() // 1000, _SMOOTHING_S)
        if seconds:
            self._since_reading.restart()
            self._charge += (self._measure() - self._charge) * seconds // _SMOOTHING_S
        return (self._charge + _PARTS_OF_A_PERCENT // 2) // _PARTS_OF_A_PERCENT

    def is_low(self) -> bool:
        self._low = self.percent() <= (_RECOVERED_PERCENT if self._low else _LOW_PERCENT)
        return self._low and not (self._usb and self._usb.value())

    def millivolts(self) -> int:
        self._adc.read_u16()  # the first sample after a rest is off
        total = 0
        for _ in range(_SAMPLES):
            total += self._adc.read_u16() >> _STRETCH_BITS
        return total * self._range_mv // (_SAMPLES * _FULL_SCALE)

    def _measure(self) -> int:
        above_empty = max(0, min(self.millivolts() - self._empty_mv, self._span_mv))
        return above_empty * 100 * _PARTS_OF_A_PERCENT // self._span_mv
