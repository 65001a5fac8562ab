"""Saves for a data folder, by their paths in it."""

from lib.storage import seal
from tests.firmware.test_saves import files_of
from tests.tools.fake_pico import read_tree

FUTURE_VERSION = 200


def saves_of(format_name, folder="saves"):
    return {f"{folder}/{name}": content for name, content in files_of(format_name).items()}


def newer(name):
    return {f"saves/{name}.a": seal(FUTURE_VERSION, 1, b"from the future")}


def without_lock(folder):
    return {path: content for path, content in read_tree(folder).items() if not path.endswith(".lock")}


OLD_SAVES = saves_of("1")  # with a rated game under way
