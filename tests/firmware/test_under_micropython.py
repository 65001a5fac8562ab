"""CPython forgives much that MicroPython lacks, so the screens and the saves also run under the real one.

They run as the build slims them, so this is also the proof that slimming breaks nothing.
"""

import shutil
import subprocess

import pytest

from pico_hearts.building.build import module_paths
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.sources import source_path
from tests.support.device import Device
from tests.support.micropython_game import SCRIPTS, write_slimmed_game
from tests.support.sample_saves import FORMATS


@pytest.mark.long
@pytest.mark.parametrize("saves", ["1", "4"], ids=["the oldest saves", "house rules"])
def test_random_presses_play_games_whose_saves_open_under_cpython(micropython, tmp_path, saves):
    console = ""
    game = tmp_path / "game"
    write_slimmed_game(game)
    shutil.copytree(FORMATS / saves, tmp_path / "saves")
    for seed in range(3):  # each run is a power-on
        run = subprocess.run(
            [micropython, SCRIPTS / "monkey_script.py", tmp_path, str(seed), "1500"],
            cwd=game,
            capture_output=True,
            text=True,
        )
        console += run.stdout
        assert (run.returncode, run.stderr) == (0, ""), run.stdout[-2000:]
        assert "Traceback" not in run.stdout
    assert "game over" in console
    assert list(tmp_path.glob("saves/*.damaged*")) == []  # MicroPython wrote nothing that it then refused
    with Device(flash=FolderFlash(tmp_path)) as device:
        assert device.reads("New game") or device.reads("Waiting for guests")
        assert not device.reads("Damaged")
        # The presses may end up in a visitor's game, which leaves the records alone.
        assert device.records["last_serial"] > 1 or device.match.serial > 1


@pytest.mark.long
def test_any_source_can_take_its_modules_place(micropython, tmp_path):
    write_slimmed_game(tmp_path)
    command = [
        micropython,
        "-X",
        "heapsize=64M",
        SCRIPTS / "edits_script.py",
        source_path(""),
        *module_paths(),
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout.splitlines(), run.stderr) == (module_paths(), "")
