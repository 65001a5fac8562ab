"""The pixel loops, in viper.

They draw on a band: some rows of some columns of the screen, as 16-bit pixels in the panel's byte order.
`area` says where the band lies, and everything is clipped to it.
"""

# ruff: noqa: RUF046 - to viper, int() is the cast from an object to a machine word.
# Viper knows a buffer only as `object`, which mypy will not let a pointer be made from.
# mypy: disable-error-code="arg-type"

import micropython
from micropython import const

# The slots of `area`.
AREA_X = const(0)
AREA_Y = const(1)
AREA_WIDTH = const(2)
AREA_HEIGHT = const(3)

# display.sheets describes these. Viper needs them as constants of its own module.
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


@micropython.viper
def draw_image(band: object, area: object, sheet: object, number: int, x: int, y: int, ink: int) -> int:
    """Blend one image of a sheet onto the band, and give its advance. A mask is drawn in `ink`."""
    data = ptr8(sheet)
    pixels = ptr16(band)
    bounds = ptr16(area)
    image = data[2 * number] | data[2 * number + 1] << 8
    x += data[image + _LEFT] - _BEARING_BIAS - bounds[AREA_X]
    y += data[image + _TOP] - _BEARING_BIAS - bounds[AREA_Y]
    band_width = bounds[AREA_WIDTH]

    first_column = 0 - x if x < 0 else 0
    end_column = data[image + _WIDTH]
    row_size = (end_column + 1) >> 1
    if x + end_column > band_width:
        end_column = band_width - x
    row = 0 - y if y < 0 else 0
    end_row = data[image + _HEIGHT]
    if y + end_row > bounds[AREA_HEIGHT]:
        end_row = bounds[AREA_HEIGHT] - y

    colours = data[image + _COLOURS]
    palette = image + _HEADER_SIZE
    rows = palette + colours * _PALETTE_ENTRY_SIZE
    while row < end_row:
        source = rows + row * row_size
        target = (y + row) * band_width + x
        column = first_column
        while column < end_column:
            cover = data[source + (column >> 1)] >> ((column & 1) << 2) & 15
            if cover:
                if colours:
                    entry = palette + cover * _PALETTE_ENTRY_SIZE
                    ink = data[entry] | data[entry + 1] << 8
                    cover = data[entry + 2]
                if cover == _OPAQUE:
                    pixels[target + column] = ink
                else:
                    under = pixels[target + column]
                    under = (under & 0xFF) << 8 | under >> 8
                    over = (ink & 0xFF) << 8 | ink >> 8
                    under = (under & 0x07E0) << 16 | under & 0xF81F
                    over = (over & 0x07E0) << 16 | over & 0xF81F
                    mix = (over * cover + under * (16 - cover)) >> 4 & _SPREAD
                    mix = (mix | mix >> 16) & 0xFFFF
                    pixels[target + column] = (mix & 0xFF) << 8 | mix >> 8
            column += 1
        row += 1
    return data[image + _ADVANCE]


@micropython.viper
def draw_text(band: object, area: object, font: object, text: object, x: int, y: int, ink: int) -> int:
    """Draw ASCII text with the tops of their capitals at `y`, and give the x where they end."""
    codes = ptr8(text)
    length = int(len(text))
    index = 0
    while index < length:
        x += int(draw_image(band, area, font, codes[index] & 0x7F, x, y, ink))
        index += 1
    return x


@micropython.viper
def text_width(font: object, text: object) -> int:
    data = ptr8(font)
    codes = ptr8(text)
    width = 0
    index = int(len(text))
    while index:
        index -= 1
        code = codes[index] & 0x7F
        width += data[(data[2 * code] | data[2 * code + 1] << 8) + _ADVANCE]
    return width
