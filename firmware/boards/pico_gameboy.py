"""YouMakeTech's Pico GameBoy. Pins are GPIO numbers."""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
MADCTL = 0x04
X_OFFSET = 0
Y_OFFSET = 0
INVERTED = True
SPI_HZ = 62_500_000

SCK = 18
MOSI = 19
CS = 17
DC = 20
RESET = 21
BACKLIGHT = 22

UP = 2
DOWN = 3
LEFT = 4
RIGHT = 5
A = 6
B = 7

BUZZER = 15

LINK_TX = 0
LINK_RX = 1

SET_UP = (
    b"\xb2\x0c\x0c\x00\x33\x33",  # porch
    b"\xb7\x14",  # gate voltages
    b"\xbb\x37",  # VCOM
    b"\xc0\x2c",  # no flips beyond MADCTL's
    b"\xc2\x01",  # the next two take effect
    b"\xc3\x12",  # VRH
    b"\xc4\x20",  # VDV
    b"\xc6\x0f",  # frame rate
    b"\xd0\xa4\xa1",  # power
    b"\xe0\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23",  # positive gamma
    b"\xe1\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23",  # negative gamma
    b"\x35\x00",  # tearing signal on
)
