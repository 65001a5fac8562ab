"""The Pico's own board.py, and the buttons at power-on."""

import pytest

from pico_hearts.boards import REFERENCE, find_board
from pico_hearts.chip import Emulator, flash_with

TEXT = find_board(REFERENCE).read_bytes()


def test_with_no_board_file_the_reference_board_is_used(board, game_files):
    files = {path: content for path, content in game_files.items() if path != "board.py"}
    with Emulator(board, flash_with(files)) as pico:
        pico.await_line("ready")
        assert (pico.picture().max(), pico.faults) == (255, [])


def test_a_pin_is_changed_by_editing_it(board, game_files):
    edited = TEXT.replace(b"DOWN = 18", b"DOWN = 22")
    with Emulator(board | {"DOWN": 22}, flash_with(game_files | {"board.py": edited})) as pico:
        pico.await_line("ready")
        pico.run(1000)
        before = pico.picture()
        pico.press("DOWN", 500)
        assert (pico.picture() != before).any()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (b"DC = 9", "board.py: CS and DC both use GPIO 9."),
        (b"DC = GP8", "board.py: line 15, `DC = GP8`: name 'GP8' isn't defined."),
    ],
)
def test_a_mistake_is_named_on_the_console_and_leaves_the_prompt(board, game_files, typed, message):
    with Emulator(board, flash_with(game_files | {"board.py": TEXT.replace(b"DC = 8", typed)})) as pico:
        pico.await_line("MicroPython")
        assert pico.console[0] == message


@pytest.mark.parametrize(
    ("held", "line"), [("A", "A is held"), ("B", "self-test: UP"), ("AB", "self-test: UP")]
)
def test_a_held_at_power_on_gives_the_prompt_and_b_the_self_test(board, game_files, held, line):
    with Emulator(board, flash_with(game_files)) as pico:
        for button in held:
            pico.hold(button)
        pico.run(1500)
        pico.press("UP")
        pico.await_line(line, 500)
        assert pico.output.endswith(b">>> ") == (held == "A")
