"""Imports the game's modules from their archive, in a quarter of the usual time.

littlefs gives most files a block of 4 KB, however short they are. And for each module MicroPython asks it for
a folder, a `.py` and a `.mpy`, and each question reads the whole path from the flash. So the modules are
packed into a few parts, and a filesystem in between answers from an index. A `.py` file that is put in a
module's place is still found first.

Part 0 starts with the length of the index, in 16 bits. The index has an ENTRY for each module and package.
"""

import errno
import sys

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

PART = "/firmware/modules{}.bin"
ENTRY = "<IBH"  # the CRC-32 of its path, its part, and where it begins there
# In place of a part.
PACKAGE = const(255)
OWN_FILE = const(254)

_ENTRY_SIZE = const(7)
_MOUNT_POINT = "/game"
_FOLDER = const(0x4000)
_FILE = const(0x8000)
_STAT_FIELDS = const(10)

# For each import of one of these, MicroPython would first look along the path for a file of that name.
_path, sys.path[:] = sys.path[:], []
for _name in ("array", "binascii", "json", "machine", "os", "struct", "time"):
    sys.modules[_name] = sys.modules.get(_name) or __import__(_name)
sys.path[:] = _path

import binascii  # noqa: E402
import os  # noqa: E402
import struct  # noqa: E402


class _Archive:
    def __init__(self, index: bytes) -> None:
        self._index = index
        self._sources: dict[str, list[str]] = {"": []}  # the `.py` files of each folder

    def mount(self, *_: object) -> None:
        pass

    def _entry(self, path: str) -> "tuple[Any, ...] | None":
        at = self._index.find(struct.pack("<I", binascii.crc32(path.encode())))
        return None if at % _ENTRY_SIZE else struct.unpack_from(ENTRY, self._index, at)[1:]

    def _has_source(self, path: str) -> bool:
        folder, _, name = path.rpartition("/")
        if folder not in self._sources:
            try:
                self._sources[folder] = [each for each in os.listdir(folder) if each.endswith(".py")]
            except OSError:
                self._sources[folder] = []
        return name in self._sources[folder]

    def stat(self, path: str) -> tuple[int, ...]:
        if entry := self._entry(path):
            return (_FOLDER if entry[0] == PACKAGE else _FILE,) * _STAT_FIELDS
        if path.endswith(".py") and self._has_source(path):
            return (_FILE,) * _STAT_FIELDS
        raise OSError(errno.ENOENT)

    def open(self, path: str, mode: str) -> "IO[Any]":
        part, start = self._entry(path) or (OWN_FILE, 0)
        if part == OWN_FILE:
            return open(path, mode)
        file = open(PART.format(part), mode)  # noqa: SIM115
        file.seek(start)
        return file  # the importer reads only as far as the module goes


def install() -> None:
    """Until the next reset. With no archive, as on a PC, the modules are files and this does nothing."""
    try:
        with open(PART.format(0), "rb") as file:
            index = file.read(struct.unpack("<H", file.read(2))[0])
    except OSError:
        return
    vfs.mount(_Archive(index), _MOUNT_POINT)
    sys.path.insert(0, _MOUNT_POINT)
    for package in ("firmware", "firmware.memory"):  # they were found before this
        sys.modules[package].__path__ = _MOUNT_POINT + "/" + package.replace(".", "/")  # type: ignore[assignment]
