"""The menu during a game of any kind."""

from firmware import screens
from firmware.session.session import Session
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Item, run_menu
from firmware.ui.waits import Screen
from hearts_core import cards


def show_game_menu(
    ui: Ui, store: Store, session: Session, first: list[Item], options: list[Item], last: list[Item]
) -> Screen[Item | None]:
    """The last three are the rows that this kind of game adds."""
    undo, sleep = Item("Undo"), Item("Sleep now")
    items = [Item("Back to the game")] + first + [undo] * session.can_undo()
    if not cards.is_empty(session.view.received):
        items.append(Item("What you passed", lambda: screens.show_passed(ui, session.cast, session.view)))
    items += options + [
        Item(
            "How to play", lambda: screens.show_help(ui, session.view.rules, "this game", session.has_target)
        ),
        Item("Settings", lambda: screens.show_settings(ui, store)),
    ]
    chosen = yield from run_menu(ui, "Menu", items + last + [sleep] * ui.hardware.may_sleep)
    if chosen is undo:
        session.undo()
    elif chosen is sleep:
        yield from screens.show_lock(ui)
    return chosen
