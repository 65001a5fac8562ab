"""Loading and dropping modules, since the heap cannot hold the whole game at once."""

import gc
import sys

from micropython import const

from firmware.memory import flash_code, manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROOM_TO_SPARE = const(170_000)  # free at this point, which a Pico has and a Pico W has not

_has_room_to_spare = gc.mem_free() > _ROOM_TO_SPARE

for _name, _module in sys.modules.items():
    if _name in manifest.LOADED_FIRST:
        flash_code.move_to_flash(_module, True)


def load(name: str, brought: list[str] | None = None) -> "Any":  # noqa: ANN401
    """Import a module and give it. Those of the new modules that may be dropped are added to `brought`."""
    if name not in sys.modules:
        before = set(sys.modules)
        __import__(name)
        # Only what is new is moved: a function that is running would lose the code under it.
        for each, module in sys.modules.items():
            if each not in before:
                flash_code.move_to_flash(module, not (_has_room_to_spare and each.startswith(manifest.HOT)))
                if brought is not None and each.startswith(manifest.DROPPED):
                    brought.append(each)
    return sys.modules[name]


def drop(names: list[str]) -> None:
    """Leave these modules to the collector."""
    for name in names:
        package, _, leaf = name.rpartition(".")
        delattr(sys.modules[package], leaf)
        del sys.modules[name]
