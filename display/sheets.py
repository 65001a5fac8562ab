"""Fonts and pictures, as `make art` builds them.

Both are sheets: numbered images in one file. A sheet starts with the offset of each image, as 16 bits,
low byte first. An image is a header, a palette, then rows of 4-bit pixels, each row padded to a byte and
with its first pixel in the low bits. Pixel 0 is clear.

An image with no palette is a mask, drawn in any colour, whose pixels are sixteenths of cover. A palette
entry is a colour, high byte first, then its cover. A cover of 15 stands for all of it.
"""

# The slots of an image's header.
WIDTH, HEIGHT, LEFT, TOP, ADVANCE, COLOURS = range(6)
PALETTE_ENTRY_SIZE = 3
BEARING_BIAS = 128  # added to LEFT and TOP, since viper reads bytes as unsigned
OPAQUE = 15

# A font numbers its images by ASCII, and keeps symbols where the control codes would be.
SUIT_SIGNS = "\x01\x02\x03\x04"  # clubs, diamonds, spades, hearts
POINT_LEFT, POINT_RIGHT, POINT_UP, POINT_DOWN = "\x05", "\x06", "\x07", "\x08"
TICK = "\x0e"
TEN = "\x0f"  # "10", set tight enough for a card
ARROW_LEFT, ARROW_RIGHT, ARROW_UP = "\x10", "\x11", "\x12"
DOG_EAR = "\x13"

# The sheet "corners" has four quarter discs for each radius, in reading order.
MAX_RADIUS = 8


def load(name: str) -> bytes:
    with open(f"/display/art/{name}.bin", "rb") as file:
        sheet: bytes = file.read()
    return sheet


def header(sheet: bytes, number: int, slot: int) -> int:
    return sheet[(sheet[2 * number] | sheet[2 * number + 1] << 8) + slot]


def width(picture: bytes) -> int:
    return header(picture, 0, WIDTH)


def height(picture: bytes) -> int:
    return header(picture, 0, HEIGHT)
