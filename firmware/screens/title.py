"""The first screen."""

from display import canvas, sheets
from display.cards import Card
from display.font import LARGE
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import theme
from firmware.menu import Item, run_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_BANNER_HEIGHT = 122
# The queen of spades and the ace of hearts, as display.cards numbers them: the game is not loaded yet.
_QUEEN_OF_SPADES, _ACE_OF_HEARTS = 36, 51


def _banner(app: "App") -> list[Widget]:
    ui = app.ui
    middle = ui.width // 2
    logo = Picture(sheets.load("logo"), middle - 36, 36, theme.WHITE)
    widgets = [
        Box(0, 0, ui.width, _BANNER_HEIGHT, theme.FELT),
        Text("Pico", logo.x, 11, logo.width, theme.GOLD, LARGE, canvas.LEFT),
        logo,
        Card(ui.deck, _QUEEN_OF_SPADES, middle + 46, 16),
        Card(ui.deck, _ACE_OF_HEARTS, middle + 74, 33),
    ]
    for seat, who in enumerate(app.cast):
        widgets.append(Picture(who.avatar, middle + 48 * seat - 72, _BANNER_HEIGHT - 36))
    return widgets


def show_title(app: "App") -> None:
    items = [Item("New game", app.ask_new_game), Item("Settings", app.open_settings)]
    if app.has_unfinished_game():
        items.insert(0, Item("Continue", app.go_to_table))
    run_menu(app.ui, _banner(app), items, _BANNER_HEIGHT + 10, back="")
