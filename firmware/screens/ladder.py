"""The ladder: a table of three opponents at each level. Beating one opens the next."""

from display import sheets
from display.canvas import LEFT as TO_THE_LEFT
from display.canvas import RIGHT as TO_THE_RIGHT
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import screens
from firmware.screens.opponents import HABITS, describe
from firmware.session.cast import AVATAR_SIZE, opponent
from firmware.store.records import Records
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from hearts_core.cards import SEATS
from hearts_core.players import LEVELS
from hearts_core.players.ratings import opponent_rating
from lib.buttons import LEFT, RIGHT, A, B

_ROWS_Y, _ROW_PITCH, _ROW_HEIGHT, _INSET, _STATUS_Y = choose((38, 50, 46, 6, 194), (19, 27, 26, 2, 102))


def _row(ui: Ui, records: Records, level: int, seat: int) -> list[Widget]:
    who, (games, ahead) = opponent(level, seat), records.against(level, seat)
    y, width = chrome.centred_top(ui) + _ROWS_Y + (seat - 1) * _ROW_PITCH, ui.width - 2 * chrome.MARGIN
    x = chrome.MARGIN + AVATAR_SIZE + 2 * _INSET
    room = chrome.MARGIN + width - _INSET - x
    return [
        Box(chrome.MARGIN, y, width, _ROW_HEIGHT, theme.FELT, chrome.PANEL_RADIUS),
        Picture(who.avatar, x - _INSET - AVATAR_SIZE // 2, y + (_ROW_HEIGHT - AVATAR_SIZE) // 2),
        Text(
            f"{who.name} {opponent_rating(level, seat)}", x, y + _INSET, room, theme.GOLD, align=TO_THE_LEFT
        ),
        Text(f"Won {ahead} of {games}" if games else "", x, y + _INSET, room, theme.SOFT, align=TO_THE_RIGHT),
        Text(HABITS[seat - 1], x, y + _INSET + SMALL.pitch, room, theme.WHITE, align=TO_THE_LEFT),
    ]


def _page(ui: Ui, records: Records, level: int, is_open: bool) -> list[Widget]:
    title = describe(level)[1]
    title = (
        (sheets.ARROW_LEFT + " ") * (level > 0)
        + title
        + (" " + sheets.ARROW_RIGHT) * (level < len(LEVELS) - 1)
    )
    widgets: list[Widget] = [
        chrome.heading(ui.stage, title),
        chrome.footer(ui.stage, "Play" * is_open, "Back"),
    ]
    if not is_open:
        text = f"Win a game at the {LEVELS[level - 1]} table to meet these three."
        return widgets + [chrome.paragraph(ui.stage, text, ui.height // 2 - SMALL.line_height, theme.SOFT)]
    for seat in range(1, SEATS):
        widgets += _row(ui, records, level, seat)
    status = sheets.TICK + " Beaten" if records.wins_at(level) else f"Table {level + 1} of {len(LEVELS)}"
    return widgets + [chrome.paragraph(ui.stage, status, chrome.centred_top(ui) + _STATUS_Y, theme.SOFT)]


def show_ladder(ui: Ui, store: Store) -> Screen[bool]:
    """Says whether a game was started."""
    top = len(LEVELS) - 1
    level = reached = min(
        top, max([0] + [each + 1 for each in range(top + 1) if store.records.wins_at(each)])
    )
    while True:
        with ui.screen(_page(ui, store.records, level, level <= reached)):
            press = yield from wait_for(LEFT, RIGHT, A, B)
        if press == B:
            return False
        if press != A:
            level = max(0, min(level + (1 if press == RIGHT else -1), top))
        elif level <= reached and (yield from screens.show_new_game(ui, store, level=level)):
            return True
