"""The tricks of this hand, from the last one back, each in the order that it was played."""

from display import cards as card_art
from display import sheets
from display.cards import Card
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware.session.cast import Character
from firmware.table.crown import Crown
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from hearts_core.cards import SEATS
from hearts_core.table import Table
from lib.buttons import LEFT, RIGHT, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_COLUMN = choose(56, 38)
_PANEL_Y, _PANEL_HEIGHT = choose((44, 116), (19, 74))
_FACES_Y, _NAMES_Y, _CARDS_Y, _STORY_Y = choose((50, 84, 113, 176), (22, 40, 61, 99))


def _trick(ui: Ui, cast: "Sequence[Character]", table: Table, first: int) -> list[Widget]:
    # The winner of a trick leads the next, or will.
    taker = table.players[first + SEATS] if first + SEATS < table.count else table.top_seat
    left, top = (ui.width - SEATS * _COLUMN) // 2, chrome.centred_top(ui)
    crown = Crown()
    widgets: list[Widget] = [
        Box(left, top + _PANEL_Y, SEATS * _COLUMN, _PANEL_HEIGHT, theme.FELT, chrome.PANEL_RADIUS)
    ]
    for order in range(SEATS):
        seat = table.players[first + order]
        x = left + order * _COLUMN
        card = Card(ui.deck, table.plays[first + order], x + (_COLUMN - card_art.WIDTH) // 2, top + _CARDS_Y)
        widgets += [Picture(cast[seat].avatar, x + _COLUMN // 2, top + _FACES_Y), card]
        widgets.append(Text(cast[seat].short, x, top + _NAMES_Y, _COLUMN, theme.WHITE))
        if seat == taker:
            crown.put_on(card)
    leader, winner = cast[table.players[first]].name, cast[taker].name
    story = f"{leader} led and took it." if leader == winner else f"{leader} led. {winner} took it."
    return widgets + [crown, chrome.paragraph(ui.stage, story, top + _STORY_Y)]


def show_last_trick(ui: Ui, cast: "Sequence[Character]", table: Table) -> Screen[None]:
    trick = last = table.count // SEATS
    if not trick:
        text, y = "No trick has been taken yet.", (ui.height - chrome.LEGEND_HEIGHT) // 2
        yield from chrome.show_page(ui, "Last trick", [chrome.paragraph(ui.stage, text, y)])
    while trick:
        title = "Last trick" if trick == last else f"Trick {trick} " + sheets.ARROW_RIGHT
        title = sheets.ARROW_LEFT + " " + title if trick > 1 else title
        frame: list[Widget] = [chrome.heading(ui.stage, title), chrome.footer(ui.stage, "", "Back")]
        with ui.screen(frame + _trick(ui, cast, table, (trick - 1) * SEATS)):
            press = yield from wait_for(LEFT, RIGHT, B)
        if press == B:
            return
        trick = max(1, min(trick + (1 if press == RIGHT else -1), last))
