"""The part of MicroPython's `machine` that the firmware uses, wired to a panel as a board file says."""

import math
from collections import deque
from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from pico_hearts.boards import Board, uart_of
from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.panel import PanelModel

CPU_HZ = 125_000_000
BOOT_PERIPHERAL_HZ = 48_000_000
FULL_DUTY = ADC_TOP = 0xFFFF
# The eye adapts, so a lamp looks about as bright as this power of its duty.
EYE_RESPONSE = 1 / 4
TONES_KEPT = 256
USB_SENSE_GPIO = 24  # on a Pico
USB_FRAME_NUMBER, USB_FRAME_NUMBERS = 0x50110048, 2048


class SoftReset(BaseException):
    """`machine.soft_reset`: main.py starts again."""


class Tone(NamedTuple):
    """What the buzzer sounds from this moment on. 0 Hz is silence."""

    at_ms: float
    hz: int


class Wire:
    """The ends of a UART. Whatever stands for the cable empties `sent` and fills `received`."""

    def __init__(self) -> None:
        self.sent, self.received = bytearray(), bytearray()


class Chip:
    """The Pico's pins and clocks."""

    spi: "SPI"

    def __init__(self, board: Board, clock: Clock, wire: Wire | None = None) -> None:
        self.wire = wire or Wire()
        self.board = board
        self.clock = clock
        self.panel = PanelModel(board, lambda: clock.now_ms)
        self.peripheral_hz = BOOT_PERIPHERAL_HZ
        self.driven: dict[int, int] = {}  # the level of each output
        self.pulled_up: set[int] = set()
        self.grounded: set[int] = set()  # by a button
        self.edge_handlers: dict[int, Callable[[], None]] = {}
        self.duties: dict[int, float] = {}  # of each PWM output, from 0 to 1
        self.buzzer_hz = 0
        self.tones: deque[Tone] = deque(maxlen=TONES_KEPT)
        self.battery_mv: int = board.get("BATTERY_FULL_MV", 0)
        self.on_usb = self.has_usb_host = False

    def ground(self, gpio: int, grounded: bool) -> None:
        if grounded != (gpio in self.grounded):
            self.grounded ^= {gpio}
            if gpio in self.edge_handlers:
                self.edge_handlers[gpio]()

    def drive(self, gpio: int, level: int) -> None:
        self.driven[gpio] = int(level)
        if gpio == self.board.get("RESET"):
            self.panel.set_reset_line(level)

    def level(self, gpio: int) -> int:
        if gpio == self.board.get("USB_SENSE", USB_SENSE_GPIO) and gpio not in self.pulled_up:
            return int(self.on_usb)
        return self.driven.get(gpio, int(gpio in self.pulled_up and gpio not in self.grounded))

    def modulate(self, gpio: int, hz: int, duty: float) -> None:
        self.duties[gpio] = duty
        heard = hz if duty else 0
        if gpio == self.board.get("BUZZER") and heard != self.buzzer_hz:
            self.buzzer_hz = heard
            self.tones.append(Tone(self.clock.now_ms, heard))

    def backlight(self) -> float:
        """How bright it looks, from 0 to 1. A lamp that nothing drives is on."""
        return math.pow(self.duties.get(self.board.get("BACKLIGHT", -1), 1), EYE_RESPONSE)

    def freq(self, cpu_hz: int | None = None, peripheral_hz: int = BOOT_PERIPHERAL_HZ) -> int:
        if cpu_hz is not None:
            self.peripheral_hz = peripheral_hz
        return CPU_HZ

    def lightsleep(self, ms: int) -> None:
        self.clock.sleep_ms(ms)
        self.peripheral_hz = CPU_HZ

    def __getitem__(self, address: int) -> int:
        """As `machine.mem32`."""
        return {USB_FRAME_NUMBER: int(self.clock.now_ms) % USB_FRAME_NUMBERS * self.has_usb_host}[address]

    def soft_reset(self) -> None:
        self.edge_handlers.clear()
        self.clock.alarms.clear()
        raise SoftReset

    def module(self) -> SimpleNamespace:
        """What `import machine` gives on this chip."""
        parts = (Pin, SPI, UART, PWM, ADC, Timer)
        classes = {cls.__name__: type(cls.__name__, (cls,), {"chip": self}) for cls in parts}
        return SimpleNamespace(
            freq=self.freq, lightsleep=self.lightsleep, mem32=self, soft_reset=self.soft_reset, **classes
        )


