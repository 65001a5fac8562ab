"""The puzzles in the flash, and how the owner has done at them. docs/five-minutes.md has their format."""

import struct

from firmware.store import saves
from firmware.store.achievements import Achievements
from firmware.store.elo import new_rating
from firmware.store.store import Store
from hearts_core.cards import DECK_SIZE
from lib.storage import open_file

NO_POINTS, STOP_MOON, SHOOT_MOON, GIVE_QUEEN = range(4)  # the goals

_PATH = "/firmware/puzzles.bin"
_HEAD, _HEAD_SIZE, _ENTRY, _ENTRY_SIZE = "<IH", 6, "<2H", 4
_FIELDS_SIZE = 6
_FIRST_RATING = 800
_COMES_BACK_AFTER = 5  # other puzzles
_NUMBER, _DUE = range(2)  # of a failed puzzle's row


class Puzzle:
    def __init__(self, number: int, rating: int, offset: int) -> None:
        self.number, self.rating = number, rating
        with open_file(_PATH, "rb") as file:
            file.seek(offset)
            self.goal, self.seat, self.leader, self.start, end, wrong_cards = file.read(_FIELDS_SIZE)
            self.plays = file.read(DECK_SIZE)
            self.answer = self.plays[self.start]
            # For each legal card, the play that begins with it.
            self.lines = {self.answer: self.plays[self.start : end]}
            for _ in range(wrong_cards):
                line = file.read(file.read(1)[0])
                self.lines[line[0]] = line


class Puzzles(Achievements):
    def __init__(self, store: Store) -> None:
        defaults = dict.fromkeys(
            ("edition", "attempts", "solved", "streak", "best_streak", "mistakes_missed"), 0
        )
        lists: dict[str, list[int]] = {"failed": [], "mended": []}
        super().__init__(
            store.file(saves.PUZZLES),
            dict(defaults, rating=_FIRST_RATING, **lists),
            {"failed": 2, "mended": 1},
        )
        with open_file(_PATH, "rb") as file:
            edition, self.count = struct.unpack(_HEAD, file.read(_HEAD_SIZE))
            self._index = file.read(self.count * _ENTRY_SIZE)
        if edition != self.values["edition"]:  # its numbers are those of other puzzles
            self.values.update(edition=edition, tried="", failed=[])

    def _entry(self, number: int) -> "tuple[int, ...]":
        """Its rating, and its place in the file."""
        return struct.unpack_from(_ENTRY, self._index, number * _ENTRY_SIZE)

    def next_puzzle(self) -> Puzzle:
        """A failed one that is due, or else the new one nearest the rating. In the end all come again."""
        failed, rating = self.rows("failed"), self.values["rating"]
        fresh = [number for number in range(self.count) if not self.has_tried(number)]
        if failed and (not fresh or failed[0][_DUE] <= self.values["attempts"]):
            number = failed[0][_NUMBER]
        elif fresh:
            number = min(fresh, key=lambda number: abs(self._entry(number)[0] - rating))
        else:
            number = self.values["attempts"]
        return Puzzle(number % self.count, *self._entry(number % self.count))

    def note_answer(self, puzzle: Puzzle, is_right: bool) -> int:
        """Gives the change in the rating, for which only a puzzle's first try counts."""
        values, before = self.values, self.values["rating"]
        failed = [row for row in self.rows("failed") if row[_NUMBER] != puzzle.number]
        is_unsolved = not self.has_tried(puzzle.number) or len(failed) < len(self.rows("failed"))
        if not self.has_tried(puzzle.number):
            values["rating"] = new_rating(before, ((puzzle.rating, is_right),))
            self.note_tried(puzzle.number)
        values["attempts"] += 1
        values["solved"] += is_right and is_unsolved
        if is_unsolved and not is_right:
            failed.append([puzzle.number, values["attempts"] + _COMES_BACK_AFTER])
        self.set_rows("failed", failed)
        self.note_streak(is_right, 0)
        self.save()
        return int(values["rating"] - before)
