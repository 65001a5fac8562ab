"""Saves for a data folder, by their paths in it."""

from pathlib import Path

from lib.storage import seal
from tests.support.fake_pico import read_tree

FORMATS = Path(__file__).with_name("formats")  # a folder of saves as each release wrote them
FUTURE_VERSION = 200
UNKNOWN = -32768


def files_of(format_name):
    return {path.name: path.read_bytes() for path in (FORMATS / format_name).iterdir()}


def saves_of(format_name, folder="saves"):
    return {f"{folder}/{name}": content for name, content in files_of(format_name).items()}


def newer(name):
    return {f"saves/{name}.a": seal(FUTURE_VERSION, 1, b"from the future")}


def without_lock(folder):
    return {path: content for path, content in read_tree(folder).items() if not path.endswith(".lock")}


OLD_SAVES = saves_of("1")  # with a rated game under way