class Pin:
    IN, OUT = 0, 1
    PULL_UP = 1
    IRQ_FALLING, IRQ_RISING = 4, 8

    chip: Chip

    def __init__(
        self, gpio: int, mode: int | None = None, pull: int | None = None, *, value: int = 0
    ) -> None:
        self.gpio = gpio
        if pull == Pin.PULL_UP:
            self.chip.pulled_up.add(gpio)
        if mode == Pin.OUT:
            self.chip.drive(gpio, value)

    def value(self, level: int | None = None) -> int:
        if level is not None:
            self.chip.drive(self.gpio, level)
        return self.chip.level(self.gpio)

    def irq(self, handler: Callable[["Pin"], None] | None, trigger: int = 0, *, hard: bool = False) -> None:
        if handler is None:
            del self.chip.edge_handlers[self.gpio]
            return
        if trigger != Pin.IRQ_FALLING | Pin.IRQ_RISING:
            raise ValueError("the stand-in for Pin interrupts only on both edges")
        self.chip.edge_handlers[self.gpio] = lambda: handler(self)


class SPI:
    chip: Chip

    def __init__(
        self, bus: int, baudrate: int, *, polarity: int, phase: int, sck: Pin, mosi: Pin, miso: None
    ) -> None:
        # Each run of eight pins belongs to one bus, and each pin of four to one signal.
        for pin, signal in ((sck, 2), (mosi, 3)):
            if pin.gpio // 8 % 2 != bus or pin.gpio % 4 != signal:
                raise ValueError("bad SPI pin")
        self.bus = bus
        self.chip.spi = self
        self.chip.panel.set_spi_mode(polarity, phase)
        self.init(baudrate=baudrate)

    def init(self, *, baudrate: int) -> None:
        self._divider = 2 * math.ceil(self.chip.peripheral_hz / baudrate / 2)

    def write(self, buffer: bytes | bytearray | memoryview) -> None:
        chip, data = self.chip, bytes(buffer)
        clock_hz = chip.peripheral_hz / self._divider
        if data and ("CS" not in chip.board or chip.driven.get(chip.board["CS"]) == 0):
            chip.panel.receive(data, bool(chip.driven[chip.board["DC"]]), clock_hz)
        chip.clock.advance_to(chip.clock.now_ms + len(data) * 8 * 1000 / clock_hz)


class UART:
    chip: Chip

    def __init__(self, unit: int, _baud: int, *, tx: Pin, rx: Pin, rxbuf: int, txbuf: int) -> None:
        if {uart_of(tx.gpio), uart_of(rx.gpio)} != {unit}:
            raise ValueError("bad UART pin")
        self._wire, self._room_in, self._room_out = self.chip.wire, rxbuf, txbuf
        self.deinit()

    def deinit(self) -> None:
        self._wire.received.clear()

    def any(self) -> int:
        del self._wire.received[self._room_in :]
        return len(self._wire.received)

    def readinto(self, buffer: bytearray, count: int) -> int:
        buffer[:count] = self._wire.received[:count]
        del self._wire.received[:count]
        return count

    def write(self, data: bytes) -> int | None:
        taken = data[: self._room_out - len(self._wire.sent)]
        self._wire.sent += taken
        return len(taken) or None


class PWM:
    chip: Chip

    def __init__(self, pin: Pin, *, freq: int = 0, duty_u16: int) -> None:
        self._gpio = pin.gpio
        self._hz = freq
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        self._hz = hz
        self.chip.modulate(self._gpio, hz, self.chip.duties[self._gpio])

    def duty_u16(self, duty: int) -> None:
        self.chip.modulate(self._gpio, self._hz, duty / FULL_DUTY)


class ADC:
    chip: Chip

    def __init__(self, pin: Pin) -> None:
        if pin.gpio != self.chip.board["BATTERY"]:
            raise ValueError("the stand-in for ADC reads only the battery")

    def read_u16(self) -> int:
        range_mv: int = self.chip.board["BATTERY_RANGE_MV"]
        return min(self.chip.battery_mv * ADC_TOP // range_mv, ADC_TOP)


class Timer:
    """Always periodic, which is MicroPython's default."""

    chip: Chip

    def __init__(self, number: int) -> None:
        if number != -1:
            raise ValueError("the Pico has only virtual timers")

    def init(self, *, period: int, callback: Callable[["Timer"], None], hard: bool = False) -> None:
        self._period_ms = period
        self._callback = callback
        self._arm()

    def deinit(self) -> None:
        self.chip.clock.alarms.pop(self._ring, None)

    def _arm(self) -> None:
        self.chip.clock.alarms[self._ring] = self.chip.clock.now_ms + self._period_ms

    def _ring(self) -> None:
        self._arm()
        self._callback(self)
