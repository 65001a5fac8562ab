from pathlib import Path

from pico_hearts.chip import Emulator, flash_with

SCRIPT = Path(__file__).with_name("locked_hand.py")
PATIENCE_MS = 60_000
MOST_BYTES = 112_000  # of heap, for the core with all four levels and none of its code in the flash


def test_a_hand_is_played_with_the_heap_locked(board, game_files):
    with Emulator(board, flash_with(game_files | {"main.py": SCRIPT.read_bytes()})) as pico:
        pico.await_line("MicroPython", PATIENCE_MS, step_ms=100)
    label, *points = pico.console[0].split()
    assert label == "scores", pico.console
    assert sum(map(int, points)) in (26, 78)
    assert int(pico.console[1].split()[1]) < MOST_BYTES
