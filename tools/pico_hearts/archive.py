"""Packs the firmware's modules into a few files. lib/quick_imports.py describes them.

littlefs gives most files a block of 4 KB, however short they are, and neither a Pico W nor the UF2 has a
block for each module. The other packages stay as they are, so that they import at a bare prompt.
"""

import binascii
import itertools
import struct
from collections.abc import Mapping

from pico_hearts.errors import UserError

# While a file is replaced, its old and its new content both take room.
LARGEST_FILE_BYTES = 32 * 1024

_PACKAGE = "firmware/"
_PART = "firmware/modules{}.bin"
_MOST_PARTS = 255
_ENTRY = struct.Struct("<2I")


def archived(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files that hold these compiled modules on the Pico."""
    packed = {path: code for path, code in modules.items() if path.startswith(_PACKAGE)}
    by_key = {binascii.crc32(f"/{path}".encode()): code for path, code in packed.items()}
    if len(by_key) < len(packed):
        raise UserError("Two of the firmware's modules have paths with the same CRC-32: rename the new one.")
    for count in range(1, _MOST_PARTS + 1):
        parts = {_PART.format(number): _part(by_key, number, count) for number in range(count)}
        if max(map(len, parts.values())) <= LARGEST_FILE_BYTES:
            return {path: code for path, code in modules.items() if path not in packed} | parts
    raise UserError(f"{max(packed, key=lambda path: len(packed[path]))} is too large for the Pico: split it.")


def _part(by_key: Mapping[int, bytes], number: int, count: int) -> bytes:
    codes = {key: code for key, code in by_key.items() if key % count == number}
    head = bytes([count])
    first = len(head) + _ENTRY.size * (len(codes) + 1)
    starts = itertools.accumulate(map(len, codes.values()), initial=first)
    return b"".join([head, *map(_ENTRY.pack, codes, starts), bytes(_ENTRY.size), *codes.values()])
