"""The owner's last hands, the latest first, each of which opens its review."""

from firmware import screens
from firmware.store.history import History, PastHand
from firmware.store.sheet import mistakes_label, par_label
from firmware.store.store import Store
from firmware.store.tally import UNKNOWN
from firmware.ui.context import Ui
from firmware.ui.menu import Item, Link, run_menu
from firmware.ui.waits import Screen
from hearts_core.coach.verdict import mistakes
from hearts_core.players import LEVELS


def _row(hand: PastHand) -> Item:
    verdicts = hand.verdicts()
    wrong = mistakes_label(len(mistakes(verdicts)) if all(verdicts) else UNKNOWN, "?")
    level = LEVELS[hand.levels[0]] if min(hand.levels) == max(hand.levels) else "mixed"
    par = par_label(hand.par, "?")
    note = f"Game {hand.serial}, against {level} players.\nYou scored {hand.score}. Par {par}."
    return Link(f"Hand {hand.number}", wrong, note, "Review")


def _rows(history: History) -> list[Item]:
    return [_row(history.hand(index)) for index in range(len(history) - 1, -1, -1)]


def _choose(ui: Ui, store: Store, row: int) -> Screen[int | None]:
    rows = _rows(History(store))
    if not rows:
        yield from screens.show_notice(ui, "Past hands", "No hand is kept yet.")
        return None
    chosen = yield from run_menu(ui, "Past hands", rows, selected=row)
    return rows.index(chosen) if chosen else None


def show_past_hands(ui: Ui, store: Store) -> Screen[None]:
    row: int | None = 0
    while (row := (yield from _choose(ui, store, row or 0))) is not None:
        yield from screens.show_study(ui, store, History(store).hand(-1 - row))
