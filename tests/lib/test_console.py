from types import SimpleNamespace

import pytest

from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.console import ConsoleInput
from pico_hearts.desktop.interpreter import Interpreter


class Terminal:
    def __init__(self):
        keyboard = ConsoleInput(Clock())
        self.type_line = keyboard.type_line
        self._load = Interpreter(
            {"select": keyboard.select, "sys": SimpleNamespace(stdin=keyboard.stdin)}, {}
        ).load

    def listen(self):
        self._typed = self._load("lib.typed").Typed()

    def drain(self):
        """Gives how many calls said that there may be more."""
        return sum(iter(self._load("lib.console").drain, False))

    def lines(self):
        self.drain()
        return list(iter(self._typed.take_line, None))


@pytest.fixture
def terminal():
    return Terminal()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("don\u2019t d\u00e9j\u00e0", [b"don\xe2\x80\x99t d\xc3\xa9j\xc3\xa0"]),
        ("half \ud83d", [b"half ?"]),
        ("one\r\n\r\ntwo\r", [b"one", b"two"]),
        ("x" * 5000 + "\nnext", [b"x" * 128, b"next"]),
        ("\n".join(map(str, range(1000))), [b"0", b"1", b"2"]),
    ],
    ids=["UTF-8", "no character", "line ends", "long", "many"],
)
def test_lines_come_as_they_were_typed_within_bounds(terminal, text, lines):
    terminal.listen()
    terminal.type_line(text)
    assert terminal.lines() == lines


def test_what_was_typed_before_a_table_is_not_said_at_it(terminal):
    terminal.type_line("private")
    terminal.drain()
    terminal.listen()
    terminal.type_line("hello")
    assert terminal.lines() == [b"hello"]


def test_a_flood_is_read_in_small_pieces(terminal):
    terminal.type_line("x" * 319)
    assert terminal.drain() == 10
