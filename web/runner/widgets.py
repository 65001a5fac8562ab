"""Telling the widgets of a screen apart."""

from display.stage import Widget


def kind_of(widget: Widget) -> str:
    """By name, since a screen's classes are made anew each time that its module is loaded."""
    return type(widget).__name__


def holds(rectangle: tuple[int, int, int, int], x: int, y: int) -> bool:
    left, top, width, height = rectangle
    return left <= x < left + width and top <= y < top + height
