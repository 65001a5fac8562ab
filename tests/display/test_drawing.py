import random
import subprocess
from array import array
from pathlib import Path

import numpy as np
import pytest

from pico_hearts import art
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.sources import source_path

SCRIPT = Path(__file__).with_name("drawing_script.py")
ROOT = Path(__file__).parents[2]


def interpreter(**overrides):
    builtins = {"open": lambda path, mode: source_path(path.lstrip("/")).open(mode)} | overrides
    machine = type("machine", (), {"SPI": None, "Pin": None})
    return Interpreter({"os": None, "time": None, "machine": machine}, builtins)


def test_the_framebuf_stand_in_and_plain_python_draw_what_micropython_and_viper_do(micropython):
    real = subprocess.run(
        [micropython, "-c", SCRIPT.read_text()], cwd=ROOT, capture_output=True, text=True, check=True
    )
    lines = []
    interpreter(print=lambda *values: lines.append(" ".join(map(str, values)))).run(SCRIPT)
    assert lines == real.stdout.splitlines()
    assert len(set(lines)) > 400


def test_type_is_large_enough_for_the_glass():
    font, sheets = interpreter().load("display.font"), interpreter().load("display.sheets")
    assert font.SMALL.cap_height >= 11
    for rank in "23456789" + sheets.TEN + "JQKA":
        assert sheets.header(font.LARGE.sheet, ord(rank), sheets.HEIGHT) >= 18


@pytest.mark.parametrize("text", ["Each heart costs 1 and the queen of spades 13.", "W" * 70, "a\n\nb c"])
def test_wrapped_lines_fit_and_lose_nothing(text):
    font = interpreter().load("display.font").SMALL
    lines = font.wrap(text, 100)
    assert max(map(font.width, lines)) <= 100
    assert "".join(lines).replace(" ", "") == "".join(text.split())


def test_all_damage_is_redrawn_however_much_there_is():
    class Glass:
        width = height = 240
        drawn = np.zeros((240, 240), bool)

        def open_window(self, left, top, right, bottom):
            self.drawn[top:bottom, left:right] = True

        def send(self, _):
            pass

    glass, rng = Glass(), random.Random(1)
    stage = interpreter().load("display.stage").Stage(glass, array("H", range(2000)))
    for count in range(1, 40):
        wanted = np.zeros_like(glass.drawn)
        glass.drawn[:] = False
        for _ in range(count):
            x, y, width, height = (
                rng.randrange(*span) for span in ((-20, 250), (-20, 250), (1, 30), (1, 30))
            )
            stage.damage(x, y, width, height)
            wanted[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = True
        stage.flush()
        assert glass.drawn[wanted].all()
        assert count > 5 or glass.drawn.sum() <= count * 30 * 30


def test_the_committed_art_is_what_the_tool_builds():
    built = art.build_all()
    committed = {path.stem: path.read_bytes() for path in source_path("display/art").iterdir()}
    assert built.keys() == committed.keys()
    # The last bit of smoothing differs between builds of FreeType and SDL, so only the sizes are compared.
    assert {name: pytest.approx(len(sheet), rel=0.05) for name, sheet in built.items()} == {
        name: len(sheet) for name, sheet in committed.items()
    }
