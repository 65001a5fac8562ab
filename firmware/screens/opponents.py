"""The rows that choose the opponents' levels."""

from firmware.session.cast import COMPUTERS
from firmware.ui.context import Ui
from firmware.ui.menu import Choice, Item, run_menu
from firmware.ui.waits import Screen
from hearts_core.players import LEVELS
from hearts_core.players.ratings import RATINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_NOTES = (
    "A beginner, who forgets cards.",
    "Sound rules of thumb.",
    "Sees past the rules of thumb.",
    "Thinks ahead. Shoots the moon.",
)


def describe(level: int) -> tuple[int, str, str]:
    """As an option of a `Choice`."""
    name = LEVELS[level]
    return level, name[0].upper() + name[1:], f"{_NOTES[level]}\nRated {RATINGS[name]}."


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
        return "Mixed" if self._is_mixed() else describe(self._levels[0])[1]

    def note(self) -> str:
        if self._is_mixed():
            return ", ".join(describe(level)[1] for level in self._levels) + "."
        return describe(self._levels[0])[2]

    def step(self, direction: int) -> None:
        if self._is_mixed():
            self._mixes[len(LEVELS) :] = [list(self._levels)]
        self._levels[:] = self._mixes[(self._mixes.index(self._levels) + direction) % len(self._mixes)]


def edit_opponents(ui: Ui, levels: list[int], has_partner: bool) -> Screen[None]:
    names = [name for name, _ in COMPUTERS]
    if has_partner:
        names[1] += ", your partner"
    by_name: dict[str, Any] = dict(zip(names, levels))
    options = [describe(level) for level in range(len(LEVELS))]
    yield from run_menu(ui, "Opponents", [Choice(name, by_name, name, options) for name in names])
    levels[:] = [by_name[name] for name in names]
