"""Packs the game's modules into a few files. firmware/memory/importer.py describes them, and says why."""

import binascii
import struct
from collections.abc import Mapping

from pico_hearts.building import file_list
from pico_hearts.building.pages import SEAM
from pico_hearts.errors import UserError
from pico_hearts.sources import device_constants

# While mpremote replaces a file, its old and its new content both take room.
LARGEST_FILE_BYTES = 32 * 1024

_PART_BYTES = LARGEST_FILE_BYTES - SEAM  # with littlefs's pointers, just eight blocks


def archived(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files that hold these compiled modules on the Pico, in this order but for the gaps."""
    importer = device_constants("firmware.memory.importer")
    places = dict.fromkeys(file_list.folders(modules), (importer.PACKAGE, 0))
    index_size = struct.calcsize(importer.ENTRY) * len(places.keys() | modules.keys())
    parts = [bytearray(struct.pack("<H", index_size) + bytes(index_size))]
    waiting = list(modules)
    while waiting:
        room = _PART_BYTES - len(parts[-1])
        if path := _next_to_fit(waiting, modules, room):
            places[path] = (len(parts) - 1, len(parts[-1]))
            parts[-1] += modules[path]
            waiting.remove(path)
        elif parts[-1]:
            parts.append(bytearray())
        else:
            raise UserError(f"{waiting[0]} is too large for the Pico: split it.")
    parts[0][2 : 2 + index_size] = _index(places, importer.ENTRY)
    return {importer.PART.format(at).lstrip("/"): bytes(part) for at, part in enumerate(parts)}


def _next_to_fit(waiting: list[str], modules: Mapping[str, bytes], room: int) -> str | None:
    """The first, or else the largest that fits of the later half, which are not loaded at power-on."""
    if len(modules[waiting[0]]) <= room:
        return waiting[0]
    fitting = [path for path in waiting[len(waiting) // 2 :] if len(modules[path]) <= room]
    return max(fitting, key=lambda path: len(modules[path]), default=None)


def stamps(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The two files by which the Pico knows that it has all of these."""
    stamp = file_list.digest(file_list.encode(file_list.describe(files))).encode()
    return {path.lstrip("/"): stamp for path in device_constants("firmware.memory.importer").STAMPS}


def _index(places: Mapping[str, tuple[int, int]], layout: str) -> bytes:
    keys = {path: binascii.crc32(f"/{path}".removesuffix(".mpy").encode()) for path in places}
    index = b"".join(struct.pack(layout, keys[path], *place) for path, place in places.items())
    # The Pico finds an entry by searching for its key's bytes.
    if twice := [path for path, key in keys.items() if index.count(struct.pack("<I", key)) > 1]:
        raise UserError(f"The CRC-32 of the path {twice[-1]} stands twice in the archive's index: rename it.")
    return index
