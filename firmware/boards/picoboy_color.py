"""The PicoBoy Color. Pins are GPIO numbers."""

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 280
MADCTL = 0xC0
X_OFFSET = 0
Y_OFFSET = 20
INVERTED = True
SPI_HZ = 31_250_000

SCK = 18
MOSI = 19
CS = 10
DC = 8
RESET = 9
BACKLIGHT = 26

UP = 4
DOWN = 2
LEFT = 3
RIGHT = 1
A = 27
B = 28
HINT = 0  # the stick, pressed in

BUZZER = 15

SET_UP = (b"\x13",)  # normal mode; power and gamma stay at their defaults
