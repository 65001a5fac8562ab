"""Drawing in screen coordinates, onto whichever band of the screen is being made."""

from array import array

import framebuf

from display import sheets
from display.blend import AREA_HEIGHT, AREA_WIDTH, AREA_X, AREA_Y, draw_image, draw_text, text_width
from display.font import Font

LEFT, CENTRE, RIGHT = range(3)


def rgb(red: int, green: int, blue: int) -> int:
    """A colour as RGB565 with its bytes swapped: the panel wants the high byte first."""
    word = (red & 0xF8) << 8 | (green & 0xFC) << 3 | blue >> 3
    return (word & 0xFF) << 8 | word >> 8


class Canvas:
    def __init__(self, band: "array[int]") -> None:
        self.band = band
        self._area = array("H", (0, 0, 0, 0))
        self._corners = sheets.load("corners")

    def start(self, x: int, y: int, width: int, height: int, background: int) -> None:
        """Make the band stand for this part of the screen, and clear it."""
        area = self._area
        area[AREA_X] = self._x = x
        area[AREA_Y] = self._y = y
        area[AREA_WIDTH] = width
        area[AREA_HEIGHT] = height
        self._end_y = y + height
        self._frame = framebuf.FrameBuffer(self.band, width, height, framebuf.RGB565)
        self._frame.fill(background)

    def shows(self, y: int, height: int) -> bool:
        """Whether any of these rows is in the band."""
        return y < self._end_y and y + height > self._y

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._frame.fill_rect(x - self._x, y - self._y, width, height, colour)

    def box(self, x: int, y: int, width: int, height: int, radius: int, colour: int) -> None:
        """A filled rectangle with smooth, round corners."""
        frame, band, area, corners = self._frame, self.band, self._area, self._corners
        left, top = x - self._x, y - self._y
        right_x, bottom_y = x + width - radius, y + height - radius
        frame.fill_rect(left, top + radius, width, height - 2 * radius, colour)
        first = 4 * (radius - 1)
        if y + radius > self._y:
            frame.fill_rect(left + radius, top, width - 2 * radius, radius, colour)
            draw_image(band, area, corners, first, x, y, colour)
            draw_image(band, area, corners, first + 1, right_x, y, colour)
        if bottom_y < self._end_y:
            frame.fill_rect(left + radius, top + height - radius, width - 2 * radius, radius, colour)
            draw_image(band, area, corners, first + 2, x, bottom_y, colour)
            draw_image(band, area, corners, first + 3, right_x, bottom_y, colour)

    def picture(self, sheet: bytes, x: int, y: int, ink: int = 0) -> None:
        draw_image(self.band, self._area, sheet, 0, x, y, ink)

    def text(self, font: Font, text: str, x: int, y: int, ink: int, align: int = LEFT) -> None:
        """Draw a line with the tops of its capitals at `y`, and its left, centre or right at `x`."""
        if y - font.above >= self._end_y or y + font.cap_height + font.below <= self._y:
            return
        if align:
            x -= text_width(font.sheet, text) * align // RIGHT
        draw_text(self.band, self._area, font.sheet, text, x, y, ink)
