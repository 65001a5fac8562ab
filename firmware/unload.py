"""Dropping modules that have stopped running, so that the collector can have their code.

The heap cannot hold the whole game at once. Each name here stands for all the modules that start with it.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

ADVICE = "firmware.table.advice"
_REASONS = "hearts_core.coach.reasons"  # which uses the players
SCREENS = ("firmware.screens.",)
# All that the table can do without.
EXTRAS = SCREENS + (
    "firmware.menu",
    "firmware.feats",
    "firmware.results",
    "firmware.tally",
    "firmware.gesture",
    "firmware.upgrades",
    "firmware.wiring",
    "firmware.codes",
    ADVICE,
    _REASONS,
)
TABLE_VIEW = ("firmware.play", "firmware.table.")
TABLE = TABLE_VIEW + ("firmware.seats", "hearts_core.players.", _REASONS)
LINK = ("firmware.link.", "lib.frames", "lib.cable", "lib.tcp", "lib.radio", "lib.typed")


def loaded(prefixes: tuple[str, ...]) -> list[str]:
    return [name for name in sys.modules if name.startswith(prefixes)]


def unload(prefixes: tuple[str, ...], running: "Container[str]" = ()) -> None:
    """`running` is what `loaded` gave before the code that has now returned, if the caller is among them."""
    for name in loaded(prefixes):
        if name not in running:
            package, leaf = name.rsplit(".", 1)
            delattr(sys.modules[package], leaf)
            _take_apart(name, sys.modules.pop(name).__dict__)


def _take_apart(name: str, members: dict[str, object]) -> None:
    """The collector takes any likely word for a pointer, and one to a function would keep them all."""
    for member in members.values():
        if isinstance(member, type) and getattr(member, "__module__", "") == name:
            for key, value in list(member.__dict__.items()):
                if callable(value):
                    delattr(member, key)
    members.clear()
