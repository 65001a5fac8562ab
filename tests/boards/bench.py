"""The hardware layer with no game on it: a program that shows one colour and notes each press."""

from array import array
from types import SimpleNamespace

from pico_hearts.boards import BUTTON_KEYS, load_board
from pico_hearts.desktop import rp2
from pico_hearts.desktop.clock import Clock, PowerCut
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.desktop.machine import Chip
from pico_hearts.sources import source_path

WHITE = 0xFFFF
TICK_MS = 12
SLEEPY = 10


class Bench:
    def __init__(self, name, start_ms=0, before_light=lambda bench: None, **changes):
        self.board = {key: value for key, value in (load_board(name) | changes).items() if value is not None}
        self.presses = []
        self.stopped_by = None
        self._before_light = before_light
        self.clock = Clock(self._program)
        self.clock.now_ms = start_ms
        self.chip = Chip(self.board, self.clock)
        self.panel = self.chip.panel
        self.interpreter = Interpreter(
            {
                "firmware.board": SimpleNamespace(**self.board),
                "machine": self.chip.module(),
                "rp2": rp2.module(self.chip),
                "time": self.clock,
            },
            {"open": lambda path, mode: source_path(path.lstrip("/")).open(mode)},
        )
        self.run(500)

    def _program(self):
        bands = [array("H", range(240 * 16)) for _ in range(2)]
        try:
            self.hardware = self.interpreter.load("firmware.wiring").open_hardware(bands)
            self.hardware.stage.show((), WHITE)
            self._before_light(self)
            self.hardware.light_up()
            while True:
                self.hardware.stage.flush()
                if (press := self.hardware.take_press()) == SLEEPY:
                    self.hardware.sleep_until_pressed()
                elif 0 <= press < len(BUTTON_KEYS):
                    self.presses.append(BUTTON_KEYS[press])
                self.clock.sleep_ms(TICK_MS)
        except KeyboardInterrupt as error:
            self.stopped_by = error

    def run(self, ms):
        self.clock.run(ms)

    def press(self, button, held_ms=40):
        self.chip.ground(self.board[button], True)
        self.run(held_ms)
        self.chip.ground(self.board[button], False)
        self.run(200)

    def configure(self, brightness=5, sound=True, turned=False):
        self.hardware.configure(brightness, sound, turned)

    def light(self):
        """How white the glass looks, from 0 to 255."""
        return int(self.panel.picture(self.chip.backlight()).min())

    def power_off(self):
        self.clock.interrupt(PowerCut())
