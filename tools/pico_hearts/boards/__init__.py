"""Board files, as the PC reads them: as data, which is checked before any of it reaches a Pico."""

import os
from pathlib import Path

from pico_hearts.boards.checks import (
    BUTTON_KEYS,
    CONTROLLERS,
    EXCHANGE,
    LINK_KEYS,
    Board,
    MistakeError,
    check,
    for_pico_w,
    is_pico_w,
    uart_of,
)
from pico_hearts.boards.text import Text
from pico_hearts.boards.values import read_values
from pico_hearts.errors import UserError
from pico_hearts.sources import source_path
from pico_hearts.user_files import KB, read_limited

__all__ = (
    "BUTTON_KEYS",
    "CONTROLLERS",
    "EXCHANGE",
    "LINK_KEYS",
    "REFERENCE",
    "Board",
    "MistakeError",
    "board_names",
    "board_source",
    "find_board",
    "for_pico_w",
    "for_window",
    "is_pico_w",
    "load_board",
    "uart_of",
)

REFERENCE = "waveshare_lcd_13"

_LARGEST_FILE_BYTES = 64 * KB
# Numbers that no real pin has.
_FIRST_VIRTUAL_GPIO = 100
_WINDOW_KEYS = ("HINT", "LAST_TRICK", "NEW_GAME", "BUZZER")
_HEADING = "# The wiring of Pico Hearts. Pins are GPIO numbers. After a change, restart the Pico.\n"


def board_names() -> list[str]:
    return sorted(path.stem for path in source_path("firmware/boards").glob("[!_]*.py"))


def find_board(name_or_path: str) -> Path:
    """A board's name may be spelled in another way, unless there is a file of that name."""
    path = Path(os.path.expanduser(name_or_path))
    name = name_or_path.strip().lower().replace("-", "_").removesuffix(".py")
    if name in board_names() and (name == name_or_path or not path.is_file()):
        return source_path(f"firmware/boards/{name}.py")
    return path


def load_board(name_or_path: str = REFERENCE) -> Board:
    """One of `board_names`, or a file like theirs. A part that the board lacks has no key."""
    try:
        board = read_values(Text(read_limited(find_board(name_or_path), "a board file", _LARGEST_FILE_BYTES)))
        check(board)
    except OSError as error:
        raise UserError(
            f"Cannot read the board file {name_or_path} ({error.strerror}): "
            f"give the path of one, or one of {', '.join(board_names())}."
        ) from error
    except MistakeError as mistake:
        raise UserError(f"{name_or_path}: {mistake}.") from mistake
    return board


def board_source(board: Board) -> str:
    """The text of the Pico's board.py."""
    spelt = {key: hex(value) if key == "MADCTL" else _literal(value) for key, value in board.items()}
    return _HEADING + "".join(f"{key} = {value}\n" for key, value in spelt.items())


def _literal(value: object) -> str:
    if isinstance(value, tuple):
        return "(\n" + "".join(f"    {_literal(step)},\n" for step in value) + ")"
    if isinstance(value, bytes):
        return 'b"' + "".join(f"\\x{byte:02x}" for byte in value) + '"'
    return repr(value)


def for_window(board: Board) -> Board:
    """The board with virtual pins for the spare buttons and the buzzer that it lacks."""
    return {key: gpio for gpio, key in enumerate(_WINDOW_KEYS, _FIRST_VIRTUAL_GPIO)} | board
