"""Reading what a littlefs that can no longer be mounted has left in the flash. Its SPEC.md has the format.

A folder is a chain of pairs of blocks. Each block is a log of commits, and when it is full its partner is
erased and takes over, with the next revision. A pair's tail names the next pair of the same folder, or at
the folder's end the first pair of the folder that was made before it.
"""

import binascii
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

BLOCK = 4096
_WORD = 4
_ALL_ONES = 0xFFFFFFFF
_LARGEST_COMMIT = 768  # a file of 512 bytes, the most that a log holds, and its tags, in whole pages

# A tag is a bit that ends the log, a type of 11 bits, the number of an entry in 10, and a length in 10.
_ENDS_LOG = 0x800
_FIELD = 0x3FF
_TYPE_SHIFT = 20
_ENTRY_SHIFT = 10
_LAST_NAME = 0x0FF
FOLDER = 0x200
_INLINE_FILE = 0x201
_FILE_IN_BLOCKS = 0x202
_CREATE = 0x401
_DELETE = 0x4FF
_CRC = 0x500  # plus one if the next tag's first bit is flipped
_TAIL = 0x600  # plus one if the folder goes on there


class Log:
    """One block, as of its last whole commit. `end` is 0 if it has none, and so is no log."""

    def __init__(self, flash: memoryview, block: int) -> None:
        self.block = block
        self.end = 0
        self.tail: tuple[int, ...] = ()
        self.goes_on = False
        log = flash[block * BLOCK : (block + 1) * BLOCK]
        self.revision: int = struct.unpack_from("<I", log)[0]
        names: list[str] = []
        bodies: list[tuple[int, memoryview] | None] = []
        for kind, entry, data in self._committed_tags(log):
            if kind & ~1 == _TAIL:
                self.tail, self.goes_on = struct.unpack("<2I", data), kind != _TAIL
                continue
            while len(names) < entry + (kind != _CREATE):
                names.append("")
                bodies.append(None)
            if kind == _CREATE:
                names.insert(entry, "")
                bodies.insert(entry, None)
            elif kind == _DELETE:
                del names[entry], bodies[entry]
            elif kind <= _LAST_NAME:
                names[entry] = _text(data)
            else:
                bodies[entry] = kind, data
        self.entries = {name: bodies[at] or (_INLINE_FILE, log[:0]) for at, name in enumerate(names)}

    def _committed_tags(self, log: memoryview) -> list[tuple[int, int, memoryview]]:
        """Those that say what the folder holds."""
        tags: list[tuple[int, int, memoryview]] = []
        committed, at, tag = 0, _WORD, _ALL_ONES
        while at + 2 * _WORD <= BLOCK:
            tag ^= struct.unpack_from(">I", log, at)[0]
            kind, length = tag >> _TYPE_SHIFT, tag & _FIELD
            start = at + _WORD
            at = start + (0 if length == _FIELD else length)  # the longest stands for "deleted"
            if kind & _ENDS_LOG or at > BLOCK:
                break
            if kind & ~1 == _CRC:
                if struct.unpack_from("<I", log, start)[0] ^ _ALL_ONES != binascii.crc32(
                    log[self.end : start]
                ):
                    break
                committed, self.end = len(tags), at
                tag ^= (kind & 1) * _ENDS_LOG << _TYPE_SHIFT
            elif kind <= _FILE_IN_BLOCKS or kind in (_CREATE, _DELETE, _TAIL, _TAIL + 1):
                tags.append((kind, tag >> _ENTRY_SHIFT & _FIELD, log[start:at]))
        return tags[:committed]

    def has_room(self) -> bool:
        return self.end + _LARGEST_COMMIT <= BLOCK


def _text(name: memoryview) -> str:
    try:
        return str(name, "utf-8")
    except UnicodeError:  # another program's
        return ""


def read_file(
    flash: memoryview, body: tuple[int, memoryview], intact: "Container[int]"
) -> tuple[list[memoryview], list[int]] | None:
    """An entry's content in pieces, and their blocks. None unless it is a file within the intact blocks."""
    kind, data = body
    if kind != _FILE_IN_BLOCKS:
        return ([data], []) if kind == _INLINE_FILE else None
    block, left = struct.unpack("<2I", data)
    spans: list[tuple[int, int]] = []
    while left:
        # The nth block starts with a pointer for each power of two that divides n, the first to block n - 1.
        number = len(spans)
        start = _WORD * bin(number ^ (number - 1)).count("1") if number else 0
        spans.append((start, min(BLOCK, start + left)))
        left -= spans[-1][1] - start
    pieces: list[memoryview] = []
    blocks = []
    for start, end in reversed(spans):
        if block not in intact:
            return None
        pieces.insert(0, flash[block * BLOCK + start : block * BLOCK + end])
        blocks.append(block)
        (block,) = struct.unpack_from("<I", flash, block * BLOCK)
    return pieces, blocks
