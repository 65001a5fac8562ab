"""Packs the game's modules into a few files. firmware/memory/importer.py describes them, and says why."""

import binascii
import itertools
import struct
from collections.abc import Mapping

from pico_hearts.building import file_list
from pico_hearts.building.mpy_file import LEADING_ZERO, functions_of
from pico_hearts.building.pages import PAGE, ROOM, SEAM
from pico_hearts.errors import UserError
from pico_hearts.sources import device_constants

# While mpremote replaces a file, its old and its new content both take room.
LARGEST_FILE_BYTES = 32 * 1024

# In a module's list of functions, as firmware/memory/flash_code.py reads it.
FUNCTION = struct.Struct("<3H")

_PART_BYTES = LARGEST_FILE_BYTES - SEAM  # with littlefs's pointers, just eight blocks
_HALF_WORD, _WORD = 2, 4


def archived(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files that hold these compiled modules on the Pico, in this order but for the gaps."""
    importer = device_constants("firmware.memory.importer")
    places = dict.fromkeys(file_list.folders(modules), (importer.PACKAGE, 0, 0))
    index_size = struct.calcsize(importer.ENTRY) * len(places.keys() | modules.keys())
    parts = [bytearray(struct.pack("<H", index_size) + bytes(index_size))]
    for path, mpy in modules.items():
        _check_no_prefix(path, mpy)
    waiting = list(modules)
    while waiting:
        start = len(parts[-1])
        if fitting := _next_to_fit(waiting, modules, start):
            path, content, list_at = fitting
            places[path] = (len(parts) - 1, start, list_at)
            parts[-1] += content
            waiting.remove(path)
        elif parts[-1]:
            parts.append(bytearray())
        else:
            raise UserError(f"{waiting[0]} is too large for the Pico: split it.")
    parts[0][2 : 2 + index_size] = _index(places, importer.ENTRY)
    return {importer.PART.format(at).lstrip("/"): _in_whole_pages(part) for at, part in enumerate(parts)}


def _next_to_fit(
    waiting: list[str], modules: Mapping[str, bytes], start: int
) -> tuple[str, bytes, int] | None:
    """The first, or else the largest that fits of the later half, which are not loaded at power-on.

    Gives its path, and what `laid_out` does.
    """
    later = sorted(waiting[len(waiting) // 2 :], key=lambda path: len(modules[path]), reverse=True)
    room = _PART_BYTES - start
    for path in (waiting[0], *later):
        if len(modules[path]) <= room:
            content, list_at = laid_out(modules[path], start)
            if len(content) <= room:
                return path, content, list_at
    return None


def laid_out(mpy: bytes, start: int) -> tuple[bytes, int]:
    """A module and its list of functions, for this place in a part, and the place of that list.

    The module is padded so that no function has a seam in it, and machine code starts at a word.
    """
    content, listed, copied = b"", b"", 0
    for function in functions_of(mpy):
        at = start + len(content) + function.code_at - copied
        gap = _gap(at, len(function.code), _WORD if function.is_viper else 1)
        content += mpy[copied : function.head_at] + LEADING_ZERO * gap
        copied = function.head_at
        listed += FUNCTION.pack(at + gap, len(function.code), function.inner_count)
    content += mpy[copied:]
    listed += bytes(FUNCTION.size)
    content += bytes(_gap(start + len(content), len(listed), _HALF_WORD))
    return content + listed, start + len(content)


def _gap(at: int, size: int, alignment: int) -> int:
    """How much further on a piece must start, to be aligned and within a page."""
    if size > ROOM:
        raise UserError(f"A function of {size} bytes is too large for the Pico: split it.")
    gap = -at % alignment
    return gap if (at + gap) % PAGE + size <= ROOM else -at % PAGE


def _in_whole_pages(part: bytearray) -> bytes:
    return bytes(part) + bytes(-(len(part) + SEAM) % PAGE)


def _check_no_prefix(path: str, mpy: bytes) -> None:
    """The Pico does not know a function's length, and would take the shorter for the longer."""
    for shorter, longer in itertools.pairwise(sorted({function.code for function in functions_of(mpy)})):
        if longer.startswith(shorter):
            raise UserError(f"In {path}, one function's code is the start of another's: change either.")


def stamps(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The two files by which the Pico knows that it has all of these."""
    stamp = file_list.digest(file_list.encode(file_list.describe(files))).encode()
    return {path.lstrip("/"): stamp for path in device_constants("firmware.memory.importer").STAMPS}


def _index(places: Mapping[str, tuple[int, int, int]], layout: str) -> bytes:
    keys = {path: binascii.crc32(f"/{path}".removesuffix(".mpy").encode()) for path in places}
    index = b"".join(struct.pack(layout, keys[path], *place) for path, place in places.items())
    # The Pico finds an entry by searching for its key's bytes.
    if twice := [path for path, key in keys.items() if index.count(struct.pack("<I", key)) > 1]:
        raise UserError(f"The CRC-32 of the path {twice[-1]} stands twice in the archive's index: rename it.")
    return index
