"""From power-on to the app: reading the board, and choosing the layout before anything that asks it."""

import time

from machine import Pin

from display import layout
from firmware.memory import manifest
from firmware.memory.modules import drop, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from firmware.app import App
    from firmware.device.board_checks import Board

_HELD_MS = 300  # longer than a tap that is meant for the title


def _is_prompt_wanted(board: "Board") -> bool:
    """With B down too the self-test is, which may be to find out why A is always down."""
    a, b = (Pin(board[key], Pin.IN, Pin.PULL_UP) for key in ("A", "B"))
    for _ in range(_HELD_MS):
        time.sleep_ms(1)
        if a.value() or not b.value():
            return False
    return True


def start(bands: "Sequence[array[int]]", has_prompt: bool) -> "App | None":
    """None leaves the Pico at its prompt, and the console has said why."""
    brought: list[str] = []
    try:
        board: Board = load(manifest.BOARD_FILE, brought).read_board()
    except ValueError as mistake:
        print(f"board.py: {mistake}.")
        return None
    if has_prompt and _is_prompt_wanted(board):
        print("A is held, so the game is not started.")
        return None
    layout.fit_to(board["WIDTH"], board["HEIGHT"])
    app: App = load("firmware.app").App(bands, board)
    drop(brought)  # only now, since the wiring uses the checks too
    return app
