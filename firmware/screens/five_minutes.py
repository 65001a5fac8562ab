"""The short things to do, each one press away."""

from firmware import screens
from firmware.store.store import Store
from firmware.ui import chrome
from firmware.ui.context import Ui
from firmware.ui.cross import Cross
from firmware.ui.waits import Screen, wait_for
from lib.buttons import DOWN, LEFT, RIGHT, UP, A, B


def show_five_minutes(ui: Ui, store: Store) -> "Screen[Screen[object] | None]":
    """Gives the chosen screen, to be run once the title has made room for it."""
    cross = Cross(ui.width, ui.height, ("Puzzles", "Lessons", "Ladder", "Challenge"))
    with ui.screen(
        (cross, chrome.heading(ui.stage, "Five minutes"), chrome.footer(ui.stage, "Short game", "Back"))
    ):
        press = yield from wait_for(UP, DOWN, LEFT, RIGHT, A, B)
    if press == UP:
        return screens.show_puzzles(ui, store)
    if press == DOWN:
        return screens.show_lessons(ui, store)
    if press == LEFT:
        return screens.show_ladder(ui, store)
    if press == RIGHT:
        return screens.show_challenge(ui, store)
    return screens.show_new_game(ui, store, hands=1) if press == A else None
