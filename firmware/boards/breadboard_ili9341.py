"""A Pico, an ILI9341 module, buttons and a piezo on a breadboard. Pins are GPIO numbers."""

CONTROLLER = "ili9341"
WIDTH = 320
HEIGHT = 240
MADCTL = 0x28
X_OFFSET = 0
Y_OFFSET = 0
INVERTED = False
SPI_HZ = 31_250_000

SCK = 6
MOSI = 7
CS = 10
DC = 8
RESET = 9

UP = 16
DOWN = 17
LEFT = 18
RIGHT = 19
A = 20
B = 21
HINT = 22
LAST_TRICK = 26

BUZZER = 15

LINK_TX = 0
LINK_RX = 1

SET_UP = (
    b"\xef\x03\x80\x02",  # undocumented
    b"\xcf\x00\xc1\x30",  # power control B
    b"\xed\x64\x03\x12\x81",  # power-on sequence
    b"\xe8\x85\x00\x78",  # driver timing A
    b"\xcb\x39\x2c\x00\x34\x02",  # power control A
    b"\xf7\x20",  # pump ratio
    b"\xea\x00\x00",  # driver timing B
    b"\xc0\x23",  # power control 1
    b"\xc1\x10",  # power control 2
    b"\xc5\x3e\x28",  # VCOM
    b"\xc7\x86",  # VCOM offset
    b"\x37\x00",  # no scrolling
    b"\xb1\x00\x18",  # frame rate
    b"\xb6\x08\x82\x27",  # scan directions
    b"\xf2\x00",  # no three-gamma
    b"\x26\x01",  # gamma curve
    b"\xe0\x0f\x31\x2b\x0c\x0e\x08\x4e\xf1\x37\x07\x10\x03\x0e\x09\x00",  # positive gamma
    b"\xe1\x00\x0e\x14\x03\x11\x07\x31\xc1\x48\x08\x0f\x0c\x31\x36\x0f",  # negative gamma
)
