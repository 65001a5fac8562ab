"""A Pico with the Waveshare Pico-LCD-1.14, the version with a joystick. Pins are GPIO numbers."""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 135
MADCTL = 0x70
X_OFFSET = 40
Y_OFFSET = 53
INVERTED = True
SPI_HZ = 31_250_000

SCK = 10
MOSI = 11
CS = 9
DC = 8
RESET = 12
BACKLIGHT = 13

UP = 2
DOWN = 18
LEFT = 16
RIGHT = 20
A = 15
B = 17
HINT = 3  # the stick, pressed

LINK_TX = 0
LINK_RX = 1

SET_UP = (
    b"\xb2\x0c\x0c\x00\x33\x33",  # porch
    b"\xb7\x35",  # gate voltages
    b"\xbb\x19",  # VCOM
    b"\xc0\x2c",  # no flips beyond MADCTL's
    b"\xc2\x01",  # the next two take effect
    b"\xc3\x12",  # VRH
    b"\xc4\x20",  # VDV
    b"\xc6\x0f",  # frame rate
    b"\xd0\xa4\xa1",  # power
    b"\xe0\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23",  # positive gamma
    b"\xe1\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23",  # negative gamma
)
