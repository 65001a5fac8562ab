"""The file of the game's names. firmware/memory/names.py describes it, and says why."""

import struct
from collections.abc import Iterable

from pico_hearts.building.code_copies import names_of
from pico_hearts.building.pages import Pages

PATH = "firmware/names.bin"


def _hash(name: bytes) -> int:
    """As MicroPython's py/qstr.c has it on a Pico."""
    value = 5381
    for byte in name:
        value = (value * 33 ^ byte) & 0xFF
    return value or 1


def pack(modules: Iterable[bytes]) -> bytes:
    """From the compiled modules."""
    # The pool is searched as C strings, which end at a 0.
    names = sorted({name for mpy in modules for name in names_of(mpy) if name and 0 not in name})
    book = Pages()
    book.add(struct.pack("<H", len(names)))
    for name in names:
        book.add(bytes([len(name), _hash(name)]) + name + b"\0")
    return book.content
