"""Board files, as the PC reads them: as data, which is checked before any of it reaches a Pico."""

import ast
import difflib
import io
import itertools
import re
import tokenize
from pathlib import Path
from typing import Any

from pico_hearts.errors import UserError
from pico_hearts.sources import source_path

Board = dict[str, Any]

REFERENCE = "waveshare_lcd_13"
BUTTON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")
LINK_KEYS = ("LINK_TX", "LINK_RX")

# Both controllers have this much memory, and this bit of MADCTL exchanges its columns and rows.
RAM_COLUMNS, RAM_ROWS = 240, 320
EXCHANGE = 0x20
# The fastest clock that each controller is run at in practice.
FASTEST_SPI_HZ = {"st7789": 62_500_000, "ili9341": 40_000_000}

_PIN_KEYS = (
    *("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT"),
    *BUTTON_KEYS,
    *("BUZZER", "BATTERY", "USB_SENSE"),
    *LINK_KEYS,
)
_VOLTAGE_KEYS = ("BATTERY_RANGE_MV", "BATTERY_EMPTY_MV", "BATTERY_FULL_MV")
_TYPES: dict[str, type] = {
    "CONTROLLER": str,
    **dict.fromkeys(("WIDTH", "HEIGHT", "MADCTL", "X_OFFSET", "Y_OFFSET", "SPI_HZ"), int),
    "INVERTED": bool,
    "SET_UP": tuple,
    **dict.fromkeys(_PIN_KEYS + _VOLTAGE_KEYS, int),
}
_TYPE_NAMES = {
    str: "a name in quotes",
    int: "a whole number",
    bool: "True or False",
    tuple: "a tuple of bytes",
}
_WINDOW_KEYS = ("HINT", "LAST_TRICK", "NEW_GAME", "BUZZER")
_OPTIONAL_KEYS = ("CS", "BACKLIGHT", *_WINDOW_KEYS, "BATTERY", "USB_SENSE", *_VOLTAGE_KEYS, *LINK_KEYS)

_GPIOS = range(30)
_ADC_GPIOS = range(26, 30)
_SPI_GPIOS = {"SCK": _GPIOS[2::4], "MOSI": _GPIOS[3::4]}
_UART_GPIOS = {"LINK_TX": _GPIOS[0::4], "LINK_RX": _GPIOS[1::4]}
_GPIOS_PER_SPI_BUS, _SPI_BUSES = 8, 2
_GPIOS_PER_PWM_SLICE, _PWM_SLICES = 2, 8
# Numbers that no real pin has.
_FIRST_VIRTUAL_GPIO = 100

_SMALLEST_SIDE = 240
_SLOWEST_SPI_HZ = 1_000_000
_LARGEST_BYTE = 0xFF
_BATTERY_RANGES_MV = (3000, 10_000)
# Reset and sleep, which need waits; then inversion, MADCTL and the pixel format, which would be overridden.
_DRIVER_COMMANDS = bytes.fromhex("01 10 11 20 21 36 3a")
_ESCAPED_BYTES = re.compile(r"(\\x[0-9a-fA-F]{2}|\\0)*")
# Python prints some bytes as characters, as in b"\xb75". These are far likelier to be numbers typed as text.
_TYPED_AS_TEXT = re.compile(
    rb"""[\s!-~]{2,}                    # B7 35
    | . ([ ,]* [0-9a-f]{2})+ [ ,]*      # \xb7 35
    | . ([ ,]+ .)+ [ ,]*                # \xc2, \x01
    | .* (x[0-9a-f]{2} .* | [ ][0-9a-f]{2})  # \xb7 0x35
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


class _MistakeError(Exception):
    """What is wrong with a board file, without the file's name."""


def board_names() -> list[str]:
    return sorted(path.stem for path in source_path("firmware/boards").glob("[!_]*.py"))


def load_board(name_or_path: str = REFERENCE) -> Board:
    """One of `board_names`, or a file like theirs. A part that the board lacks has no key."""
    names = board_names()
    path = source_path(f"firmware/boards/{name_or_path}.py") if name_or_path in names else Path(name_or_path)
    try:
        source = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{name_or_path} is in an encoding that cannot be read: save it as UTF-8.") from error
    except OSError as error:
        raise UserError(
            f"Cannot read the board file {name_or_path} ({error.strerror}): "
            f"give the path of one, or one of {', '.join(names)}."
        ) from error
    try:
        board = _parse(source)
        for check in (_check_keys, _check_pins, _check_panel, _check_battery):
            check(board)
    except _MistakeError as mistake:
        raise UserError(f"{name_or_path}: {mistake}.") from mistake
    return board


def board_source(board: Board) -> str:
    """The text of `firmware/board.py` for this board."""
    return "".join(f"{key} = {_literal(value)}\n" for key, value in board.items())


def _literal(value: object) -> str:
    if isinstance(value, tuple):
        return "(" + "".join(f"{_literal(step)}, " for step in value) + ")"
    if isinstance(value, bytes):
        return 'b"' + "".join(f"\\x{byte:02x}" for byte in value) + '"'
    return repr(value)


def for_window(board: Board) -> Board:
    """The board with virtual pins for the spare buttons and the buzzer that it lacks."""
    return {key: gpio for gpio, key in enumerate(_WINDOW_KEYS, _FIRST_VIRTUAL_GPIO)} | board


def _parse(source: str) -> Board:
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError) as error:
        raise _MistakeError(f"it is not valid Python: {str(error).replace('<unknown>, ', '')}") from error
    values: Board = {}
    for statement in statements:
        match statement:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Assign([ast.Name(key)], expression):
                if key in values:
                    raise _MistakeError(f"{key} is set a second time on line {statement.lineno}")
                if key == "SET_UP":
                    _check_set_up(source, statement, expression)
                values[key] = _value(key, expression)
            case _:
                raise _MistakeError(f"line {statement.lineno} is not of the form KEY = value")
    return {key: value for key, value in values.items() if value is not None}


