"""Running code from the flash, as MicroPython does for frozen modules, so that it costs no heap.

The official builds for the Pico have no ROMFS, which would do this at import. So after an import each
function is pointed back at its code in the archive, and the collector takes the copy that the import made.
That depends on where a function keeps its pointer. Nothing is changed unless the word there points at the
very bytes of one of the module's functions: on a MicroPython that is laid out otherwise, the game only needs
more heap.

In the archive a module is followed by a list of its functions, which ends with one of no length.
"""

import sys
from array import array

import micropython
from micropython import const

from firmware.memory import manifest, pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    # A module's list of functions, the flash, and the pages of its part.
    Where = tuple[int, memoryview, array[int]]

# The slots of a function in that list, of 16 bits each.
_PLACE = const(0)  # in the part
_LENGTH = const(1)
_INNER_COUNT = const(2)
_LISTED_SIZE = const(6)  # bytes

# The words of a function: mp_obj_fun_bc_t, in py/objfun.h.
_MODULE_SLOT = const(1)
_INNER_SLOT = const(2)
_CODE_SLOT = const(3)
# And of one that is defined in another, until that runs: mp_raw_code_t, in py/emitglue.h.
_RAW_CODE_SLOT = const(1)
_RAW_INNER_SLOT = const(2)

_RAM_MEGABYTE = const(0x200)
_PAGE_BITS = const(12)
_IN_PAGE = const((1 << _PAGE_BITS) - 1)

_importer: "Any" = sys.modules.get(manifest.IMPORTER)  # only main.py needs an archive
_page_starts: "dict[int, array[int]]" = {}  # by part


@micropython.viper
def _point_at_flash(function: int, module: int, list_at: int, flash: object, page_starts: object) -> object:
    """With no `module`, the function is an inner one."""
    slots = ptr32(function)
    code_slot = _CODE_SLOT if module else _RAW_CODE_SLOT
    if function >> 20 != _RAM_MEGABYTE or function & 3 or slots[code_slot] >> 20 != _RAM_MEGABYTE:
        return
    if module and slots[_MODULE_SLOT] != module:
        return
    code = ptr8(slots[code_slot])
    first = int(ptr8(flash))
    starts = ptr32(page_starts)
    listed = ptr16(first + starts[list_at >> _PAGE_BITS] + (list_at & _IN_PAGE))
    while listed[_LENGTH]:
        in_flash = ptr8(first + starts[listed[_PLACE] >> _PAGE_BITS] + (listed[_PLACE] & _IN_PAGE))
        length = listed[_LENGTH]
        same = 0
        while same < length and code[same] == in_flash[same]:
            same += 1
        if same == length:
            slots[code_slot] = int(in_flash)
            inner = slots[_INNER_SLOT if module else _RAW_INNER_SLOT]
            if inner >> 20 == _RAM_MEGABYTE and not inner & 3:
                for index in range(listed[_INNER_COUNT]):
                    _point_at_flash(ptr32(inner)[index], 0, list_at, flash, page_starts)
            return
        listed = ptr16(int(listed) + _LISTED_SIZE)


def _generator() -> "Iterator[None]":
    yield


_FUNCTION, _GENERATOR, _VIPER = type(lambda: None), type(_generator), type(_point_at_flash)


def _is_defined_in(member: type, module: object) -> bool:
    return bool(getattr(member, "__module__", "") == module.__name__)


def _move(members: "dict[str, Any]", module: object, viper_too: bool, where: "Where") -> None:
    list_at, flash, page_starts = where
    for member in members.values():
        kind = type(member)
        if kind is _FUNCTION or kind is _GENERATOR or (kind is _VIPER and viper_too):
            _point_at_flash(id(member), id(module), list_at, flash, page_starts)
        elif kind is type and members is module.__dict__ and _is_defined_in(member, module):
            _move(member.__dict__, module, viper_too, where)


def move_to_flash(module: object, viper_too: bool) -> None:
    """Call when it has just been imported: a function that is running would lose the code under it."""
    if not (place := _importer and _importer.find_functions(module.__name__)):
        return
    part, list_at = place
    if part not in _page_starts:
        _page_starts[part] = array("I", pages.page_starts(_importer.PART.format(part)))
    _move(module.__dict__, module, viper_too, (list_at, pages.flash(), _page_starts[part]))
