"""Menus: rows that do something, and rows that hold a choice."""

from display.canvas import CENTRE, LEFT, RIGHT, Canvas
from display.font import SMALL
from display.layout import choose
from display.sheets import POINT_DOWN, POINT_LEFT, POINT_RIGHT
from display.stage import Selectable
from display.widgets import Text
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import AT_ONCE, PRESS, Screen
from lib import buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from display.stage import Widget

ROW_HEIGHT = choose(27, 14)
_ROW_PADDING = choose(8, 4)
_MORE_WIDTH = 16
_QUESTION_Y, _DETAIL_Y, _ANSWERS_Y = choose((24, 60, 130), (5, 22, 71))
_ROW_GAP, _ROW_RADIUS = choose((3, 6), (1, 3))
_ANSWERS_THAT_FIT = 3
_WORDS_RAISED, _ANSWERS_RAISED = choose((20, 20), (2, 14))  # for a fourth
_NOTE_LINES, _NOTE_GAP = choose((2, 4), (3, 2))


class Item:
    """A row that A chooses. That closes the menu, unless it has an action whose answer is false."""

    holds_choice = False

    def __init__(
        self, label: str, action: "Callable[[], Screen[object]] | None" = None, note: str = ""
    ) -> None:
        self.label = label
        self.action = action
        self._note = note

    def note(self) -> str:
        return self._note

    def value(self) -> str:
        return ""

    def verb(self) -> str:
        """What A does, for the legend."""
        return "Change" if self.holds_choice else "Select"

    def step(self, direction: int) -> None:
        """Answer left (-1) or right (1), in a row that holds a choice."""
        raise NotImplementedError


class Info(Item):
    """A row that is only there to be read."""

    def __init__(self, label: str, value: str, note: str) -> None:
        super().__init__(label, note=note)
        self._value = value

    def value(self) -> str:
        return self._value

    def verb(self) -> str:
        return ""


class Link(Info):
    """The same, but A chooses it."""

    def __init__(self, label: str, value: str, note: str, verb: str) -> None:
        super().__init__(label, value, note)
        self._verb = verb

    def verb(self) -> str:
        return self._verb


class Choice(Item):
    """A row that sets `values[key]` to one of `options`: each is a value, its name and a note."""

    holds_choice = True

    def __init__(
        self, label: str, values: "dict[str, Any]", key: str, options: "Sequence[tuple[object, str, str]]"
    ) -> None:
        super().__init__(label)
        self._values = values
        self.key = key
        self._options = options

    def _index(self) -> int:
        return [value for value, _, _ in self._options].index(self._values[self.key])

    def value(self) -> str:
        _, name, _ = self._options[self._index()]
        return name

    def note(self) -> str:
        _, _, note = self._options[self._index()]
        return note

    def step(self, direction: int) -> None:
        self._values[self.key], _, _ = self._options[(self._index() + direction) % len(self._options)]


def switch(label: str, values: "dict[str, Any]", key: str, note: str) -> Choice:
    return Choice(label, values, key, ((False, "Off", note), (True, "On", note)))


