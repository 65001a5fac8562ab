"""The coach's verdict on one choice, for other programs. docs/api.md describes it."""

from hearts_core.cards import card_name, checked_card
from hearts_core.coach.coach import Coach
from hearts_core.coach.reasons import explain
from hearts_core.view import View


class Advice:
    def __init__(self, view: View) -> None:
        if not (isinstance(view, View) and view.must_pass()):
            View.check_play(view)
        coach = Coach()
        coach.follow(view, view.totals)
        coach.hurry()
        while not (verdict := coach.verdicts[coach.current()]):
            coach.step()
        explained = explain(view, verdict)
        self.cards = [card for card, _ in explained]
        self.reasons = [reason for _, reason in explained]
        self._costs = verdict.costs

    def cost(self, card: int) -> float:
        """The points that a legal card is expected to cost beyond the hint."""
        card = checked_card(card)
        if card not in self._costs:
            raise ValueError(f"only a legal card has a cost, and {card_name(card)} cannot be played now")
        return self._costs[card] / 10
