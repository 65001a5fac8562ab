"""What is on the screen, and redrawing only the parts of it that changed."""

# ruff: noqa: RUF046 - to viper, int() is the cast from an object to a machine word.

import time
from array import array

import framebuf
import micropython
from micropython import const

from display.canvas import Canvas
from display.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The slots of one damaged rectangle. Right and bottom are just outside it.
_LEFT = const(0)
_TOP = const(1)
_RIGHT = const(2)
_BOTTOM = const(3)
_SLOTS = const(4)
_MOST_RECTANGLES = const(12)
_PIXELS_WORTH_A_RECTANGLE = const(800)  # they take as long to draw as one more does to begin
# Bands are a multiple of this wide, so that a FrameBuffer for each width can be made beforehand.
_WIDTH_STEP = const(20)


@micropython.viper
def _merge(rectangles: object, end: int, left: int, top: int, right: int, bottom: int) -> int:
    """Add a rectangle to a list, joined to those that are no more work drawn together. Gives the new end."""
    listed = ptr16(rectangles)
    at = 0
    while at < end:
        old_left = listed[at + _LEFT]
        old_top = listed[at + _TOP]
        old_right = listed[at + _RIGHT]
        old_bottom = listed[at + _BOTTOM]
        both_left = left if left < old_left else old_left
        both_top = top if top < old_top else old_top
        both_right = right if right > old_right else old_right
        both_bottom = bottom if bottom > old_bottom else old_bottom
        apart = (right - left) * (bottom - top) + (old_right - old_left) * (old_bottom - old_top)
        together = (both_right - both_left) * (both_bottom - both_top)
        if together <= apart + _PIXELS_WORTH_A_RECTANGLE or end == _SLOTS * _MOST_RECTANGLES:
            left = both_left
            top = both_top
            right = both_right
            bottom = both_bottom
            end -= _SLOTS
            for slot in range(_SLOTS):
                listed[at + slot] = listed[end + slot]
            at = 0
        else:
            at += _SLOTS
    listed[end + _LEFT] = left
    listed[end + _TOP] = top
    listed[end + _RIGHT] = right
    listed[end + _BOTTOM] = bottom
    return end + _SLOTS


@micropython.viper
def _touches(rectangles: object, at: int, x: int, y: int, width: int, height: int) -> bool:
    """Whether this rectangle overlaps any of those before `at`."""
    listed = ptr16(rectangles)
    while at:
        at -= _SLOTS
        across = x < listed[at + _RIGHT] and x + width > listed[at + _LEFT]
        if across and y < listed[at + _BOTTOM] and y + height > listed[at + _TOP]:
            return True
    return False


class Selectable:
    """Something that the d-pad can go to: a row, a card, a key."""

    def __init__(self, label: str, is_selected: bool, x: int, y: int, width: int, height: int) -> None:
        self.label = label
        self.is_selected = is_selected
        self.rectangle = (x, y, width, height)  # it may be scrolled out of sight


class Widget:
    """Something drawn inside a rectangle. Whatever changes its look calls `touch`."""

    stage: "Stage | None" = None
    visible = True

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def selectables(self) -> "Sequence[Selectable]":
        return ()

    def touch(self) -> None:
        if self.stage and self.visible:
            self.stage.damage(self.x, self.y, self.width, self.height)

    def move(self, x: int, y: int) -> None:
        if x != self.x or y != self.y:
            self.touch()
            self.x = x
            self.y = y
            self.touch()

    def resize(self, width: int, height: int) -> None:
        if width != self.width or height != self.height:
            self.touch()
            self.width = width
            self.height = height
            self.touch()

    def set_visible(self, visible: bool) -> None:
        if visible != self.visible:
            self.touch()
            self.visible = visible
            self.touch()


