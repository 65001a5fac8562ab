"""The plainest way that people play, for the networks to spar with: be rid of danger, and never win."""

from hearts_core.cards import DECK_SIZE, PASS_SIZE, QUEEN_OF_SPADES, RANKS
from hearts_core.view import View


def _danger(card: int) -> tuple[bool, bool, int, int]:
    return card == QUEEN_OF_SPADES, 0 < card - QUEEN_OF_SPADES <= 2, card % RANKS, card


class Ducker:
    """It counts nothing, so it never sees a moon coming."""

    def choose_pass(self, view: View) -> list[int]:
        return sorted(filter(view.holds, range(DECK_SIZE)), key=_danger, reverse=True)[:PASS_SIZE]

    def choose_card(self, view: View) -> int:
        legal = sorted(filter(view.can_play, range(DECK_SIZE)), key=_danger)
        top = view.table.top_card
        losers = [card for card in legal if card // RANKS != top // RANKS or card < top]
        return losers[-1] if view.table.in_trick() and losers else legal[0]
