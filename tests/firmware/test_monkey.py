"""Seeded random presses, with power cuts and other accidents among them.

MONKEY_PRESSES sets how many presses there are in all. From 200,000 every screen must also be reached.
"""

import ast
import os
import random
import sys
import traceback
from pathlib import Path

from pico_hearts.boards import board_names, load_board
from pico_hearts.sources import source_path
from tests.firmware.device import Device
from tests.firmware.fit import misfits
from tests.firmware.littlefs_flash import LittleFlash

PRESSES = int(os.environ.get("MONKEY_PRESSES", "3000"))
LONG_RUN = 200_000
BUTTONS = ("A", "B", "UP", "DOWN", "LEFT", "RIGHT", "HINT", "LAST_TRICK", "NEW_GAME")
# How often each button is pressed by someone who plays, and by someone who pokes about.
PLAYING = (80, 1, 2, 0, 6, 6, 2, 0.3, 0)
POKING = (20, 12, 16, 36, 6, 6, 1, 1, 0.2)
MOOD_PRESSES = 150
NEED_COMPANY = ("chat", "link_menu", "link_news", "link_scores", "linking", "lobby")  # tests/link has them
OPENS_A_SCREEN = {"screen", "overlay", "run_menu", "confirm", "show_page", "spell"}


def every_screen():
    """Each function in firmware/screens that puts one up, by its file and name."""
    found = set()
    for path in source_path("firmware/screens").glob("*.py"):
        if path.stem in NEED_COMPANY:
            continue
        for function in ast.walk(ast.parse(path.read_text())):
            if isinstance(function, ast.FunctionDef):
                calls = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
                if {
                    getattr(call, "id", None) or getattr(call, "attr", None) for call in calls
                } & OPENS_A_SCREEN:
                    found.add((path.name, function.name))
    return found


def open_screens(device):
    stack = traceback.walk_stack(sys._current_frames()[device.clock.thread.ident])
    return {(Path(frame.f_code.co_filename).name, frame.f_code.co_name) for frame, _ in stack}


def cut_power(device, rng):
    """Half the time in the middle of the next write. Sometimes a file is damaged too."""
    chip, images = device.flash.chip, []
    if rng.random() < 0.5:
        chip.before_change = lambda at, data: images.append(chip.torn(at, data, rng.randrange(len(data))))
        device.press("A", 300)
    device.power_off()
    device.flash = flash = LittleFlash(rng.choice(images) if images else bytes(chip.buffer))
    saves = flash.saves()
    # A guest game is far easier to start than to end, and would hide the owner's screens for most of the run.
    unwanted = ("damaged", "guest") if rng.random() < 0.5 else ("damaged",)
    for name in [name for name in saves if any(word in name for word in unwanted)]:
        flash.remove(f"/saves/{name}")
    if rng.random() < 0.1 and (names := sorted(name for name in saves if name.endswith((".a", ".b")))):
        flash.put(rng.choice(names), rng.randbytes(rng.randrange(200)))
    flash.full = rng.random() < 0.05
    device.power_on()
    device.await_start()


def is_stale(device):
    """Whether drawing only what changed has left the glass different from drawing it all."""
    stage = device.app.ui.stage
    stage.flush()
    before = device.picture()
    stage.damage_all()
    stage.flush()
    return (before != device.picture()).any()


def test_random_presses_break_nothing():
    reached = set()
    for seed, name in enumerate(board_names()):
        rng = random.Random(seed)
        with Device(seed, load_board(name), tips=True) as device:
            for count in range(PRESSES // len(board_names())):
                if count % MOOD_PRESSES == 0:
                    weights = rng.choice((PLAYING, PLAYING, POKING))
                device.press(*rng.choices(BUTTONS, weights), then_ms=rng.choice((25, 25, 150, 900)))
                assert device.problems() == [], device.console[-1]
                assert misfits(device) == []
                assert count % 20 or not is_stale(device), device.texts()
                reached |= open_screens(device)
                if rng.random() < 0.005:
                    cut_power(device, rng)
                    weights = POKING
                    reached |= open_screens(device)
    assert len(every_screen() & reached) >= 10
    assert PRESSES < LONG_RUN or sorted(every_screen() - reached) == []
