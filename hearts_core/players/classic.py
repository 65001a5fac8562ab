"""The `classic` player: the rules of thumb of a sound club player. It allocates nothing."""

from hearts_core import cards
from hearts_core.cards import PASS_SIZE, SUITS
from hearts_core.players.discarding import discard
from hearts_core.players.following import follow
from hearts_core.players.leading import lead
from hearts_core.players.passing import next_pass
from hearts_core.view import View


class ClassicPlayer:
    """It holds only buffers: nothing from one call affects the next."""

    def __init__(self) -> None:
        self._passes = cards.pass_lists()
        self._kept = cards.card_set()

    def choose_pass(self, view: View) -> list[int]:
        """Three cards, the most dangerous first, in a list that the next call for that seat reuses."""
        View.check_pass(view)
        chosen = self._passes[view.seat]
        cards.copy(view.hand, self._kept)
        for picked in range(PASS_SIZE):
            chosen[picked] = next_pass(view, self._kept, picked)
            cards.remove(self._kept, chosen[picked])
        return chosen

    def choose_card(self, view: View) -> int:
        View.check_play(view)
        choices = last_suit = 0
        for suit in range(SUITS):
            if view.legal[suit]:
                choices += cards.count(view.legal[suit])
                last_suit = suit
        if choices == 1:
            return cards.card_at(last_suit, cards.highest(view.legal[last_suit]))
        if not view.table.in_trick():
            return lead(view)
        return follow(view) if view.legal[view.table.led_suit()] else discard(view)
