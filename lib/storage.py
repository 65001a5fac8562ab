"""Small files that survive a power cut, damage, a full flash and a newer release. See docs/saves.md.

Each thing stored has two files, written in turn, so the one before is there to fall back on. littlefs
replaces a file's content in one step when it is closed, which costs far fewer erases than a rename.
"""

import binascii
import os
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any, TypeVar

    T = TypeVar("T")
    Content = Any  # bytes, or a list of them for a file that is kept in pieces

FOLDER = "/saves"
LARGEST_FILE = 8192

_MAGIC = b"PHrt"
_HEAD = "<4sBI"  # the magic, the format's version, and a number that rises with each save
_HEAD_SIZE = struct.calcsize(_HEAD)
_CHECKSUM = "<I"
_CHECKSUM_SIZE = struct.calcsize(_CHECKSUM)
_COPIES = (".a", ".b")
_FROM_END = 2

_last_file: object = None


def open_file(path: str, mode: str) -> "IO[Any]":
    """An open file takes 1.1 KB in one piece, which a full heap may lack, so the last one's is held."""
    global _last_file
    _last_file = None  # now the collector can free it, if `open` finds no other room
    _last_file = file = open(path, mode)  # noqa: SIM115
    return file


def _sealed(version: int, sequence: int, content: list[bytes]) -> list[bytes]:
    """The pieces of a file."""
    pieces, checksum = [struct.pack(_HEAD, _MAGIC, version, sequence)] + content, 0
    for piece in pieces:
        checksum = binascii.crc32(piece, checksum)
    return pieces + [struct.pack(_CHECKSUM, checksum)]


def seal(version: int, sequence: int, content: bytes) -> bytes:
    return b"".join(_sealed(version, sequence, [content]))


def unseal(data: bytes) -> tuple[int, int, bytes]:
    """The version, the sequence number and the content. Raises ValueError if the file is damaged."""
    content = data[_HEAD_SIZE:-_CHECKSUM_SIZE]
    if len(data) >= _HEAD_SIZE + _CHECKSUM_SIZE:
        _, version, sequence = struct.unpack_from(_HEAD, data)
        if seal(version, sequence, content) == data:
            return version, sequence, content
    raise ValueError("the checksum does not match")


class Storage:
    """The folder of saves, and what has gone wrong with it."""

    def __init__(self, upgrade: "Callable[[str, int, bytes], bytes]") -> None:
        """`upgrade` makes today's content from a thing's name, an older version and its content."""
        self.upgrade = upgrade
        try:
            self._names = set(os.listdir(FOLDER))
        except OSError:  # the first start
            self._names = set()
        self.writes = 0
        self.note_saving: Callable[[bool], None] = lambda _: None  # is told before and after each change
        self.damaged: list[str] = []
        self.too_new = False  # then nothing is written, since the files depend on each other
        # What each file last failed to save, or None if it is to be erased.
        self.unsaved: dict[StoredFile, Content | None] = {}
        self.urgent: StoredFile | None = None  # no other file may change until this one is saved

    def __enter__(self) -> None:
        self.note_saving(True)

    def __exit__(self, *_: object) -> None:
        self.note_saving(False)

    def has(self, name: str) -> bool:
        return name in self._names

    def has_either(self, name: str) -> bool:
        """Of a thing's two files."""
        return any(self.has(name + ending) for ending in _COPIES)

    def read(self, name: str, our_version: int, piece_size: int = 0) -> "tuple[int, int, Content]":
        """What `unseal` gives."""
        with open_file(f"{FOLDER}/{name}", "rb") as file:
            size = file.seek(0, _FROM_END)  # `stat` would take as long as opening it
            if (length := size - _HEAD_SIZE - _CHECKSUM_SIZE) < 0:
                raise ValueError("the file is cut short")
            file.seek(0)
            magic, version, sequence = struct.unpack(_HEAD, file.read(_HEAD_SIZE))
            if magic == _MAGIC and size > LARGEST_FILE and version > our_version:
                return version, sequence, b""  # too large to check, but perhaps only for this release
            if magic != _MAGIC or size > LARGEST_FILE:
                raise ValueError("not a save")
            step = piece_size or LARGEST_FILE
            pieces = [file.read(min(step, length - at)) for at in range(0, length, step)]
            if file.read(_CHECKSUM_SIZE) != _sealed(version, sequence, pieces)[-1]:
                raise ValueError("the checksum does not match")
        return version, sequence, pieces if piece_size else b"".join(pieces)

    def write(self, name: str, pieces: list[bytes]) -> None:
        if not self._names and FOLDER[1:] not in os.listdir("/"):
            with self:
                os.mkdir(FOLDER)
        self.writes += 1
        # A new file exists, empty, once it is opened, and a power cut would leave it looking damaged.
        first_name = name if self.has(name) else "unfinished"
        with self, open_file(f"{FOLDER}/{first_name}", "wb") as file:
            for piece in pieces:
                file.write(piece)
        if first_name != name:
            self._rename(first_name, name)

    def remove(self, name: str) -> None:
        with self:
            os.remove(f"{FOLDER}/{name}")
        self._names.remove(name)

    def _rename(self, name: str, new_name: str) -> None:
        with self:
            os.rename(f"{FOLDER}/{name}", f"{FOLDER}/{new_name}")
        self._names.discard(name)
        self._names.add(new_name)

    def retry(self) -> None:
        for store, content in list(self.unsaved.items()):
            if content is None:
                store.erase()
            else:
                store.save_both(content)

    def may_change(self, store: "StoredFile") -> bool:
        if self.urgent and self.urgent is not store:
            self.urgent.save_both(self.unsaved[self.urgent] or b"")
        return self.urgent in (None, store)

    def set_damaged_aside(self) -> None:
        """Call this once the player has been told, so that a power cut cannot skip the telling."""
        for name in self.damaged:
            number = 1
            while self.has(f"{name}.damaged{number}"):
                number += 1
            try:
                self._rename(name, f"{name}.damaged{number}")
            except OSError:
                pass  # the flash is full, and the next save will say so
        self.damaged = []
        self.retry()


