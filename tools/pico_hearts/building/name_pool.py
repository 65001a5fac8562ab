"""The file of the game's names. firmware/memory/names.py describes it, and says why."""

import struct
from collections.abc import Iterator, Mapping

from pico_hearts.building.mpy_file import strings_of
from pico_hearts.building.pages import Pages
from pico_hearts.sources import device_constants

PATH = "firmware/names.bin"
_LONGEST = 255


def _hash(name: bytes) -> int:
    """As MicroPython's py/qstr.c has it on a Pico."""
    value = 5381
    for byte in name:
        value = (value * 33 ^ byte) & 0xFF
    return value or 1


def _names(modules: Mapping[str, bytes]) -> Iterator[bytes]:
    """A string that is also a name takes no heap, so those of the modules that stay loaded are added."""
    dropped = device_constants("firmware.memory.manifest").DROPPED
    mount_point = device_constants("firmware.memory.importer").MOUNT_POINT
    for path, mpy in modules.items():
        # An import makes names of the module's `__file__`, and of each word of its path.
        yield from map(str.encode, (f"{mount_point}/{path}", *path.removesuffix(".mpy").split("/")))
        names, others = strings_of(mpy)
        yield from names if path.replace("/", ".").startswith(dropped) else names + others


def pack(modules: Mapping[str, bytes]) -> bytes:
    """From the compiled modules, by path."""
    # The pool is searched as C strings, which end at a 0.
    return pack_names(
        sorted({name for name in _names(modules) if 0 < len(name) <= _LONGEST and 0 not in name})
    )


def pack_names(names: list[bytes]) -> bytes:
    book = Pages()
    book.add(struct.pack("<H", len(names)))
    for name in names:
        book.append(bytes([len(name), _hash(name)]) + name + b"\0", spare=1)  # for the 0 that ends a page
    return book.content
