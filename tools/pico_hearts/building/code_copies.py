"""The file from which the Pico runs its code. firmware/memory/flash_code.py describes it."""

import io
import itertools
import struct
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pico_hearts.building.pages import Pages
from pico_hearts.errors import UserError
from pico_hearts.sources import device_constants, module_name

PATH = "firmware/code.bin"
BUCKETS, KEY_SIZE = 256, 8
_WORD = 4

# From MicroPython's docs/reference/mpyfiles.rst and py/persistentcode.h, for format 6.
_HEADER_SIZE = 4
_BYTECODE, _VIPER = 0, 2
_FIRST_SIZED_OBJECT, _STR, _BYTES, _TUPLE = 5, 5, 6, 10


class _Function(NamedTuple):
    code: bytes
    inner: list["_Function"]


class _Reader(io.BytesIO):
    def number(self) -> int:
        value = 0
        while True:
            (byte,) = self.read(1)
            value = value << 7 | byte & 0x7F
            if not byte & 0x80:
                return value

    def name(self) -> bytes:
        """Empty for one that is only given by its number."""
        length, is_numbered = divmod(self.number(), 2)
        return b"" if is_numbered else self.read(length + 1)[:-1]

    def texts(self) -> list[bytes]:
        """Reads one constant, and gives the strings in it."""
        (kind,) = self.read(1)
        if kind == _TUPLE:
            return [text for _ in range(self.number()) for text in self.texts()]
        content = self.read(self.number() + (kind in (_STR, _BYTES))) if kind >= _FIRST_SIZED_OBJECT else b""
        return [content[:-1]] if kind == _STR else []

    def tables(self) -> tuple[list[bytes], list[bytes]]:
        """A module's names, and its other strings."""
        names, constants = self.number(), self.number()
        return [self.name() for _ in range(names)], [text for _ in range(constants) for text in self.texts()]

    def function(self) -> _Function:
        head = self.number()
        kind, has_children, code = head & 3, head & 4, self.read(head >> 3)
        if kind == _VIPER:
            self.number()  # its flags
        elif kind != _BYTECODE:
            raise ValueError("the game has only bytecode and viper")
        return _Function(code, [self.function() for _ in range(self.number() if has_children else 0)])


def strings_of(mpy: bytes) -> tuple[list[bytes], list[bytes]]:
    """The names that importing the module makes the Pico keep for good, and its other strings."""
    return _Reader(mpy[_HEADER_SIZE:]).tables()


def functions_of(mpy: bytes) -> list[bytes]:
    """The code of the module's functions and methods. What lies deeper is out of the Pico's reach."""
    reader = _Reader(mpy[_HEADER_SIZE:])
    reader.tables()
    return [each.code for outer in reader.function().inner for each in (outer, *outer.inner)]


def _check_no_prefix(codes: Sequence[bytes]) -> None:
    """The Pico does not know a function's length, and would take the shorter for the longer. In order."""
    for shorter, longer in itertools.pairwise(codes):
        if longer.startswith(shorter):
            raise UserError(
                f"One function's code is the start of another's ({shorter.hex()}): change either."
            )


def pack(modules: Mapping[str, bytes]) -> bytes:
    """From the compiled modules, by path."""
    manifest = device_constants("firmware.memory.manifest")
    copied = [
        mpy
        for path, mpy in modules.items()
        if (name := module_name(path.removesuffix(".mpy"))) in manifest.COPIED_SCREENS
        or not name.startswith(manifest.NOT_COPIED)
    ]
    codes = sorted({code for mpy in copied for code in functions_of(mpy) if len(code) >= KEY_SIZE})
    _check_no_prefix(sorted({code for mpy in modules.values() for code in functions_of(mpy)}))
    book, firsts = Pages(), [0] * BUCKETS
    book.add(bytes(_WORD * BUCKETS))
    for code in sorted(codes, key=len, reverse=True):  # the small ones fill the gaps
        bucket = sum(code[:KEY_SIZE]) % BUCKETS
        entry = struct.pack("<2H", firsts[bucket], len(code)) + code + bytes(-len(code) % _WORD)
        firsts[bucket] = book.add(entry) // _WORD
    index = struct.pack(f"<{BUCKETS}I", *firsts)
    return index + book.content[len(index) :]
