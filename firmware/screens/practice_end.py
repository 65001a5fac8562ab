"""The end of a hand that was played again from the review."""

from display.font import LARGE
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware.session.cast import line_up, seats_a_side
from firmware.session.local import LocalSession
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from hearts_core.cards import SEATS
from lib.buttons import A, B

_LABEL_WIDTH, _COLUMN = choose((52, 43), (32, 30))
_FACES_Y, _ROWS_Y, _ROW_HEIGHT, _ROW_PITCH, _NOTE_Y = choose((46, 84, 34, 38, 178), (23, 43, 22, 25, 98))
_LABEL_DOWN, _SCORE_DOWN = choose((11, 8), (6, 5))


def show_practice_end(ui: Ui, practice: LocalSession, first_scores: list[int]) -> Screen[None]:
    width = _LABEL_WIDTH + SEATS * _COLUMN
    left, top = (ui.width - width) // 2, chrome.centred_top(ui)
    partners = practice.view.rules.partners
    columns = [left + _LABEL_WIDTH + column * _COLUMN for column in line_up(partners)]
    side_size = seats_a_side(partners)
    widgets: list[Widget] = [
        chrome.heading(ui.stage, "Practice over"),
        chrome.paragraph(ui.stage, "Only the first scores count.", top + _NOTE_Y, theme.SOFT),
        chrome.footer(ui.stage, "OK", ""),
    ]
    widgets += [
        Picture(who.avatar, x + _COLUMN // 2, top + _FACES_Y) for who, x in zip(practice.cast, columns)
    ]
    y = top + _ROWS_Y
    scores_now = [practice.match.game.hand_score(seat) for seat in range(SEATS)]
    for label, scores, ink in (("First", first_scores, theme.WHITE), ("Now", scores_now, theme.GOLD)):
        widgets.append(Box(left, y, width, _ROW_HEIGHT, theme.FELT, chrome.PANEL_RADIUS))
        widgets.append(Text(label, left, y + _LABEL_DOWN, _LABEL_WIDTH, ink))
        for seat in range(SEATS // side_size):
            widgets.append(
                Text(str(scores[seat]), columns[seat], y + _SCORE_DOWN, side_size * _COLUMN, ink, LARGE)
            )
        y += _ROW_PITCH
    with ui.screen(widgets):
        ui.guard.put_up()
        yield from wait_for(A, B)
