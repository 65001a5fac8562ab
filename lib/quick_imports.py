"""Imports in a quarter of the time.

For each module MicroPython asks littlefs for a folder, a `.py` and a `.mpy`, and each question reads the
whole path from the flash. The game's modules are all `.mpy`, so a filesystem in between can answer at once.

The firmware's modules have no files of their own, and are shared out among the parts of an archive by the
CRC-32 of their paths, modulo the number of parts. A part starts with that number, in a byte. Then come two
words for each of its modules: the CRC, and where the module begins. Two words of zero end the list.
"""

import errno
import sys

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import IO, Any

_ARCHIVED = "/firmware/"
_PART = "/firmware/modules{}.bin"
_ENTRY, _ENTRY_SIZE = "<2I", 8
_MOUNT_POINT = "/game"
_FOLDER = const(0x4000)
_FILE = const(0x8000)
_STAT_FIELDS = const(10)
# Without this, each import of one of these would first look in the flash for a file of that name.
_BUILT_IN = ("array", "binascii", "json", "machine", "os", "struct", "time")


class _Compiled:
    def __init__(self, packages: "Container[str]") -> None:
        self._packages = packages
        with open(_PART.format(0), "rb") as part:
            self._parts = part.read(1)[0]

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path in self._packages:
            return (_FOLDER,) * _STAT_FIELDS
        if path.endswith(".mpy") and path.rpartition("/")[0] in self._packages:
            return (_FILE,) * _STAT_FIELDS
        raise OSError(errno.ENOENT)

    def open(self, path: str, mode: str) -> "IO[Any]":
        if not path.startswith(_ARCHIVED):
            return open(path, mode)
        import binascii  # only now is that quick
        import struct

        wanted = binascii.crc32(path.encode())
        archive = open(_PART.format(wanted % self._parts), mode)  # noqa: SIM115
        archive.read(1)
        while True:
            key, start = struct.unpack(_ENTRY, archive.read(_ENTRY_SIZE))
            if not start:
                raise OSError(errno.ENOENT)
            if key == wanted:
                archive.seek(start)
                return archive  # the importer reads only as far as the module goes


def install(packages: "Container[str]") -> None:
    """For the modules in these folders, until the next reset."""
    for name in _BUILT_IN:
        sys.modules[name] = __import__(name)
    vfs.mount(_Compiled(packages), _MOUNT_POINT)
    sys.path.insert(0, _MOUNT_POINT)
    sys.modules["lib"].__path__ = _MOUNT_POINT + "/lib"  # type: ignore[assignment]  # it was found before this
