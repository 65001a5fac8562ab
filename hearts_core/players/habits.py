"""A habit: a few numbers that make a player of any level lean one way. It allocates nothing.

A habit only wishes for a card. `easy` and `classic` play that card, and `strong` and `expert` do unless they
see it cost much. No habit is indulged while a rival threatens the moon.
"""

from hearts_core.cards import (
    HEARTS,
    JACK,
    NO_CARD,
    PASS_SIZE,
    QUEEN_OF_SPADES,
    RANKS,
    SEATS,
    SUITS,
    TEN,
    card_at,
    highest,
    lowest,
)
from hearts_core.players.aiming import partner_is_winning
from hearts_core.players.counting import below, is_unbeatable, without_queen
from hearts_core.players.moon import EARLY_THREAT, moon_threat
from hearts_core.players.shooting import goes_for_moon, shoot
from hearts_core.view import View

# The cards from the least use for a moon to the most: the hearts below the jack, then the rest by rank.
_LEAST_FOR_MOON = bytes(range(HEARTS * RANKS, HEARTS * RANKS + JACK)) + bytes(
    card_at(suit, rank) for rank in range(RANKS) for suit in range(SUITS) if suit != HEARTS or rank >= JACK
)


def _plain_card(view: View, suits: int, is_high: bool) -> int:
    """The highest or the lowest legal card of the first so many suits, but never the queen."""
    best = NO_CARD
    for suit in range(suits):
        if ranks := without_queen(view.legal[suit], suit):
            rank = highest(ranks) if is_high else lowest(ranks)
            if best == NO_CARD or (rank > best % RANKS if is_high else rank < best % RANKS):
                best = card_at(suit, rank)
    return best


def _safest(view: View) -> int:
    table = view.table
    if not table.in_trick():
        return _plain_card(view, SUITS, False)
    ducks = below(view.legal[table.led_suit()], table.top_card % RANKS)
    return card_at(table.led_suit(), highest(ducks)) if ducks else NO_CARD


def _leader_takes_trick(view: View) -> bool:
    """Whether the trick is likely to go to the rival with the lowest total."""
    table = view.table
    for seat in range(SEATS):
        if seat != view.seat and view.totals[seat] < view.totals[table.top_seat]:
            return False
    rank = table.top_card % RANKS
    return rank >= TEN or is_unbeatable(view, table.led_suit(), rank)


def _aimed_discard(view: View) -> int:
    table = view.table
    if not table.in_trick() or view.legal[table.led_suit()] or partner_is_winning(view):
        return NO_CARD
    if not _leader_takes_trick(view):
        return _plain_card(view, HEARTS, True)
    if view.can_play(QUEEN_OF_SPADES):
        return QUEEN_OF_SPADES
    return card_at(HEARTS, highest(view.legal[HEARTS])) if view.legal[HEARTS] else NO_CARD


class Habit:
    def __init__(self, daring: int, ducks_until: int, aims_until: int) -> None:
        self.daring = daring  # how many more losers than usual it will go for the moon with
        self._ducks_until = ducks_until  # the trick up to which it ducks whatever it can, and leads low
        self._aims_until = aims_until  # and up to which it keeps its points for the leader

    def fills_pass(self, view: View, chosen: list[int]) -> bool:
        """Whether it chases the moon. It then passes its low hearts, and after them its lowest cards."""
        if self.daring <= 0 or not goes_for_moon(view, self.daring):
            return False
        picked = 0
        for card in _LEAST_FOR_MOON:
            if picked < PASS_SIZE and view.holds(card):
                chosen[picked] = card
                picked += 1
        return True

    def wish(self, view: View) -> int:
        """The card that it would play, or NO_CARD."""
        trick = view.table.count // SEATS + 1
        if self.daring > 0 and goes_for_moon(view, self.daring):
            return shoot(view)
        if (self._ducks_until or self._aims_until) and moon_threat(view, EARLY_THREAT):
            return NO_CARD
        if 1 < trick <= self._ducks_until:
            return _safest(view)
        return _aimed_discard(view) if trick <= self._aims_until else NO_CARD


# By name, as `make_player` takes them.
HABITS = {
    "": Habit(0, 0, 0),
    "chaser": Habit(2, 0, 0),
    "bold chaser": Habit(4, 0, 0),  # for the expert, which chases more than the others anyway
    "cautious": Habit(-RANKS, 8, 0),
    "hunter": Habit(0, 0, 12),
}
