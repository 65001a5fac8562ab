"""Reading the Pico's own board.py. This runs once, and is then dropped."""

import errno
import io
import sys

from firmware.device.board_checks import KEYS, MistakeError, check, for_pico_w, is_pico_w
from firmware.memory import manifest
from firmware.memory.modules import drop, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.device.board_checks import Board

_PATH = "/board.py"
_BYTE_ORDER_MARK = "\ufeff"
_WORDS = {"true": True, "false": False, "none": None, "TRUE": True, "FALSE": False, "NONE": None}


def _run(source: str) -> "dict[str, Any]":
    lines = [line.strip() for line in source.replace(_BYTE_ORDER_MARK, "").splitlines()]
    keys = [line.split("=")[0].strip().upper() for line in lines]
    for number, key in enumerate(keys, 1):
        if key in KEYS and keys.index(key) + 1 < number:  # Python would take the later in silence
            raise MistakeError(f"{key} is set a second time on line {number}")
    names: dict[str, Any] = {}
    try:
        exec("\n".join(lines), dict(_WORDS), names)
    except Exception as error:
        traceback = io.StringIO()
        sys.print_exception(error, traceback)
        number = int(traceback.getvalue().split('"<string>", line ')[1].split()[0].rstrip(","))
        line = lines[min(number, len(lines)) - 1]
        raise MistakeError(f"line {number}, `{line}`: {error}")
    return names


def _names() -> "dict[str, Any]":
    try:
        with open(_PATH, "rb") as file:
            return _run(file.read().decode())
    except UnicodeError:
        raise MistakeError("it is in an encoding that cannot be read: save it as UTF-8")
    except OSError as error:
        if error.errno != errno.ENOENT:
            raise
    names: dict[str, Any] = load(manifest.REFERENCE_BOARD).__dict__
    drop([manifest.REFERENCE_BOARD])
    return names


def read_board() -> "Board":
    """Without the file, the reference board. Raises MistakeError."""
    board: Board = {}
    for name, value in _names().items():
        if value is not None and not name.startswith("_") and name != "const":
            board[name.upper()] = _as_meant(value)
    check(board)
    return for_pico_w(board) if is_pico_w(sys.implementation._machine) else board


def _as_meant(value: object) -> object:
    if isinstance(value, float) and value % 1 == 0:
        return int(value)
    if isinstance(value, str):
        return value.strip().lower()
    return tuple(value) if isinstance(value, list) else value
