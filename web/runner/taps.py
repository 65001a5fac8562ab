"""A tap on the glass, as the presses that would do the same."""

from display.stage import Selectable, Widget
from lib.buttons import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def _holds(rectangle: tuple[int, int, int, int], x: int, y: int) -> bool:
    left, top, width, height = rectangle
    return left <= x < left + width and top <= y < top + height


def _is_at(widget: Widget, x: int, y: int) -> bool:
    return widget.visible and _holds((widget.x, widget.y, widget.width, widget.height), x, y)


def _towards(stops: "Sequence[Selectable]", target: int, forwards: int, backwards: int) -> list[int]:
    """A on the stop that is selected. With none selected, a step forwards leads to the first."""
    steps = target - next((at for at, stop in enumerate(stops) if stop.is_selected), -1)
    return [forwards] * steps + [backwards] * -steps or [A]


def _to_selectable(widget: Widget, x: int, y: int) -> list[int]:
    kind, stops = type(widget).__name__, widget.selectables()
    hits = [at for at, stop in enumerate(stops) if _holds(stop.rectangle, x, y)]
    if not hits:
        return []
    if kind == "Cross":
        return hits  # its arms are in the order of the buttons
    if kind == "_Rows":
        return _towards(stops, hits[0], DOWN, UP) if _is_at(widget, x, y) else []
    on_top = [at for at in hits if stops[at].is_selected] or hits
    return _towards(stops, on_top[-1], RIGHT, LEFT)


def presses_for(widgets: "Sequence[Widget]", x: int, y: int) -> list[int]:
    """A card or a row is selected, and if it already is, confirmed. A legend presses its button."""
    chooser = next((widget for widget in reversed(widgets) if widget.selectables()), None)
    for widget in reversed(widgets):
        kind = type(widget).__name__
        if widget is chooser and (presses := _to_selectable(widget, x, y)):
            return presses
        if not _is_at(widget, x, y):
            continue
        if kind == "Legend":
            is_tall = widget.width < 4 * widget.height
            is_a = y < widget.y + widget.height // 2 if is_tall else x < widget.x + widget.width // 2
            return [A if is_a else B]
        if kind == "PassButton" and chooser and widget.state:  # type: ignore[attr-defined]
            stops = (
                chooser.selectables()
            )  # the button comes after the last card, and is selected when none is
            return _towards(stops, len(stops), RIGHT, LEFT) if chooser.visible else [A]
        if kind in ("Box", "Cross"):  # which cover what is under them
            break
    return []
