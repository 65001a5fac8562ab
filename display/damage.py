"""The parts of the screen that are out of date, as a short list of rectangles."""

from array import array

import micropython
from micropython import const

# The slots of a rectangle. Right and bottom are just outside it.
LEFT = const(0)
TOP = const(1)
RIGHT = const(2)
BOTTOM = const(3)
SLOTS = const(4)
_MOST_RECTANGLES = const(12)
_PIXELS_WORTH_A_RECTANGLE = const(800)  # they take as long to draw as one more does to begin


class Damage:
    def __init__(self) -> None:
        self.rectangles = array("H", [0] * (SLOTS * _MOST_RECTANGLES))
        self.end = 0  # of the slots in use

    @micropython.viper
    def add(self, left: int, top: int, right: int, bottom: int) -> object:
        """The rectangle is joined to those that are no more work drawn together."""
        listed = ptr16(self.rectangles)
        end = int(self.end)
        at = 0
        while at < end:
            old_left = listed[at + LEFT]
            old_top = listed[at + TOP]
            old_right = listed[at + RIGHT]
            old_bottom = listed[at + BOTTOM]
            both_left = left if left < old_left else old_left
            both_top = top if top < old_top else old_top
            both_right = right if right > old_right else old_right
            both_bottom = bottom if bottom > old_bottom else old_bottom
            apart = (right - left) * (bottom - top) + (old_right - old_left) * (old_bottom - old_top)
            together = (both_right - both_left) * (both_bottom - both_top)
            if together <= apart + _PIXELS_WORTH_A_RECTANGLE or end == SLOTS * _MOST_RECTANGLES:
                left = both_left
                top = both_top
                right = both_right
                bottom = both_bottom
                end -= SLOTS
                for slot in range(SLOTS):
                    listed[at + slot] = listed[end + slot]
                at = 0
            else:
                at += SLOTS
        listed[end + LEFT] = left
        listed[end + TOP] = top
        listed[end + RIGHT] = right
        listed[end + BOTTOM] = bottom
        self.end = end + SLOTS


@micropython.viper
def touches(listed: ptr16, end: int, x: int, y: int, width: int, height: int) -> bool:
    """Whether this rectangle overlaps any of a `Damage`. It is asked of every widget, so it is no method."""
    while end:
        end -= SLOTS
        across = x < listed[end + RIGHT] and x + width > listed[end + LEFT]
        if across and y < listed[end + BOTTOM] and y + height > listed[end + TOP]:
            return True
    return False
