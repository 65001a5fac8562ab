"""Which card to throw when the seat cannot follow suit."""

from hearts_core.cards import (
    ACE,
    HEARTS,
    NO_CARD,
    QUEEN,
    SPADES,
    SUITS,
    card_at,
    count,
    highest,
    lowest,
)
from hearts_core.players.counting import (
    QUEEN_BIT,
    above,
    below,
    jack_catchers,
    outstanding,
    queen_is_out,
    without_queen,
)
from hearts_core.players.moon import REAL_THREAT, lacks_only_queen, may_take, moon_threat
from hearts_core.view import View

# A card's danger is its rank, adjusted by these.
_HEART_DANGER = 3
_EXPOSURE_DANGER = 1  # for each outstanding card that could duck under the suit's lowest
_VOID_GAIN = 2
_HARMLESS = ACE  # nobody else holds a lower card of the suit
_LAST_RESORT = 3 * ACE  # a guard of the queen, of the jack or against the moon


def _worth_keeping(view: View, suit: int, threat: int) -> int:
    held = view.hand[suit]
    if suit == SPADES and held & QUEEN_BIT:
        return held
    if suit == HEARTS and threat:
        return 1 << highest(held)
    return jack_catchers(view, suit)


def _most_dangerous(view: View, threat: int) -> int:
    """The card most likely to cost points later. It is never the queen."""
    best = NO_CARD
    most_danger = 0
    for suit in range(SUITS):
        held = without_queen(view.legal[suit], suit)
        if not held:
            continue
        spare = held & ~_worth_keeping(view, suit, threat)
        rank = highest(spare or held)
        others = outstanding(view, suit)
        danger = rank + _EXPOSURE_DANGER * count(below(others, lowest(held)))
        if not spare:
            danger -= _LAST_RESORT
        if not below(others, rank):
            danger -= _HARMLESS
        if count(held) == 1:
            danger += _VOID_GAIN
        if suit == HEARTS:
            danger += _HEART_DANGER
        if best == NO_CARD or danger > most_danger:
            best, most_danger = card_at(suit, rank), danger
    return best


def discard(view: View) -> int:
    legal = view.legal
    threat = moon_threat(view, REAL_THREAT)
    if legal[SPADES] & QUEEN_BIT and not lacks_only_queen(view, threat):
        return card_at(SPADES, QUEEN)
    if threat and legal[HEARTS] and not may_take(view, threat, view.table.top_card):
        return card_at(HEARTS, highest(legal[HEARTS]))
    if queen_is_out(view) and above(legal[SPADES], QUEEN):
        return card_at(SPADES, highest(legal[SPADES]))
    return _most_dangerous(view, threat)
