"""What the files of puzzles solved and challenges played have in common. docs/saves.md describes them."""

import binascii

from firmware.store import saves
from lib.storage import StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Achievements:
    """Whole numbers and lists of them, by name, and a bit for each thing that has been tried."""

    def __init__(self, file: StoredFile, defaults: "dict[str, Any]", row_sizes: dict[str, int]) -> None:
        """A list is made of rows of so many numbers."""
        self._file, self._defaults, self._row_sizes = file, dict(defaults, tried=""), row_sizes
        self.values = file.load(self._decode) or dict(self._defaults)

    def _decode(self, content: bytes) -> "dict[str, Any]":
        values = saves.from_json(content, self._defaults)
        binascii.unhexlify(values["tried"])
        for key, size in self._row_sizes.items():
            if len(values[key]) % size or any(type(number) is not int for number in values[key]):
                raise ValueError(f"{key} is not whole")
        return values

    def rows(self, key: str) -> list[list[int]]:
        numbers, size = self.values[key], self._row_sizes[key]
        return [numbers[at : at + size] for at in range(0, len(numbers), size)]

    def set_rows(self, key: str, rows: list[list[int]]) -> None:
        self.values[key] = [number for row in rows for number in row]

    def has_tried(self, number: int) -> bool:
        at = number // 8 * 2
        return bool(int(self.values["tried"][at : at + 2] or "0", 16) >> number % 8 & 1)

    def note_tried(self, number: int) -> None:
        bits = bytearray(binascii.unhexlify(self.values["tried"]))
        bits += bytes(max(0, number // 8 + 1 - len(bits)))
        bits[number // 8] |= 1 << number % 8
        self.values["tried"] = binascii.hexlify(bytes(bits)).decode()

    def note_streak(self, goes_on: bool, fresh: int) -> None:
        """One that does not go on starts again from `fresh`."""
        values = self.values
        values["streak"] = values["streak"] + 1 if goes_on else fresh
        values["best_streak"] = max(values["best_streak"], values["streak"])

    def save(self) -> None:
        self._file.save_both(saves.to_json(self.values))
