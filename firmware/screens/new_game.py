"""Choosing the next game."""

from firmware import screens
from firmware.screens.opponents import AllOpponents, edit_opponents
from firmware.screens.options import edit_options, main_rows
from firmware.store import codes, results
from firmware.store.settings import SEATINGS
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Choice, Item, confirm, run_menu, switch
from firmware.ui.waits import Screen
from hearts_core.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_RATED_NOTE = "Counts for your rating. No hint, undo, tracker or code."
_CODE_NOTE = "Enter a game's code to play the same deals again."
_SHARED_NOTE = "Pass the device round. No hints, undo or records."
_PEOPLE = (
    (1, "Just you", "Or up to four, who pass the device round."),
    (2, "Two", _SHARED_NOTE),
    (3, "Three", _SHARED_NOTE),
    (4, "Four", _SHARED_NOTE),
)


class _Start(Item):
    """It says if the game is to be rated, since that row is out of sight."""

    def __init__(self, extras: "dict[str, Any]") -> None:
        super().__init__("Start", note="Take the fewest points to win.")
        self._extras = extras

    def value(self) -> str:
        return "Rated" if self._extras["rated"] else ""


class _Code(Item):
    def __init__(self, ui: Ui, extras: "dict[str, Any]") -> None:
        super().__init__("Deals", self._edit, _CODE_NOTE)
        self._ui = ui
        self._extras = extras

    def value(self) -> str:
        return str(self._extras["code"] or "Fresh")

    def _edit(self) -> Screen[None]:
        extras = self._extras
        start = extras["code"] or codes.code_of(0)
        extras["code"] = (
            yield from screens.spell(self._ui, "Game code", codes.ALPHABET, start, "Fresh deals")
        ) or ""
        if extras["code"]:
            extras["rated"] = False


def _may_abandon(ui: Ui, store: Store) -> Screen[bool]:
    match = store.unfinished_match()
    if not match:
        return True
    detail = (
        "Leaving this rated game counts as a loss."
        if match.rated
        else "The game that you are playing will be lost."
    )
    return (yield from confirm(ui, "New game?", detail, "Keep this game", "Start a new game"))


def show_new_game(ui: Ui, store: Store) -> Screen[bool]:
    """Says whether one was started. If not, the old game is as it was."""
    ui.wants_new_game = False
    if not (yield from _may_abandon(ui, store)):
        return False
    options = store.settings.next_rules().options()
    extras: dict[str, Any] = {"rated": ui.settings["rated"], "code": "", "people": ui.settings["people"]}
    extras["rated"] = extras["rated"] and extras["people"] == 1
    people = Choice("People", extras, "people", _PEOPLE)

    def keep_rated_fair(changed: Item) -> None:
        """A rated game is played alone, on fresh deals. The last choice made wins."""
        if changed is people and extras["people"] > 1:
            extras["rated"] = False
        elif extras["rated"]:
            extras["code"], extras["people"] = "", 1

    levels = list(store.settings.values["levels"])
    items = [_Start(extras), AllOpponents(levels), people]
    items += main_rows(options)
    if not store.has_visitor:
        items.append(switch("Rated", extras, "rated", _RATED_NOTE))
    items.append(
        Item(
            "Each opponent",
            lambda: edit_opponents(ui, levels, bool(options["partners"]) and extras["people"] == 1),
            "A level for each of the three.",
        )
    )
    items.append(
        Item(
            "All options",
            lambda: edit_options(ui, options),
            "Passing, bonuses, house rules, and when hearts may be played.",
        )
    )
    items.append(_Code(ui, extras))
    items.append(Item("Names", lambda: screens.edit_names(ui, extras["people"]), "Of the people who play."))
    start = yield from run_menu(ui, "New game", items, keep_rated_fair)
    rules = Rules(**options)
    store.settings.remember_table(rules, levels, extras["people"], extras["rated"])
    if start:
        seed = codes.seed_of(extras["code"]) if extras["code"] else None
        results.count_before_leaving(store)
        store.start_game(rules, levels, extras["rated"], seed, SEATINGS[extras["people"]])
    return start is not None
