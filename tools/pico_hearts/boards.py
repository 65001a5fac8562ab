"""Board files, as the PC reads them."""

import runpy
from typing import Any

from pico_hearts.sources import source_path

Board = dict[str, Any]

REFERENCE = "waveshare_lcd_13"
BUTTON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")


def load_board(name: str = REFERENCE) -> Board:
    values = runpy.run_path(str(source_path(f"firmware/boards/{name}.py")))
    return {key: value for key, value in values.items() if key.isupper()}


def board_source(board: Board) -> str:
    """The text of `firmware/board.py` for this board."""
    return "".join(f"{key} = {value!r}\n" for key, value in board.items())
