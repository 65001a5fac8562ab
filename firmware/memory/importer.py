"""Imports the game's modules from their archive, in a quarter of the usual time.

littlefs gives most files a block of 4 KB, however short they are. And for each module MicroPython asks it for
a folder, a `.py` and a `.mpy`, and each question reads the whole path from the flash. So the modules are
packed into a few parts, and a filesystem in between answers from an index. A `.py` file that is put in a
module's place is still found first.

Part 0 starts with the length of the index, in 16 bits. The index has an ENTRY for each module and package.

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
ENTRY = "<IBH"  # the CRC-32 of its path with no ending, its part, and where it begins there
STAMPS = ("/begin.stamp", "/last.stamp")
# In place of a part.
PACKAGE = const(255)
_ABSENT = const(254)
_NO_MODULE = (PACKAGE, _ABSENT)

_ENTRY_SIZE = const(7)
_MOUNT_POINT = "/game"
_STAT_FIELDS = const(10)
_FOLDER = (0x4000,) * _STAT_FIELDS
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
        self._sources: dict[str, list[str]] = {"": []}  # the `.py` files of each folder
        self._is_interrupted = False
        self._look_up("")

    def mount(self, *_: object) -> None:
        pass

    def _look_up(self, name: str) -> None:
        at = self._index.find(struct.pack("<I", binascii.crc32(name.encode())))
        place = (0, _ABSENT, 0) if at % _ENTRY_SIZE else struct.unpack_from(ENTRY, self._index, at)
        self._name, self._place = name, place  # together, since Ctrl-C may come between two lines

    def _has_source(self, path: str) -> bool:
        folder, _, name = path.rpartition("/")
        if folder not in self._sources:
            try:
                self._sources[folder] = [each for each in os.listdir(folder) if each.endswith(".py")]
            except OSError:
                self._sources[folder] = []
        return name in self._sources[folder]

    def _find(self, path: str) -> tuple[int, ...] | None:
        name, _, ending = path.partition(".")
        if name != self._name:  # each is asked for as a folder, a `.py` and a `.mpy`
            self._look_up(name)
        _, part, _ = self._place
        if part == PACKAGE and not ending:
            return _FOLDER
        if (ending == "py" and self._has_source(path)) or (ending == "mpy" and part not in _NO_MODULE):
            return _FILE
        return None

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
        _, part, start = self._place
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


def _stamp(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return bytes(file.read())
    except OSError:
        return None


def install() -> None:
    """Until the next reset. With no archive, as on a PC, the modules are files and this does nothing."""
    if _MOUNT_POINT not in sys.path:
        first, last = map(_stamp, STAMPS)
        if first != last:
            raise ImportError("the game was only partly copied: install it again")
        if first is None:
            return
        vfs.mount(_Archive(_Part(0)), _MOUNT_POINT)
        sys.path.insert(0, _MOUNT_POINT)
    for name in ("firmware", "firmware.memory", "hearts_core"):  # they can be found before this
        if name in sys.modules:
            sys.modules[name].__path__ = _MOUNT_POINT + "/" + name.replace(".", "/")  # type: ignore[assignment]
