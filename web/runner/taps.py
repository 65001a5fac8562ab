"""A tap on the glass, as the presses that would do the same."""

from display.sheets import POINT_DOWN, POINT_LEFT
from display.stage import Selectable, Widget
from firmware.table.pass_button import WAITING
from firmware.ui.reading import read_lines
from lib.buttons import DOWN, LEFT, RIGHT, UP, A, B
from web.runner.widgets import holds, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_FINGER = 14  # how far from a pointer a tap is still meant for it


def _is_at(widget: Widget, x: int, y: int) -> bool:
    return widget.visible and holds((widget.x, widget.y, widget.width, widget.height), x, y)


def _is_at_pointer(widget: Widget, pointer: str, x: int, y: int) -> bool:
    lines = [line for line in read_lines((widget,)) if line.text.startswith(pointer)]
    return any(abs(x - line.left - 4) < _FINGER and abs(y - line.top - 4) < _FINGER for line in lines)


def _towards(stops: "Sequence[Selectable]", target: int, forwards: int, backwards: int) -> list[int]:
    """A on the stop that is selected. With none selected, a step forwards leads to the first."""
    steps = target - next((at for at, stop in enumerate(stops) if stop.is_selected), -1)
    return [forwards] * steps + [backwards] * -steps or [A]


def _to_selectable(widget: Widget, x: int, y: int) -> list[int]:
    stops = widget.selectables()
    hits = [at for at, stop in enumerate(stops) if holds(stop.rectangle, x, y)]
    if not hits or kind_of(widget) == "Cross":
        return hits  # its arms are in the order of the buttons
    if kind_of(widget) != "_Rows":
        on_top = [at for at in hits if stops[at].is_selected] or hits
        return _towards(stops, on_top[-1], RIGHT, LEFT)
    if not _is_at(widget, x, y):  # that row is scrolled out of sight
        return []
    return [LEFT] if _is_at_pointer(widget, POINT_LEFT, x, y) else _towards(stops, hits[0], DOWN, UP)


def _on_legend(legend: "Any", x: int, y: int) -> list[int]:  # noqa: ANN401
    is_tall = legend.width < 4 * legend.height
    is_a = y < legend.y + legend.height // 2 if is_tall else x < legend.x + legend.width // 2
    return [A] * bool(legend.a) if is_a else [B] * bool(legend.b)


def presses_for(widgets: "Sequence[Any]", x: int, y: int) -> list[int]:
    """A card or a row is selected, and if it already is, confirmed. A legend presses its button."""
    chooser = next((widget for widget in reversed(widgets) if widget.selectables()), None)
    for widget in reversed(widgets):
        kind = kind_of(widget)
        if chooser and widget is chooser and (presses := _to_selectable(chooser, x, y)):
            return presses
        if kind == "Text" and _is_at_pointer(widget, POINT_DOWN, x, y):
            return [DOWN]
        if not _is_at(widget, x, y):
            continue
        if kind == "Legend":
            return _on_legend(widget, x, y)
        if kind == "PassButton" and chooser and widget.state != WAITING:
            stops = chooser.selectables()  # it comes after the last card, and is selected when none is
            return _towards(stops, len(stops), RIGHT, LEFT) if chooser.visible else [A]
        if kind in ("Box", "Cross"):  # which cover what is under them
            break
    return []
