"""Reading a file where it lies in the flash, which the Pico maps into memory, so that it costs no heap.

littlefs scatters a file over blocks, and starts each but the first with a few pointers. So the file must be
in pages of PAGE bytes, with the last 48 of each unused, so that it lies in one piece. On a Pico a file of
more than PAGES_A_PART goes on in NAME.1 and so on, and all are in FOLDER, since a folder takes two blocks.
"""

from array import array

import rp2
import vfs
from micropython import const

PAGE = const(4096)  # a block of the flash

PAGES_A_PART = const(8)
FOLDER = "/firmware/"

_POINTER_SIZE = const(4)
_PROGRAM_SIZE = const(256)  # as the port mounts it
_SAMPLE_SIZE = const(32)
_FROM_END = const(2)


class _Watched:
    """The flash as a block device that cannot be written, and notes the last block read."""

    def __init__(self, flash: rp2.Flash) -> None:
        self._flash = flash
        self.ioctl = flash.ioctl
        self.block = 0

    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        self._flash.readblocks(block, buffer, offset)
        self.block = block


def map_pages(path: str) -> tuple[memoryview, list[int]]:
    """The flash, and the byte at which each page starts in it. Raises OSError if the file is not there.

    Only littlefs knows which blocks are the file's: an old copy in a free block would look the same.
    """
    path = FOLDER + path.rpartition("/")[2]
    flash = memoryview(rp2.Flash())  # type: ignore[arg-type]
    watched = _Watched(rp2.Flash())
    second_mount = vfs.VfsLfs2(watched, progsize=_PROGRAM_SIZE)  # type: ignore[abstract, arg-type]
    starts: list[int] = []
    while len(starts) % PAGES_A_PART == 0:
        try:
            file = second_mount.open(f"{path}.{len(starts) // PAGES_A_PART}" if starts else path, "rb")
        except OSError:
            if not starts:
                raise
            break
        with file:
            last = (file.seek(0, _FROM_END) - 1) // PAGE
            file.seek(last * PAGE)
            sample = file.read(_SAMPLE_SIZE)
        starts += _page_starts(flash, last, watched.block)
        if bytes(flash[starts[-1] : starts[-1] + len(sample)]) != sample:
            raise OSError("the file is not where littlefs would keep it")
    return flash, starts


def _page_starts(flash: memoryview, last_page: int, block: int) -> list[int]:
    """From the block of the last page. See "CTZ skip-lists" in littlefs's DESIGN.md."""
    starts = []
    for page in range(last_page, -1, -1):
        starts.append(block * PAGE + (2 * page - bin(page).count("1")) * _POINTER_SIZE)
        block = flash[block * PAGE] | flash[block * PAGE + 1] << 8  # its first pointer is to the one before
    starts.reverse()
    return starts


def open_pages(path: str, typecode: str) -> "tuple[array[int], list[int]]":
    """As `map_pages`, but on a PC, which has no flash, the file is read into an array of this type."""
    try:
        rp2.Flash()
    except OSError:
        with open(path, "rb") as file:
            content = file.read()
        return array(typecode, content), list(range(0, len(content), PAGE))
    return map_pages(path)  # type: ignore[return-value]