class Stage:
    """Widgets over a plain background, the later ones on top."""

    def __init__(self, panel: Panel, bands: "Sequence[array[int]]") -> None:
        """One of the two `bands` is painted while the other is sent."""
        self.width = panel.width
        self.height = panel.height
        self.widgets: list[Widget] = []
        self.background = 0
        # For the benchmark: of the last drawing, its size, and when it began and ended in microseconds.
        self.pixels = 0
        self.began_at = self.ended_at = time.ticks_us()
        self._panel = panel
        self._canvas = Canvas()
        self._bands = bands
        widths = [
            min(width, self.width) for width in range(_WIDTH_STEP, self.width + _WIDTH_STEP, _WIDTH_STEP)
        ]
        self._frames = [
            [framebuf.FrameBuffer(band, width, len(band) // width, framebuf.RGB565) for width in widths]
            for band in bands
        ]
        self._damage = array("H", [0] * (_SLOTS * _MOST_RECTANGLES))
        self._damage_end = 0

    def show(self, widgets: "Sequence[Widget]", background: int) -> None:
        self.background = background
        self.widgets = list(widgets)
        for widget in widgets:
            widget.stage = self
        self.damage_all()

    def set_background(self, background: int) -> None:
        if background != self.background:
            self.background = background
            self.damage_all()

    def add(self, widget: Widget) -> None:
        self.widgets.append(widget)
        widget.stage = self
        widget.touch()

    def remove(self, widget: Widget) -> None:
        widget.touch()
        self.widgets.remove(widget)

    def damage_all(self) -> None:
        self.damage(0, 0, self.width, self.height)

    @micropython.viper
    def damage(self, x: int, y: int, width: int, height: int) -> object:
        left = x if x > 0 else 0
        top = y if y > 0 else 0
        right = x + width if x + width < int(self.width) else int(self.width)
        bottom = y + height if y + height < int(self.height) else int(self.height)
        if left < right and top < bottom:
            self._damage_end = _merge(self._damage, self._damage_end, left, top, right, bottom)

    def flush(self) -> bool:
        """Bring the glass up to date, and say if there was anything to draw."""
        if not self._damage_end:
            return False
        self.began_at = time.ticks_us()
        self._redraw_all()
        self._damage_end, self.ended_at = 0, time.ticks_us()
        return True

    @micropython.viper
    def _redraw_all(self) -> object:
        """In one go, unless there are more shapes than the canvas holds."""
        damage = ptr16(self._damage)
        end = int(self._damage_end)
        top = int(self.height)
        bottom = pixels = 0
        for at in range(0, end, _SLOTS):
            pixels += int(self._widen(at))
            top = damage[at + _TOP] if damage[at + _TOP] < top else top
            bottom = damage[at + _BOTTOM] if damage[at + _BOTTOM] > bottom else bottom
        self.pixels = pixels
        rows = bottom - top
        while top < bottom:
            self._list_shapes(top, top + rows)
            if self._canvas.is_full() and rows > 1:
                rows >>= 1
                continue
            for at in range(0, end, _SLOTS):
                self._redraw(at, top, top + rows)
            top += rows

    @micropython.viper
    def _widen(self, at: int) -> int:
        """To the width of a band. Gives its pixels."""
        damage = ptr16(self._damage)
        whole = int(self.width)
        width = (damage[at + _RIGHT] - damage[at + _LEFT] + _WIDTH_STEP - 1) // _WIDTH_STEP * _WIDTH_STEP
        if width > whole:
            width = whole
        if damage[at + _LEFT] + width > whole:
            damage[at + _LEFT] = whole - width
        damage[at + _RIGHT] = damage[at + _LEFT] + width
        return width * (damage[at + _BOTTOM] - damage[at + _TOP])

    @micropython.viper
    def _list_shapes(self, first_row: int, end_row: int) -> object:
        """With the heap locked a large call's frame goes on the stack, in place of a millisecond's search."""
        micropython.heap_lock()
        try:
            self._ask_widgets(first_row, end_row)
            return
        except MemoryError:
            pass  # a widget allocates, as none of the table's does
        finally:
            micropython.heap_unlock()
        self._ask_widgets(first_row, end_row)

    @micropython.viper
    def _ask_widgets(self, first_row: int, end_row: int) -> object:
        canvas = self._canvas
        damage = self._damage
        end = self._damage_end
        canvas.start(first_row, end_row)
        for widget in self.widgets:
            y = int(widget.y)
            if y >= end_row or y + int(widget.height) <= first_row:
                continue
            if _touches(damage, end, widget.x, y, widget.width, widget.height) and widget.visible:
                widget.draw(canvas)

    @micropython.viper
    def _redraw(self, at: int, first_row: int, end_row: int) -> object:
        """What lies in these rows of one damaged rectangle."""
        damage = ptr16(self._damage)
        top = damage[at + _TOP] if damage[at + _TOP] > first_row else first_row
        bottom = damage[at + _BOTTOM] if damage[at + _BOTTOM] < end_row else end_row
        if top >= bottom:
            return
        left = damage[at + _LEFT]
        width = damage[at + _RIGHT] - left
        rows = int(len(self._bands[0])) // width
        self._panel.open_window(left, top, left + width, bottom)
        which = 0
        while top < bottom:
            if rows > bottom - top:
                rows = bottom - top
            frame = self._frames[which][(width - 1) // _WIDTH_STEP]
            band = self._bands[which]
            self._canvas.paint(frame, band, left, top, width, rows, self.background)
            self._panel.send(band, width * rows)
            which = 1 - which
            top += rows
        self._panel.close_window()
