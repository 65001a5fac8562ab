"""Choosing the next game."""

from firmware import screens
from firmware.screens.opponents import AllOpponents, edit_opponents
from firmware.screens.options import edit_options, main_rows
from firmware.store import codes, results
from firmware.store.saves import FRIENDS, LONG, SHORT
from firmware.store.settings import SEATINGS
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Choice, Item, confirm, run_menu, switch
from firmware.ui.waits import Screen
from hearts_core.rules import CHOICES, Rules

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
_LENGTHS = (
    (0, "Full game", "Or a short one, which leaves a full game waiting."),
    (1, "One hand", "The fewest points in one hand wins."),
    (4, "Four hands", "The fewest points in four hands wins."),
)
# For a short game. Four hands do not reach this target, even if each is a sun.
_NO_TARGET = {"target": max(CHOICES["target"]), "play_off_ties": False, "exact_target_resets": False}
_RATED_LOST = "Leaving your unfinished rated game counts as a loss."
_LOST = {
    LONG: "Your unfinished full game will be lost.",
    FRIENDS: "Your unfinished game with friends will be lost.",
    SHORT: "Your unfinished short game will be lost.",
}


class _Start(Item):
    """It says if the game is rated, short, from a code or in pairs, since those rows can be out of sight."""

    def __init__(self, extras: "dict[str, Any]", options: "dict[str, Any]") -> None:
        super().__init__("Start")
        self._extras = extras
        self._options = options

    def note(self) -> str:
        if self._options["partners"]:
            return "Partners: the pair with fewer points wins."
        return "Take the fewest points to win."

    def value(self) -> str:
        extras = self._extras
        length = {1: "One hand", 4: "Four hands"}.get(extras["hands"], "")
        return "Rated" if extras["rated"] else f"{extras['code']} {length}".strip()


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


def _may_abandon(ui: Ui, store: Store, slot: str) -> Screen[bool]:
    """The game that is in this slot."""
    match = store.game_in(slot)
    if store.has_trouble():
        yield from screens.report_trouble(ui, store)
    if match and match.is_unfinished():
        detail = _RATED_LOST if match.rated else _LOST.get(slot, _LOST[LONG])
        if not (yield from confirm(ui, "New game?", detail, "Keep it", "Start a new game")):
            return False
    results.count_before_leaving(store.records, match)
    return True


def show_new_game(
    ui: Ui, store: Store, hands: int = 0, level: int | None = None, code: str = ""
) -> Screen[bool]:
    """Says whether one was started. With any of the last three it starts at one person."""
    ui.wants_new_game = False
    settings, options = ui.settings, store.settings.next_rules().options()
    extras: dict[str, Any] = {"code": code, "hands": hands}
    is_preset = hands or code or level is not None
    extras["people"] = 1 if is_preset else settings["people"]
    extras["rated"] = settings["rated"] and extras["people"] == 1 and not (hands or code)
    rated = switch("Rated", extras, "rated", _RATED_NOTE)

    def keep_rated_fair(changed: Item) -> None:
        """A rated game is a full one, played alone on fresh deals. The last choice made wins."""
        if changed is rated and extras["rated"]:
            extras.update(code="", people=1, hands=0)
        elif extras["people"] > 1 or extras["hands"]:
            extras["rated"] = False

    levels = list(settings["levels"] if level is None else [level] * len(settings["levels"]))
    items = [_Start(extras, options), AllOpponents(levels), Choice("People", extras, "people", _PEOPLE)]
    items += [Choice("Length", extras, "hands", _LENGTHS)] * (not store.has_visitor)
    items += main_rows(options) + [rated] * (not store.has_visitor)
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
    hands, people = extras["hands"], SEATINGS[extras["people"]]
    next_rated = settings["rated"] if hands or code else extras["rated"]
    if start or not is_preset:
        store.settings.remember_table(Rules(**options), levels, extras["people"], next_rated)
    if not (start and (yield from _may_abandon(ui, store, store.slot_for(people, hands)))):
        return False
    if hands:
        options.update(_NO_TARGET)
    seed = codes.seed_of(extras["code"]) if extras["code"] else None
    store.start_game(Rules(**options), levels, extras["rated"], seed, people, hands)
    return True
