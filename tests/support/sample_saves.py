"""Saves for a data folder, by their paths in it."""

import json
from pathlib import Path

from lib.storage import seal
from tests.support.fake_pico import read_tree

FORMATS = Path(__file__).with_name("formats")  # a folder of saves as each release wrote them
FUTURE_VERSION = 200
UNKNOWN = -32768


def files_of(format_name):
    return {path.name: path.read_bytes() for path in (FORMATS / format_name).iterdir()}


def held_by_8c33512(who):
    """What that release's own code read from the saves that it wrote, as JSON has it."""
    return json.loads((FORMATS / "8c33512.json").read_text())[who]


def saves_of(format_name, folder="saves"):
    return {f"{folder}/{name}": content for name, content in files_of(format_name).items()}


def newer(name):
    return {f"saves/{name}.a": seal(FUTURE_VERSION, 1, b"from the future")}


def without_lock(folder):
    return {path: content for path, content in read_tree(folder).items() if not path.endswith(".lock")}


OLD_SAVES = saves_of("1")  # with a rated game under way
