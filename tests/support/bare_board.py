"""The hardware layer with no game on it: a loop that shows one colour and notes each press."""

from array import array

from pico_hearts.boards import BUTTON_KEYS, load_board
from pico_hearts.desktop import rp2
from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.desktop.machine import Chip
from pico_hearts.sources import source_path

WHITE = 0xFFFF
TICK_MS = 12


class Bench:
    def __init__(self, name, start_ms=0, before_light=lambda bench: None, **changes):
        self.board = {key: value for key, value in (load_board(name) | changes).items() if value is not None}
        self.presses = []
        self.clock = Clock()
        self.clock.now_ms = start_ms
        self.chip = Chip(self.board, self.clock)
        self.panel = self.chip.panel
        self.interpreter = Interpreter(
            {
                "machine": self.chip.module(),
                "rp2": rp2.module(self.chip),
                "time": self.clock,
            },
            {"open": lambda path, mode: source_path(path.lstrip("/")).open(mode)},
        )
        self.interpreter.load("display.layout").fit_to(self.board["WIDTH"], self.board["HEIGHT"])
        bands = [array("H", range(240 * 16)) for _ in range(2)]
        self.hardware = self.interpreter.load("firmware.device.wiring").open_hardware(bands, self.board)
        self.hardware.stage.show((), WHITE)
        before_light(self)
        self.run(500)

    def run(self, ms):
        until_ms = self.clock.now_ms + ms
        while self.clock.now_ms < until_ms:
            if 0 <= (press := self.hardware.take_press()) < len(BUTTON_KEYS):
                self.presses.append(BUTTON_KEYS[press])
            self.hardware.draw()
            self.clock.sleep_ms(TICK_MS)

    def press(self, button, held_ms=40):
        self.chip.ground(self.board[button], True)
        self.run(held_ms)
        self.chip.ground(self.board[button], False)
        self.run(200)

    def configure(self, brightness=5, sound=True, turned=False, dim_after_s=30):
        self.hardware.configure(brightness, dim_after_s, sound, turned)

    def light(self):
        """How white the glass looks, from 0 to 255."""
        return int(self.panel.picture(self.chip.backlight()).min())
