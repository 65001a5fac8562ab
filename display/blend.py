"""The pixel loops, in viper.

They draw on a band: some rows of some columns of the screen, as 16-bit pixels in the panel's byte order.
Coordinates are the band's own, and everything is clipped to it.
"""

# ruff: noqa: RUF046 - to viper, int() is the cast from an object to a machine word.

from array import array

import micropython
from micropython import const

# The slots of `_state`.
_BAND_WIDTH = const(0)
_BAND_HEIGHT = const(1)
_MIXED_FOR = const(2)  # the ink, or else the image, that the next two lists hold for
_UNDER = const(3)  # by pixel value: the colour that it last went over
_MIXED = const(19)  # and what that gave
_PAGES = const(35)  # where each page of the art starts
_STATE_SIZE = const(51)
_NO_COLOUR = const(0x10000)

# An offset in the art is a page and a place in it.
_PAGE_BITS = const(12)
_IN_PAGE = const((1 << _PAGE_BITS) - 1)

# Generated from display.sheets by pico_hearts.viper_constants.
_WIDTH = const(0)
_HEIGHT = const(1)
_LEFT = const(2)
_TOP = const(3)
_ADVANCE = const(4)
_COLOURS = const(5)
_HEADER_SIZE = const(6)
_PALETTE_ENTRY_SIZE = const(3)
_BEARING_BIAS = const(128)
_OPAQUE = const(15)

# An RGB565 colour with green moved to the high half, so that one multiplication scales all three parts.
_SPREAD = const(0x07E0F81F)

_state = array("I", [_NO_COLOUR] * _STATE_SIZE)
_art: object = None


def use_art(art: object, page_starts: list[int]) -> None:
    """Call this before anything is measured or drawn."""
    global _art
    _art = art
    for page, start in enumerate(page_starts):
        _state[_PAGES + page] = start


def size_band(width: int, height: int) -> None:
    _state[_BAND_WIDTH] = width
    _state[_BAND_HEIGHT] = height


@micropython.viper
def header(number: int, slot: int) -> int:
    art = ptr8(_art)
    state = ptr32(_state)
    at = state[_PAGES] + 2 * number
    at = art[at] | art[at + 1] << 8
    return art[state[_PAGES + (at >> _PAGE_BITS)] + (at & _IN_PAGE) + slot]


@micropython.viper
def measure(first: int, text: object) -> int:
    """Of the images whose numbers are `first` plus each code: advance << 16 | top << 8 | bottom.

    The last two are rows below where they are drawn, with BEARING_BIAS added.
    """
    art = ptr8(_art)
    state = ptr32(_state)
    codes = ptr8(text)
    advance = bottom = 0
    top = 255
    index = int(len(text))
    while index:
        index -= 1
        image = state[_PAGES] + 2 * (first + (codes[index] & 0x7F))
        image = art[image] | art[image + 1] << 8
        image = state[_PAGES + (image >> _PAGE_BITS)] + (image & _IN_PAGE)
        advance += art[image + _ADVANCE]
        if art[image + _HEIGHT]:
            if art[image + _TOP] < top:
                top = art[image + _TOP]
            if art[image + _TOP] + art[image + _HEIGHT] > bottom:
                bottom = art[image + _TOP] + art[image + _HEIGHT]
    return advance << 16 | top << 8 | bottom


@micropython.viper
def draw_images(band: object, first: int, text: object, x: int, y: int, ink: int, gap: int) -> object:
    """Blend on the images whose numbers are `first` plus each code of `text`. Masks are drawn in `ink`."""
    art = ptr8(_art)
    state = ptr32(_state)
    pixels = ptr16(band)
    codes = ptr8(text)
    length = int(len(text))
    band_width = state[_BAND_WIDTH]
    index = 0
    while index < length:
        image = state[_PAGES] + 2 * (first + (codes[index] & 0x7F))
        image = art[image] | art[image + 1] << 8
        image = state[_PAGES + (image >> _PAGE_BITS)] + (image & _IN_PAGE)
        left = x + art[image + _LEFT] - _BEARING_BIAS
        top = y + art[image + _TOP] - _BEARING_BIAS
        x += art[image + _ADVANCE] + gap
        index += 1

        first_column = 0 - left if left < 0 else 0
        end_column = art[image + _WIDTH]
        row_size = (end_column + 1) >> 1 << 1
        if left + end_column > band_width:
            end_column = band_width - left
        row = 0 - top if top < 0 else 0
        end_row = art[image + _HEIGHT]
        if top + end_row > state[_BAND_HEIGHT]:
            end_row = state[_BAND_HEIGHT] - top
        if first_column >= end_column:
            continue

        # Mixing is slow, and most pixels go over what the last of the same value did.
        colours = art[image + _COLOURS]
        paint = _NO_COLOUR + image if colours else ink
        if state[_MIXED_FOR] != paint:
            state[_MIXED_FOR] = paint
            value = _OPAQUE
            while value:
                state[_UNDER + value] = _NO_COLOUR
                value -= 1

        palette = image + _HEADER_SIZE
        while row < end_row:
            source = 2 * (palette + colours * _PALETTE_ENTRY_SIZE) + row * row_size  # in pixels
            to_band = (top + row) * band_width + left - source
            end = source + end_column
            source += first_column
            row += 1
            while end - source:
                value = art[source >> 1] >> ((source & 1) << 2) & 15
                if value:
                    under = pixels[source + to_band]
                    if under - state[_UNDER + value]:
                        state[_UNDER + value] = under
                        over = ink
                        cover = value
                        if colours:
                            entry = palette + value * _PALETTE_ENTRY_SIZE
                            over = art[entry] | art[entry + 1] << 8
                            cover = art[entry + 2]
                        if cover != _OPAQUE:
                            under = (under & 0xFF) << 8 | under >> 8
                            over = (over & 0xFF) << 8 | over >> 8
                            under = (under & 0x07E0) << 16 | under & 0xF81F
                            over = (over & 0x07E0) << 16 | over & 0xF81F
                            over = (over * cover + under * (16 - cover)) >> 4 & _SPREAD
                            over = (over | over >> 16) & 0xFFFF
                            over = (over & 0xFF) << 8 | over >> 8
                        state[_MIXED + value] = over
                    pixels[source + to_band] = state[_MIXED + value]
                source += 1
