"""CPython forgives much that MicroPython lacks, so the screens and the saves also run under the real one.

They run as the build slims them, so this is also the proof that slimming breaks nothing.
"""

import shutil
import subprocess
from pathlib import Path

from pico_hearts.build import device_sources
from pico_hearts.desktop.flash import FolderFlash
from tests.firmware.device import Device
from tests.firmware.test_saves import FORMATS
from tests.tools.fake_pico import write_tree

SCRIPT = Path(__file__).with_name("monkey_script.py")
ROOT = Path(__file__).parents[2]


def write_slimmed_game(folder):
    board = (ROOT / "firmware/boards/waveshare_lcd_13.py").read_bytes()
    as_they_are = ("firmware/main.py", "display/art.bin", "hearts_core/brain/weights.bin")
    files = {name: (ROOT / name).read_bytes() for name in as_they_are}
    write_tree(folder, device_sources() | files | {"firmware/board.py": board})


def test_random_presses_play_games_whose_saves_open_under_cpython(micropython, tmp_path):
    console = ""
    game = tmp_path / "game"
    write_slimmed_game(game)
    shutil.copytree(FORMATS / "1", tmp_path / "saves")
    for seed in range(3):  # each run is a power-on
        run = subprocess.run(
            [micropython, SCRIPT, tmp_path, str(seed), "1500"], cwd=game, capture_output=True, text=True
        )
        console += run.stdout
        assert (run.returncode, run.stderr) == (0, ""), run.stdout[-2000:]
        assert "Traceback" not in run.stdout
    assert "game over" in console
    with Device(flash=FolderFlash(tmp_path)) as device:
        assert device.reads("New game")
        assert device.records["last_serial"] > 1
