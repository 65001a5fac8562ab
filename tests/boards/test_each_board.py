"""Each board against its maker's data, which is written out here and not taken from its board file."""

from typing import NamedTuple

import numpy as np
import pytest

from pico_hearts.boards import BUTTON_KEYS, board_names, load_board
from pico_hearts.desktop.panel import PanelModel
from tests.support.device import Device

# Magenta, which no screen uses, stands for the noise in the memory at power-on.
NOISE = 0xF81F


class Facts(NamedTuple):
    visible_rows: range  # of the controller's memory
    first_pixel: tuple[int, int]  # the row and column of the memory at the top left of an upright picture
    sideways: bool  # whether x runs along the memory's rows
    pixel_mhz: float
    panel_pins: tuple[int | None, ...]  # SCK, MOSI, CS, DC, RESET, BACKLIGHT
    button_pins: tuple[int, ...]  # in the order of BUTTON_KEYS
    buzzer: int | None
    visible_columns: range = range(240)


FACTS = {
    "waveshare_lcd_13": Facts(
        range(240), (0, 239), True, 62.5, (10, 11, 9, 8, 12, 13), (2, 18, 16, 20, 15, 17, 19, 21), None
    ),
    "picosystem": Facts(
        range(240), (0, 0), False, 62.5, (6, 7, 5, 9, 4, 12), (23, 20, 22, 21, 18, 19, 17, 16), 11
    ),
    "pico_gameboy": Facts(range(240), (0, 0), False, 62.5, (18, 19, 17, 20, 21, 22), (2, 3, 4, 5, 6, 7), 15),
    "picoboy_color": Facts(
        range(20, 300), (299, 239), False, 31.25, (18, 19, 10, 8, 9, 26), (4, 2, 3, 1, 27, 28, 0), 15
    ),
    "breadboard_ili9341": Facts(
        range(320), (0, 0), True, 31.25, (6, 7, 10, 8, 9, None), (16, 17, 18, 19, 20, 21, 22, 26), 15
    ),
    "waveshare_lcd_114": Facts(
        range(40, 280),
        (40, 186),
        True,
        31.25,
        (10, 11, 9, 8, 12, 13),
        (2, 18, 16, 20, 15, 17, 3),
        None,
        range(52, 187),
    ),
    "sprig": Facts(
        range(160),
        (0, 127),
        True,
        125 / 6,
        (18, 19, 20, 22, 26, 17),
        (5, 7, 6, 8, 15, 14, 12, 13),
        None,
        range(128),
    ),
}

each_board = pytest.mark.parametrize("name", board_names())


def glass(panel, facts):
    """The words behind the glass, as [y, x] for someone who holds the board upright."""
    row, column = facts.first_pixel
    cells = panel.ram[np.ix_(facts.visible_rows, facts.visible_columns)][
        :: 1 if row == facts.visible_rows[0] else -1, :: 1 if column == facts.visible_columns[0] else -1
    ]
    return cells.T if facts.sideways else cells


def assert_only_the_glass_is_drawn(panel, facts):
    assert (glass(panel, facts) != NOISE).all()
    assert (panel.ram != NOISE).sum() == glass(panel, facts).size


@pytest.fixture
def clocks_mhz(monkeypatch):
    """Fills each new panel with NOISE, and gathers the clocks at which it is written to."""
    clocks = set()
    init, receive = PanelModel.__init__, PanelModel.receive

    def init_with_noise(panel, *arguments):
        init(panel, *arguments)
        panel.ram[:] = NOISE

    def note_clock(panel, data, is_data, clock_hz):
        clocks.add(clock_hz / 1e6)
        receive(panel, data, is_data, clock_hz)

    monkeypatch.setattr(PanelModel, "__init__", init_with_noise)
    monkeypatch.setattr(PanelModel, "receive", note_clock)
    return clocks


@each_board
def test_the_pins_are_the_makers(name):
    board, facts = load_board(name), FACTS[name]
    assert tuple(map(board.get, ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT"))) == facts.panel_pins
    assert tuple(board[key] for key in BUTTON_KEYS if key in board) == facts.button_pins
    assert board.get("BUZZER") == facts.buzzer


@each_board
@pytest.mark.parametrize("turned", [False, True], ids=["upright", "turned"])
@pytest.mark.long
def test_it_plays_a_hand(name, turned, clocks_mhz):
    with Device(board=load_board(name), paints=True) as device:
        panel = device.chip.panel
        assert_only_the_glass_is_drawn(panel, FACTS[name])
        if turned:
            panel.ram[:] = NOISE
            device.store.settings.values["turned"] = True
            device.app.ui.apply_settings()
        device.press_a_until(lambda: any(line.startswith("hand 1:") for line in device.console))
        assert panel.turned == turned
        assert_only_the_glass_is_drawn(panel, FACTS[name])
        assert max(clocks_mhz) == pytest.approx(FACTS[name].pixel_mhz)
        assert device.problems() == []


@each_board
@pytest.mark.parametrize("turned", [False, True], ids=["upright", "turned"])
def test_a_restart_while_the_panel_is_awake_loses_none_of_its_set_up(name, turned):
    with Device(board=load_board(name), paints=True) as device:
        device.settings["turned"] = turned
        device.store.settings.save()
        device.open(device.app.ui.restart())
        device.await_start()
        assert (device.chip.panel.turned, device.picture().max(), device.problems()) == (turned, 255, [])


@each_board
def test_turning_puts_each_pixel_opposite(make_bench, name, clocks_mhz):
    bench, facts = make_bench(name), FACTS[name]
    mark = bench.interpreter.load("display.widgets").Box(0, 0, 3, 2, colour=0)
    bench.hardware.stage.add(mark)
    bench.run(100)
    upright = glass(bench.panel, facts)
    assert np.argwhere(upright == 0).tolist() == [[y, x] for y in range(2) for x in range(3)]
    for turned, expected in ((True, upright[::-1, ::-1]), (False, upright)):
        bench.panel.ram[:] = NOISE
        bench.configure(turned=turned)
        bench.run(200)
        assert np.array_equal(glass(bench.panel, facts), expected)
        assert_only_the_glass_is_drawn(bench.panel, facts)


def test_turning_swaps_the_directions_and_nothing_else(bench):
    bench.configure(turned=True)
    for button in ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT"):
        bench.press(button)
    bench.press("UP", held_ms=450)
    assert bench.presses == ["DOWN", "UP", "RIGHT", "LEFT", "A", "B", "HINT", "DOWN", "DOWN"]


def test_the_same_settings_again_draw_nothing(bench):
    bench.configure(turned=True)
    bench.run(200)
    written = bench.panel.pixels_written
    bench.configure(turned=True)
    bench.run(200)
    assert bench.panel.pixels_written == written


@pytest.mark.parametrize("name", ["waveshare_lcd_13", "sprig"])
def test_a_module_with_no_reset_pin_starts_and_restarts(name):
    board = load_board(name)
    del board["RESET"]
    with Device(board=board, paints=True) as device:
        picture = device.picture()
        device.open(device.app.ui.restart())
        device.await_start()
        assert (picture.max(), device.problems()) == (255, [])
        assert (device.picture() == picture).all()


def test_an_st7735_strapped_to_its_whole_memory_turns_within_its_glass(make_bench):
    bench = make_bench("sprig", X_OFFSET=1, Y_OFFSET=2)
    bench.configure(turned=True)
    bench.run(200)
    assert (bench.panel.ram.shape, bench.light()) == ((162, 132), 255)


def test_a_module_with_no_cs_pin_shows_its_picture(make_bench):
    assert make_bench(CS=None).light() == 255
