import pytest

from pico_hearts.boards import BUTTON_KEYS, board_names, load_board
from pico_hearts.desktop.handheld import Handheld
from tests.support.device import Device
from tests.support.littlefs_flash import LittleFlash

MODULE = "firmware.screens.self_test"


class Tester(Handheld):
    """A board as it is wired, switched on with B held."""

    __test__ = False

    def __init__(self, name, let_go=True):
        super().__init__(load_board(name), LittleFlash())
        self.hold("B")
        self.run(500)
        self.hold("B", down=not let_go)
        self.run(500)

    @property
    def is_testing(self):
        return any("Self-test" in text for text in self.texts())

    def lines(self):
        return self.interpreter.load("firmware.ui.reading").read_lines(self.app.ui.stage.widgets)

    def texts(self):
        return [line.text for line in self.lines()]

    def colour_behind(self, text):
        (line,) = (line for line in self.lines() if line.text == text)
        return tuple(self.picture()[line.top - 2, (line.left + line.right) // 2].tolist())


@pytest.fixture
def tester():
    with Tester("picosystem") as tester:
        yield tester
        assert tester.problems() == []


@pytest.mark.parametrize("name", board_names())
def test_it_shows_the_edges_the_colours_and_the_top(name):
    with Tester(name) as tester:
        picture = tester.picture()
        assert (tester.console, tester.problems()) == (["ready"], [])
        assert (picture[[0, -1]] == 255).all()
        assert (picture[:, [0, -1]] == 255).all()
        assert (picture[[1, -2], 1:-1] == 0).all()
        assert (picture[1:-1, [1, -2]] == 0).all()
        for part, colour in enumerate(("Red", "Green", "Blue")):
            assert [level > 0 for level in tester.colour_behind(colour)] == [at == part for at in range(3)]
        assert "this way up" in min(tester.lines(), key=lambda line: line.top).text


@pytest.mark.parametrize("name", board_names())
def test_each_button_lights_its_own_name_and_is_printed(name):
    with Tester(name) as tester:
        keys = [key for key in BUTTON_KEYS if key in tester.board]
        for key in keys:
            label = key.capitalize().replace("_", " ")
            untried = tester.colour_behind(label)
            tester.hold(key)
            tester.run(600)
            down = tester.colour_behind(label)
            tester.hold(key, down=False)
            tester.run(100)
            assert len({untried, down, tester.colour_behind(label)}) == 3
        assert tester.console[1:] == [f"self-test: {key}" for key in keys]


def test_a_press_chimes_and_the_battery_is_shown(tester):
    tester.chip.tones.clear()
    tester.chip.battery_mv = 3452
    tester.press("A", then_ms=50_000)
    assert any(tone.hz for tone in tester.chip.tones)
    assert "Battery: 3.45 V, 50%" in tester.texts()


def test_it_says_what_the_board_lacks():
    with Tester("waveshare_lcd_13") as tester:
        assert {"Sound: no buzzer", "Battery: not sensed"} <= set(tester.texts())


@pytest.mark.parametrize("button", ["A", "DOWN"])
def test_holding_any_button_goes_on_to_the_game_and_presses_nothing_there(tester, button):
    tester.hold(button)
    tester.run(1800)
    assert tester.is_testing
    tester.run(500)
    with Device(board=tester.board) as untouched:
        title = [(line.text, line.ink) for line in untouched.lines()]
    for _ in range(10):
        tester.run(100)
        assert [(line.text, line.ink) for line in tester.lines()] == title
    assert MODULE not in tester.interpreter.modules


def test_with_b_stuck_down_and_no_other_button_it_closes_by_itself():
    with Tester("picosystem", let_go=False) as tester:
        tester.run(58_000)
        assert tester.is_testing
        tester.run(3000)
        assert "New game" in tester.texts()
        assert (tester.chip.backlight() > 0.8, tester.problems()) == (True, [])


def test_without_b_it_does_not_open():
    with Device() as device:
        assert device.reads("New game")
        assert not device.reads("Self-test")