def _value(key: str, expression: ast.expr) -> object:
    where = f"{key} on line {expression.lineno}"
    if key not in _TYPES:
        likely = difflib.get_close_matches(key.upper(), _TYPES, n=1)
        advice = f"the nearest is {likely[0]}" if likely else f"the keys are {', '.join(_TYPES)}"
        raise _MistakeError(f"{where} is an unknown key; {advice}")
    wrong_type = _MistakeError(f"{where} must be {_TYPE_NAMES[_TYPES[key]]}, not {ast.unparse(expression)}")
    try:
        value = ast.literal_eval(expression)
    except (TypeError, ValueError) as error:
        raise wrong_type from error
    if value is not None and type(value) is not _TYPES[key]:
        raise wrong_type
    return value


def _check_keys(board: Board) -> None:
    needed = [key for key in _TYPES if key not in _OPTIONAL_KEYS]
    if board.keys() & {"BATTERY", "USB_SENSE", *_VOLTAGE_KEYS}:
        needed += ["BATTERY", *_VOLTAGE_KEYS]
    if board.keys() & {*LINK_KEYS}:
        needed += LINK_KEYS
    if missing := [key for key in needed if key not in board]:
        raise _MistakeError(f"it has no value for {', '.join(missing)}")


def _check_between(board: Board, key: str, least: int, most: int, reason: str) -> None:
    if not least <= board[key] <= most:
        allowed = least if least == most else f"from {least} to {most}"
        raise _MistakeError(f"{key} = {board[key]} must be {allowed}, {reason}")


def _check_pins(board: Board) -> None:
    users: dict[int, str] = {}
    for key in filter(board.__contains__, _PIN_KEYS):
        _check_between(board, key, _GPIOS[0], _GPIOS[-1], "a GPIO number and not a place on the header")
        if (first := users.setdefault(board[key], key)) != key:
            raise _MistakeError(f"{first} and {key} both use GPIO {board[key]}")
    for key, gpios in (_SPI_GPIOS | _UART_GPIOS | {"BATTERY": _ADC_GPIOS}).items():
        if key in board and board[key] not in gpios:
            raise _MistakeError(f"{key} cannot be on GPIO {board[key]}, only on {_listed(gpios)}")
    if _spi_bus(board["SCK"]) != _spi_bus(board["MOSI"]):
        partners = [gpio for gpio in _SPI_GPIOS["MOSI"] if _spi_bus(gpio) == _spi_bus(board["SCK"])]
        raise _MistakeError(
            f"SCK and MOSI are on different SPI buses; this SCK needs MOSI on {_listed(partners)}"
        )
    if "LINK_TX" in board and uart_of(board["LINK_TX"]) != uart_of(board["LINK_RX"]):
        raise _MistakeError(
            f"LINK_TX and LINK_RX are on different UARTs; this LINK_TX goes with GPIO {board['LINK_TX'] + 1}"
        )
    if {"BUZZER", "BACKLIGHT"} <= board.keys() and _pwm_slice(board["BUZZER"]) == _pwm_slice(
        board["BACKLIGHT"]
    ):
        raise _MistakeError(
            "BUZZER and BACKLIGHT share a PWM slice, which has one frequency; move one of them"
        )


