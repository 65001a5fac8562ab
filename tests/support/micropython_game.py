"""The game's files for desktop MicroPython, and the scripts that run it there."""

from pathlib import Path

from pico_hearts.building.build import device_sources
from pico_hearts.sources import source_path
from tests.support.fake_pico import write_tree

SCRIPTS = Path(__file__).with_name("micropython")


def write_slimmed_game(folder):
    as_they_are = (
        "firmware/main.py",
        "display/art.bin",
        "display/compact.bin",
        "firmware/lessons.txt",
        "firmware/puzzles.bin",
        "hearts_core/brain/weights.bin",
    )
    files = {name: source_path(name).read_bytes() for name in as_they_are}
    write_tree(folder, device_sources() | files)
