"""A handheld for tests: it is worked by its buttons, and can say what its screen reads."""

import sys
import traceback
from dataclasses import dataclass

from hearts_core import card_name, parse_card
from pico_hearts.boards import for_window, load_board
from pico_hearts.desktop.handheld import Handheld
from tests.firmware.littlefs_flash import LittleFlash
from tests.firmware.quick_drawing import remember_drawing
from tests.saved_settings import ALL_TIPS

PATIENCE_MS = 60_000
COVER = "Hand the device to"
# Longer than the firmware ignores A on a screen that came up by itself.
SETTLE_MS = 500
# Long enough for the next A not to be taken for tapping.
PAUSE_MS = 900


@dataclass(frozen=True)
class Line:
    text: str
    left: int
    top: int
    right: int
    bottom: int
    ink: int
    widget: object
    font: object


class Reader:
    """Stands in for the canvas, and keeps the text that widgets draw."""

    def __init__(self, widgets):
        self.lines = []
        for self._widget in widgets:
            if self._widget.visible:
                self._widget.draw(self)

    def text(self, font, text, x, y, ink, align=0):
        width = font.width(text)
        left = x - width * align // 2
        if text:
            self.lines.append(Line(text, left, y, left + width, y + font.cap_height, ink, self._widget, font))

    def shows(self, *_):
        return True

    def fill(self, *_):
        pass

    box = picture = custom = fill


class Device(Handheld):
    def __init__(self, seed=1, board=None, flash=None, tips=False, full_effort=False, **options):
        """Thinking is slow under CPython, so unless asked for, the expert and the coach hardly do any."""
        self._full_effort = full_effort
        super().__init__(for_window(board or load_board()), flash or LittleFlash(), seed, **options)
        self._tips = tips
        self.await_start()

    def _new_interpreter(self, stand_ins):
        interpreter = super()._new_interpreter(stand_ins)
        remember_drawing(interpreter.load("display.blend"))
        return interpreter

    def await_start(self):
        starts = self.console.count("ready")
        self.run_until(lambda: self.console.count("ready") > starts)
        if not self._full_effort:
            self.module("hearts_core.brain.search").WORK = 1
            self.module("hearts_core.coach.trials").DEALS = 1
        if not self._tips and self.app:
            self.app.settings.values["tips_seen"] = ALL_TIPS

    def power_cycle(self):
        self.power_off()
        self.power_on()
        self.await_start()

    @property
    def settings(self):
        return self.app.settings.values

    @property
    def records(self):
        return self.app.records.values

    def open_menu(self, label):
        """From the table, choose a row of the menu."""
        self.presses("B DOWN")
        self.choose(label)

    def value_of(self, label):
        """What the menu's row with this label holds."""
        self.select(label)
        texts = self.texts()
        return texts[texts.index(label) + 1].strip("\x05\x06")

    def running(self, class_name):
        """The firmware's object of this class that has a method on the stack, or None."""
        for frame, _ in traceback.walk_stack(sys._current_frames()[self.clock.thread.ident]):
            if type(found := frame.f_locals.get("self")).__name__ == class_name:
                return found
        return None

    def module(self, name):
        return self.interpreter.load(name)

    @property
    def app(self):
        return self.running("App")

    @property
    def game(self):
        return self.app.match.game

    @property
    def scene(self):
        """The table's, or between hands the last one seen."""
        if table := self.running("_Table"):
            self._last_scene = table._scene
        return self._last_scene

    def widgets(self):
        """None while it restarts."""
        assert not self.errors, self.console[-1]
        return app.ui.stage.widgets if (app := self.app) else []

    def lines(self):
        return Reader(self.widgets()).lines

    def texts(self):
        return [line.text for line in self.lines()]

    def reads(self, words):
        return words in " ".join(self.texts())

    @property
    def prompt(self):
        return self.scene.prompt.text

    @property
    def cursor(self):
        card = self.scene.hand.cursor.card
        return card and card_name(card.number)

    def sprite(self, name):
        return self.scene.hand.sprite_of(parse_card(name))

    def played_by_person(self):
        table = self.game.table
        return [card_name(table.plays[at]) for at in range(table.count) if table.players[at] == 0]

    def run_until(self, condition, step_ms=20):
        deadline = self.clock.now_ms + PATIENCE_MS
        while not condition():
            assert not self.errors, self.console[-1]
            assert self.clock.now_ms < deadline, f"still waiting at {self.texts()}"
            self.run(step_ms)

    def wait_for_turn(self):
        turns = self.console.count("your turn")
        self.run_until(lambda: self.console.count("your turn") > turns)

    def wait_for_text(self, words):
        self.run_until(lambda: self.reads(words), 50)
        self.run(PAUSE_MS)

    def presses(self, buttons):
        """A full stop is a pause."""
        for button in buttons.split():
            if button == ".":
                self.run(PAUSE_MS)
            else:
                self.press(button)

    def choose(self, label, button="A"):
        self.select(label)
        self.press(button)

    def select(self, label):
        """Move down a menu to the row with this label."""
        for _ in range(20):
            if any(
                line.text == label and line.ink == self.module("firmware.theme").INK for line in self.lines()
            ):
                return
            self.press("DOWN")
        raise AssertionError(f"no row {label!r} in {self.texts()}")

    def move_to(self, name):
        for _ in range(14):
            if self.cursor == name:
                return
            self.press("RIGHT")
        raise AssertionError(f"the cursor never reaches {name}")

    def play(self, name):
        self.move_to(name)
        self.press("A")

    def press_a_until(self, condition):
        deadline = self.clock.now_ms + 12 * PATIENCE_MS
        while not condition():
            assert not self.errors, self.console[-1]
            assert self.clock.now_ms < deadline
            if self.reads(COVER):
                self.press("UP")
            self.press("A", PAUSE_MS)

    def sit_at(
        self, hands, plays="", totals=(0, 0, 0, 0), rated=False, levels=(1, 1, 1), people=1, **options
    ):
        """Go to the table of a game with this deal, after these plays. With no `passing`, nobody passes."""
        core = self.module("hearts_core")
        game = core.Game(core.Rules(**{"passing": ("hold",)} | options), seed=1, totals=totals)
        game.deal([[parse_card(name) for name in hand.split()] for hand in hands])
        for name in plays.split():
            game.play(parse_card(name))
        self.go_to(game, rated, levels, people)

    def go_to(self, game, rated=False, levels=(1, 1, 1), people=1):
        app = self.app
        serial = max(self.records["last_serial"], app.match.serial if app.match else 0) + 1
        app.match = self.module("firmware.match").Match(app._owner_files, game, serial, rated, levels, people)
        app.match.changed()
        try:
            app.go_to_table()
        except self.module("firmware.ui").Leave as leave:
            self.clock.interrupt(leave)
        self.run(1)


def suit(letter, ranks="23456789TJQKA"):
    return " ".join(rank + letter for rank in ranks) + " "


# South holds every club, so with no pass it takes every trick.
SOUTH_SHOOTS = (
    suit("C"),
    suit("H", "3456789TJQKA") + "QS",
    "2H " + suit("D", "3456789TJQKA"),
    "2D " + suit("S", "23456789TJKA"),
)
# West leads the two of clubs, so south plays last to the first trick.
MIXED = (
    "3C 9C KC 4D 8D JD 5S 9S QS 3H 7H TH KH",
    "2C 6C TC 2D 5D 9D QD 2S 6S TS 2H 6H JH",
    "4C 7C JC 3D 6D TD KD 3S 7S JS 4H 8H QH",
    "5C 8C QC AC 7D AD 4S 8S KS AS 5H 9H AH",
)
