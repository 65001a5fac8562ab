"""Waiting for the coach to finish with a hand that was left before it had."""

from firmware.store.history import History, PastHand
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import CHANGE, Screen
from hearts_core.coach.coach import Coach
from hearts_core.coach.verdict import DECISIONS
from lib.buttons import B


def show_judging(ui: Ui, store: Store, hand: PastHand) -> Screen[PastHand | None]:
    """Gives the hand with all its verdicts, or None if B calls it off."""
    coach = Coach()
    hand.replay_for(coach)
    note = chrome.paragraph(ui.stage, "", ui.height // 2 - chrome.HEADING_HEIGHT // 2)
    ui.think = coach.step
    try:
        with ui.screen([chrome.heading(ui.stage, "Review"), note, chrome.footer(ui.stage, "", "Back")]):
            while left := sum(not verdict or verdict.cost is None for verdict in coach.verdicts):
                note.set(f"Weighing your choices:\n{DECISIONS - left} of {DECISIONS}", theme.WHITE)
                if (yield CHANGE) == B:
                    return None
    finally:
        ui.think = None
    hand = hand.judged_anew(coach.verdicts)
    return hand if store.has_visitor else History(store).keep(hand)
