"""The file from which the Pico runs its code. lib/flash_code.py describes it."""

import ast
import io
import struct
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pico_hearts.paging import Pages
from pico_hearts.sources import module_name

PATH = "firmware/code.bin"
BUCKETS, KEY_SIZE = 256, 8
_WORD = 4
_SCREENS = "firmware.screens."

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

    def skip_name(self) -> None:
        length, is_built_in = divmod(self.number(), 2)
        self.read(0 if is_built_in else length + 1)

    def skip_object(self) -> None:
        (kind,) = self.read(1)
        if kind == _TUPLE:
            for _ in range(self.number()):
                self.skip_object()
        elif kind >= _FIRST_SIZED_OBJECT:
            self.read(self.number() + (kind in (_STR, _BYTES)))

    def function(self) -> _Function:
        head = self.number()
        kind, has_children, code = head & 3, head & 4, self.read(head >> 3)
        if kind == _VIPER:
            self.number()  # its flags
        elif kind != _BYTECODE:
            raise ValueError("the game has only bytecode and viper")
        return _Function(code, [self.function() for _ in range(self.number() if has_children else 0)])


def functions_of(mpy: bytes) -> list[bytes]:
    """The code of the module's functions and methods. What lies deeper is out of the Pico's reach."""
    reader = _Reader(mpy[_HEADER_SIZE:])
    names, objects = reader.number(), reader.number()
    for _ in range(names):
        reader.skip_name()
    for _ in range(objects):
        reader.skip_object()
    return [each.code for outer in reader.function().inner for each in (outer, *outer.inner)]


def worth_copying(sources: Mapping[str, bytes]) -> list[str]:
    """The paths of all modules but the screens that `load` never brings in, which would use no copy."""
    trees = {module_name(path): ast.parse(source) for path, source in sources.items()}
    named = {
        node.value for tree in trees.values() for node in ast.walk(tree) if isinstance(node, ast.Constant)
    }
    loaded = [name for name in trees if name in named or not name.startswith(_SCREENS)]
    for name in loaded:
        for node in trees[name].body:
            if isinstance(node, ast.ImportFrom):
                imported = {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
                loaded += [other for other in trees if other in imported and other not in loaded]
    return [path for path in sources if module_name(path) in loaded]


def pack(modules: Iterable[bytes]) -> bytes:
    codes = {code for mpy in modules for code in functions_of(mpy)}
    book, firsts = Pages(), [0] * BUCKETS
    book.add(bytes(_WORD * BUCKETS))
    for code in sorted(code for code in codes if len(code) >= KEY_SIZE):
        bucket = sum(code[:KEY_SIZE]) % BUCKETS
        entry = struct.pack("<2I", firsts[bucket], len(code)) + code + bytes(-len(code) % _WORD)
        firsts[bucket] = book.add(entry) // _WORD
    index = struct.pack(f"<{BUCKETS}I", *firsts)
    return index + book.content[len(index) :]
