"""The rows that choose the opponents' levels."""

from firmware.session.cast import opponent
from firmware.ui.context import Ui
from firmware.ui.menu import Choice, Item, run_menu
from firmware.ui.waits import Screen
from hearts_core.cards import SEATS
from hearts_core.players import LEVELS
from hearts_core.players.ratings import opponent_rating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_NOTES = (
    "A beginner, who forgets cards.",
    "Sound rules of thumb.",
    "Sees past the rules of thumb.",
    "Thinks ahead. Shoots the moon.",
)


HABITS = ("Chases moons", "Ducks at every chance", "Hunts the leader")  # by seat, from 1


def _title(level: int) -> str:
    return LEVELS[level][0].upper() + LEVELS[level][1:]


def describe(level: int, seat: int = 0) -> tuple[int, str, str]:
    """As an option of a `Choice`: of the opponent in this seat, or of all three."""
    if seat:
        note = f"{opponent(level, seat).name}, rated {opponent_rating(level, seat)}.\n{HABITS[seat - 1]}."
    else:
        note = _NOTES[level] + "\n" + ", ".join(opponent(level, each).name for each in range(1, SEATS)) + "."
    return level, _title(level), note


class AllOpponents(Item):
    """It runs through the levels and back to any mix of them, so that a stray A loses nothing."""

    holds_choice = True

    def __init__(self, levels: list[int]) -> None:
        super().__init__("Opponents")
        self._levels = levels
        self._mixes = [[level] * len(levels) for level in range(len(LEVELS))]

    def _is_mixed(self) -> bool:
        return len(set(self._levels)) > 1

    def value(self) -> str:
        return "Mixed" if self._is_mixed() else _title(self._levels[0])

    def note(self) -> str:
        if self._is_mixed():
            return ", ".join(_title(level) for level in self._levels) + "."
        return describe(self._levels[0])[2]

    def step(self, direction: int) -> None:
        if self._is_mixed():
            self._mixes[len(LEVELS) :] = [list(self._levels)]
        self._levels[:] = self._mixes[(self._mixes.index(self._levels) + direction) % len(self._mixes)]


def edit_opponents(ui: Ui, levels: list[int], has_partner: bool) -> Screen[None]:
    names = ("Left", "Your partner" if has_partner else "Across", "Right")
    by_name: dict[str, Any] = dict(zip(names, levels))
    rows = [
        Choice(name, by_name, name, [describe(level, seat) for level in range(len(LEVELS))])
        for seat, name in enumerate(names, 1)
    ]
    yield from run_menu(ui, "Opponents", rows)
    levels[:] = [by_name[name] for name in names]
