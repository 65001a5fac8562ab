"""The offer to end a hand whose scores are certain, with the cards that prove it."""

from display.font import LARGE
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware.screens.open_hand import OpenHand
from firmware.session.cast import AVATAR_SIZE, does, line_up, seats_a_side
from firmware.session.session import Session
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from hearts_core import Game, claim, scoring
from hearts_core.cards import DECK_SIZE, NO_SEAT, SEATS
from hearts_core.table import Table
from lib.buttons import A, B

_SHELF_Y, _SHELF_HEIGHT, _INSET = choose((32, 88, 4), (18, 32, 2))
_CAPTION_Y, _FACES_Y, _SCORES_Y, _COLUMN = choose((127, 147, 181, 56), (53, 66, 85, 38))
_WHY_DOWN = choose(29, 5)  # the shelf
_QUESTION_Y = choose(204, 102)


def _caption(ended: Table) -> str:
    shooter = scoring.moon_shooter(ended)
    if shooter == NO_SEAT:
        return "However it goes, it scores:"
    return f"It is a {'sun' if scoring.is_sun(ended, shooter) else 'moon'}. The hand scores:"


def _scores(ui: Ui, session: Session, ended: Game) -> list[Widget]:
    """The faces, and under them each side's score."""
    top, left = chrome.centred_top(ui), (ui.width - SEATS * _COLUMN) // 2
    partners = ended.rules.partners
    side_size = seats_a_side(partners)
    width = side_size * _COLUMN
    widgets: list[Widget] = []
    for seat in range(SEATS // side_size):
        x, score = left + seat * width, ended.hand_score(seat)
        if partners:
            y = top + _FACES_Y - 1
            widgets.append(
                Box(x + _INSET, y, width - 2 * _INSET, AVATAR_SIZE + 2, theme.FELT, chrome.PANEL_RADIUS)
            )
        widgets.append(
            Text(str(score), x, top + _SCORES_Y, width, theme.BAD if score > 0 else theme.WHITE, LARGE)
        )
    for who, column in zip(session.cast, line_up(partners)):
        widgets.append(Picture(who.avatar, left + column * _COLUMN + _COLUMN // 2, top + _FACES_Y))
    return widgets


def show_claim(ui: Ui, session: Session) -> Screen[bool]:
    """Whether to end the hand."""
    top = chrome.centred_top(ui)
    played, leader = session.view.table.count, session.view.table.turn
    ended = session.played_out()
    widgets: list[Widget] = [Box(0, top + _SHELF_Y, ui.width, _SHELF_HEIGHT, theme.FELT)]
    if session.find_claim() == claim.LEADER_TAKES_ALL:
        title, hand = does(session.cast[leader], "take") + " the rest", OpenHand(ui, top + _SHELF_Y + _INSET)
        table = ended.table
        hand.lay_out([table.plays[at] for at in range(played, DECK_SIZE) if table.players[at] == leader], {})
        widgets += hand.sprites
    else:
        title, why = "No points are left", "No card that is left can\nchange a score."
        widgets.append(chrome.paragraph(ui.stage, why, top + _SHELF_Y + _WHY_DOWN))
    widgets += [
        chrome.heading(ui.stage, title, top + _INSET + 2),
        chrome.paragraph(ui.stage, _caption(ended.table), top + _CAPTION_Y),
        chrome.paragraph(ui.stage, "End the hand?", top + _QUESTION_Y, theme.GOLD),
        chrome.footer(ui.stage, "End it", "Play on"),
    ]
    widgets += _scores(ui, session, ended)
    with ui.screen(widgets):
        ui.guard.put_up()
        return (yield from wait_for(A, B)) == A
