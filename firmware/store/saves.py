"""The files in the folder of saves, and the version of each format. docs/saves.md describes them."""

import json

from firmware.memory import manifest
from firmware.memory.modules import load
from lib.storage import Storage, StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAME_VERSION = _SHEET_VERSION = SETTINGS_VERSION = 5
RECORDS_VERSION = 4
LINK_VERSION = 2
PROGRESS_VERSION = 1
HISTORY_VERSION, HISTORY_PIECE_SIZE = 1, 191
LATEST_VERSION = max(_GAME_VERSION, RECORDS_VERSION, LINK_VERSION, PROGRESS_VERSION, HISTORY_VERSION)

SEAT = "ticket"  # it is there while the device has a place at a linked table
HOSTED_TABLE = "table"
# Each slot holds one game, so that none ends another. It is what comes before the names of that game's files.
LONG, FRIENDS, SHORT, CHALLENGE, VISITOR = "", "friends-", "short-", "challenge-", "guest-"
OWNERS_SLOTS = (LONG, FRIENDS, SHORT, CHALLENGE)
PROGRESS_FILES = PUZZLES, CHALLENGES, EXPERTS_ROUND = "puzzles", "challenges", "experts-round"

TOO_NEW = "The saves are from a newer release, and are left as they are. Nothing is saved until you update."

GAME_FLAGS_AT, CLOSED = 4, 2  # in a game of any version: the flag of one whose result has been seen


class GameFiles:
    def __init__(self, storage: Storage, slot: str) -> None:
        self.slot = slot
        self.game = StoredFile(storage, slot + "game", _GAME_VERSION)
        self.sheet = StoredFile(storage, slot + "sheet", _SHEET_VERSION)

    def exist(self) -> bool:
        return self.game.exists() or self.sheet.exists()

    def has_open_game(self) -> bool:
        """From one flag, for the title, which comes up before the game's code is loaded."""
        content = self.game.peek()
        return len(content) > GAME_FLAGS_AT and not content[GAME_FLAGS_AT] & CLOSED

    def serial(self) -> int:
        return int.from_bytes(self.game.peek()[:GAME_FLAGS_AT], "little")

    def erase(self) -> None:
        self.sheet.erase()
        self.game.erase()


def upgrade(name: str, version: int, content: bytes) -> bytes:
    if name in ("settings", "records"):  # they need only their defaults, and so no code before the title
        return content
    return bytes(load(manifest.MIGRATIONS).to_todays(name, version, content))


def look_for_newer(storage: Storage, *loaded_slots: str) -> None:
    """In the files that may never be loaded. Nothing may be written if one is from a newer release."""
    slots = [slot for slot in OWNERS_SLOTS + (VISITOR,) if slot not in loaded_slots]
    for names, version in (
        ([slot + part for slot in slots for part in ("game", "sheet")], _GAME_VERSION),
        ((SEAT, HOSTED_TABLE), LINK_VERSION),
        (PROGRESS_FILES, PROGRESS_VERSION),
    ):
        for name in names:
            if storage.has_either(name):
                StoredFile(storage, name, version).peek()


def to_json(values: "dict[str, Any]") -> bytes:
    return json.dumps(values, separators=(",", ":")).encode()


def from_json(content: bytes, defaults: "dict[str, Any]") -> "dict[str, Any]":
    """The defaults with the stored values over them. Raises ValueError unless each has its default's type."""
    stored = json.loads(content)
    if not isinstance(stored, dict):
        raise ValueError("not a JSON object")
    values = dict(defaults)
    values.update(stored)
    for key, default in defaults.items():
        if type(values[key]) is not type(default):
            raise ValueError(f"{key} has the wrong type")
    return values
