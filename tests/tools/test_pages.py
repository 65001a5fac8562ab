"""The files that the Pico reads in place: how they are written, and how it finds them in littlefs."""

import collections
import io
import random
from types import SimpleNamespace

import pytest
from littlefs import LittleFS, UserContext

from pico_hearts.building import archive, name_pool, pages
from pico_hearts.building.compiler import compile_modules
from pico_hearts.building.mpy_file import functions_of
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.errors import UserError
from tests.support.littlefs_flash import as_os_error

BLOCKS = 120


class Watched(UserContext):
    def read(self, config, block, offset, size):
        self.last_read = block
        return super().read(config, block, offset, size)


def pages_module(versions, words_of=lambda last_block, size: [7, last_block, size]):
    """`firmware.memory.pages`, on a flash where the file has had each of these contents.

    tests/chip has the real open file, whose words `words_of` stands for.
    """
    context = Watched(BLOCKS * pages.PAGE)
    files = LittleFS(context, block_size=pages.PAGE, block_count=BLOCKS, prog_size=256, read_size=32)
    files.mkdir("firmware")
    for content in versions:
        for path, part in pages.in_parts("data", content).items():
            with files.open(path, "wb") as file:
                file.write(part)
    memory = collections.defaultdict(int)

    def open_file(path, mode):
        with as_os_error(), files.open(path, mode, buffering=0) as file:
            content = file.read()
        memory.update({4 * at: word for at, word in enumerate(words_of(context.last_read, len(content)))})
        return io.BytesIO(content)

    stand_ins = {
        "rp2": SimpleNamespace(Flash=lambda: context.buffer),
        "machine": SimpleNamespace(mem32=memory),
    }
    return Interpreter(stand_ins, {"open": open_file, "id": lambda _: 0}).load("firmware.memory.pages")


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


def test_other_words_that_equal_the_size_are_not_taken_for_it():
    content = noise(1, 3)
    reader = pages_module([content], lambda block, size: [-2, size, 1 << 29, size, 0, size, block, size])
    flash, starts = reader.map_pages("data")
    assert flash[starts[0] : starts[0] + pages.ROOM] == content[: pages.ROOM]


def test_a_file_that_is_laid_out_otherwise_is_refused():
    with pytest.raises(ValueError, match="/firmware/data is not where littlefs would keep it"):
        pages_module([noise(1, 3)], lambda block, size: [size, block]).map_pages("data")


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
    assert archive.FUNCTION.size == code._LISTED_SIZE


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


def test_wherever_a_module_starts_its_listed_functions_lie_whole_in_a_page():
    mpy = compile_modules({"a.py": SOURCE})["a.py"]
    functions = functions_of(mpy)
    # With the comprehension, and the body of the class.
    assert [function.inner_count for function in functions] == [1, 0, 1, 0, 0]
    assert [function.is_viper for function in functions] == [False] * 4 + [True]
    for start in range(pages.ROOM - 2 * len(mpy), pages.PAGE + 4):
        content, list_at = archive.laid_out(mpy, start)
        part = bytes(start) + content
        assert [each[2:] for each in functions_of(content)] == [each[2:] for each in functions]
        *listed, end = archive.FUNCTION.iter_unpack(part[list_at:])
        assert (end, list_at % 2) == ((0, 0, 0), 0)
        assert list_at % pages.PAGE + len(part[list_at:]) <= pages.ROOM
        for (at, length, inner_count), function in zip(listed, functions, strict=True):
            assert (part[at : at + length], inner_count) == (function.code, function.inner_count)
            assert at % pages.PAGE + length <= pages.ROOM
            assert at % 4 == 0 or not function.is_viper


def test_a_function_that_fits_no_page_is_refused():
    mpy = compile_modules({"a.py": b"def long(n):\n" + b"    n += n * n\n" * 900})["a.py"]
    with pytest.raises(UserError, match=r"A function of \d+ bytes is too large for the Pico: split it"):
        archive.archived({"a.mpy": mpy})
