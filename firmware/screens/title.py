"""The first screen."""

from display import sheets
from display.canvas import LEFT, RIGHT, Canvas
from display.cards import Card
from display.font import LARGE, SMALL
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import chrome, theme
from firmware.menu import Item, confirm, run_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_BANNER_HEIGHT = 106
_MENU_Y = 110
_PICO_Y, _LOGO_Y, _LOGO_FROM_MIDDLE = 6, 29, -36
_FACES_Y, _FACE_PITCH = 72, 48
_STATUS_WIDTH = 96
# The queen of spades and the ace of hearts, as display.cards numbers them: the game is not loaded yet.
_QUEEN_OF_SPADES, _ACE_OF_HEARTS = 36, 51
# Each card, how far it is from the middle, and its y.
_CARDS = ((_QUEEN_OF_SPADES, 46, 10), (_ACE_OF_HEARTS, 74, 26))


def _banner(app: "App") -> list[Widget]:
    ui = app.ui
    middle = ui.width // 2
    logo = Picture(sheets.picture("logo"), middle + _LOGO_FROM_MIDDLE, _LOGO_Y, theme.WHITE)
    widgets = [
        Box(0, 0, ui.width, _BANNER_HEIGHT, theme.FELT),
        Text("Pico", logo.x, _PICO_Y, logo.width, theme.GOLD, LARGE, LEFT),
        logo,
    ]
    widgets += [Card(ui.deck, number, middle + x, y) for number, x, y in _CARDS]
    first_face = middle - (len(app.cast) - 1) * _FACE_PITCH // 2
    for seat, who in enumerate(app.cast):
        widgets.append(Picture(who.avatar, first_face + seat * _FACE_PITCH, _FACES_Y))
    return widgets


class _Status(Widget):
    """A warning or the battery, where the other screens say what B does. It is fresh at each redraw."""

    def __init__(self, app: "App") -> None:
        ui = app.ui
        x, y = ui.width - chrome.MARGIN - _STATUS_WIDTH, ui.height - chrome.LEGEND_HEIGHT
        super().__init__(x, y, _STATUS_WIDTH, chrome.LEGEND_HEIGHT)
        self._app = app

    def draw(self, canvas: Canvas) -> None:
        warning, percent = self._app.warning(), self._app.ui.hardware.battery_percent()
        text = warning or ("" if percent is None else f"Battery {percent}%")
        canvas.text(SMALL, text, self.x + self.width, self.y + 3, theme.BAD if warning else theme.SOFT, RIGHT)


def _start_guest(app: "App") -> None:
    app.lend()
    app.start_game(app.settings.next_rules(), app.settings.values["levels"])


def _end_guest(app: "App") -> None:
    detail = "The guest's game will be lost. Yours is as you left it."
    if not app.unfinished_match() or confirm(app.ui, "End guest game?", detail, "Keep it", "End it"):
        app.take_back()


def show_title(app: "App") -> None:
    items = [Item("New game", app.ask_new_game)]
    if app.match and not app.match.closed:
        items.insert(0, Item("Continue", app.go_to_table))
    if app.has_guest:
        items.append(Item("End guest game", lambda: _end_guest(app)))
    else:
        items.append(Item("Linked table", app.open_linking))
        items.append(Item("Guest game", lambda: _start_guest(app)))
        items.append(Item("Player and records", app.open_player))
    items.append(Item("How to play", app.open_help))
    items.append(Item("Settings", app.open_settings))
    run_menu(app.ui, "", items, above=_banner(app) + [_Status(app)], top=_MENU_Y, back="")
