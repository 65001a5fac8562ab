"""A list of shapes in screen coordinates, and painting any band of the screen from it.

Python is too slow to draw a widget again for each band that it crosses. So it lists the shapes once, and
viper goes through the list for each band.
"""

from array import array

import micropython
from micropython import const

from display.blend import draw_images, measure, new_state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from framebuf import FrameBuffer

    Painter = Callable[[FrameBuffer, int, int, int], None]

LEFT, CENTRE, RIGHT = range(3)

# The list starts with these slots, and then has the shapes.
_COUNT = const(0)
_FIRST_ROW = const(1)  # shapes outside these rows are left out
_END_ROW = const(2)
_SHAPES = const(3)
_MOST_SHAPES = const(176)

# The slots of a shape.
_Y = const(0)
_BOTTOM = const(1)
_X = const(2)
_WIDTH = const(3)
_INK = const(4)
_FORM = const(5)  # a box's radius, or beyond _MAX_RADIUS the number of an image or a font
_IMAGES_Y = const(6)
_LENGTH = const(7)  # of a text
_SLOT_BITS = const(3)  # so a shift gives a shape's place, since _SHAPES is less than _SLOTS
_SLOTS = const(1 << _SLOT_BITS)
_CUSTOM = const(0xFFFF)
_BIAS = const(1024)  # added to each x and y, which can be off the screen
_ASIDE = const(1)  # how far a sign may reach beyond its advance

# Generated from display.blend by pico_hearts.viper_constants.
_BAND_WIDTH = const(33)
_BAND_HEIGHT = const(34)

# Generated from display.sheets by pico_hearts.viper_constants.
_BEARING_BIAS = const(128)
_MAX_RADIUS = const(8)

_TWO_IMAGES = const("\0\1")
_ONE_IMAGE = "\0"


def rgb(red: int, green: int, blue: int) -> int:
    """A colour as RGB565 with its bytes swapped: the panel wants the high byte first."""
    word = (red & 0xF8) << 8 | (green & 0xFC) << 3 | blue >> 3
    return (word & 0xFF) << 8 | word >> 8


@micropython.viper
def _add(shapes: object, x: int, y: int, width: int, height: int, ink: int, form: int) -> int:
    """Gives the shape's place. One that is left out gets _MOST_SHAPES."""
    listed = ptr16(shapes)
    count = listed[_COUNT]
    if count == _MOST_SHAPES or y >= listed[_END_ROW] or y + height <= listed[_FIRST_ROW]:
        return _MOST_SHAPES
    at = _SHAPES + count * _SLOTS
    listed[at + _Y] = y + _BIAS
    listed[at + _BOTTOM] = y + _BIAS + (height if height > 0 else 0)
    listed[at + _X] = x + _BIAS
    listed[at + _WIDTH] = width if width > 0 else 0
    listed[at + _INK] = ink
    listed[at + _FORM] = form
    listed[_COUNT] = count + 1
    return count


@micropython.viper
def _add_images(shapes: object, first: int, text: object, x: int, y: int, ink: int, align: int) -> int:
    size = int(measure(first, text))
    top = size >> 8 & 0xFF
    height = (size & 0xFF) - top
    if height <= 0:
        return _MOST_SHAPES
    width = size >> 16
    place = int(_add(shapes, x - (width * align >> 1), y + top - _BEARING_BIAS, width, height, ink, first))
    if place != _MOST_SHAPES:
        listed = ptr16(shapes)
        listed[_SHAPES + place * _SLOTS + _IMAGES_Y] = y + _BIAS
        listed[_SHAPES + place * _SLOTS + _LENGTH] = int(len(text))  # noqa: RUF046 - to viper, int() is a cast
    return place


