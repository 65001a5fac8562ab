"""Loading and dropping modules, since the heap cannot hold the whole game at once."""

import sys

from firmware.memory import flash_code, manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GATHERED = "firmware.memory.constants"  # which the build writes

_has_room_to_spare = False
_known = set(sys.modules)  # kept, since making it anew takes 8 ms, and a piece of heap that may not be there


def save_heap(has_room: bool) -> None:
    """Call before anything else is loaded."""
    global _has_room_to_spare
    _has_room_to_spare = has_room
    for name in manifest.LOADED_FIRST:
        flash_code.move_to_flash(load(name), True)
    drop([manifest.NAMES])


def has_room_to_spare() -> bool:
    """As a Pico has, and a Pico W has not."""
    return _has_room_to_spare


def parts_of(name: str) -> list[str]:
    return " ".join(manifest.PARTS.get(name, ())).split()


def load(name: str, brought: list[str] | None = None) -> "Any":  # noqa: ANN401
    """Import a module and give it. Those of the new modules that may be dropped are added to `brought`."""
    if name not in sys.modules:
        for part in parts_of(name):
            load(part, brought)
        before = len(sys.modules)
        __import__(name)
        # Only what is new is moved: a function that is running would lose the code under it.
        for each in (name,) if len(sys.modules) == before + 1 else sys.modules:
            if each not in _known:
                _known.add(each)
                is_hot = _has_room_to_spare and each.startswith(manifest.HOT)
                flash_code.move_to_flash(sys.modules[each], not is_hot)
                if brought is not None and each.startswith(manifest.DROPPED):
                    brought.append(each)
    return sys.modules[name]


def find_constant(name: str) -> object:
    """The build makes this the `__getattr__` of the modules whose constants it has gathered."""
    if not name.isupper():
        raise AttributeError(name)
    return getattr(load(_GATHERED), name)


def drop(modules: list[str]) -> None:
    """Leave these modules to the collector."""
    for name in modules:
        package, _, leaf = name.rpartition(".")
        delattr(sys.modules[package], leaf)
        del sys.modules[name]
        _known.discard(name)


def drop_table() -> None:
    """Only while it is closed."""
    for name in manifest.EMPTIED.split():
        if name in sys.modules:
            sys.modules[name].__dict__.clear()
    drop([name for name in sys.modules if name.startswith(manifest.TABLE_PARTS)])


class LoadedOnUse:
    """Stands for a module, which is loaded when a name is first looked up in it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> object:
        return getattr(load(self._name), member)
