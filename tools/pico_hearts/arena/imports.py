"""Gives each player's file its own modules, though two may have neighbours of the same name.

Python has one `sys.path` and one `sys.modules`, so the players take turns with them. Installed libraries are
loaded once for all, since some, such as NumPy, cannot be loaded twice.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

_BLANK = "pico_hearts.arena.blank"


def _with_slashes(path: str) -> str:
    return path.replace("\\", "/").rstrip("/")


def _package_of(name: str) -> str:
    return name.split(".")[0]


def _found_in(module: object) -> str | None:
    """The folder in which a top-level module or package was found. None for one that is built in."""
    place = getattr(module, "__path__", None) or getattr(module, "__file__", None)
    if place is None:
        return None
    # A package's `__path__` is a string under MicroPython, and a list of them under CPython.
    return _with_slashes(place if isinstance(place, str) else next(iter(place))).rpartition("/")[0]


def _modules_in(folder: str) -> set[str]:
    names = set()
    for name in os.listdir(folder):
        try:
            if not name.endswith(".py"):
                os.stat(f"{folder}/{name}/__init__.py")
            names.add(_package_of(name))
        except OSError:
            pass
    return names


class _PlayerImports:
    def __init__(self, folder: str) -> None:
        self.folder = _with_slashes(folder)
        self.path = list(sys.path)
        self.path.insert(0, folder)
        self.modules: dict[str, ModuleType] = {}
        # Those that the arena has loaded, such as `random`, are the same for everyone.
        self.neighbours = _modules_in(folder) - set(sys.modules)


class Imports:
    def __init__(self, folders: dict[str, str]) -> None:
        """`folders` has the folder of each player that is a file."""
        self._players = {name: _PlayerImports(folder) for name, folder in folders.items()}
        self._path = list(sys.path)
        self._library_folders = [_with_slashes(entry) for entry in sys.path if entry]
        self._shared = set(sys.modules)
        self._active: _PlayerImports | None = None
        self._hidden: dict[str, ModuleType] = {}  # libraries with the name of an active player's neighbour

    def switch_to(self, name: str) -> None:
        """Call before any code of that player runs. A level imports nothing, and needs no turn."""
        player = self._players.get(name)
        if player is None or player is self._active:
            return
        self.leave()
        if not self._shared.isdisjoint(player.neighbours):
            hidden = [each for each in sys.modules if _package_of(each) in player.neighbours]
            self._hidden = {each: sys.modules.pop(each) for each in hidden}
            self._shared.difference_update(hidden)
        sys.modules.update(player.modules)
        sys.path[:] = player.path
        self._active = player

    def new_module(self, name: str) -> "ModuleType":
        """An empty module for the player's file, listed as an import would list it."""
        self.switch_to(name)
        module_name = _with_slashes(name).rpartition("/")[2][: -len(".py")].replace(".", "_")
        while module_name in sys.modules:  # a player that is called random.py may still import random
            module_name += "_"
        __import__(_BLANK)
        module = sys.modules.pop(_BLANK)
        module.__dict__.update(
            __name__=module_name, __file__=name, __package__="", __doc__=None, __spec__=None, __loader__=None
        )
        sys.modules[module_name] = self._players[name].modules[module_name] = module
        return module

    def leave(self) -> None:
        """Put away the active player's modules, and whatever it added to the path."""
        player, self._active = self._active, None
        if player is None:
            return
        player.path = list(sys.path)
        own = list(player.modules)
        # Most turns import nothing.
        if len(sys.modules) != len(self._shared) + len(own):
            own += [
                name for name in set(sys.modules).difference(self._shared, own) if self._is_own(player, name)
            ]
            self._shared = set(sys.modules).difference(own)
        player.modules = {name: sys.modules.pop(name) for name in own if name in sys.modules}
        sys.modules.update(self._hidden)
        self._shared.update(self._hidden)
        self._hidden = {}
        sys.path[:] = self._path

    def _is_own(self, player: _PlayerImports, name: str) -> bool:
        package = _package_of(name)
        folder = None if package in self._shared else _found_in(sys.modules.get(package))
        if folder is None:
            return False
        added = [_with_slashes(entry) for entry in player.path if entry not in self._path]
        if folder == player.folder or folder in added:
            return True
        return not any((folder + "/").startswith(library + "/") for library in self._library_folders)
