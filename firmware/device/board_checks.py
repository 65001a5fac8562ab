"""Whether a board's values suit each other, the Pico and the panel.

The PC's tools run this file too, so it imports nothing.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Board = dict[str, Any]

BUTTON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")
LINK_KEYS = ("LINK_TX", "LINK_RX")
_PANEL_KEYS = (
    "CONTROLLER",
    "WIDTH",
    "HEIGHT",
    "MADCTL",
    "X_OFFSET",
    "Y_OFFSET",
    "SPI_HZ",
    "INVERTED",
    "SET_UP",
)
_WIRE_KEYS = ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT")
PIN_KEYS = _WIRE_KEYS + BUTTON_KEYS + ("BUZZER", "BATTERY", "USB_SENSE") + LINK_KEYS
_VOLTAGE_KEYS = ("BATTERY_RANGE_MV", "BATTERY_EMPTY_MV", "BATTERY_FULL_MV")
KEYS = _PANEL_KEYS + PIN_KEYS + _VOLTAGE_KEYS
_NEEDED_KEYS = _PANEL_KEYS + ("SCK", "MOSI", "DC", "UP", "DOWN", "LEFT", "RIGHT", "A", "B")
# Any other key's is a whole number.
_TYPES = {
    "CONTROLLER": (str, "a name"),
    "INVERTED": (bool, "True or False"),
    "SET_UP": (tuple, "a tuple of bytes"),
}

# Each one's columns and rows of memory, and the fastest clock that it is run at in practice.
CONTROLLERS = {
    "st7789": (240, 320, 62_500_000),
    "st7735": (132, 162, 31_250_000),
    "ili9341": (240, 320, 40_000_000),
}
EXCHANGE = 0x20  # the bit of MADCTL that exchanges columns and rows
# Reset and sleep, which need waits; then inversion, MADCTL and the pixel format, which would be overridden.
_DRIVER_COMMANDS = (0x01, 0x10, 0x11, 0x20, 0x21, 0x36, 0x3A)
_HEXADECIMAL_TEXT, _SHORTEST_TEXT = b"0123456789abcdefx, ", len("B7 35")

_GPIOS, _FIRST_ADC_GPIO = 30, 26
# SPI and the UARTs have each of their signals on every fourth pin, from this one.
_FIRST_GPIOS = {"SCK": 2, "MOSI": 3, "LINK_TX": 0, "LINK_RX": 1}
_GPIOS_PER_SPI_BUS, _SPI_BUSES = 8, 2
_GPIOS_PER_PWM_SLICE, _PWM_SLICES = 2, 8
_RADIO_GPIOS = (23, 24, 25, 29)
_PICOS_OWN_SENSES = {"BATTERY": 29, "USB_SENSE": 24}

_SMALLEST_WIDTH, _SMALLEST_HEIGHT = 160, 128
_SLOWEST_SPI_HZ = 1_000_000
_LARGEST_BYTE = 0xFF
_LEAST_RANGE_MV, _MOST_RANGE_MV = 3000, 10_000


class MistakeError(ValueError):
    """What is wrong with a board file, without the file's name."""


def check(board: "Board") -> None:
    """A part that the board lacks has no key."""
    for step in (_check_keys, _check_pins, _check_panel, _check_set_up, _check_battery):
        step(board)


def type_of(key: str) -> tuple[type, str]:
    """Of its value, and in words."""
    return _TYPES.get(key, (int, "a whole number"))


def is_pico_w(machine: str) -> bool:
    """Or a Pico 2 W, whose radio is on the same pins. `machine` is as `sys.implementation` has it."""
    return "Pico" in machine and "W with RP2" in machine


def for_pico_w(board: "Board") -> "Board":
    """Without the pins by which a plain Pico senses its supply. Any other of the radio's is a mistake."""
    board = {key: value for key, value in board.items() if _PICOS_OWN_SENSES.get(key) != value}
    if taken := [f"{key} = {board[key]}" for key in PIN_KEYS if board.get(key) in _RADIO_GPIOS]:
        raise MistakeError(
            "on a Pico W, GP23, GP24, GP25 and GP29 are the radio's, and the board file has "
            + ", ".join(taken)
            + ": use other pins, or leave out those parts"
        )
    return board


def _check_keys(board: "Board") -> None:
    for key, value in board.items():
        if key not in KEYS:
            raise MistakeError(f"{key} is an unknown key; the keys are " + ", ".join(KEYS))
        wanted, in_words = type_of(key)
        if type(value) is not wanted:
            raise MistakeError(f"{key} must be {in_words}, not {value!r}")
    needed: tuple[str, ...] = _NEEDED_KEYS
    for group in (("BATTERY",) + _VOLTAGE_KEYS, LINK_KEYS):
        if any(key in board for key in group):
            needed += group
    if missing := [key for key in needed if key not in board]:
        raise MistakeError("it has no value for " + ", ".join(missing))


