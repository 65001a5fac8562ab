"""Hack Club's Sprig. Pins are GPIO numbers."""

CONTROLLER = "st7735"
WIDTH = 160
HEIGHT = 128
MADCTL = 0x60
X_OFFSET = 0
Y_OFFSET = 0
INVERTED = False
SPI_HZ = 30_000_000

SCK = 18
MOSI = 19
CS = 20
DC = 22
RESET = 26
BACKLIGHT = 17

UP = 5  # W
DOWN = 7  # S
LEFT = 6  # A
RIGHT = 8  # D
A = 15  # L
B = 14  # K
HINT = 12  # I
LAST_TRICK = 13  # J

BATTERY = 29  # two AAA cells on VSYS
BATTERY_RANGE_MV = 9900  # the pin gets a third
BATTERY_EMPTY_MV = 2000
BATTERY_FULL_MV = 3100
USB_SENSE = 24

SET_UP = (
    b"\xb1\x01\x2c\x2d",  # frame rate
    b"\xb2\x01\x2c\x2d",  # the same when idle
    b"\xb3\x01\x2c\x2d\x01\x2c\x2d",  # and in partial mode
    b"\xb4\x07",  # column inversion
    b"\xc0\xa2\x02\x84",  # power control 1
    b"\xc1\xc5",  # power control 2
    b"\xc2\x0a\x00",  # power control 3
    b"\xc3\x8a\x2a",  # power control 4
    b"\xc4\x8a\xee",  # power control 5
    b"\xc5\x0e",  # VCOM
    b"\xe0\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10",  # positive gamma
    b"\xe1\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10",  # negative gamma
    b"\x13",  # normal mode
)
