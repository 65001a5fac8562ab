"""The files in the folder of saves, and the version of each format. docs/saves.md describes them."""

import json

from lib.storage import Storage, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAME_VERSION = _SHEET_VERSION = SETTINGS_VERSION = RECORDS_VERSION = 3
LINK_VERSION = 1

TICKET = "ticket"  # it is there while the device has a place at a linked table


class GameFiles:
    def __init__(self, storage: Storage, prefix: str) -> None:
        self.game = Store(storage, prefix + "game", _GAME_VERSION)
        self.sheet = Store(storage, prefix + "sheet", _SHEET_VERSION)

    def exist(self) -> bool:
        return self.game.exists() or self.sheet.exists()

    def erase(self) -> None:
        self.sheet.erase()
        self.game.erase()


def upgrade(name: str, version: int, content: bytes) -> bytes:
    from firmware.upgrades import to_todays

    return to_todays(name, version, content)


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
