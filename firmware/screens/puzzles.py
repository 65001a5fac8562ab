"""Puzzles: the next one, the owner's own mistakes, and how they have gone."""

from firmware import screens
from firmware.session.cast import compass_cast, make_cast
from firmware.session.exercise import Exercise
from firmware.session.puzzle import MistakeSession, PuzzleSession
from firmware.store.history import History, PastHand
from firmware.store.puzzles import Puzzles
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Info, Item, run_menu
from firmware.ui.waits import Screen
from hearts_core.coach.verdict import PASS, mistakes

_NEXT, _MISTAKES = range(2)  # the rows that can be chosen
_NO_MISTAKE = "None is waiting. The coach finds them in your last 20 hands."
_SERIALS, _HAND_NUMBERS, _DECISIONS = 1 << 16, 1 << 8, 1 << 4


def _key(hand: PastHand, decision: int) -> int:
    return int((hand.serial % _SERIALS * _HAND_NUMBERS + hand.number % _HAND_NUMBERS) * _DECISIONS + decision)


def _next_mistake(ui: Ui, store: Store) -> Exercise | None:
    """The latest card that has not been mended. One that is missed again waits for the others."""
    history, values = History(store), Puzzles(store).values
    found = [
        (_key(hand, decision), index, decision)
        for index in range(len(history) - 1, -1, -1)
        for hand in (history.hand(index),)
        for decision in mistakes(hand.verdicts())
        if decision != PASS
    ]
    mended = [key for key, _, _ in found if key in values["mended"]]
    if not (waiting := [each for each in found if each[0] not in mended]):
        return None
    key, index, decision = waiting[values["mistakes_missed"] % len(waiting)]

    def note_answer(is_right: bool) -> None:
        puzzles = Puzzles(store)
        puzzles.values["mended"] = mended + [key] * is_right
        puzzles.values["mistakes_missed"] += not is_right
        puzzles.save()

    hand = history.hand(index)
    return MistakeSession(make_cast(ui.settings, False, hand.levels), hand, decision, note_answer)


def _choose(ui: Ui, puzzles: Puzzles, selected: int) -> Screen[int | None]:
    values = puzzles.values
    rows = [
        Item("Next puzzle", note="One card reaches the goal. The tracker is under B."),
        Item("Your mistakes", note="Find the better card, in a hand that you played."),
        Info("Rating", str(values["rating"]), "Only the first try at a puzzle counts."),
        Info("Streak", str(values["streak"]), f"Solved in a row. Your best is {values['best_streak']}."),
        Info("Solved", str(values["solved"]), f"There are {puzzles.count}. One that you fail comes back."),
    ]
    chosen = yield from run_menu(ui, "Puzzles", rows, guard_ms=0, selected=selected)
    return rows.index(chosen) if chosen else None


def show_puzzles(ui: Ui, store: Store) -> Screen[None]:
    Puzzles(store)  # read afresh at each use, since the menu of a puzzle can erase the records
    if store.has_trouble():
        yield from screens.report_trouble(ui, store)
    row: int | None = _NEXT
    while (row := (yield from _choose(ui, Puzzles(store), row or _NEXT))) is not None:
        if row == _MISTAKES:
            exercise = _next_mistake(ui, store)
        else:
            exercise = PuzzleSession(compass_cast(ui.settings), store, Puzzles(store).next_puzzle())
        if exercise:
            yield from screens.show_exercise(ui, store, exercise)
        else:
            yield from screens.show_notice(ui, "Your mistakes", _NO_MISTAKE)
        exercise = None  # to make room for the next
