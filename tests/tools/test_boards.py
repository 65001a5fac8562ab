import os
import re

import pytest

from pico_hearts.boards import BUTTON_KEYS, board_names, board_source, for_window, load_board
from pico_hearts.cli import main
from pico_hearts.errors import UserError
from pico_hearts.sources import source_path

TEXT = source_path("firmware/boards/picosystem.py").read_text(encoding="utf-8")
LINE_AFTER_THE_LAST = TEXT.count("\n") + 1


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.py"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_board(str(path))

    return load


def test_there_are_seven_boards():
    assert board_names() == [
        "breadboard_ili9341",
        "pico_gameboy",
        "picoboy_color",
        "picosystem",
        "sprig",
        "waveshare_lcd_114",
        "waveshare_lcd_13",
    ]


@pytest.mark.parametrize("name", board_names())
def test_the_source_for_the_pico_holds_the_same_board(load, name):
    assert load(board_source(load_board(name))) == load_board(name)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.rstrip(),
        TEXT + "# Größe: 1,54 Zoll\nNEW_GAME = None\n",
    ],
    ids=["BOM", "CRLF", "both", "no last newline", "a comment and a None"],
)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(load, content):
    assert load(content) == load_board("picosystem")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"A": 30}, "A = 30 must be from 0 to 29"),
        ({"DC": -1}, "DC = -1 must be from 0 to 29"),
        ({"B": 9}, "DC and B both use GPIO 9"),
        ({"BUZZER": 18}, "A and BUZZER both use GPIO 18"),
        ({"SCK": 3}, "SCK cannot be on GPIO 3, only on 2, 6, 10, 14, 18, 22 or 26"),
        ({"MOSI": 2}, "MOSI cannot be on GPIO 2, only on 3, 7, 11, 15, 19, 23 or 27"),
        ({"MOSI": 15}, "different SPI buses; this SCK needs MOSI on 3, 7, 19 or 23"),
        ({"LINK_TX": 0}, "no value for LINK_RX"),
        ({"LINK_TX": 1, "LINK_RX": 0}, "LINK_TX cannot be on GPIO 1, only on 0, 4, 8, 12, 16, 20, 24 or 28"),
        ({"LINK_TX": 0, "LINK_RX": 25}, "different UARTs; this LINK_TX goes with GPIO 1"),
        ({"BATTERY": 25}, "BATTERY cannot be on GPIO 25, only on 26, 27, 28 or 29"),
        ({"BUZZER": 13}, "BUZZER and BACKLIGHT share a PWM slice"),
        ({"BUZZER": 28}, "BUZZER and BACKLIGHT share a PWM slice"),
        ({"BUZER": 3}, "is an unknown key; the nearest is BUZZER"),
        ({"hint": 3}, "HINT is set a second time"),
        ({"ZZZ": 3}, "is an unknown key; the keys are CONTROLLER, "),
        ({"UP": None, "DC": None}, "no value for DC, UP"),
        ({"BATTERY_FULL_MV": None}, "no value for BATTERY_FULL_MV"),
        ({"BATTERY": None}, "no value for BATTERY."),
        ({"WIDTH": "240"}, "WIDTH on line 3 must be a whole number, not '240'"),
        ({"WIDTH": True}, "WIDTH on line 3 must be a whole number, not True"),
        ({"SPI_HZ": 62.5}, "SPI_HZ on line 9 must be a whole number"),
        ({"INVERTED": 1}, "INVERTED on line 8 must be True or False"),
        ({"CONTROLLER": "ssd1306"}, "CONTROLLER must be 'ili9341', 'st7735' or 'st7789', not 'ssd1306'"),
        ({"CONTROLLER": "st7735", "SPI_HZ": 15_000_000}, "MADCTL must have 0x20"),
        (
            {"CONTROLLER": "st7735", "SPI_HZ": 15_000_000, "MADCTL": 0x60},
            "WIDTH = 240 must be from 160 to 162",
        ),
        ({"CONTROLLER": "ili9341"}, "SPI_HZ = 62500000 must be from 1000000 to 40000000"),
        ({"SPI_HZ": 62}, "SPI_HZ = 62 must be from"),
        ({"MADCTL": 256}, "MADCTL = 256 must be from 0 to 255"),
        ({"HEIGHT": 127}, "HEIGHT = 127 must be from 128 to 320"),
        ({"WIDTH": 320}, "WIDTH = 320 must be from 160 to 240, "),
        ({"MADCTL": 0x60, "HEIGHT": 280}, "HEIGHT = 280 must be from 128 to 240, "),
        ({"X_OFFSET": 1}, "X_OFFSET = 1 must be 0, "),
        ({"Y_OFFSET": 81}, "Y_OFFSET = 81 must be from 0 to 80"),
        ({"SET_UP": b"\x13"}, "must be a tuple of bytes"),
        ({"SET_UP": ("13",)}, "each step of SET_UP must be bytes"),
        ({"SET_UP": (b"",)}, "each step of SET_UP must be bytes"),
        ({"SET_UP": (b"\x11",)}, "SET_UP must leave command 0x11 to the driver"),
        ({"BATTERY_RANGE_MV": 3}, "BATTERY_RANGE_MV = 3 must be from"),
        ({"BATTERY_RANGE_MV": 3300}, "BATTERY_FULL_MV = 4100 must be from 1 to 3300"),
        ({"BATTERY_EMPTY_MV": 4100}, "BATTERY_EMPTY_MV = 4100 must be from 0 to 4099"),
    ],
)
def test_a_wrong_value_is_refused_by_name(load, changes, message):
    with pytest.raises(UserError, match=r"mine\.py: .*" + re.escape(message)):
        load(board_source(load_board("picosystem") | changes))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("A = 3", "A is set a second time on line {}"),
        ("NEW_GAME = = 3", "not valid Python: invalid syntax (line {})"),
        ("NEW_GAME = GP3", "NEW_GAME on line {} must be a whole number, not GP3"),
        ("NEW_GAME = Pin(3)", "NEW_GAME on line {} must be a whole number, not Pin(3)"),
        ("NEW_GAME = {[]}", "NEW_GAME on line {} must be a whole number"),
        ("NEW_GAME = 1 // 0", "NEW_GAME on line {} must be a whole number, not 1 // 0"),
        ("NEW_GAME = 1 << -1", "NEW_GAME on line {} must be a whole number, not 1 << -1"),
        ("NEW_GAME = 9**9**9", "NEW_GAME on line {} must be a whole number, not 9**9**9"),
        ("NEW_GAME = 1 << 4_000_000_000", "NEW_GAME on line {} must be a whole number of at most 32 bits"),
        ("NEW_GAME = 1e999", "NEW_GAME on line {} must be a whole number of at most 32 bits"),
        ("NEW_GAME = 1, 2", "NEW_GAME on line {} must be a whole number, not 1, 2"),
        ("NEW_GAME: 3", "line {} is not of the form KEY = value"),
        ("import machine", "line {} is not of the form KEY = value"),
    ],
)
def test_a_wrong_line_is_refused_by_number(load, line, message):
    with pytest.raises(UserError, match=re.escape(message.format(LINE_AFTER_THE_LAST))):
        load(TEXT + line)


