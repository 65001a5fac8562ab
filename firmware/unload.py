"""Forgetting modules, so that the collector can have their code once it stops running.

The heap cannot hold the whole game at once. Each name here stands for all the modules that start with it.
"""

import sys

SCREENS = ("firmware.screens.",)
# All that the table can do without.
EXTRAS = SCREENS + (
    "firmware.menu",
    "firmware.feats",
    "firmware.results",
    "firmware.upgrades",
    "firmware.table.advice",
    "hearts_core.coach.reasons",
)
TABLE = ("firmware.play", "firmware.seats", "firmware.table.", "hearts_core.players.")


def unload(prefixes: tuple[str, ...]) -> None:
    for name in [name for name in sys.modules if name.startswith(prefixes)]:
        package, leaf = name.rsplit(".", 1)
        del sys.modules[name]
        delattr(sys.modules[package], leaf)
