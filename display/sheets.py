"""The fonts and pictures: numbered images in one file for each layout, which `make art` builds.

The file is in pages, as firmware/memory/pages.py has them, and no image crosses one. It is made of 16-bit
words, low byte first, and starts with the offset of each image in words. An image is a header, a palette,
then strips from left to right. A strip is four pixels wide, with a word for each row and its first pixel in
the low bits. Pixel 0 is clear, so drawing leaves a word as soon as the rest of it is 0.

An image with no palette is a mask, drawn in any colour, whose pixels are sixteenths of cover. A palette
entry is a colour as `canvas.rgb` gives it, then its cover. A cover of 15 stands for all of it.
"""

from display import blend

PATH, COMPACT_PATH = "/display/art.bin", "/display/compact.bin"

# The slots of an image's header, and how many they are.
WIDTH, HEIGHT, LEFT, TOP, ADVANCE, COLOURS, HEADER_SIZE = range(7)
PALETTE_ENTRY_SIZE = 2
STRIP_WIDTH = 4
BEARING_BIAS = 128  # added to LEFT and TOP, since viper reads words as unsigned
OPAQUE = 15

# The number of the first image of each kind. There are four corners for each radius, in reading order.
FONT_SIZE, MAX_RADIUS = 128, 8
CORNERS = 0
SMALL_FONT = CORNERS + 4 * MAX_RADIUS
LARGE_FONT = SMALL_FONT + FONT_SIZE
CARD_FONT = LARGE_FONT + FONT_SIZE
FIRST_PICTURE = CARD_FONT + FONT_SIZE

# A font numbers its images by ASCII, and keeps symbols where the control codes would be.
# Signs are in tuples because indexing a string searches all of MicroPython's names.
SUIT_SIGNS = ("\x01", "\x02", "\x03", "\x04")  # clubs, diamonds, spades, hearts
POINT_LEFT, POINT_RIGHT, POINT_UP, POINT_DOWN = "\x05", "\x06", "\x07", "\x08"
TICK = "\x0e"
TEN, NARROW_TEN = "\x0f", "\x14"  # "10", set tight enough for a card, and for a narrower space
ARROW_LEFT, ARROW_RIGHT, ARROW_UP = "\x10", "\x11", "\x12"
DOG_EAR = "\x13"

PICTURES = (
    " bear broken-heart cat chick cow crown cry dog dragon fox frog gasp hamster koala laugh lion logo medal "
    "monkey moon mouse owl panda penguin pig rabbit raccoon robot smile thumb tiger trophy unicorn wolf "
)


def picture(name: str) -> int:
    return FIRST_PICTURE + PICTURES.count(" ", 0, PICTURES.index(f" {name} "))


def width(image: int) -> int:
    return blend.header(image, WIDTH)


def height(image: int) -> int:
    return blend.header(image, HEIGHT)
