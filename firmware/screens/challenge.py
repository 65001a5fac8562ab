"""Choosing a challenge, and the results of earlier ones."""

from firmware import screens
from firmware.store import challenges
from firmware.store.challenges import LAST_NUMBER, NUMBER, Challenges, margin, result_line
from firmware.store.saves import CHALLENGE
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Info, Item, confirm, run_menu
from firmware.ui.waits import Screen
from hearts_core import Rules

_DIGITS = "0123456789"
_FIRST_TRY = "Four hands, with no hints. The expert plays your cards too."
_LATER_TRY = "Hints and undo are allowed, and it does not count."


class _Start(Item):
    def __init__(self, ui: Ui, played: Challenges, number: int, under_way: int, may_count: bool) -> None:
        super().__init__("")
        self._ui, self._played, self._under_way, self._may_count = ui, played, under_way, may_count
        self.set_number(number)

    def set_number(self, number: int) -> None:
        self.number = number
        self.is_first_try = self._may_count and not self._played.has_tried(number)
        name = "Daily challenge" if number == self._ui.daily_challenge else "Challenge"
        self.label = f"{name} {number}"

    def verb(self) -> str:
        return "Continue" if self.number == self._under_way else "Start"

    def note(self) -> str:
        if self.number == self._under_way:
            return "It is under way."
        return _FIRST_TRY if self.is_first_try else _LATER_TRY


def _enter_number(ui: Ui, start: _Start) -> Screen[None]:
    def objection(digits: str) -> str:
        return "" if int(digits) else "The first is number 1."

    shown = str(LAST_NUMBER + 1 + start.number)[1:]  # with its leading zeros
    if digits := (yield from screens.spell(ui, "Challenge", _DIGITS, shown, "Cancel", objection)):
        start.set_number(int(digits))


def _row(label: str, result: list[int]) -> Item:
    return Info(label, f"{margin(result):+d}", result_line(result) + "\nLess than the expert is better.")


def _records(played: Challenges) -> list[Item]:
    rows = [_row("Best", result) for result in played.rows("best")]
    note = f"Numbers finished in a row. Your best is {played.values['best_streak']}."
    rows.append(Info("Streak", str(played.values["streak"]), note))
    return rows + [_row(f"Number {result[NUMBER]}", result) for result in played.rows("results")[::-1]]


def show_challenge(ui: Ui, store: Store, number: int = 0, may_count: bool = True) -> Screen[bool]:
    """Says whether one is now the store's game. With no number it offers the one under way, or the next."""
    played, match = Challenges(store), store.game_in(CHALLENGE)
    if store.has_trouble():
        yield from screens.report_trouble(ui, store)
    under_way = challenges.number_of(match.game.seed) if match and not match.closed else 0
    if under_way and match and match.is_over:  # its result must be seen, or it would never be counted
        store.resume(CHALLENGE)
        return True
    loss = ", and no later one counts." if match and match.rated else "."
    match = None  # to make room
    start = _Start(
        ui, played, number or under_way or ui.daily_challenge or played.next_number(), under_way, may_count
    )
    other = Item(
        "Another number",
        lambda: _enter_number(ui, start),
        "The same number is the same cards on every device.",
    )
    if not (yield from run_menu(ui, "Challenge", [start, other] + _records(played))):
        return False
    if start.number == under_way:
        store.resume(CHALLENGE)
        return True
    detail = f"Your try at number {under_way} will be lost{loss}"
    if under_way and not (
        yield from confirm(ui, "New challenge?", detail, "Keep that one", "Start this one")
    ):
        return False
    seed = challenges.seed_of(start.number)
    store.start_game(
        Rules(), challenges.LEVELS, start.is_first_try, seed, hands=challenges.HANDS, slot=CHALLENGE
    )
    return True
