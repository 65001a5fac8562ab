"""Whether a board's values suit each other, the Pico and the panel."""

from pico_hearts.boards.keys import (
    LINK_KEYS,
    OPTIONAL_KEYS,
    PIN_KEYS,
    TYPES,
    VOLTAGE_KEYS,
    Board,
    MistakeError,
)
from pico_hearts.boards.text import shortened

# Both controllers have this much memory, and this bit of MADCTL exchanges its columns and rows.
RAM_COLUMNS, RAM_ROWS = 240, 320
EXCHANGE = 0x20
# The fastest clock that each controller is run at in practice.
FASTEST_SPI_HZ = {"st7789": 62_500_000, "ili9341": 40_000_000}

_GPIOS = range(30)
_ADC_GPIOS = range(26, 30)
_SPI_GPIOS = {"SCK": _GPIOS[2::4], "MOSI": _GPIOS[3::4]}
_UART_GPIOS = {"LINK_TX": _GPIOS[0::4], "LINK_RX": _GPIOS[1::4]}
_GPIOS_PER_SPI_BUS, _SPI_BUSES = 8, 2
_GPIOS_PER_PWM_SLICE, _PWM_SLICES = 2, 8
_RADIO_GPIOS = (23, 24, 25, 29)

_SMALLEST_SIDE = 240
_SLOWEST_SPI_HZ = 1_000_000
_LARGEST_BYTE = 0xFF
_BATTERY_RANGES_MV = (3000, 10_000)


def check(board: Board) -> None:
    for step in (_check_keys, _check_pins, _check_panel, _check_battery):
        step(board)


def radio_pins(board: Board) -> list[str]:
    """The lines of the file that name a pin which, on a Pico W, is the radio's."""
    return [f"{key} = {board[key]}" for key in PIN_KEYS if board.get(key) in _RADIO_GPIOS]


def _check_keys(board: Board) -> None:
    needed = [key for key in TYPES if key not in OPTIONAL_KEYS]
    if board.keys() & {"BATTERY", "USB_SENSE", *VOLTAGE_KEYS}:
        needed += ["BATTERY", *VOLTAGE_KEYS]
    if board.keys() & {*LINK_KEYS}:
        needed += LINK_KEYS
    if missing := [key for key in needed if key not in board]:
        raise MistakeError(f"it has no value for {', '.join(missing)}")


def _check_between(board: Board, key: str, least: int, most: int, reason: str) -> None:
    if not least <= board[key] <= most:
        allowed = least if least == most else f"from {least} to {most}"
        raise MistakeError(f"{key} = {board[key]} must be {allowed}, {reason}")


def _check_pins(board: Board) -> None:
    users: dict[int, str] = {}
    for key in filter(board.__contains__, PIN_KEYS):
        _check_between(board, key, _GPIOS[0], _GPIOS[-1], "a GPIO number and not a place on the header")
        if (first := users.setdefault(board[key], key)) != key:
            raise MistakeError(f"{first} and {key} both use GPIO {board[key]}")
    for key, gpios in (_SPI_GPIOS | _UART_GPIOS | {"BATTERY": _ADC_GPIOS}).items():
        if key in board and board[key] not in gpios:
            raise MistakeError(f"{key} cannot be on GPIO {board[key]}, only on {_listed(gpios)}")
    if _spi_bus(board["SCK"]) != _spi_bus(board["MOSI"]):
        partners = [gpio for gpio in _SPI_GPIOS["MOSI"] if _spi_bus(gpio) == _spi_bus(board["SCK"])]
        raise MistakeError(
            f"SCK and MOSI are on different SPI buses; this SCK needs MOSI on {_listed(partners)}"
        )
    if "LINK_TX" in board and uart_of(board["LINK_TX"]) != uart_of(board["LINK_RX"]):
        raise MistakeError(
            f"LINK_TX and LINK_RX are on different UARTs; this LINK_TX goes with GPIO {board['LINK_TX'] + 1}"
        )
    if {"BUZZER", "BACKLIGHT"} <= board.keys() and _pwm_slice(board["BUZZER"]) == _pwm_slice(
        board["BACKLIGHT"]
    ):
        raise MistakeError(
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
        raise MistakeError(
            f"CONTROLLER must be {' or '.join(map(repr, FASTEST_SPI_HZ))}, not {shortened(repr(controller))}"
        )
    _check_between(board, "SPI_HZ", _SLOWEST_SPI_HZ, FASTEST_SPI_HZ[controller], f"for an {controller}")
    _check_between(board, "MADCTL", 0, _LARGEST_BYTE, "one byte")
    across, down = (RAM_ROWS, RAM_COLUMNS) if board["MADCTL"] & EXCHANGE else (RAM_COLUMNS, RAM_ROWS)
    memory = f"the controller's memory, which is {across}x{down} with this MADCTL"
    for side, offset, room in (("WIDTH", "X_OFFSET", across), ("HEIGHT", "Y_OFFSET", down)):
        _check_between(board, side, _SMALLEST_SIDE, room, f"to hold the layout and fit {memory}")
        _check_between(board, offset, 0, room - board[side], f"for {side} to fit {memory}")


def _check_battery(board: Board) -> None:
    if "BATTERY" in board:
        range_key, empty_key, full_key = VOLTAGE_KEYS
        _check_between(board, range_key, *_BATTERY_RANGES_MV, "the battery's voltage when the pin has 3.3 V")
        _check_between(board, full_key, 1, board[range_key], f"within {range_key}")
        _check_between(board, empty_key, 0, board[full_key] - 1, f"below {full_key}")
