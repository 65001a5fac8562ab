"""The Pico's reading of board.py, under real MicroPython."""

import json
import subprocess

import pytest

from pico_hearts.boards import board_names, find_board, for_pico_w, load_board
from tests.support.micropython_game import SCRIPTS, write_slimmed_game

TEXT = find_board("sprig").read_bytes()


@pytest.fixture(scope="module")
def read(micropython, tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    write_slimmed_game(folder)

    def read(content):
        (folder / "typed.py").write_bytes(content)
        done = subprocess.run(
            [micropython, SCRIPTS / "board_script.py"], cwd=folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return read


def as_json(board):
    return board | {"SET_UP": [list(step) for step in board["SET_UP"]]}


@pytest.mark.parametrize("name", board_names())
def test_each_boards_file_gives_what_it_gives_on_the_pc(read, name):
    assert read(find_board(name).read_bytes()) == as_json(load_board(name))


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + TEXT.replace(b"\n", b"\r\n"),
        TEXT.replace(b"\n", b"\r").rstrip(),
        TEXT.replace(b"\nDC = 22", b"\n  dc = 22  # gr\xc3\xbcn") + b"NEW_GAME = None",
        TEXT.replace(b"False", b"false").replace(b'"st7735"', b'"ST7735"').replace(b"30_000_000", b"30e6"),
        b"from micropython import const\n" + TEXT.replace(b"0x60", b"const(0x40 | 0x20)"),
    ],
    ids=["BOM and CRLF", "CR", "indented and in lower case", "other spellings", "const"],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(read, content):
    assert read(content) == as_json(load_board("sprig"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"DC = 22", b"DC = 20", "CS and DC both use GPIO 20"),
        (b"DC = 22", b"DC = 40", "DC = 40 must be from 0 to 29"),
        (b"DC = 22", b'DC = "22"', "DC must be a whole number, not '22'"),
        (b"DC = 22", b"", "it has no value for DC"),
        (b"DC = 22", b"DC = GP22", "line 15, `DC = GP22`: name 'GP22' isn't defined"),
        (b"DC = 22", b"DC = = 22", "line 15, `DC = = 22`: invalid syntax"),
        (b"DC = 22", b"DC = 22\nDC = 21", "DC is set a second time on line 16"),
        (b"BACKLIGHT", b"BACKLITE", "BACKLITE is an unknown key"),
        (b"30_000_000", b"30,000,000", "SPI_HZ must be a whole number, not (30, 0, 0)"),
        (b'"st7735"', b'"st7753"', "CONTROLLER must be 'ili9341', 'st7735' or 'st7789', not 'st7753'"),
        (rb'b"\xb4\x07"', b'b"B4 07"', "the SET_UP step b'B4 07' would be sent as text"),
        (rb'b"\xb4\x07"', rb'b"\x11"', "SET_UP must leave command 0x11 to the driver"),
    ],
)
def test_a_mistake_is_named_by_its_key(read, old, new, message):
    assert read(TEXT.replace(old, new)).startswith(message)


def test_a_pico_w_does_without_the_pins_by_which_a_pico_senses_its_supply():
    sprig = load_board("sprig")
    assert sprig.keys() - for_pico_w(sprig).keys() == {"BATTERY", "USB_SENSE"}