GATE_STEP = r'b"\xb7\x14"'
GATE_LINE = TEXT[: TEXT.index(GATE_STEP)].count("\n") + 1


@pytest.mark.parametrize(
    "step",
    [
        *('b"B7 35"', 'b"0xb7, 0x35"', 'b"b735"', 'b"183 53"', 'b"13"', 'b"/xb7/x35"', 'b"xb7x35"'),
        *(r'b"\\xb7\\x35"', r'rb"\xb7\x35"', r'b"\0xb7\0x35"', r'b"\b7\35"', r'b"\xb7x35"', r'b"\xb735"'),
        *(r'b"\xb7 35"', r'b"\xb7, 0x35"', r'b"\xb7 \x35"', r'b"\xc2,\x01"', r'b"\xb2\x0c\x0c 00"'),
        *('"B7 35"', r'"\xb7\x35"', "0xB7, 0x35", "[0xB7, 0x35]", "bytes([0xB7])", 'b""'),
    ],
)
def test_a_mistyped_step_is_refused_by_its_line(load, step):
    with pytest.raises(UserError, match=rf"SET_UP .*on line {GATE_LINE}\b"):
        load(TEXT.replace(GATE_STEP, step))


@pytest.mark.parametrize("steps", [GATE_STEP, rf'{GATE_STEP} b"\x13",', rf'({GATE_STEP}) (b"\x13"),'])
def test_a_missing_comma_is_refused_by_its_line(load, steps):
    with pytest.raises(UserError, match=f"comma after the step on line {GATE_LINE};"):
        load(TEXT.replace(GATE_STEP + ",", steps))


@pytest.mark.parametrize(
    "step", [r"B'\xB7\x14'", r'b"""\xb7\x14"""', '(b"\\xb7"  # gate\n b"\\x14")'], ids=range(3)
)
def test_other_ways_to_write_a_step_read_the_same(load, step):
    assert load(TEXT.replace(GATE_STEP, step)) == load_board("picosystem")


