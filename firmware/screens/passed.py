"""The cards that you passed in this hand, and those that you received."""

from display.cards import Card
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware.session.cast import Character
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen
from hearts_core import cards
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_PANEL_WIDTH, _PANEL_HEIGHT = choose((208, 78), (148, 46))
_PANEL_GAP = choose(8, 2)
# Inside a panel.
_CAPTION_Y, _FACE_MIDDLE, _FACE_Y, _CARDS_X, _CARDS_Y, _CARD_PITCH = choose(
    (9, 36, 35, 70, 31, 40), (3, 30, 21, 58, 15, 24)
)


def show_passed(ui: Ui, cast: "Sequence[Character]", view: View) -> Screen[None]:
    receiver, giver = cast[view.receiver()], cast[view.giver()]
    left, top = (ui.width - _PANEL_WIDTH) // 2, ui.height // 2 - _PANEL_HEIGHT
    widgets: list[Widget] = []
    for who, caption, some in (
        (receiver, f"You passed to {receiver.name}", view.passed),
        (giver, f"{giver.name} passed to you", view.received),
    ):
        widgets += [
            Box(left, top, _PANEL_WIDTH, _PANEL_HEIGHT, theme.FELT, chrome.PANEL_RADIUS),
            Text(caption, left, top + _CAPTION_Y, _PANEL_WIDTH, theme.WHITE),
            Picture(who.avatar, left + _FACE_MIDDLE, top + _FACE_Y),
        ]
        for place, number in enumerate(cards.listed(some)):
            widgets.append(Card(ui.deck, number, left + _CARDS_X + place * _CARD_PITCH, top + _CARDS_Y))
        top += _PANEL_HEIGHT + _PANEL_GAP
    yield from chrome.show_page(ui, "The pass", widgets)