def _spi_bus(gpio: int) -> int:
    return gpio // _GPIOS_PER_SPI_BUS % _SPI_BUSES


def uart_of(gpio: int) -> int:
    """The UARTs take turns as the SPI buses do, but half a turn ahead."""
    return _spi_bus(gpio + _GPIOS_PER_SPI_BUS // 2)


def _pwm_slice(gpio: int) -> int:
    return gpio // _GPIOS_PER_PWM_SLICE % _PWM_SLICES


def _listed(gpios: range | list[int]) -> str:
    return f"{', '.join(map(str, gpios[:-1]))} or {gpios[-1]}"


def _check_panel(board: Board) -> None:
    controller = board["CONTROLLER"]
    if controller not in FASTEST_SPI_HZ:
        raise _MistakeError(
            f"CONTROLLER must be {' or '.join(map(repr, FASTEST_SPI_HZ))}, not {controller!r}"
        )
    _check_between(board, "SPI_HZ", _SLOWEST_SPI_HZ, FASTEST_SPI_HZ[controller], f"for an {controller}")
    _check_between(board, "MADCTL", 0, _LARGEST_BYTE, "one byte")
    across, down = (RAM_ROWS, RAM_COLUMNS) if board["MADCTL"] & EXCHANGE else (RAM_COLUMNS, RAM_ROWS)
    memory = f"the controller's memory, which is {across}x{down} with this MADCTL"
    for side, offset, room in (("WIDTH", "X_OFFSET", across), ("HEIGHT", "Y_OFFSET", down)):
        _check_between(board, side, _SMALLEST_SIDE, room, f"to hold the layout and fit {memory}")
        _check_between(board, offset, 0, room - board[side], f"for {side} to fit {memory}")


def _check_set_up(source: str, statement: ast.stmt, steps: ast.expr) -> None:
    """This reads the text, since the value no longer shows how a step was typed."""
    _check_commas(ast.get_source_segment(source, statement) or "", statement.lineno)
    for node in steps.elts if isinstance(steps, ast.Tuple) else ():
        where, typed = f"on line {node.lineno}", ast.get_source_segment(source, node) or ""
        step = node.value if isinstance(node, ast.Constant) else None
        if not (isinstance(step, bytes) and step):
            raise _MistakeError(
                f"each step of SET_UP must be bytes that start with a command, not {typed} {where}"
            )
        if _is_typed_as_text(step, typed):
            raise _MistakeError(
                f"the SET_UP step {typed} {where} would be sent as text; "
                r'write each byte as \x and two digits, with nothing between them, as in b"\xb7\x35"'
            )
        if step[0] in _DRIVER_COMMANDS:
            raise _MistakeError(f"SET_UP must leave command {step[0]:#04x} to the driver, {where}")


def _tokens(text: str) -> list[tokenize.TokenInfo]:
    found = tokenize.generate_tokens(io.StringIO(text).readline)
    return [token for token in found if token.type not in (tokenize.COMMENT, tokenize.NL)]


def _check_commas(statement: str, first_line: int) -> None:
    """Python joins bytes that have no comma between them. Only in brackets of their own is that meant."""
    depth = 0
    for token, following in itertools.pairwise(_tokens(statement)):
        depth += (token.exact_type == tokenize.LPAR) - (token.exact_type == tokenize.RPAR)
        ends_step = token.exact_type in (tokenize.STRING, tokenize.RPAR)
        if depth <= 1 and ends_step and following.exact_type in (tokenize.STRING, tokenize.LPAR):
            raise _MistakeError(
                f"SET_UP needs a comma after the step on line {first_line + token.end[0] - 1}; "
                "to continue one step over several lines, put it in brackets"
            )


def _is_typed_as_text(step: bytes, typed: str) -> bool:
    pieces = [token.string for token in _tokens(f"({typed})") if token.type == tokenize.STRING]
    spelling = "".join(piece[1:].strip(piece[-1]) for piece in pieces)
    if _ESCAPED_BYTES.fullmatch(spelling):
        return False
    return spelling != repr(step)[2:-1] or bool(_TYPED_AS_TEXT.fullmatch(step))


def _check_battery(board: Board) -> None:
    if "BATTERY" in board:
        range_key, empty_key, full_key = _VOLTAGE_KEYS
        _check_between(board, range_key, *_BATTERY_RANGES_MV, "the battery's voltage when the pin has 3.3 V")
        _check_between(board, full_key, 1, board[range_key], f"within {range_key}")
        _check_between(board, empty_key, 0, board[full_key] - 1, f"below {full_key}")
