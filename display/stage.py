"""What is on the screen, and redrawing only the parts of it that changed."""

# ruff: noqa: RUF046 - to viper, int() is the cast from an object to a machine word.

import time

import framebuf
import micropython
from micropython import const

from display.canvas import Canvas
from display.damage import Damage, touches
from display.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable, Sequence

# Bands are a multiple of this wide, so that a FrameBuffer for each width can be made beforehand.
_WIDTH_STEP = const(20)

# Generated from display.damage by pico_hearts.viper_constants.
_LEFT = const(0)
_TOP = const(1)
_RIGHT = const(2)
_BOTTOM = const(3)
_SLOTS = const(4)


def _never() -> bool:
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
        """It may be broken off and run again, so it must change nothing."""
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
        self.is_behind = False  # the last flush left something for a later one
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
        self._damage, self._put_off = Damage(), Damage()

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
            self._damage.add(left, top, right, bottom)

    def put_off(self) -> None:
        """Have the next flush draw only what changes from now on, and the one after it catch up.

        Nothing is put off twice, or a held button could keep the stage behind for ever.
        """
        if not self.is_behind:
            self._damage, self._put_off = self._put_off, self._damage

    def flush(self, gives_way: "Callable[[], bool]" = _never) -> None:
        """Bring the glass up to date. `gives_way` is asked before each band if the rest is to be put off."""
        if self._damage.end:
            self.began_at = time.ticks_us()
            if self._redraw_all(_never if self._put_off.end else gives_way):
                self._damage.end = 0
            self.ended_at = time.ticks_us()
        # What is left is put off, and what was put off is next. One of the two is empty.
        self._damage, self._put_off = self._put_off, self._damage
        self.is_behind = self._damage.end + self._put_off.end > 0

    @micropython.viper
    def _redraw_all(self, gives_way: object) -> bool:
        """In one go, unless there are more shapes than the canvas holds. Says whether it got to the end."""
        damage = ptr16(self._damage.rectangles)
        end = int(self._damage.end)
        top = int(self.height)
        bottom = pixels = 0
        for at in range(0, end, _SLOTS):
            pixels += int(self._widen(at))
            top = damage[at + _TOP] if damage[at + _TOP] < top else top
            bottom = damage[at + _BOTTOM] if damage[at + _BOTTOM] > bottom else bottom
        self.pixels = pixels
        if pixels == int(self.width) * int(self.height):
            gives_way = _never  # half of a new screen would be seen for as long as the answer takes
        rows = bottom - top
        while top < bottom:
            if gives_way():
                return False
            self._list_shapes(top, top + rows)
            if self._canvas.is_full() and rows > 1:
                rows >>= 1
                continue
            top += rows
            for at in range(0, end, _SLOTS):
                if not self._redraw(at, top, gives_way):
                    return False
        return True

    @micropython.viper
    def _widen(self, at: int) -> int:
        """To the width of a band. Gives its pixels."""
        damage = ptr16(self._damage.rectangles)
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
            pass  # some widget allocates. The table's do not.
        finally:
            micropython.heap_unlock()
        self._ask_widgets(first_row, end_row)

    @micropython.viper
    def _ask_widgets(self, first_row: int, end_row: int) -> object:
        canvas = self._canvas
        damage = self._damage.rectangles
        end = self._damage.end
        canvas.start(first_row, end_row)
        for widget in self.widgets:
            y = int(widget.y)
            if y >= end_row or y + int(widget.height) <= first_row:
                continue
            if touches(damage, end, widget.x, y, widget.width, widget.height) and widget.visible:
                widget.draw(canvas)

    @micropython.viper
    def _redraw(self, at: int, end_row: int, gives_way: object) -> bool:
        """One damaged rectangle, down to this row. What is drawn is taken off it."""
        damage = ptr16(self._damage.rectangles)
        top = damage[at + _TOP]
        bottom = damage[at + _BOTTOM] if damage[at + _BOTTOM] < end_row else end_row
        if top >= bottom:
            return True
        left = damage[at + _LEFT]
        width = damage[at + _RIGHT] - left
        rows = int(len(self._bands[0])) // width
        self._panel.open_window(left, top, left + width, bottom)
        which = 0
        while top < bottom and not gives_way():
            if rows > bottom - top:
                rows = bottom - top
            frame = self._frames[which][(width - 1) // _WIDTH_STEP]
            band = self._bands[which]
            self._canvas.paint(frame, band, left, top, width, rows, self.background)
            self._panel.send(band, width * rows)
            which = 1 - which
            top += rows
        self._panel.close_window()
        damage[at + _TOP] = top
        return top == bottom
