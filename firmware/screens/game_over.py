"""Who won."""

from display import sheets
from display.canvas import LEFT, RIGHT
from display.font import LARGE, SMALL
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware.device import sounds
from firmware.session.cast import (
    AVATAR_SIZE,
    NAME_WIDTH,
    YOU,
    Character,
    does,
    seats_a_side,
    side_of,
    with_names,
)
from firmware.session.session import Session
from firmware.store.records import Records
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from hearts_core.cards import SEATS
from hearts_core.scoring import seats_ahead
from lib.buttons import A, B

_PLACES = ("1st", "2nd", "3rd", "4th")
_TROPHY_Y, _CORNERS_Y, _VERDICT_Y, _ROWS_Y = choose((3, 8, 52, 78), (1, 2, 26, 42))
_CORNER_WIDTH = choose(76, 60)
_ROW_WIDTH, _ROW_HEIGHT, _ROW_PITCH, _ROW_RADIUS = choose((208, 32, 35, 6), (148, 17, 18, 4))
# Along a row.
_PLACE_X, _PLACE_WIDTH, _FACE_MIDDLE, _NAME_X, _TOTAL_X, _TOTAL_WIDTH = choose(
    (4, 32, 56, 78, 142, 58), (2, 24, 38, 52, 102, 40)
)


def _standing(side: list[Character], total: int, place: int, x: int, y: int) -> list[Widget]:
    """A row for each of a side, with one place and one total."""
    ink = theme.GOLD if place == 0 else theme.WHITE
    height = _ROW_HEIGHT + (len(side) - 1) * _ROW_PITCH
    small_y, large_y = (y + (height - font.cap_height) // 2 for font in (SMALL, LARGE))
    widgets: list[Widget] = [
        Box(x, y, _ROW_WIDTH, height, theme.FELT, _ROW_RADIUS),
        Text(_PLACES[place], x + _PLACE_X, small_y, _PLACE_WIDTH, ink),
    ]
    for who in side:
        name_y = y + (_ROW_HEIGHT - SMALL.cap_height) // 2
        widgets.append(Picture(who.avatar, x + _FACE_MIDDLE, y + (_ROW_HEIGHT - AVATAR_SIZE) // 2))
        widgets.append(Text(who.label, x + _NAME_X, name_y, NAME_WIDTH, ink, align=LEFT))
        y += _ROW_PITCH
    return widgets + [Text(str(total), x + _TOTAL_X, large_y, _TOTAL_WIDTH, ink, LARGE, RIGHT)]


def _rating_news(records: Records, rated: bool) -> str:
    ratings = records.values["ratings"]
    if not rated or len(ratings) == 1:  # the records can be erased from the last score sheet
        return ""
    return f"Rating {ratings[-1] - ratings[-2]:+d}\n{ratings[-1]}"


def show_game_over(
    ui: Ui, records: Records, session: Session, rated: bool, code: str, again: str, leave: str
) -> Screen[bool]:
    """Whether to play again. The last two are the legend."""
    cast, view, totals = session.cast, session.view, session.view.totals
    side_size = seats_a_side(view.rules.partners)
    sides = SEATS // side_size  # the first so many seats stand for them
    standings = sorted((totals[seat], seat) for seat in range(sides))
    best, winner = standings[0]
    if standings[1][0] == best:
        verdict = "A shared win!"
    elif view.rules.partners:
        verdict = with_names("{} win!", side_of(cast, view.rules, winner), ui.width, LARGE)
    else:
        verdict = does(cast[winner], "win") + "!"
    top, left = chrome.centred_top(ui), (ui.width - _ROW_WIDTH) // 2
    right_corner = left + _ROW_WIDTH - _CORNER_WIDTH
    widgets: list[Widget] = [
        Picture(sheets.picture("trophy"), ui.width // 2, top + _TROPHY_Y),
        Text(code and "Code\n" + code, left, top + _CORNERS_Y, _CORNER_WIDTH, theme.SOFT, align=LEFT),
        Text(
            _rating_news(records, rated),
            right_corner,
            top + _CORNERS_Y,
            _CORNER_WIDTH,
            theme.SOFT,
            align=RIGHT,
        ),
        chrome.heading(ui.stage, verdict, top + _VERDICT_Y),
        chrome.footer(ui.stage, again, leave),
    ]
    for row, (total, seat) in enumerate(standings):
        side = [cast[other] for other in range(seat, SEATS, sides)]
        y = top + _ROWS_Y + row * side_size * _ROW_PITCH
        widgets += _standing(side, total, seats_ahead(totals, seat) // side_size, left, y)
    with ui.screen(widgets):
        has_lost = cast[view.seat].name == YOU and totals[view.seat] > best
        ui.hardware.play(sounds.LOSE if has_lost else sounds.WIN)
        ui.guard.put_up()
        return (yield from wait_for(A, B)) == A
