"""The pixel loops, in viper.

They draw on a band: some rows of some columns of the screen, as 16-bit pixels in the panel's byte order.
Coordinates are the band's own, and everything is clipped to it.
"""

# ruff: noqa: RUF046 - to viper, int() is the cast from an object to a machine word.

from array import array

import micropython
from micropython import const

# The slots of a band's state. It starts with the colour that each pixel value last went over.
_MIXED = const(16)  # by pixel value: what that gave
_MIXED_FOR = const(32)  # the ink, or else the image, that those two lists hold for
BAND_WIDTH = const(33)
BAND_HEIGHT = const(34)
_STATE_SIZE = const(35)
_NO_COLOUR = const(0x10000)

# An offset in the art is a page and a word in it.
_PAGE_BITS = const(11)
_IN_PAGE = const((1 << _PAGE_BITS) - 1)

# Generated from display.sheets by pico_hearts.viper_constants.
_WIDTH = const(0)
_HEIGHT = const(1)
_LEFT = const(2)
_TOP = const(3)
_ADVANCE = const(4)
_COLOURS = const(5)
_HEADER_SIZE = const(6)
_PALETTE_ENTRY_SIZE = const(2)
_STRIP_WIDTH = const(4)
_BEARING_BIAS = const(128)
_OPAQUE = const(15)

# An RGB565 colour with green moved to the high half, so that one multiplication scales all three parts.
_SPREAD = const(0x07E0F81F)

_art: object = None
_pages = array("I")  # the word at which each page of the art starts


def use_art(art: object, page_starts: list[int]) -> None:
    """Call this before anything is measured or drawn."""
    global _art, _pages
    _art, _pages = art, array("I", [start // 2 for start in page_starts])


def new_state() -> "array[int]":
    """For `draw_images`, whose caller sets BAND_WIDTH and BAND_HEIGHT in it."""
    return array("I", [_NO_COLOUR] * _STATE_SIZE)


@micropython.viper
def header(number: int, slot: int) -> int:
    art = ptr16(_art)
    pages = ptr32(_pages)
    at = art[pages[0] + number]
    return art[pages[at >> _PAGE_BITS] + (at & _IN_PAGE) + slot]


@micropython.viper
def measure(first: int, text: object) -> int:
    """Of the images whose numbers are `first` plus each code: advance << 16 | top << 8 | bottom.

    The last two are rows below where they are drawn, with BEARING_BIAS added.
    """
    art = ptr16(_art)
    pages = ptr32(_pages)
    codes = ptr8(text)
    advance = bottom = 0
    top = 255
    index = int(len(text))
    while index:
        index -= 1
        image = art[pages[0] + first + (codes[index] & 0x7F)]
        image = pages[image >> _PAGE_BITS] + (image & _IN_PAGE)
        advance += art[image + _ADVANCE]
        if art[image + _HEIGHT]:
            if art[image + _TOP] < top:
                top = art[image + _TOP]
            if art[image + _TOP] + art[image + _HEIGHT] > bottom:
                bottom = art[image + _TOP] + art[image + _HEIGHT]
    return advance << 16 | top << 8 | bottom


@micropython.viper
def draw_images(
    pixels: ptr16, state: ptr32, first: int, text: object, length: int, x: int, y: int, ink: int, gap: int
) -> object:
    """Blend on the images whose numbers are `first` plus each code of `text`, which has this `length`.

    Masks are drawn in `ink`. Viper keeps only the first two arguments in registers, so they are those that
    each pixel needs most.
    """
    art = ptr16(_art)
    pages = ptr32(_pages)
    codes = ptr8(text)
    band_width = state[BAND_WIDTH]
    index = 0
    while index < length:
        image = art[pages[0] + first + (codes[index] & 0x7F)]
        image = pages[image >> _PAGE_BITS] + (image & _IN_PAGE)
        left = x + art[image + _LEFT] - _BEARING_BIAS
        top = y + art[image + _TOP] - _BEARING_BIAS
        x += art[image + _ADVANCE] + gap
        index += 1

        right = left + art[image + _WIDTH]
        if right > band_width:
            right = band_width
        first_row = 0 - top if top < 0 else 0
        end_row = height = art[image + _HEIGHT]
        if top + height > state[BAND_HEIGHT]:
            end_row = state[BAND_HEIGHT] - top
        if right <= 0 or first_row >= end_row:
            continue

        # Mixing is slow, and most pixels go over what the last of the same value did.
        colours = art[image + _COLOURS]
        paint = _NO_COLOUR + image if colours else ink
        if state[_MIXED_FOR] != paint:
            state[_MIXED_FOR] = paint
            value = _OPAQUE
            while value:
                state[value] = _NO_COLOUR
                value -= 1

        palette = image + _HEADER_SIZE
        strip = palette + colours * _PALETTE_ENTRY_SIZE
        while left < right:
            in_band = 0xFFFF  # a mask, which clears the pixels beside the band
            if left + _STRIP_WIDTH > band_width:
                in_band >>= 4 * (left + _STRIP_WIDTH - band_width)
            source = strip + first_row
            end = strip + end_row
            if left <= 0 - _STRIP_WIDTH:
                end = source
            elif left < 0:
                in_band &= 0xFFFF << -4 * left
            row_start = (top + first_row) * band_width + left
            while end - source:
                values = art[source] & in_band
                at = row_start
                while values:
                    value = values & 15
                    if value:
                        if pixels[at] - state[value]:
                            state[value] = under = pixels[at]
                            over = ink
                            cover = value
                            if colours:
                                over = art[palette + value * _PALETTE_ENTRY_SIZE]
                                cover = art[palette + value * _PALETTE_ENTRY_SIZE + 1]
                            if cover != _OPAQUE:
                                under = (under & 0xFF) << 8 | under >> 8
                                over = (over & 0xFF) << 8 | over >> 8
                                under = (under & 0x07E0) << 16 | under & 0xF81F
                                over = (over & 0x07E0) << 16 | over & 0xF81F
                                over = (over * cover + under * (16 - cover)) >> 4 & _SPREAD
                                over = (over | over >> 16) & 0xFFFF
                                over = (over & 0xFF) << 8 | over >> 8
                            state[_MIXED + value] = over
                        pixels[at] = state[_MIXED + value]
                    values >>= 4
                    at += 1
                source += 1
                row_start += band_width
            left += _STRIP_WIDTH
            strip += height
