"""A handheld for tests: it is worked by its buttons, and can say what its screen reads."""

from hearts_core import card_name, parse_card
from pico_hearts.boards import for_window, load_board
from tests.support.littlefs_flash import LittleFlash
from tests.support.saved_settings import ALL_TIPS
from tests.support.shortcuts import QuickHandheld

PATIENCE_MS = 60_000
COVER = "Hand the device to"
# Longer than the firmware ignores A on a screen that came up by itself.
SETTLE_MS = 500
# Long enough for the next A not to be taken for tapping.
PAUSE_MS = 900


class Device(QuickHandheld):
    def __init__(
        self,
        seed=1,
        board=None,
        flash=None,
        tips=False,
        coach=False,
        paints=False,
        full_effort=False,
        **options,
    ):
        self.has_coach, self.paints, self.full_effort, self._tips = coach, paints, full_effort, tips
        self.scene = None  # the table's, or between hands the last one seen
        super().__init__(for_window(board or load_board()), flash or LittleFlash(), seed, **options)
        self.await_start()

    def _on_load(self, module):
        super()._on_load(module)
        if module.__name__ == "firmware.table.scene":
            set_up = module.Scene.set_up

            def note_and_set_up(scene, *played):
                self.scene = scene
                set_up(scene, *played)

            module.Scene.set_up = note_and_set_up

    def await_start(self):
        starts = self.console.count("ready")
        self.run_until(lambda: self.console.count("ready") > starts)
        self.run(20)  # the saved games are loaded behind the title
        if not self._tips:
            self.settings["tips_seen"] = ALL_TIPS

    def power_cycle(self):
        self.power_off()
        self.power_on()
        self.await_start()

    @property
    def settings(self):
        return self.store.settings.values

    @property
    def records(self):
        return self.store.records.values

    def open_menu(self, label):
        """From the table, choose a row of the menu."""
        self.presses("B DOWN")
        self.choose(label)

    def leave_result(self):
        """From the end of a game to the title, past any rewards."""
        self.press("B")
        self.choose("Title screen")
        self.press_a_until(lambda: "Settings" in self.rows())

    def value_of(self, label):
        """What the menu's row with this label holds."""
        self.select(label)
        texts = self.texts()
        return texts[texts.index(label) + 1].strip("\x05\x06")

    def module(self, name):
        return self.interpreter.load(name)

    @property
    def store(self):
        return self.app.store

    @property
    def match(self):
        return self.store.match

    @property
    def game(self):
        return self.match.game

    @property
    def session(self):
        """Of the game that is open."""
        return self.app.ui.think.__self__

    @property
    def is_at_table(self):
        return self.scene is not None and self.scene.prompt in self.widgets()

    @property
    def verb(self):
        """What A does."""
        legends = [widget for widget in self.widgets() if type(widget).__name__ == "Legend"]
        return legends[-1].a if legends else ""

    def widgets(self):
        """None while it restarts."""
        assert not self.errors, self.console[-1]
        return self.app.ui.stage.widgets if self.app else []

    def lines(self, widgets=None):
        return self.module("firmware.ui.reading").read_lines(self.widgets() if widgets is None else widgets)

    def selectables(self):
        return self.module("firmware.ui.reading").read_selectables(self.widgets())

    def rows(self):
        return [each.label for each in self.selectables()]

    def selected(self):
        return next((each.label for each in self.selectables() if each.is_selected), None)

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
            if self.selected() == label:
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
        ui, store, screens = self.app.ui, self.store, self.module("firmware.screens")

        def from_the_table():
            yield from screens.show_lone_game(ui, store)
            yield from screens.show_home(ui, store, None)

        self.app.navigator.close_all()
        store.start_game(game.rules, levels, rated, game.seed, people)
        store.match.game = game
        store.match.changed()
        self.open(from_the_table())

    def tap(self, button):
        """By its number, and in no time."""
        self.app.hardware.buttons.enqueue(button)
        self._due_ms = self.clock.now_ms

    def open(self, screen):
        """Over whatever is up, as an event would."""
        self.app.navigator.push(screen)
        self._due_ms = self.clock.now_ms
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
# South plays last to the third trick, which holds the queen. 8D ducks, and JD takes her.
QUEEN_ON_OFFER = (
    "3C 9C KC 4D JD 8D 5S 9S 2S 3H 7H TH KH",
    "2C 6C AC 2D 5D 9D QD KD 6S TS 2H 6H JH",
    "4C 7C JC TC 3S 7S JS QS 4H 8H QH 9H 5H",
    "5C 8C QC 3D 6D 7D TD AD 4S 8S KS AS AH",
)
TO_THE_QUEEN = "2C 4C 5C 3C 3D 4D 9D 3S 5D QS TD"
