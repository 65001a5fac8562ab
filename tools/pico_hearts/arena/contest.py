"""Who plays, under which rules, and in which seats."""

import os
from collections.abc import Sequence
from importlib.util import decode_source
from itertools import permutations
from pathlib import Path

from hearts_core import Rules
from hearts_core.cards import SEATS
from hearts_core.players import LEVELS, SEAT_HABITS
from pico_hearts.errors import UserError
from pico_hearts.user_files import MB, read_limited

_LARGEST_FILE_BYTES = 16 * MB

# Each level, and each with a habit, as in `classic-hunter`.
BUILT_IN = (*LEVELS, *(f"{level}-{habit}" for level in LEVELS for habit in SEAT_HABITS))

# The index of the entrant in each seat.
Seating = tuple[int, ...]


def _as_meant(name: str) -> str:
    return name.lower() if name.lower() in BUILT_IN else os.path.expanduser(name)


def _read_player(name: str) -> str:
    if Path(name).suffix.lower() != ".py":
        raise UserError(
            f"{name} is not a player: give a .py file, or one of {', '.join(LEVELS)}. "
            f"A level may end in {', '.join('-' + habit for habit in SEAT_HABITS)}."
        )
    try:
        return decode_source(read_limited(Path(name), "a player's file", _LARGEST_FILE_BYTES))
    except OSError as error:
        raise UserError(f"Cannot read {name} ({error.strerror}): check the path.") from error
    except (SyntaxError, UnicodeError) as error:
        raise UserError(f"Cannot decode {name} ({error}): save it as UTF-8.") from error


def _rotations(seating: Seating) -> list[Seating]:
    return [seating[turn:] + seating[:turn] for turn in range(SEATS)]


def _seating_groups(line_up: Sequence[int]) -> list[list[Seating]]:
    """Within a group, each player holds each seat's cards equally often."""
    if len(line_up) != SEATS:
        return [sorted(set(permutations([*line_up, *line_up])))]
    first, *others = line_up
    # Turning the table never changes who passes to whom, so the order changes too.
    return [_rotations((first, *order)) for order in permutations(others)]


def _pair_seating_groups(players: int) -> list[list[Seating]]:
    """Partners stay opposite each other: the even entrants are one pair, and the odd ones the other."""
    if players != SEATS:
        return [[(0, 1, 0, 1), (1, 0, 1, 0)]]
    return [_rotations((0, 1, 2, 3)), _rotations((0, 3, 2, 1))]


class Contest:
    def __init__(
        self, line_up: Sequence[str], rules: Rules, seed: int, rounds: int, whole_games: bool
    ) -> None:
        line_up = [_as_meant(name) for name in line_up]
        self.rules = rules
        self.seed = seed
        self.rounds = rounds
        self.whole_games = whole_games
        if len(line_up) not in (2, SEATS):
            raise UserError(f"Name two players, who take two seats each, or four, not {len(line_up)}.")
        self.entrants = measured = list(line_up)
        if rules.partners:
            measured = ["+".join(dict.fromkeys(line_up[pair::2])) for pair in range(2)]
            groups = _pair_seating_groups(len(line_up))
        elif len(line_up) == SEATS:  # those of one name count as one
            self.entrants = measured = list(dict.fromkeys(line_up))
            groups = _seating_groups([self.entrants.index(name) for name in line_up])
        else:
            groups = _seating_groups((0, 1))
        # Of what is measured apart: each entrant, or with partners each pair.
        self.labels = [f"{name} (2)" if name in measured[:at] else name for at, name in enumerate(measured)]
        # Read once, so that every worker runs the same text.
        self._sources = {name: _read_player(name) for name in self.entrants if name not in BUILT_IN}
        # What the rounds go through: how far into the cycle of passes each starts, and its seatings.
        if whole_games:
            self._cycle = [(0, [seating]) for group in groups for seating in group]
        else:
            self._cycle = [(start, group) for group in groups for start in range(len(rules.passing))]

    @property
    def has_files(self) -> bool:
        return bool(self._sources)

    @property
    def has_habits(self) -> bool:
        return any(name in BUILT_IN and name not in LEVELS for name in self.entrants)

    def seatings(self, index: int) -> list[Seating]:
        return self._cycle[index % len(self._cycle)][1]

    def measured_seats(self, index: int) -> list[Seating]:
        """The round's seatings, with each seat's place in `labels`."""
        return [tuple(entrant % len(self.labels) for entrant in seating) for seating in self.seatings(index)]

    def job(self) -> dict[str, object]:
        """What worker.py needs to know."""
        return {
            "entrants": self.entrants,
            "sources": self._sources,
            "folders": {name: str(Path(name).absolute().parent) for name in self._sources},
            "rules": self.rules.options(),
            "seed": self.seed,
            "cycle": self._cycle,
            "whole_games": self.whole_games,
            "counts_habits": self.has_habits and self.whole_games,
        }
