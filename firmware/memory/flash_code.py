"""Running code from the flash, as MicroPython does for frozen modules, so that it costs no heap.

The official builds for the Pico have no ROMFS, which would do this at import. So the build writes a second
copy of every function's code, in pages, and a function is pointed at its copy. That depends on where a
function object keeps its pointer. Nothing is changed unless the word there points at the very bytes of a
copy: on a MicroPython that is laid out otherwise, the game only needs more heap.

The file is in words of 32 bits. It starts with the place of the first entry of each of BUCKETS lists, and a
function's list is the sum of its first KEY_SIZE bytes. An entry's first word has the place of the next,
or 0, in its low half and a length in its high half. The code follows.
"""

from array import array

import micropython
from micropython import const

from firmware.memory.pages import map_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

PATH = "/firmware/code.bin"
BUCKETS = const(256)
KEY_SIZE = const(8)

# The words of a function: mp_obj_fun_bc_t, in py/objfun.h.
_MODULE_SLOT = const(1)
_CODE_SLOT = const(3)
_RAM_MEGABYTE = const(0x200)
_PAGE_BITS = const(10)
_IN_PAGE = const(1023)
_HALF_BITS = const(16)
_LOW_HALF = const(0xFFFF)

try:
    _flash, _starts = map_pages(PATH)
    _pages = array("I", [start // 4 for start in _starts])
except OSError:  # as on a PC
    _flash = memoryview(b"")


@micropython.viper
def _point_at_copy(function: int, module: int, flash: object, page_starts: object) -> object:
    slots = ptr32(function)
    if slots[_MODULE_SLOT] != module or slots[_CODE_SLOT] >> 20 != _RAM_MEGABYTE:
        return
    code = ptr8(slots[_CODE_SLOT])
    words = ptr32(flash)
    pages = ptr32(page_starts)
    key = 0
    for index in range(KEY_SIZE):
        key += code[index]
    at = words[pages[0] + (key & (BUCKETS - 1))]
    while at:
        at = pages[at >> _PAGE_BITS] + (at & _IN_PAGE)
        copy = ptr8(int(words) + 4 * (at + 1))
        length = words[at] >> _HALF_BITS
        same = 0
        while same < length and code[same] == copy[same]:
            same += 1
        if same == length:
            slots[_CODE_SLOT] = int(copy)
            return
        at = words[at] & _LOW_HALF


def _move(members: "dict[str, Any]", module: object, viper_too: bool) -> None:
    for member in members.values():
        if type(member) is type:
            if members is module.__dict__ and getattr(member, "__module__", "") == module.__name__:
                _move(member.__dict__, module, viper_too)
        elif type(member) in _BYTECODE or (viper_too and type(member) is _VIPER):
            _point_at_copy(id(member), id(module), _flash, _pages)


def _generator() -> "Iterator[None]":
    yield


_BYTECODE = (type(_move), type(_generator))
_VIPER = type(_point_at_copy)


def move_to_flash(module: object, viper_too: bool) -> None:
    """Point the functions and methods of a module that has just been imported at their copies."""
    if _flash:
        _move(module.__dict__, module, viper_too)
