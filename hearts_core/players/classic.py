"""The `classic` player: the rules of thumb of a sound club player. It allocates nothing."""

from hearts_core import cards
from hearts_core.cards import HEARTS, JACK_OF_DIAMONDS, NO_CARD, PASS_SIZE, QUEEN_OF_SPADES, SUITS
from hearts_core.players.aiming import gives_partner_jack
from hearts_core.players.discarding import discard
from hearts_core.players.following import follow
from hearts_core.players.habits import HABITS
from hearts_core.players.leading import lead
from hearts_core.players.moon import sure_stops
from hearts_core.players.passing import next_pass
from hearts_core.players.shooting import goes_for_moon, least_useful, shoot
from hearts_core.view import View


def sober_card(view: View) -> int:
    """The card of a seat that is not going for the moon."""
    choices = last_suit = 0
    for suit in range(SUITS):
        if view.legal[suit]:
            choices += cards.count(view.legal[suit])
            last_suit = suit
    if choices == 1:
        return cards.card_at(last_suit, cards.highest(view.legal[last_suit]))
    if not view.table.in_trick():
        return lead(view)
    if gives_partner_jack(view):
        return JACK_OF_DIAMONDS
    return follow(view) if view.legal[view.table.led_suit()] else discard(view)


class ClassicPlayer:
    """It holds only buffers: nothing from one call affects the next."""

    def __init__(self, habit: str = "") -> None:
        self.habit = HABITS[habit]
        self._passes = cards.pass_lists()
        self._cards = cards.card_set()

    def choose_pass(self, view: View) -> list[int]:
        """Three cards, the least wanted first, in a list that the next call for that seat reuses."""
        View.check_pass(view)
        if self.habit.fills_pass(view, self._passes[view.seat]):
            return self._passes[view.seat]
        return self.pick_pass(view, goes_for_moon(view, self.habit.daring))

    def pick_pass(self, view: View, shoots: bool) -> list[int]:
        chosen, kept = self._passes[view.seat], self._cards
        cards.copy(view.hand, kept)
        for picked in range(PASS_SIZE):
            chosen[picked] = least_useful(view, kept) if shoots else next_pass(view, kept, picked)
            cards.remove(kept, chosen[picked])
        return chosen

    def choose_card(self, view: View) -> int:
        View.check_play(view)
        stop = self.sure_stop(view)
        return self.card_without_stop(view) if stop == NO_CARD else stop

    def card_without_stop(self, view: View) -> int:
        card = self.habit.wish(view)
        if card == NO_CARD and goes_for_moon(view, self.habit.daring):
            card = shoot(view)
        return sober_card(view) if card == NO_CARD else card

    def sure_stop(self, view: View) -> int:
        """Its usual card if that is one, else the queen, a low lead or the highest. NO_CARD if none is."""
        if not sure_stops(view, self._cards):
            return NO_CARD
        stops, card = self._cards, sober_card(view)
        if cards.contains(stops, card):
            return card
        if cards.contains(stops, QUEEN_OF_SPADES):
            return QUEEN_OF_SPADES
        suit = HEARTS
        while not stops[suit]:
            suit -= 1
        return cards.card_at(suit, (cards.highest if view.table.in_trick() else cards.lowest)(stops[suit]))
