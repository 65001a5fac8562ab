"""Choosing the next game."""

from firmware import codes
from firmware.cast import SEATINGS
from firmware.menu import Choice, Item, confirm, run_menu, switch
from firmware.screens.opponents import AllOpponents, edit_opponents
from firmware.screens.options import edit_options, main_rows
from hearts_core.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.app import App

_RATED_NOTE = "Counts for your rating. No hint, undo or other aid, and no code."
_CODE_NOTE = "Enter a game's code to play the same deals again."
_SHARED_NOTE = "Pass the device round. No hints, undo or records."
_PEOPLE = (
    (1, "Just you", "Or up to four, who pass the device round."),
    (2, "Two", _SHARED_NOTE),
    (3, "Three", _SHARED_NOTE),
    (4, "Four", _SHARED_NOTE),
)


def _edit_names(app: "App", people: int) -> None:
    from firmware.screens.naming import edit_names

    edit_names(app.ui, people)


class _Code(Item):
    def __init__(self, app: "App", extras: "dict[str, Any]") -> None:
        super().__init__("Deals", self._edit, _CODE_NOTE)
        self._app = app
        self._extras = extras

    def value(self) -> str:
        return str(self._extras["code"] or "Fresh")

    def _edit(self) -> None:
        from firmware.screens.speller import spell

        extras = self._extras
        start = extras["code"] or codes.code_of(0)
        extras["code"] = spell(self._app.ui, "Game code", codes.ALPHABET, start, "Fresh deals") or ""
        if extras["code"]:
            extras["rated"] = False


def _may_abandon(app: "App") -> bool:
    match = app.unfinished_match()
    if not match:
        return True
    detail = (
        "Leaving this rated game counts as a loss."
        if match.rated
        else "The game that you are playing will be lost."
    )
    return confirm(app.ui, "New game?", detail, "Keep this game", "Start a new game")


def ask_new_game(app: "App") -> None:
    if not _may_abandon(app):
        return
    options = app.settings.next_rules().options()
    extras: dict[str, Any] = {"rated": False, "code": "", "people": app.settings.values["people"]}
    people = Choice("People", extras, "people", _PEOPLE)

    def keep_rated_fair(changed: Item) -> None:
        """A rated game is played alone, on fresh deals. The last choice made wins."""
        if changed is people and extras["people"] > 1:
            extras["rated"] = False
        elif extras["rated"]:
            extras["code"], extras["people"] = "", 1

    levels = list(app.settings.values["levels"])
    items = [Item("Start", note="Take the fewest points to win."), AllOpponents(levels), people]
    items += main_rows(options)
    if not app.has_guest:
        items.append(switch("Rated", extras, "rated", _RATED_NOTE))
    items.append(Item("Each opponent", lambda: edit_opponents(app, levels), "A level for each of the three."))
    items.append(
        Item(
            "All options",
            lambda: edit_options(app.ui, options),
            "Passing, bonuses, and when hearts may be played.",
        )
    )
    items.append(_Code(app, extras))
    items.append(Item("Names", lambda: _edit_names(app, extras["people"]), "Of the people who play."))
    start = run_menu(app.ui, "New game", items, keep_rated_fair)
    rules = Rules(**options)
    app.settings.remember_table(rules, levels, extras["people"])
    if start:
        seed = codes.seed_of(extras["code"]) if extras["code"] else None
        app.start_game(rules, levels, extras["rated"], seed, SEATINGS[extras["people"]])
