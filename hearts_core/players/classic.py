"""The `classic` player: the rules of thumb of a sound club player. It allocates nothing."""

from hearts_core import cards
from hearts_core.cards import PASS_SIZE, SUITS
from hearts_core.players.advice import ONLY_CARD, advise, card_of, reason_of
from hearts_core.players.discarding import discard
from hearts_core.players.following import follow
from hearts_core.players.leading import lead
from hearts_core.players.passing import next_pass
from hearts_core.view import View


def advise_card(view: View) -> int:
    """The card to play and the reason for it, packed as in advice.py."""
    if not view.must_play():
        raise ValueError(f"a card is chosen in turn, and seat {view.seat} is not to play")
    choices = last_suit = 0
    for suit in range(SUITS):
        if view.legal[suit]:
            choices += cards.count(view.legal[suit])
            last_suit = suit
    if choices == 1:
        return advise(last_suit, cards.highest(view.legal[last_suit]), ONLY_CARD)
    if not view.table.in_trick():
        return lead(view)
    return follow(view) if view.legal[view.table.led_suit()] else discard(view)


class ClassicPlayer:
    """It holds only buffers: nothing from one call affects the next."""

    def __init__(self) -> None:
        self.pass_reasons = bytearray(PASS_SIZE)  # for each card of the latest pass
        self._chosen = [0] * PASS_SIZE
        self._kept = cards.card_set()

    def choose_pass(self, view: View) -> list[int]:
        """Three cards, the most dangerous first, in a list that the next call reuses."""
        if not view.must_pass():
            raise ValueError(f"a pass is chosen once, after the deal, and seat {view.seat} is not to pass")
        cards.copy(view.hand, self._kept)
        for picked in range(PASS_SIZE):
            advice = next_pass(view, self._kept, picked)
            self._chosen[picked] = card_of(advice)
            self.pass_reasons[picked] = reason_of(advice)
            cards.remove(self._kept, card_of(advice))
        return self._chosen

    def choose_card(self, view: View) -> int:
        return card_of(advise_card(view))
