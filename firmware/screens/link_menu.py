"""The menu during a linked game."""

from firmware.link.session import SETTINGS
from firmware.menu import Item, run_menu
from firmware.screens import lobby
from hearts_core import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.link.session import Session


def _show_passed(app: "App", session: "Session") -> None:
    from firmware.screens.passed import show_passed

    show_passed(app.ui, app.cast, session.view)


def open_settings(app: "App", _: "Session") -> None:
    from firmware.screens.settings import show_settings

    show_settings(app)


def show_menu(app: "App", session: "Session") -> None:
    items = [Item("Back to the game"), Item("Players", lambda: lobby.show_seats(app, session))]
    if not cards.is_empty(session.view.received):
        items.append(Item("What you passed", lambda: _show_passed(app, session)))
    items += [
        Item("Options", lambda: lobby.show_options(app, session)),
        Item("Settings", lambda: session.ask_for(SETTINGS)),
        Item("Leave the table", lambda: lobby.ask_leave(app, session)),
    ]
    run_menu(app.ui, "Menu", items)
