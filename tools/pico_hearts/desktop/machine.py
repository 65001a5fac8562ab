"""The part of MicroPython's `machine` that the firmware uses, wired to a panel as a board file says."""

import math
from collections.abc import Callable
from types import SimpleNamespace

from pico_hearts.boards import Board
from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.panel import PanelModel

CPU_HZ = 125_000_000
BOOT_PERIPHERAL_HZ = 48_000_000


class SoftReset(BaseException):
    """`machine.soft_reset`: main.py starts again."""


class Chip:
    """The Pico's pins and clocks."""

    def __init__(self, board: Board, clock: Clock) -> None:
        self.board = board
        self.clock = clock
        self.panel = PanelModel(board, lambda: clock.now_ms)
        self.peripheral_hz = BOOT_PERIPHERAL_HZ
        self.driven: dict[int, int] = {}  # the level of each output
        self.pulled_up: set[int] = set()
        self.grounded: set[int] = set()  # by a button
        self.edge_handlers: dict[int, Callable[[], None]] = {}

    def ground(self, gpio: int, grounded: bool) -> None:
        if grounded != (gpio in self.grounded):
            self.grounded ^= {gpio}
            if gpio in self.edge_handlers:
                self.edge_handlers[gpio]()

    def drive(self, gpio: int, level: int) -> None:
        self.driven[gpio] = level
        if gpio == self.board["RESET"]:
            self.panel.set_reset_line(level)

    def backlight(self) -> float:
        return self.driven.get(self.board["BACKLIGHT"], 1)

    def freq(self, cpu_hz: int | None = None, peripheral_hz: int = BOOT_PERIPHERAL_HZ) -> int:
        if cpu_hz is not None:
            self.peripheral_hz = peripheral_hz
        return CPU_HZ

    def soft_reset(self) -> None:
        self.edge_handlers.clear()
        raise SoftReset

    def module(self) -> SimpleNamespace:
        """What `import machine` gives on this chip."""
        classes = {cls.__name__: type(cls.__name__, (cls,), {"chip": self}) for cls in (Pin, SPI)}
        return SimpleNamespace(freq=self.freq, soft_reset=self.soft_reset, **classes)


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
        chip = self.chip
        if level is not None:
            chip.drive(self.gpio, level)
        return chip.driven.get(self.gpio, int(self.gpio in chip.pulled_up and self.gpio not in chip.grounded))

    def irq(self, handler: Callable[["Pin"], None], trigger: int, *, hard: bool = False) -> None:
        if trigger != Pin.IRQ_FALLING | Pin.IRQ_RISING:
            raise ValueError("the stand-in for Pin interrupts only on both edges")
        self.chip.edge_handlers[self.gpio] = lambda: handler(self)


class SPI:
    chip: Chip

    def __init__(self, bus: int, baudrate: int, *, sck: Pin, mosi: Pin, miso: None) -> None:
        # Each run of eight pins belongs to one bus, and each pin of four to one signal.
        for pin, signal in ((sck, 2), (mosi, 3)):
            if pin.gpio // 8 % 2 != bus or pin.gpio % 4 != signal:
                raise ValueError("bad SPI pin")
        self._divider = 2 * math.ceil(self.chip.peripheral_hz / baudrate / 2)

    def write(self, buffer: bytes | bytearray | memoryview) -> None:
        chip, data = self.chip, bytes(buffer)
        clock_hz = chip.peripheral_hz / self._divider
        if chip.driven.get(chip.board["CS"]) == 0:
            chip.panel.receive(data, bool(chip.driven[chip.board["DC"]]), clock_hz)
        chip.clock.now_ms += len(data) * 8 * 1000 / clock_hz
