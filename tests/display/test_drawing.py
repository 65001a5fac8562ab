import random
import subprocess
from array import array
from pathlib import Path

import numpy as np
import pytest

from pico_hearts.building import art
from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.sources import source_path

SCRIPT = Path(__file__).with_name("drawing_script.py")
ROOT = Path(__file__).parents[2]


def interpreter(**overrides):
    builtins = {"open": lambda path, mode: source_path(path.lstrip("/")).open(mode)} | overrides
    machine = type("machine", (), {"SPI": None, "Pin": None})
    made = Interpreter({"os": None, "time": Clock(), "machine": machine}, builtins)
    made.load("display.blend").use_art(
        *made.load("firmware.memory.pages").open_pages("/display/art.bin", "H")
    )
    return made


class Glass:
    width = height = 240

    def __init__(self):
        self.pixels = np.zeros((240, 240), np.uint16)
        self.sends = 0

    def open_window(self, left, top, right, bottom):
        self._window, self._sent = self.pixels[top:bottom, left:right], []

    def send(self, band, count):
        self._sent += band[:count]
        self.sends += 1

    def close_window(self):
        rows = np.reshape(self._sent, (-1, self._window.shape[1]))
        self._window[: len(rows)] = rows


def staged(firmware, band_pixels=2000):
    glass = Glass()
    return glass, firmware.load("display.stage").Stage(
        glass, [array("H", range(band_pixels)) for _ in range(2)]
    )


def test_the_framebuf_stand_in_and_plain_python_draw_what_micropython_and_viper_do(micropython):
    real = subprocess.run(
        [micropython, "-c", SCRIPT.read_text()], cwd=ROOT, capture_output=True, text=True, check=True
    )
    lines = []
    interpreter(print=lambda *values: lines.append(" ".join(map(str, values)))).run(SCRIPT)
    assert lines == real.stdout.splitlines()
    assert len(set(lines)) > 400


def test_type_is_large_enough_for_the_glass():
    firmware = interpreter()
    font, sheets = firmware.load("display.font"), firmware.load("display.sheets")
    for size in (font.SMALL, font.LARGE):
        assert size.cap_height == sheets.height(size.first + ord("H")) >= 11
    for rank in "23456789" + sheets.TEN + "JQKA":
        assert sheets.height(font.CARD.first + ord(rank)) >= 18


@pytest.mark.parametrize("text", ["Each heart costs 1 and the queen of spades 13.", "W" * 70, "a\n\nb c"])
def test_wrapped_lines_fit_and_lose_nothing(text):
    font = interpreter().load("display.font").SMALL
    lines = font.wrap(text, 100)
    assert max(map(font.width, lines)) <= 100
    assert "".join(lines).replace(" ", "") == "".join(text.split())


def test_all_damage_is_redrawn_however_much_there_is():
    (glass, stage), rng = staged(interpreter()), random.Random(1)
    stage.background = 1
    for count in range(1, 40):
        wanted = np.zeros((240, 240), bool)
        glass.pixels[:] = 0
        for _ in range(count):
            x, y, width, height = (
                rng.randrange(*span) for span in ((-20, 250), (-20, 250), (1, 30), (1, 30))
            )
            stage.damage(x, y, width, height)
            wanted[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = True
        stage.flush()
        assert glass.pixels[wanted].all()
        assert count > 5 or glass.pixels.sum() <= count * 40 * 30


@pytest.mark.parametrize("bands", range(6))
def test_drawing_that_gives_way_lets_the_next_change_go_first_and_then_catches_up(bands):
    glass, stage = staged(interpreter())
    stage.background = 1
    stage.damage(0, 0, 200, 50)  # in bands of 10 rows
    stage.damage(0, 100, 200, 10)
    stage.flush(lambda: glass.sends >= bands)
    assert (glass.pixels.sum(), stage.is_behind) == (bands * 2000, True)
    stage.damage(0, 200, 20, 20)
    stage.flush(lambda: True)  # or a run of presses could keep it behind for ever
    assert (glass.pixels.sum(), stage.is_behind) == (bands * 2000 + 400, True)
    stage.flush()
    assert (glass.pixels.sum(), glass.sends, stage.is_behind) == (12_400, 7, False)


def test_a_press_before_every_flush_cannot_keep_the_stage_behind():
    glass, stage = staged(interpreter())
    stage.background = 1
    stage.damage(0, 0, 200, 50)
    for x in (0, 20):
        stage.put_off()
        stage.damage(x, 200, 20, 20)
        stage.flush()
    assert (glass.pixels.sum(), stage.is_behind) == (10_800, False)


def test_a_whole_screen_does_not_give_way():
    glass, stage = staged(interpreter())
    stage.show([], 1)
    stage.flush(lambda: True)
    assert glass.pixels.all()


def test_no_damage_is_lost_however_drawing_is_put_off():
    firmware, rng = interpreter(), random.Random(2)
    glass, stage = staged(firmware)
    make_box = firmware.load("display.widgets").Box
    boxes = [make_box(0, 0, rng.randrange(9, 99), rng.randrange(9, 99), ink) for ink in range(1, 20)]
    stage.show(boxes, 0)
    for _ in range(100):
        for _ in range(rng.randrange(1, 5)):
            for box in rng.sample(boxes, rng.randrange(9)):
                box.move(rng.randrange(240), rng.randrange(240))
            if rng.random() < 0.3:
                stage.put_off()
            stage.flush(lambda: rng.random() < 0.2)
        while stage.is_behind:
            stage.flush()
        wanted = np.zeros_like(glass.pixels)
        for ink, box in enumerate(boxes, 1):
            wanted[box.y : box.y + box.height, box.x : box.x + box.width] = ink
        assert np.array_equal(glass.pixels, wanted)


def test_more_shapes_than_the_list_holds_are_all_drawn():
    firmware = interpreter()
    glass, stage = staged(firmware)
    box = firmware.load("display.widgets").Box
    stage.show([box(x, y, 1, 1, 1) for x in range(0, 240, 8) for y in range(0, 240, 8)], 0)
    stage.flush()
    assert glass.pixels[::8, ::8].all()
    assert glass.pixels.sum() == 30 * 30


def test_the_picture_does_not_depend_on_the_size_of_the_bands():
    pictures = []
    for band_pixels in (240, 1000, 240 * 240):
        firmware = interpreter()
        cards, widgets = firmware.load("display.cards"), firmware.load("display.widgets")
        glass, stage = staged(firmware, band_pixels)
        shown = [
            cards.Card(cards.Deck(), number, 17 * number - 9, 13 * number - 9) for number in range(-1, 15)
        ]
        stage.show([*shown, widgets.Text("Quick [jay], $5?", 0, 50, 240, 0xFFFF)], 0x1234)
        stage.flush()
        pictures.append(glass.pixels)
    assert len(np.unique(pictures[0])) > 50
    assert all(np.array_equal(picture, pictures[0]) for picture in pictures)


def test_the_committed_art_is_what_the_tool_builds():
    # The last bit of smoothing differs between builds of FreeType and SDL, so only the size is compared.
    for sizes in (art.REGULAR, art.COMPACT):
        committed = source_path(sizes.path.lstrip("/")).read_bytes()
        assert len(committed) == pytest.approx(len(art.build_all(sizes)), rel=0.05)
