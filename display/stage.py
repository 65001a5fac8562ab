"""What is on the screen, and redrawing only the parts of it that changed."""

from array import array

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


@micropython.viper
def _merge(rectangles: object, end: int, left: int, top: int, right: int, bottom: int) -> int:
    """Add a rectangle to a list, joined to those that are no more work drawn together. Gives the new end."""
    listed = ptr16(rectangles)  # type: ignore[arg-type]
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
        if (both_right - both_left) * (both_bottom - both_top) <= apart or end == _SLOTS * _MOST_RECTANGLES:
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

    def touch(self) -> None:
        if self.stage and self.visible:
            self.stage.damage(self.x, self.y, self.width, self.height)

    def move(self, x: int, y: int) -> None:
        if x != self.x or y != self.y:
            self.touch()
            self.x = x
            self.y = y
            self.touch()

    def set_visible(self, visible: bool) -> None:
        if visible != self.visible:
            self.touch()
            self.visible = visible
            self.touch()


class Stage:
    """Widgets over a plain background, the later ones on top."""

    def __init__(self, panel: Panel, band: "array[int]") -> None:
        self.width = panel.width
        self.height = panel.height
        self.widgets: list[Widget] = []
        self.background = 0
        self._panel = panel
        self._canvas = Canvas(band)
        self._band = memoryview(band)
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

    def damage(self, x: int, y: int, width: int, height: int) -> None:
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + width, self.width), min(y + height, self.height)
        if left < right and top < bottom:
            self._damage_end = _merge(self._damage, self._damage_end, left, top, right, bottom)

    def flush(self) -> None:
        """Bring the glass up to date."""
        damage = self._damage
        for at in range(0, self._damage_end, _SLOTS):
            self._redraw(damage[at + _LEFT], damage[at + _TOP], damage[at + _RIGHT], damage[at + _BOTTOM])
        self._damage_end = 0

    def _redraw(self, left: int, top: int, right: int, bottom: int) -> None:
        canvas = self._canvas
        width = right - left
        band_rows = len(self._band) // width
        self._panel.open_window(left, top, right, bottom)
        while top < bottom:
            end = min(top + band_rows, bottom)
            canvas.start(left, top, width, end - top, self.background)
            for widget in self.widgets:
                x, y = widget.x, widget.y
                if (
                    y < end
                    and y + widget.height > top
                    and x < right
                    and x + widget.width > left
                    and widget.visible
                ):
                    widget.draw(canvas)
            self._panel.send(self._band[: width * (end - top)])
            top = end
