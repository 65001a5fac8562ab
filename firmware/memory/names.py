"""Keeping the text of the game's names in the flash, as MicroPython does for its own.

An import puts each new identifier in a pool in the heap, for good: some 18 bytes a name, in pieces that
fragment the heap, and slow to search. This adds a pool that is sorted, and already holds the game's names at
6 bytes each. That depends on how py/qstr.h lays a pool out. Nothing is changed unless the pools that are
there look as expected: on a MicroPython that is laid out otherwise, the game only needs more heap.

The file is in pages. It starts with the number of names, in 16 bits. They follow in order, each as its
length, its hash, its text and a 0. A length of 0 ends a page.
"""

import sys
from array import array

import machine
import micropython
from micropython import const

from firmware.memory.pages import map_pages

PATH = "/firmware/names.bin"
_FIRST_NAME_AT = const(2)
_PAGE_BITS = const(12)
_IN_PAGE = const((1 << _PAGE_BITS) - 1)
# The bytes of a name in the file.
_LENGTH = const(0)
_HASH = const(1)
_TEXT = const(2)

# The words of a pool. After them come a byte of each name's hash, and then one of its length.
_EARLIER_POOL = const(0)
_EARLIER_NAMES = const(1)  # and in the top bit, whether it is sorted
_ROOM = const(2)
_COUNT = const(3)
_HASHES = const(4)
_LENGTHS = const(5)
_TEXTS = const(6)  # a pointer for each name
_BYTES_A_NAME = const(6)
_SORTED_BIT = const(31)
_FIRST_ROOM = const(10)  # a full pool's is doubled for the next

# The pointer to the latest pool is among so many words before `sys.modules`, in py/mpstate.h.
_WORDS_BEFORE = const(32)
_RAM_START = const(0x20000000)
_RAM_END = const(0x20040000)
_HEAP_BLOCK = const(16)
# A name's mark is its hash, and a byte made of its length and its first letter.
_MARKS = const(1 << 16)
_LENGTH_WEIGHT = const(37)


def _find_latest() -> int:
    """The address of the pointer to the latest pool, or 0."""
    words = machine.mem32
    for at in range(id(sys.modules) - 4, id(sys.modules) - 4 * _WORDS_BEFORE, -4):
        pool = words[at]
        if _RAM_START < pool < _RAM_END and not pool % _HEAP_BLOCK:
            room, hashes = words[pool + 4 * _ROOM], words[pool + 4 * _HASHES]
            if hashes == pool + 4 * (_TEXTS + room) and words[pool + 4 * _LENGTHS] == hashes + room:
                return at
    return 0


@micropython.viper
def _mark_known(latest: int, marks: object) -> bool:
    """Set the bit of each name that there is. Says whether the pools' counts add up."""
    bits = ptr8(marks)
    pool = ptr32(ptr32(latest)[0])
    left = pool[_EARLIER_NAMES] + pool[_COUNT]
    while int(pool):
        left -= pool[_COUNT]
        if (left ^ pool[_EARLIER_NAMES]) << 1:
            return False
        hashes = ptr8(pool[_HASHES])
        lengths = ptr8(pool[_LENGTHS])
        for index in range(pool[_COUNT]):
            letter = ptr8(pool[_TEXTS + index])[0]
            mark = hashes[index] << 8 | (lengths[index] * _LENGTH_WEIGHT + letter) & 0xFF
            bits[mark >> 3] |= 1 << (mark & 7)
        pool = ptr32(pool[_EARLIER_POOL])
    return left == 0


@micropython.viper
def _add_pool(latest: int, room: object, count: int, flash: object, pages: object, marks: object) -> object:
    pool = ptr32(room)
    starts = ptr32(pages)
    bits = ptr8(marks)
    hashes = ptr8(int(pool) + 4 * (_TEXTS + count))
    lengths = ptr8(int(hashes) + count)
    first = int(ptr8(flash))
    at = _FIRST_NAME_AT
    for index in range(count):
        name = ptr8(first + starts[at >> _PAGE_BITS] + (at & _IN_PAGE))
        if not name[_LENGTH]:
            at = (at | _IN_PAGE) + 1
            name = ptr8(first + starts[at >> _PAGE_BITS])
        at += _TEXT + name[_LENGTH] + 1
        pool[_TEXTS + index] = int(name) + _TEXT
        hashes[index] = name[_HASH]
        # No name may be there twice. One that may be known gets no length, and so is never found.
        mark = name[_HASH] << 8 | (name[_LENGTH] * _LENGTH_WEIGHT + name[_TEXT]) & 0xFF
        lengths[index] = 0 if bits[mark >> 3] >> (mark & 7) & 1 else name[_LENGTH]
    earlier = ptr32(ptr32(latest)[0])
    is_sorted = 1
    pool[_EARLIER_POOL] = int(earlier)
    pool[_EARLIER_NAMES] = earlier[_EARLIER_NAMES] + earlier[_COUNT] | is_sorted << _SORTED_BIT
    pool[_ROOM] = _FIRST_ROOM
    pool[_COUNT] = count
    pool[_HASHES] = int(hashes)
    pool[_LENGTHS] = int(lengths)
    ptr32(latest)[0] = int(pool)


def install() -> None:
    """Until the next reset. With no file, as on a PC, this does nothing."""
    try:
        flash, starts = map_pages(PATH)
    except OSError:
        return
    count = flash[starts[0]] | flash[starts[0] + 1] << 8
    room, marks = bytearray(4 * _TEXTS + _BYTES_A_NAME * count), bytearray(_MARKS // 8)
    pages, latest = array("I", starts), _find_latest()
    if latest and _mark_known(latest, marks):
        _add_pool(latest, room, count, flash, pages, marks)
