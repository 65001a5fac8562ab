"""The built game on official MicroPython, worked only by its buttons and its power."""

import numpy as np
import pytest

from pico_hearts.boards import board_names, board_source, for_window, load_board
from pico_hearts.building.build import device_files
from pico_hearts.chip import Emulator, flash_with
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import Handheld
from tests.support.fake_pico import write_tree
from tests.support.saved_settings import FAST, saved_settings

# Longer than A is ignored for, and than anything takes to come to rest.
SETTLE_MS = 1200
PAUSE_MS = 900
MOST_PRESSES_IN_A_HAND = 200
# The pass and two cards.
TURNS_TO_MID_HAND = 4
POINTS_IN_A_HAND, POINTS_AFTER_A_MOON = 26, 78

from_mid_hand = pytest.mark.xdist_group("mid_hand")


def press_a_until(pico, condition):
    for _ in range(MOST_PRESSES_IN_A_HAND):
        pico.press("A", PAUSE_MS)
        if condition():
            return
    pytest.fail(f"A leads nowhere: {pico.console}")


def title(pico):
    pico.await_line("ready")
    pico.run(SETTLE_MS)
    return pico.picture()


def resumed_table(pico):
    title(pico)
    pico.press("A")
    pico.await_line("your turn")
    pico.run(SETTLE_MS)
    return pico.picture()


def saves(pico):
    return {path: content for path, content in pico.files().items() if path.startswith("saves/")}


def window_with(board, files, folder):
    write_tree(folder, files)
    window = Handheld(for_window(board), FolderFlash(folder))
    window.run(2 * SETTLE_MS)
    return window


def resumed_in_window(board, files, folder):
    with window_with(board, files, folder) as window:
        window.press("A")
        while "your turn" not in window.console:
            assert window.clock.now_ms < 20 * SETTLE_MS, window.console
            window.run(PAUSE_MS)
        window.run(SETTLE_MS)
        return window.picture()


def assert_same(picture, other):
    assert picture.std() > 0, "the glass is blank"
    assert np.argwhere((picture != other).any(axis=2))[:5].tolist() == []


@pytest.fixture(scope="module")
def mid_hand(board, game_files):
    """The flash, after the power went while the game waited for a card.

    Any change to the code changes the deal, and on some deals a tip would cover the resumed table.
    """
    with Emulator(board, flash_with(game_files | saved_settings(pace=FAST))) as pico:
        title(pico)
        press_a_until(pico, lambda: pico.console.count("your turn") >= TURNS_TO_MID_HAND)
        pico.run(SETTLE_MS)
        assert pico.faults == []
        return pico.flash(), pico.picture()


@from_mid_hand
def test_after_a_power_cut_the_table_is_as_it_was_and_a_finishes_the_hand(board, mid_hand):
    flash, table = mid_hand
    with Emulator(board, flash, seed=1) as pico:
        assert_same(resumed_table(pico), table)
        press_a_until(pico, lambda: pico.console[-1] != "your turn")
        _, _, *points = pico.await_line("hand 1:").split()
        assert sum(map(int, points)) in (POINTS_IN_A_HAND, POINTS_AFTER_A_MOON)
        pico.run(SETTLE_MS)
        assert pico.console[-1].startswith("hand 1:")
        assert pico.faults == []


@from_mid_hand
def test_a_power_cut_during_a_save_resumes_with_the_same_pixels_as_the_window(board, mid_hand, tmp_path):
    flash, _ = mid_hand
    with Emulator(board, flash, seed=1) as pico:
        resumed_table(pico)
        before = saves(pico)
        pico.cut_power_during(1)
        press_a_until(pico, lambda: pico.stopped)
        assert pico.stopped == "power cut"
        pico.power_cycle()
        after = saves(pico)
        assert after.keys() == before.keys()
        assert_same(resumed_table(pico), resumed_in_window(board, after, tmp_path))
        assert pico.faults == []


@pytest.mark.parametrize("name", board_names())
def test_each_board_boots_to_the_same_pixels_as_the_window(name, tmp_path):
    board = load_board(name)
    with (
        Emulator(board, flash_with(device_files(board_source(board)))) as pico,
        window_with(board, {}, tmp_path) as window,
    ):
        assert_same(title(pico), window.picture())
        for device in (pico, window):
            device.press("DOWN", PAUSE_MS)
        assert_same(pico.picture(), window.picture())
        assert (pico.console, pico.faults) == (["ready"], [])
