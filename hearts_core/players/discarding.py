"""Which card to throw when the seat cannot follow suit."""

from hearts_core.cards import ACE, HEARTS, NO_SEAT, QUEEN, SPADES, SUITS, TEN, count, highest, lowest
from hearts_core.players import advice
from hearts_core.players.advice import NO_ADVICE, advise
from hearts_core.players.counting import (
    QUEEN_BIT,
    above,
    below,
    jack_catchers,
    moon_threat,
    outstanding,
    queen_is_out,
)
from hearts_core.view import View

# A card's danger is its rank, adjusted by these.
_HEART_DANGER = 3
_EXPOSURE_DANGER = 1  # for each outstanding card that could duck under the suit's lowest
_VOID_GAIN = 2
_HARMLESS = ACE  # nobody else holds a lower card of the suit
_LAST_RESORT = 3 * ACE  # a guard of the queen, of the jack or against the moon


def _worth_keeping(view: View, suit: int, threatened: bool) -> int:
    held = view.hand[suit]
    if suit == SPADES and not view.table.gone[SPADES] & QUEEN_BIT:
        return below(held, QUEEN) if above(held, QUEEN - 1) else 0
    if suit == HEARTS and threatened:
        return 1 << highest(held)
    return jack_catchers(view, suit)


def discard(view: View) -> int:
    legal = view.legal
    if legal[SPADES] & QUEEN_BIT:
        return advise(SPADES, QUEEN, advice.DUMPS_QUEEN)
    if queen_is_out(view) and above(legal[SPADES], QUEEN):
        return advise(SPADES, highest(legal[SPADES]), advice.DUMPS_HIGH_SPADE)
    threatened = moon_threat(view) != NO_SEAT
    best = NO_ADVICE
    most_danger = 0
    for suit in range(SUITS):
        held = legal[suit]
        if not held:
            continue
        spare = held & ~_worth_keeping(view, suit, threatened)
        rank = highest(spare or held)
        others = outstanding(view, suit)
        danger = rank + _EXPOSURE_DANGER * count(below(others, lowest(held)))
        reason = advice.RISKIEST_CARD
        if not spare:
            danger -= _LAST_RESORT
        if not below(others, rank):
            danger -= _HARMLESS
        if count(view.hand[suit]) == 1:
            danger += _VOID_GAIN
            reason = advice.VOIDS_SUIT
        if suit == HEARTS:
            danger += _HEART_DANGER
            if rank >= TEN:
                reason = advice.HIGH_HEART
        if best == NO_ADVICE or danger > most_danger:
            best, most_danger = advise(suit, rank, reason), danger
    return best