class _Rows(chrome.ScrollingList):
    def __init__(self, ui: Ui, items: "Sequence[Item]", top: int, bottom: int) -> None:
        super().__init__(ui.stage, top, bottom, ROW_HEIGHT, len(items))
        self.items = items
        self.selected = 0

    def select(self, row: int) -> None:
        self._touch_selected()
        self.selected = row % self.count
        self.scroll_to(max(min(self.first, self.selected), self.selected - self.shown + 1))
        self._touch_selected()

    def selectables(self) -> list[Selectable]:
        top = self.y - self.first * ROW_HEIGHT
        return [
            Selectable(item.label, row == self.selected, 0, top + row * ROW_HEIGHT, self.width, ROW_HEIGHT)
            for row, item in enumerate(self.items)
        ]

    def _touch_selected(self) -> None:
        if self.stage:
            self.stage.damage(0, self.y + (self.selected - self.first) * ROW_HEIGHT, self.width, ROW_HEIGHT)

    def draw_row(self, canvas: Canvas, row: int, y: int) -> None:
        item = self.items[row]
        selected = row == self.selected
        left, right = chrome.MARGIN, self.width - chrome.MARGIN
        canvas.box(
            left, y, right - left, ROW_HEIGHT - _ROW_GAP, _ROW_RADIUS, theme.GOLD if selected else theme.FELT
        )
        ink = theme.INK if selected else theme.WHITE
        y += (ROW_HEIGHT - _ROW_GAP - SMALL.cap_height) // 2
        value = item.value()
        if not value:
            canvas.text(SMALL, item.label, self.width // 2, y, ink, CENTRE)
            return
        canvas.text(SMALL, item.label, left + _ROW_PADDING, y, ink, LEFT)
        if selected and item.holds_choice:
            canvas.text(SMALL, POINT_LEFT + value + POINT_RIGHT, right - 2, y, ink, RIGHT)
        else:
            canvas.text(SMALL, value, right - 2 - SMALL.width(POINT_RIGHT), y, ink, RIGHT)


def run_menu(
    ui: Ui,
    title: str,
    items: "Sequence[Item]",
    on_change: "Callable[[Item], None] | None" = None,
    above: "Sequence[Widget]" = (),
    top: int = chrome.HEADING_HEIGHT,
    back: str = "Back",
    guard_ms: int | None = None,
    selected: int = 0,
    on_right: Item | None = None,
) -> Screen[Item | None]:
    """Show the items from `top` down, until A chooses one, or B gives None.

    With `guard_ms` it is a question, which ignores A for so long, and for as long as A is being tapped.
    `on_right` is an item that a press of right chooses from any row.
    """
    bottom = ui.height - chrome.LEGEND_HEIGHT
    if any(item.note() for item in items):
        bottom -= SMALL.height(_NOTE_LINES) + _NOTE_GAP
    rows = _Rows(ui, items, top, bottom)
    rows.select(selected)
    note = chrome.paragraph(ui.stage, "", bottom + _NOTE_GAP, theme.SOFT)
    legend = chrome.footer(ui.stage, "", back)
    more = Text("", (ui.width - _MORE_WIDTH) // 2, legend.y + _NOTE_GAP // 2, _MORE_WIDTH, theme.GOLD)
    with ui.screen(list(above) + [chrome.heading(ui.stage, title), rows, note, legend, more]):
        if guard_ms is not None:
            ui.guard.put_up(guard_ms)
        while True:
            item = items[rows.selected]
            note.set(item.note(), theme.SOFT)
            legend.set(item.verb(), back)
            more.set(POINT_DOWN if rows.first + rows.shown < rows.count else "", theme.GOLD)
            ui.stage.set_background(theme.PANEL)  # the felt's colour can change while a menu is open
            press = yield PRESS
            while press in (buttons.UP, buttons.DOWN):
                rows.select(rows.selected + (1 if press == buttons.DOWN else -1))
                item = items[rows.selected]
                press = yield AT_ONCE  # the cursor does not wait for the note to be wrapped
            if press == buttons.B and back:
                return None
            if press == buttons.RIGHT and on_right:
                return on_right
            if item.holds_choice and press in (buttons.LEFT, buttons.RIGHT, buttons.A):
                item.step(-1 if press == buttons.LEFT else 1)
                if on_change:
                    on_change(item)
                rows.touch()
            elif press == buttons.A and item.verb() and (not item.action or (yield from item.action())):
                return item


def question(ui: Ui, heading: str, detail: str, answers: int) -> "tuple[list[Widget], int]":
    """What goes above a menu of so many answers, and the menu's top."""
    top, more = chrome.centred_top(ui), max(0, answers - _ANSWERS_THAT_FIT)
    above: list[Widget] = [
        chrome.heading(ui.stage, heading, top + _QUESTION_Y - more * _WORDS_RAISED),
        chrome.paragraph(ui.stage, detail, top + _DETAIL_Y - more * _WORDS_RAISED),
    ]
    return above, top + _ANSWERS_Y - more * _ANSWERS_RAISED


def confirm(ui: Ui, heading: str, detail: str, keep: str, go_ahead: str) -> Screen[bool]:
    """Ask before something is lost. The safe answer is the default, and B's."""
    items = (Item(keep), Item(go_ahead))
    above, top = question(ui, heading, detail, len(items))
    return (yield from run_menu(ui, "", items, above=above, top=top, guard_ms=0)) is items[-1]