@micropython.viper
def _paint(
    listed: ptr16, contents: object, frame: object, pixels: object, state: object, left: int, top: int
) -> object:
    columns = ptr32(state)[_BAND_WIDTH]
    rows = ptr32(state)[_BAND_HEIGHT]
    blend = draw_images  # looked up once
    top += _BIAS
    bottom = top + rows
    at = _SHAPES - _SLOTS
    last = at + listed[_COUNT] * _SLOTS
    while last - at:
        at += _SLOTS
        if listed[at + _Y] >= bottom or listed[at + _BOTTOM] <= top:
            continue
        y = listed[at + _Y] - top
        height = listed[at + _BOTTOM] - listed[at + _Y]
        x = listed[at + _X] - _BIAS - left
        width = listed[at + _WIDTH]
        if x - _ASIDE >= columns or x + width + _ASIDE <= 0:
            continue
        ink = listed[at + _INK]
        form = listed[at + _FORM]
        if form > _MAX_RADIUS:
            content = contents[at >> _SLOT_BITS]
            if form == _CUSTOM:
                content(frame, x, y, rows)
            else:
                y = listed[at + _IMAGES_Y] - top
                blend(pixels, state, form, content, listed[at + _LENGTH], x, y, ink, 0)
            continue
        if y + form < rows and y + height > form:
            frame.fill_rect(x, y + form, width, height - 2 * form, ink)
        corner = 4 * (form - 1)
        while form and corner < 4 * form:
            if y + form > 0 and y < rows:
                frame.fill_rect(x + form, y, width - 2 * form, form, ink)
                blend(pixels, state, corner, _TWO_IMAGES, 2, x, y, ink, width - form)
            y += height - form
            corner += 2


class Canvas:
    def __init__(self) -> None:
        self._shapes = array("H", range(_SHAPES + _MOST_SHAPES * _SLOTS))  # a range only gives it its length
        self._contents: list[object] = [_ONE_IMAGE] * (_MOST_SHAPES + 1)  # by place: a text, or a painter
        self._state = new_state()

    def start(self, first_row: int, end_row: int) -> None:
        """Empty the list, to take the shapes of these rows."""
        shapes = self._shapes
        shapes[_COUNT] = 0
        shapes[_FIRST_ROW] = first_row
        shapes[_END_ROW] = end_row

    def is_full(self) -> bool:
        return self._shapes[_COUNT] == _MOST_SHAPES

    def shows(self, y: int, height: int) -> bool:
        """Whether any of these rows is wanted."""
        return y < self._shapes[_END_ROW] and y + height > self._shapes[_FIRST_ROW]

    # The commonest are viper, for speed.

    @micropython.viper
    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> object:
        _add(self._shapes, x, y, width, height, colour, 0)

    @micropython.viper
    def box(self, x: int, y: int, width: int, height: int, radius: int, colour: int) -> object:
        """A filled rectangle with smooth, round corners."""
        _add(self._shapes, x, y, width, height, colour, radius)

    def picture(self, image: int, x: int, y: int, ink: int = 0) -> None:
        self._contents[_add_images(self._shapes, image, _ONE_IMAGE, x, y, ink, LEFT)] = _ONE_IMAGE

    @micropython.viper
    def text(self, font: object, text: object, x: int, y: int, ink: int, align: int) -> object:
        """Draw a line with the tops of its capitals at `y`, and its left, centre or right at `x`."""
        self._contents[_add_images(self._shapes, font.first, text, x, y, ink, align)] = text

    def custom(self, x: int, y: int, width: int, height: int, painter: "Painter") -> None:
        """For what would take too many shapes. The painter gets each band, x and y in it, and its rows."""
        self._contents[_add(self._shapes, x, y, width, height, 0, _CUSTOM)] = painter

    @micropython.viper
    def paint(
        self, frame: object, pixels: object, left: int, top: int, width: int, height: int, background: int
    ) -> object:
        """Paint this part of the screen on a band: a FrameBuffer, and its array."""
        state = ptr32(self._state)
        state[_BAND_WIDTH] = width
        state[_BAND_HEIGHT] = height
        frame.fill_rect(0, 0, width, height, background)
        _paint(self._shapes, self._contents, frame, pixels, self._state, left, top)
