"""The files that the Pico reads in place: how they are written, and how it finds them in littlefs."""

import io
import random
import struct
from types import SimpleNamespace

import pytest
from littlefs import LittleFS, UserContext

from pico_hearts.building import code_copies, name_pool, pages
from pico_hearts.building.compiler import compile_modules
from pico_hearts.desktop.interpreter import Interpreter
from tests.support.littlefs_flash import as_os_error

BLOCKS = 120


class Flash(bytearray):
    ioctl = None

    def readblocks(self, block, buffer, offset):
        buffer[:] = self[block * pages.PAGE + offset :][: len(buffer)]


def mounted(context):
    return LittleFS(context, block_size=pages.PAGE, block_count=BLOCKS, prog_size=256, read_size=32)


class Through(UserContext):
    """littlefs on a MicroPython block device."""

    def __init__(self, device):
        self._device = device

    def read(self, _, block, offset, size):
        buffer = bytearray(size)
        self._device.readblocks(block, buffer, offset)
        return buffer


def pages_module(versions):
    """`firmware.memory.pages`, on a flash where the file has had each of these contents."""
    context = UserContext(BLOCKS * pages.PAGE)
    files = mounted(context)
    files.mkdir("firmware")
    for content in versions:
        for path, part in pages.in_parts("data", content).items():
            with files.open(path, "wb") as file:
                file.write(part)
    flash = Flash(context.buffer)

    def second_mount(device, progsize):
        # Its files must not outlive it.
        flash.second = mounted(Through(device))
        return SimpleNamespace(open=open_file)

    def open_file(path, mode):
        with as_os_error():
            return flash.second.open(path, mode, buffering=0)

    stand_ins = {"rp2": SimpleNamespace(Flash=lambda: flash), "vfs": SimpleNamespace(VfsLfs2=second_mount)}
    return Interpreter(stand_ins, {}).load("firmware.memory.pages")


def noise(seed, count=pages.MOST_PAGES):
    return random.Random(seed).randbytes((count - 1) * pages.PAGE + pages.ROOM)


def test_every_page_is_found_whole_and_not_in_an_old_copy():
    new = noise(1)
    old = bytearray(new)
    old[100 :: pages.PAGE] = bytes(byte ^ 1 for byte in new[100 :: pages.PAGE])
    flash, starts = pages_module([bytes(old), new]).map_pages("data")
    assert len(starts) == pages.MOST_PAGES
    for page, start in enumerate(starts):
        assert flash[start : start + pages.ROOM] == new[page * pages.PAGE :][: pages.ROOM]


def test_with_no_flash_the_file_is_read():
    device = Interpreter({}, {"open": lambda *_: io.BytesIO(noise(2, 3))})
    buffer, starts = device.load("firmware.memory.pages").open_pages("data", "B")
    assert (bytes(buffer), starts) == (noise(2, 3), [0, 4096, 8192])


def test_no_piece_lies_in_a_seam():
    book, rng = pages.Pages(), random.Random(1)
    for _ in range(180):
        piece = rng.randbytes(rng.randrange(1, 1500))
        at = book.add(piece)
        assert book.content[at:].startswith(piece)
        assert at % pages.PAGE + len(piece) <= pages.ROOM


def test_a_piece_fills_the_first_gap_unless_it_is_appended():
    book = pages.Pages()
    assert [book.add(bytes(size)) for size in (3000, 3000, 1000)] == [0, 4096, 3000]
    assert [book.append(bytes(40)), book.add(bytes(40))] == [7096, 4000]


@pytest.mark.parametrize("sizes", [[4049], [3000, 3000, 3000]])
def test_what_cannot_fit_is_refused(sizes):
    book = pages.Pages(2)
    with pytest.raises(ValueError, match="at most 2 pages, and a piece at most 4048 bytes"):
        list(map(book.add, map(bytes, sizes)))


@pytest.mark.parametrize("size", range(4, 20))
def test_the_end_of_each_page_of_names_is_marked_within_its_file(size):
    """With one of these sizes the names would fill a page to its last byte."""
    names = [b"%0*d" % (size, number) for number in range(5000)]
    parts = list(pages.in_parts("names", name_pool.pack_names(names)).values())
    flash = b"".join(part.ljust(pages.PAGES_A_PART * pages.PAGE, b"\xff") for part in parts)
    at = 2
    for name in names:
        at += 0 if flash[at] else -at % pages.PAGE
        assert flash[at + 2 : at + 2 + flash[at]] == name
        at += 3 + len(name)


def test_the_device_and_the_build_agree_on_the_formats():
    device = Interpreter({}, {})
    reader, code = device.load("firmware.memory.pages"), device.load("firmware.memory.flash_code")
    assert (reader.PAGE, reader.PAGES_A_PART) == (pages.PAGE, pages.PAGES_A_PART)
    assert reader.FOLDER == "/" + pages.FOLDER
    theirs = (code.PATH, code.BUCKETS, code.KEY_SIZE)
    assert theirs == ("/" + code_copies.PATH, code_copies.BUCKETS, code_copies.KEY_SIZE)


SOURCE = b"""
CONSTANTS = ("a long enough text", b"bytes", 1 << 40, 1.5, None, (True, ...))
def outer(n):
    return [n + each for each in range(n)]
class Thing:
    def method(self):
        return self.a + self.b
@micropython.viper
def fast(n: int) -> int:
    return n + 1
"""


def test_each_function_of_a_module_is_in_the_list_that_its_first_bytes_name():
    mpy = compile_modules({"a.py": SOURCE})["a.py"]
    functions, content = code_copies.functions_of(mpy), code_copies.pack({"a.mpy": mpy})
    assert len(functions) == 5  # with the comprehension, and the body of the class
    for code in functions:
        assert code in mpy
        (at,), listed = struct.unpack_from("<I", content, 4 * (sum(code[:8]) % 256)), []
        while at:
            following, length = struct.unpack_from("<2H", content, 4 * at)
            listed.append(content[4 * at + 4 :][:length])
            at = following
        assert code in listed
