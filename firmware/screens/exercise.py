"""A lesson's step or a puzzle, at the table."""

from firmware import screens
from firmware.session.exercise import Exercise
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Item
from firmware.ui.waits import Screen


def show_exercise(ui: Ui, store: Store, exercise: Exercise) -> Screen[bool | None]:
    """Whether the answer was right, or None if it is left before its end."""
    leave = Item("Leave the " + exercise.kind.lower())
    try:
        ui.think = exercise.think
        while (yield from screens.show_hand(ui, store, exercise)):
            if (yield from screens.show_game_menu(ui, store, exercise, [leave], [], [])) is leave:
                return None
    finally:
        ui.think = None
    return exercise.is_right