@pytest.mark.parametrize("name", board_names())
def test_steps_as_python_prints_them_read_the_same(load, name):
    board = load_board(name)
    assert load("".join(f"{key} = {value!r}\n" for key, value in board.items())) == board


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(('"st7789"', name) for name in ('"ST7789"', "' St7789 '", "ST7789", "\u201cst7789\u201d")),
        *(("CONTROLLER", key) for key in ("controller", "Controller", "  CONTROLLER", "CONTROLLER: str")),
        *(("0x04", number) for number in ("0x02 + 0x01 + 1", "0x04 | 0", "(1 << 2)", "0b100", "const(4)")),
        *(("62_500_000", hz) for hz in ("62,500,000", "62.5e6", "125_000_000 // 2", "62_500 * 1000")),
        ("Y_OFFSET = 0", "Y_OFFSET = 320 - 240 - 80"),
        ("True", "true"),
        (" = ", "\xa0=\t"),
        ("\n", "\r"),
        ("\n", " \n\t"),
        ("\nSCK", "\nfrom micropython import const\nNEW_GAME = none\nSCK"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(load, clean, typed):
    assert clean in TEXT
    assert load(TEXT.replace(clean, typed)) == load_board("picosystem")


def test_the_steps_may_be_a_list(load):
    assert load(TEXT.replace("SET_UP = (", "SET_UP = [").replace("\n)", "\n]")) == load_board("picosystem")


def test_madctl_may_be_the_sum_of_its_bits(load):
    text = source_path("firmware/boards/waveshare_lcd_13.py").read_text(encoding="utf-8")
    assert load(re.sub("MADCTL = .*", "MADCTL = 0x40 + 0x20 + 0x10", text)) == load_board()


@pytest.mark.parametrize("name", ["PicoSystem", "picosystem.py", "Pico-Gameboy"])
def test_a_boards_name_may_be_spelled_in_another_way(name):
    assert load_board(name) == load_board("pico_gameboy" if "-" in name else "picosystem")


def test_a_file_of_the_users_comes_before_a_board_of_a_like_name(tmp_path, monkeypatch):
    (tmp_path / "picosystem.py").write_text(TEXT + "NEW_GAME = 3")
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert load_board("picosystem.py")["NEW_GAME"] == load_board("~/picosystem.py")["NEW_GAME"] == 3


PAST_A_LIMIT = {
    "huge": ("#" * 65_536, "over 64 KB"),
    "some brackets": ("(" * 51 + "3" + ")" * 51, "limit is 50 levels"),
    "many brackets": ("[" * 30_000 + "]" * 30_000, "limit is 50 levels"),
    "some signs": ("-" * 60 + "3", "limit is 50 levels"),
    "many signs": ("-" * 60_000 + "3", "limit is 50 levels"),
    "a long sum": ("0+" * 30_000 + "3", "limit is 50 levels"),
    "attributes": ("a." * 30_000 + "a", "limit is 50 levels"),
    "a long number": ("0x" + "f" * 60_000, "at most 32 bits"),
    "a long name": ("x" * 60_000, "must be a whole number"),
}


@pytest.mark.parametrize(("value", "limit"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_in_one_short_line(tmp_path, monkeypatch, capsys, value, limit):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(f"{TEXT}NEW_GAME = {value}")
    assert main(["build", "--board", "mine.py"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert limit in line
    assert len(line) < 150


@pytest.mark.skipif(os.name != "posix", reason="needs a device and a named pipe")
def test_a_file_with_no_end_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in ("/dev/zero", tmp_path / "pipe"):
        with pytest.raises(UserError, match=r"not an ordinary file.*64 KB"):
            load_board(str(path))


def test_the_file_is_not_run(load, tmp_path):
    witness = tmp_path / "ran"
    with pytest.raises(UserError, match="NEW_GAME"):
        load(TEXT + f"NEW_GAME = open({str(witness)!r}, 'w').write('x')")
    assert not witness.exists()


def test_a_file_in_another_encoding_is_told_which_to_use(load):
    with pytest.raises(UserError, match="save it as UTF-8"):
        load(TEXT.encode("utf-16"))


def test_an_unknown_board_is_answered_with_the_known_ones():
    with pytest.raises(UserError, match=r"board file thumby .*picosystem, sprig"):
        load_board("thumby")


def test_the_window_gains_what_a_board_lacks_and_keeps_its_pins():
    board = load_board("pico_gameboy")
    whole = for_window(board)
    assert board.items() <= whole.items()
    assert len({whole[key] for key in (*BUTTON_KEYS, "BUZZER")}) == len(BUTTON_KEYS) + 1
    assert "BUZZER" in for_window(load_board())
