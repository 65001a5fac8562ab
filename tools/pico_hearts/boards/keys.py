"""The keys of a board file."""

from typing import Any

Board = dict[str, Any]

BUTTON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")
LINK_KEYS = ("LINK_TX", "LINK_RX")
PIN_KEYS = (
    *("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT"),
    *BUTTON_KEYS,
    *("BUZZER", "BATTERY", "USB_SENSE"),
    *LINK_KEYS,
)
VOLTAGE_KEYS = ("BATTERY_RANGE_MV", "BATTERY_EMPTY_MV", "BATTERY_FULL_MV")
TYPES: dict[str, type] = {
    "CONTROLLER": str,
    **dict.fromkeys(("WIDTH", "HEIGHT", "MADCTL", "X_OFFSET", "Y_OFFSET", "SPI_HZ"), int),
    "INVERTED": bool,
    "SET_UP": tuple,
    **dict.fromkeys(PIN_KEYS + VOLTAGE_KEYS, int),
}
WINDOW_KEYS = ("HINT", "LAST_TRICK", "NEW_GAME", "BUZZER")
OPTIONAL_KEYS = ("CS", "BACKLIGHT", *WINDOW_KEYS, "BATTERY", "USB_SENSE", *VOLTAGE_KEYS, *LINK_KEYS)


class MistakeError(Exception):
    """What is wrong with a board file, without the file's name."""