def _check_between(board: "Board", key: str, least: int, most: int, reason: str) -> None:
    if not least <= board[key] <= most:
        allowed = least if least == most else f"from {least} to {most}"
        raise MistakeError(f"{key} = {board[key]} must be {allowed}, {reason}")


def _gpios_for(key: str) -> range:
    if key in _FIRST_GPIOS:
        return range(_FIRST_GPIOS[key], _GPIOS, 4)
    return range(_FIRST_ADC_GPIO if key == "BATTERY" else 0, _GPIOS)


def _check_pins(board: "Board") -> None:
    users: dict[int, str] = {}
    for key in PIN_KEYS:
        if key in board:
            _check_between(board, key, 0, _GPIOS - 1, "a GPIO number and not a place on the header")
            gpio = board[key]
            if (first := users.setdefault(gpio, key)) != key:
                raise MistakeError(f"{first} and {key} both use GPIO {gpio}")
            if gpio not in _gpios_for(key):
                raise MistakeError(f"{key} cannot be on GPIO {gpio}, only on {_listed(_gpios_for(key))}")
    bus = spi_bus(board["SCK"])
    if spi_bus(board["MOSI"]) != bus:
        partners = _listed([gpio for gpio in _gpios_for("MOSI") if spi_bus(gpio) == bus])
        raise MistakeError(f"SCK and MOSI are on different SPI buses; this SCK needs MOSI on {partners}")
    if "LINK_TX" in board and uart_of(tx := board["LINK_TX"]) != uart_of(board["LINK_RX"]):
        raise MistakeError(
            f"LINK_TX and LINK_RX are on different UARTs; this LINK_TX goes with GPIO {tx + 1}"
        )
    slices = [
        board[key] // _GPIOS_PER_PWM_SLICE % _PWM_SLICES for key in ("BUZZER", "BACKLIGHT") if key in board
    ]
    if len(set(slices)) < len(slices):
        raise MistakeError(
            "BUZZER and BACKLIGHT share a PWM slice, which has one frequency; move one of them"
        )


def spi_bus(gpio: int) -> int:
    return gpio // _GPIOS_PER_SPI_BUS % _SPI_BUSES


def uart_of(gpio: int) -> int:
    """The UARTs take turns as the SPI buses do, but half a turn ahead."""
    return spi_bus(gpio + _GPIOS_PER_SPI_BUS // 2)


def _listed(choices: "Sequence[object]") -> str:
    names = [repr(each) for each in choices]
    return ", ".join(names[:-1]) + " or " + names[-1]


def _check_panel(board: "Board") -> None:
    controller = board["CONTROLLER"]
    if controller not in CONTROLLERS:
        raise MistakeError(f"CONTROLLER must be {_listed(sorted(CONTROLLERS))}, not {controller[:60]!r}")
    columns, rows, fastest_hz = CONTROLLERS[controller]
    _check_between(board, "SPI_HZ", _SLOWEST_SPI_HZ, fastest_hz, f"for an {controller}")
    _check_between(board, "MADCTL", 0, _LARGEST_BYTE, "one byte")
    across, down = (rows, columns) if board["MADCTL"] & EXCHANGE else (columns, rows)
    if across < _SMALLEST_WIDTH:
        raise MistakeError(f"MADCTL must have 0x20, since an {controller} is wide enough only on its side")
    memory = f"the controller's memory, which is {across}x{down} with this MADCTL"
    # An ST7735's glass is in the middle of its memory, however much of that it is strapped to use.
    margins = 2 if controller == "st7735" else 1
    for side, offset, least, room in (
        ("WIDTH", "X_OFFSET", _SMALLEST_WIDTH, across),
        ("HEIGHT", "Y_OFFSET", _SMALLEST_HEIGHT, down),
    ):
        _check_between(board, side, least, room, f"to hold the layout and fit {memory}")
        _check_between(board, offset, 0, (room - board[side]) // margins, f"for {side} to fit {memory}")


def _check_set_up(board: "Board") -> None:
    for step in board["SET_UP"]:
        if not (isinstance(step, bytes) and step):
            raise MistakeError(f"each step of SET_UP must be bytes that start with a command, not {step!r}")
        if len(step) >= _SHORTEST_TEXT and not step.lower().strip(_HEXADECIMAL_TEXT):
            raise MistakeError(f"the SET_UP step {step!r} would be sent as text; write each byte as \\xb7")
        if step[0] in _DRIVER_COMMANDS:
            raise MistakeError(f"SET_UP must leave command 0x{step[0]:02x} to the driver")


def _check_battery(board: "Board") -> None:
    if "BATTERY" in board:
        range_key, empty_key, full_key = _VOLTAGE_KEYS
        reason = "the battery's voltage when the pin has 3.3 V"
        _check_between(board, range_key, _LEAST_RANGE_MV, _MOST_RANGE_MV, reason)
        _check_between(board, full_key, 1, board[range_key], f"within {range_key}")
        _check_between(board, empty_key, 0, board[full_key] - 1, f"below {full_key}")
