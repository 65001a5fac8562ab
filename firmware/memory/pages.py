"""Reading a file where it lies in the flash, which the Pico maps into memory, so that it costs no heap.

littlefs scatters a file over blocks, and starts each but the first with a few pointers. So the file must be
in pages of PAGE bytes, with the last 48 of each unused, so that it lies in one piece. On a Pico a file of
more than PAGES_A_PART goes on in NAME.1 and so on, and all are in FOLDER, since a folder takes two blocks.
"""

from array import array

import machine
import rp2
from micropython import const

PAGE = const(4096)  # a block of the flash

PAGES_A_PART = const(8)
FOLDER = "/firmware/"

_WORD = const(4)
_WORDS_OF_A_FILE = const(24)  # that are searched
_SAMPLE_SIZE = const(32)
_FROM_END = const(2)


def flash() -> memoryview:
    """Of the filesystem. Raises OSError on a PC."""
    return memoryview(rp2.Flash())  # type: ignore[arg-type]


def page_starts(path: str) -> list[int]:
    """The byte of `flash` at which each page of one file starts. Raises OSError if it is not there.

    Only littlefs knows which blocks are the file's: an old copy in a free block would look the same. An open
    file has the number of its last block just before its size: struct lfs_ctz, in littlefs's lfs.h.
    """
    blocks, words = flash(), machine.mem32
    with open(path, "rb") as file:
        size = file.seek(0, _FROM_END)
        last_page = (size - 1) // PAGE
        file.seek(last_page * PAGE)
        sample = file.read(_SAMPLE_SIZE)
        for at in range(id(file), id(file) + _WORDS_OF_A_FILE * _WORD, _WORD):
            if words[at + _WORD] == size and 0 <= (block := words[at]) < len(blocks) // PAGE:
                start = _start_of(last_page, block)
                if bytes(blocks[start : start + len(sample)]) == sample:
                    return _starts_up_to(blocks, last_page, block)
    raise ValueError(f"{path} is not where littlefs would keep it")


def _start_of(page: int, block: int) -> int:
    """After the block's pointers. See "CTZ skip-lists" in littlefs's DESIGN.md."""
    return block * PAGE + (2 * page - bin(page).count("1")) * _WORD


def _starts_up_to(blocks: memoryview, last_page: int, block: int) -> list[int]:
    starts = [0] * (last_page + 1)
    for page in range(last_page, -1, -1):
        starts[page] = _start_of(page, block)
        block = blocks[block * PAGE] | blocks[block * PAGE + 1] << 8  # its first pointer is to the one before
    return starts


def map_pages(path: str) -> tuple[memoryview, list[int]]:
    """The flash, and the starts of the pages of all the file's parts."""
    path = FOLDER + path.rpartition("/")[2]
    starts = page_starts(path)
    while len(starts) % PAGES_A_PART == 0:
        try:
            starts += page_starts(f"{path}.{len(starts) // PAGES_A_PART}")
        except OSError:
            break
    return flash(), starts


def open_pages(path: str, typecode: str) -> "tuple[array[int], list[int]]":
    """As `map_pages`, but on a PC, which has no flash, the file is read into an array of this type."""
    try:
        flash()
    except OSError:
        with open(path, "rb") as file:
            content = file.read()
        return array(typecode, content), list(range(0, len(content), PAGE))
    return map_pages(path)  # type: ignore[return-value]