class StoredFile:
    """One thing that is saved."""

    def __init__(self, storage: Storage, name: str, version: int, piece_size: int = 0) -> None:
        """With a `piece_size` the content is a list of such pieces: a full heap has no room for it whole."""
        self._piece_size = piece_size
        self._storage = storage
        self._name = name
        self._version = version
        self._sequence = 0
        self._next_copy = 0

    def exists(self) -> bool:
        return self._storage.has_either(self._name) or self._storage.unsaved.get(self) is not None

    def peek(self) -> bytes:
        """The content of the newest good copy as it was written, or none. No damage is noted."""
        if self in self._storage.unsaved:
            return self._storage.unsaved[self] or b""
        found = [(0, b"")]
        for ending in _COPIES:
            if not self._storage.has(self._name + ending):
                continue
            try:
                version, sequence, content = self._storage.read(self._name + ending, self._version)
            except (OSError, ValueError):
                continue
            self._storage.too_new |= version > self._version
            found.append((sequence, content))
        return max(found)[1]

    def load(self, decode: "Callable[[Content], T]") -> "T | None":
        """What `decode` makes of the newest good copy, saved or not. It refuses one with a ValueError."""
        storage = self._storage
        if self in storage.unsaved:
            return None if (content := storage.unsaved[self]) is None else decode(content)
        found = []
        for copy, ending in enumerate(_COPIES):
            name = self._name + ending
            if not storage.has(name):
                continue
            try:
                version, sequence, content = storage.read(name, self._version, self._piece_size)
            except (OSError, ValueError):
                storage.damaged.append(name)
                continue
            if version > self._version:
                storage.too_new = True
                return None
            if version < self._version:
                content = storage.upgrade(self._name, version, content)
            found.append((sequence, copy, content))
        for sequence, copy, content in sorted(found, reverse=True):
            try:
                value = decode(content)
            except ValueError:
                storage.damaged.append(self._name + _COPIES[copy])
                continue
            self._sequence, self._next_copy = sequence, 1 - copy
            if self._name + _COPIES[self._next_copy] in storage.damaged:
                storage.unsaved[self] = content  # to have two copies again
            return value
        return None

    def save(self, content: "Content") -> None:
        """Write over the older copy. A failure is left in `Storage.unsaved`."""
        storage = self._storage
        if storage.too_new:
            return
        if not storage.may_change(self):
            storage.unsaved[self] = content
            return
        try:
            pieces = _sealed(self._version, self._sequence + 1, content if self._piece_size else [content])
            storage.write(self._name + _COPIES[self._next_copy], pieces)
        except OSError:
            storage.unsaved[self] = content
            return
        storage.unsaved.pop(self, None)
        storage.urgent = None
        self._sequence += 1
        self._next_copy = 1 - self._next_copy

    def save_both(self, content: "Content") -> None:
        """For what is saved seldom: then damage to one copy loses nothing."""
        for _ in _COPIES:
            self.save(content)

    def save_urgently(self, content: bytes) -> None:
        """For what was worked out from other files. Until it is saved they stay, to work it out again."""
        if not self._storage.too_new:
            self._storage.urgent = self
            self.save_both(content)

    def erase(self) -> None:
        storage = self._storage
        if not storage.may_change(self):
            storage.unsaved[self] = None
            return
        storage.unsaved.pop(self, None)
        # The older first, or a power cut could bring back an earlier state.
        for copy in (self._next_copy, 1 - self._next_copy):
            name = self._name + _COPIES[copy]
            if storage.has(name) and not storage.too_new:
                try:
                    storage.remove(name)
                except OSError:
                    pass  # the flash is full, and the file is merely offered again at the next start
