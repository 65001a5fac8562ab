"""The menu during a linked game."""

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


def _show_settings(app: "App", session: "Session") -> None:
    from firmware.screens.settings import show_settings

    show_settings(app)


def show_menu(app: "App", session: "Session") -> None:
    """It closes before what it opens, to leave the stack to the link."""
    screens = [("Players", lobby.show_seats)]
    if not cards.is_empty(session.view.received):
        screens.append(("What you passed", _show_passed))
    screens += [
        ("Options", lobby.show_options),
        ("Settings", _show_settings),
        ("Leave the table", lobby.ask_leave),
    ]
    items = [Item(label) for label, _ in screens]
    chosen = run_menu(app.ui, "Menu", [Item("Back to the game")] + items)
    if chosen in items:
        _, show = screens[items.index(chosen)]
        show(app, session)
