"""Imports the game's modules from their archive, in a quarter of the usual time.

littlefs gives most files a block of 4 KB, however short they are. And for each module MicroPython asks it for
a folder, a `.py` and a `.mpy`, and each question reads the whole path from the flash. So the modules are
packed into a few parts, and a filesystem in between answers from an index. A `.py` file that is put in a
module's place is still found first.

Part 0 starts with the length of the index, in 16 bits. The index has an ENTRY for each module and package.
The parts are in pages, and flash_code.py runs the modules' functions where they lie in them.

Parts of two builds must never be mixed. Every installer copies in the order of the paths, so the STAMPS,
which both hold the build's hash, are the first and the last of the parts.
"""

import errno
import sys

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

PART = "/firmware/modules{}.bin"
# The CRC-32 of its path with no ending, its part, and where it and its list of functions begin there.
ENTRY = "<IBHH"
STAMPS = ("/begin.stamp", "/last.stamp")
# In place of a part.
PACKAGE = const(255)
_ABSENT = const(254)
_NO_MODULE = (PACKAGE, _ABSENT)
_NOWHERE = (0, _ABSENT, 0, 0)

_PART_SLOT = const(1)  # of an entry
_ENTRY_SIZE = const(9)
MOUNT_POINT = "/game"
_ENDING = ".mpy"
_STAT_FIELDS = const(10)
_FOLDER_KIND = const(0x4000)
_FOLDER = (_FOLDER_KIND,) * _STAT_FIELDS
_FILE = (0x8000,) * _STAT_FIELDS
_GET_BUFFER_SIZE = const(11)  # of a stream's `ioctl`
_LARGEST_READ = const(255)  # that an import makes; for a plain file it is 24

# For each import of one of these, MicroPython would first look along the path for a file of that name.
_path, sys.path[:] = sys.path[:], []
for _name in ("array", "binascii", "io", "json", "machine", "os", "struct", "time"):
    sys.modules[_name] = sys.modules.get(_name) or __import__(_name)
sys.path[:] = _path

import binascii  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402
import struct  # noqa: E402


class _Part(io.IOBase):
    """A file that stays open when an import closes it, since opening one takes longer than reading it."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.file = open(PART.format(number), "rb")  # noqa: SIM115
        self.readinto = self.file.readinto

    def ioctl(self, request: int, _: object) -> int:
        return _LARGEST_READ if request == _GET_BUFFER_SIZE else 0


class _Archive:
    def __init__(self, part: _Part) -> None:
        self._part: _Part | None = part
        self._index = part.file.read(struct.unpack("<H", part.file.read(2))[0])
        self._is_interrupted = False
        self._name = ""
        self._place: tuple[int, ...] = _NOWHERE
        self._sources = self._sources_in("")

    def mount(self, *_: object) -> None:
        pass

    def look_up(self, name: str) -> tuple[int, ...]:
        """The entry of a path with no ending."""
        if name != self._name:  # each is asked for several times
            at = self._index.find(struct.pack("<I", binascii.crc32(name.encode())))
            place = _NOWHERE if at % _ENTRY_SIZE else struct.unpack_from(ENTRY, self._index, at)
            self._name, self._place = name, place  # together, since Ctrl-C may come between two lines
        return self._place

    def _sources_in(self, folder: str) -> list[str]:
        """The `.py` files in the game's packages."""
        found = []
        for name, kind, *_ in os.ilistdir(folder + "/"):
            if kind == _FOLDER_KIND and self.look_up(f"{folder}/{name}")[_PART_SLOT] == PACKAGE:
                found += self._sources_in(f"{folder}/{name}")
            elif folder and name.endswith(".py"):
                found.append(f"{folder}/{name}")
        return found

    def _find(self, path: str) -> tuple[int, ...] | None:
        """A module is asked for as a folder, a `.py` and a `.mpy`."""
        if path.endswith(".py"):
            return _FILE if path in self._sources else None
        if path.endswith(_ENDING):
            return None if self.look_up(path[: -len(_ENDING)])[_PART_SLOT] in _NO_MODULE else _FILE
        return _FOLDER if self.look_up(path)[_PART_SLOT] == PACKAGE else None

    def stat(self, path: str) -> tuple[int, ...]:
        """An import takes any exception from here for a missing file, so Ctrl-C is kept for `open`."""
        try:
            if found := _FILE if self._is_interrupted else self._find(path):
                return found
        except KeyboardInterrupt:
            self._is_interrupted = True
            return _FILE
        raise OSError(errno.ENOENT)

    def open(self, path: str, mode: str) -> "IO[Any] | _Part":
        """What `stat` has just found."""
        if self._is_interrupted:
            self._is_interrupted = False
            raise KeyboardInterrupt
        _, part, start, _ = self._place
        if path.endswith(".py"):
            return open(path, mode)
        if self._part and part != self._part.number:
            try:
                self._part.file.close()
            finally:
                self._part = None  # in a full heap, its buffer may be the only room for the next one's
        self._part = self._part or _Part(part)
        self._part.file.seek(start)
        return self._part  # the importer reads only as far as the module goes


_mounted: list[_Archive] = []


def find_functions(module: str) -> tuple[int, int] | None:
    """The part that has the module, and the place of its list of functions there. None if there is none."""
    if not _mounted:
        return None
    name = "/" + module.replace(".", "/")
    _, part, _, list_at = _mounted[0].look_up(name)
    if part == PACKAGE:
        _, part, _, list_at = _mounted[0].look_up(name + "/__init__")
    return None if part == _ABSENT else (part, list_at)


def _stamp(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return bytes(file.read())
    except OSError:
        return None


def install() -> None:
    """Until the next reset. With no archive, as on a PC, the modules are files and this does nothing."""
    if not _mounted:
        first, last = map(_stamp, STAMPS)
        if first != last:
            raise ImportError("the game was only partly copied: install it again")
        if first is None:
            return
        _mounted.append(_Archive(_Part(0)))
        vfs.mount(_mounted[0], MOUNT_POINT)
        sys.path.insert(0, MOUNT_POINT)
    for name in ("firmware", "firmware.memory", "hearts_core"):  # they can be found before this
        if name in sys.modules:
            sys.modules[name].__path__ = MOUNT_POINT + "/" + name.replace(".", "/")  # type: ignore[assignment]
