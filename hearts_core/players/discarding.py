"""Which card to throw when the seat cannot follow suit."""

from hearts_core.cards import (
    ACE,
    HEARTS,
    JACK,
    NO_CARD,
    QUEEN,
    SPADES,
    SUITS,
    card_at,
    count,
    highest,
    lowest,
)
from hearts_core.players.aiming import holds_queen_back, spares
from hearts_core.players.counting import (
    QUEEN_BIT,
    above,
    below,
    jack_catchers,
    outstanding,
    queen_is_out,
    without_queen,
)
from hearts_core.players.moon import (
    ANY_THREAT,
    lacks_only_queen,
    may_take,
    moon_threat,
    stoppers,
)
from hearts_core.view import View

# A card's danger is its rank, adjusted by these.
_HEART_DANGER = 3
_EXPOSURE_DANGER = 1  # for each outstanding card that could duck under the suit's lowest
_VOID_GAIN = 2
_HARMLESS = ACE  # nobody else holds a lower card of the suit
_LAST_RESORT = 3 * ACE  # a guard of the queen or of the jack, or a stopper
_STOPPER_WORTH = 3  # for each outstanding card that a stopper beats
_HEART_STOPPER_WORTH = 10  # a trick that it wins is sure to hold a point
_SPARED = 10 * ACE  # a heart or a jack that the trick's winner is not to have


def _most_dangerous(view: View, spared: bool) -> int:
    """The card most likely to cost points later. It is never the queen."""
    best = NO_CARD
    most_danger = 0
    for suit in range(SUITS):
        held = without_queen(view.legal[suit], suit)
        if not held:
            continue
        stops = held & stoppers(view, suit)
        guards = held if suit == SPADES and view.hand[SPADES] & QUEEN_BIT else jack_catchers(view, suit)
        spare = held & ~(guards | stops)
        others = outstanding(view, suit)
        if stops and not spare:
            rank = lowest(stops)
            danger = -highest(stops) - _STOPPER_WORTH * count(below(others, highest(stops)))
            danger -= _HEART_STOPPER_WORTH if suit == HEARTS else 0
        else:
            rank = highest(spare or held)
            danger = rank + _EXPOSURE_DANGER * count(below(others, lowest(held)))
        if not spare:
            danger -= _LAST_RESORT
        if rank == JACK and jack_catchers(view, suit) and not spared:
            danger -= _SPARED
        if not below(others, rank):
            danger -= _HARMLESS
        if count(held) == 1:
            danger += _VOID_GAIN
        if suit == HEARTS:
            danger += -_SPARED if spared else _HEART_DANGER
        if best == NO_CARD or danger > most_danger:
            best, most_danger = card_at(suit, rank), danger
    return best


def discard(view: View) -> int:
    legal = view.legal
    threat = moon_threat(view, ANY_THREAT)
    if legal[SPADES] & QUEEN_BIT and not lacks_only_queen(view, threat) and not holds_queen_back(view):
        return card_at(SPADES, QUEEN)
    spared = spares(view, 1)
    breaks_moon = threat and not may_take(view, threat, view.table.top_card)
    # With `spares(view, 0)`, the trick as it stands would land its winner exactly on the target.
    if legal[HEARTS] and not spared and (breaks_moon or spares(view, 0)):
        return card_at(HEARTS, highest(legal[HEARTS]))
    if queen_is_out(view) and above(legal[SPADES], QUEEN):
        return card_at(SPADES, highest(legal[SPADES]))
    return _most_dangerous(view, spared)
