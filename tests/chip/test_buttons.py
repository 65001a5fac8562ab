"""The buttons' interrupt, under the chip's own timing and stack."""

import numpy as np

from pico_hearts.chip import Emulator, flash_with
from pico_hearts.desktop.handheld import Handheld
from tests.support.littlefs_flash import LittleFlash

LOADING_MS, ANSWER_MS = 3000, 300
GLITCHES_MS = (0.001, 0.05, 0.5, 1.9)

# In place of main.py. `dive` goes as deep as it can, and on its way back sleeps with room for `spare` calls.
WITH_THE_STACK_FULL = b"""
import time
from firmware.main import app
buttons = app.hardware.buttons
def dive(spare):
    try:
        room = dive(spare) + 1
    except RuntimeError:
        room = 0
    if room == spare:
        print("deep")
        time.sleep_ms(100)
    return room
for spare in (3, 0):
    dive(spare)
    print("heard", buttons.take())
app.rest(100)
print("then", buttons.has_press())
"""


def test_a_glitch_presses_nothing_and_a_tap_within_an_erase_counts(board, game_files):
    with Emulator(board, flash_with(game_files)) as pico:
        pico.await_line("ready")
        pico.run(LOADING_MS)
        drawn = len(pico.windows)
        for ms in GLITCHES_MS:
            for button in ("A", "DOWN"):
                pico.hold(button)
                pico.run(ms)
                pico.release(button)
                pico.run(50)
        assert len(pico.windows) == drawn

        for button in ("UP", "UP", "A"):  # to the settings
            pico.press(button, ANSWER_MS)
        pico.tap_during_erase("DOWN")
        pico.press("RIGHT", ANSWER_MS)  # the first save makes a folder
        assert pico.erases
        with Handheld(board, LittleFlash()) as window:
            window.run(LOADING_MS)
            for button in ("UP", "UP", "A", "RIGHT", "DOWN"):
                window.press(button, ANSWER_MS)
            assert np.array_equal(pico.picture(), window.picture())


def test_the_interrupt_needs_little_stack_and_comes_back_after_finding_none(board, game_files):
    files = game_files | {"main.py": WITH_THE_STACK_FULL, "firmware/main.py": game_files["main.py"]}
    with Emulator(board, flash_with(files)) as pico:
        for heard in ("heard 4", "heard -1"):
            pico.await_line("deep")
            pico.press("A", then_ms=0)
            assert pico.await_line("heard") == heard
        assert "Uncaught exception in IRQ callback handler" in pico.console
        pico.run(ANSWER_MS / 10)
        pico.press("A")
        assert pico.await_line("then") == "then True"
