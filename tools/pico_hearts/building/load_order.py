"""The order in which a Pico imports the modules. Archived in it, they seldom make it open another file."""

import ast
from collections.abc import Mapping

from pico_hearts.sources import device_constants, module_name

# What is loaded by name, from power-on to a lone game's first card, and then at a linked table.
_LOADED = """
    firmware.memory.modules firmware.memory.names firmware.start firmware.device.board_file firmware.app
    firmware.device.wiring firmware.screens.home firmware.screens.title firmware.screens.recovery hearts_core
    firmware.store.records firmware.store.match firmware.session.local firmware.table.flow
    firmware.screens.lone_game firmware.screens.hand hearts_core.players.classic hearts_core.players.expert
    firmware.screens.linked_table firmware.link.host
"""


def in_load_order(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path."""
    paths = {module_name(path): path for path in sources}
    parts = device_constants("firmware.memory.manifest").PARTS
    ordered: dict[str, bytes] = {}

    def load(name: str) -> None:
        if name not in paths or paths[name] in ordered:
            return
        for earlier in (*" ".join(parts.get(name, ())).split(), name.rpartition(".")[0]):
            load(earlier)
        ordered[paths[name]] = sources[paths[name]]
        for statement in ast.parse(sources[paths[name]]).body:
            if isinstance(statement, ast.ImportFrom) and statement.module:
                load(statement.module)
                for alias in statement.names:
                    load(f"{statement.module}.{alias.name}")

    for name in (*_LOADED.split(), *paths):
        load(name)
    return ordered
