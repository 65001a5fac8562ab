"""Reading a compiled module: its strings, and where the code of each function is."""

import io
from typing import NamedTuple

# From MicroPython's docs/reference/mpyfiles.rst and py/persistentcode.h, for format 6.
_HEADER_SIZE = 4
_BYTECODE, _VIPER = 0, 2
_FIRST_SIZED_OBJECT, _STR, _BYTES, _TUPLE = 5, 5, 6, 10

# A number is written seven bits at a time, highest first. So this byte before one changes nothing.
LEADING_ZERO = b"\x80"


class Function(NamedTuple):
    head_at: int  # of the number that gives its kind and size
    code_at: int
    code: bytes
    is_viper: bool
    inner_count: int  # of the functions that are defined directly in it


class _Reader(io.BytesIO):
    def __init__(self, mpy: bytes) -> None:
        super().__init__(mpy)
        self.seek(_HEADER_SIZE)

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

    def functions(self) -> list[Function]:
        """The next, and all that are defined in it."""
        head_at, head, code_at = self.tell(), self.number(), self.tell()
        kind, has_inner, code = head & 3, head & 4, self.read(head >> 3)
        if kind == _VIPER:
            self.number()  # its flags
        elif kind != _BYTECODE:
            raise ValueError("the game has only bytecode and viper")
        count = self.number() if has_inner else 0
        inner = [each for _ in range(count) for each in self.functions()]
        return [Function(head_at, code_at, code, kind == _VIPER, count), *inner]


def strings_of(mpy: bytes) -> tuple[list[bytes], list[bytes]]:
    """The names that importing the module makes the Pico keep for good, and its other strings."""
    return _Reader(mpy).tables()


def functions_of(mpy: bytes) -> list[Function]:
    """In the order of the file. The module's own code is left out, since it runs only once."""
    reader = _Reader(mpy)
    reader.tables()
    return reader.functions()[1:]
