"""A screen as text and as things to select, for tests and for any front end that has more than pixels."""

from display.canvas import RIGHT
from display.font import Font
from display.stage import Selectable, Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Line:
    """A line of text as it is drawn. `top` and `bottom` are those of its capitals."""

    def __init__(self, widget: Widget, font: Font, text: str, left: int, top: int, ink: int) -> None:
        self.widget = widget
        self.font = font
        self.text = text
        self.ink = ink
        self.left, self.right = left, left + font.width(text)
        self.top, self.bottom = top, top + font.cap_height


class _TextCanvas:
    """Stands in for the canvas, and keeps the text that one widget draws."""

    def __init__(self, widget: Widget, lines: list[Line]) -> None:
        self._widget = widget
        self._lines = lines

    def text(self, font: Font, text: str, x: int, y: int, ink: int, align: int) -> None:
        if text:
            self._lines.append(Line(self._widget, font, text, x - font.width(text) * align // RIGHT, y, ink))

    def shows(self, *_: object) -> bool:
        return True

    def fill(self, *_: object) -> None:
        pass

    box = picture = custom = fill


def read_lines(widgets: "Sequence[Widget]") -> list[Line]:
    lines: list[Line] = []
    for widget in widgets:
        if widget.visible:
            canvas: Any = _TextCanvas(widget, lines)
            widget.draw(canvas)
    return lines


def read_selectables(widgets: "Sequence[Widget]") -> "Sequence[Selectable]":
    """Those of the topmost widget that has any."""
    for widget in reversed(widgets):
        if found := widget.selectables():
            return found
    return ()
