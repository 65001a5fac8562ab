"""Which card to lead."""

from hearts_core.cards import (
    DIAMONDS,
    HEARTS,
    JACK,
    NO_CARD,
    QUEEN,
    SEATS,
    SPADES,
    SUITS,
    card_at,
    count,
    highest,
    lowest,
)
from hearts_core.players.aiming import passes_to_partner
from hearts_core.players.counting import (
    JACK_BIT,
    QUEEN_BIT,
    above,
    below,
    is_unbeatable,
    jack_catchers,
    jack_is_wanted,
    outstanding,
    queen_is_out,
    voids_to_come,
    without_queen,
)
from hearts_core.players.moon import REAL_THREAT, moon_threat
from hearts_core.view import View

_CERTAIN = 100  # chances are percentages

# A lead's risk is the chance that it wins the trick, times the sum of these costs.
_LEAD_COST = 2  # having to lead again
_HEART_TRICK_COST = 6
_DISCARD_COST = 2  # a seat cannot follow, and throws a heart
_QUEEN_COST = 10  # or the queen
# With fewer cards of a suit than this among the others, expect a discard.
_THIN_SUIT = 7

# Then it is adjusted by these.
_FLUSH_GAIN = 150
_LENGTH_RISK = 20  # for each card held in the suit: a short suit is soon void
_GUARD_RISK = 400  # spending a spade that shields a high one, or a card that could take the jack
_DEAD_SUIT_RISK = 4000  # nobody can take the lead away, and all may throw points
_OVER_QUEEN_RISK = 3000  # a spade that she could fall under
_QUEEN_RISK = 5000


def _win_chance(others: int, rank: int, followers: int) -> int:
    """Roughly how often a lead wins, if each of the seats that follow suit ducks when it can."""
    if not above(others, rank):
        return _CERTAIN
    lower = count(below(others, rank))
    higher = count(others) - lower
    # One seat is forced over the lead if it holds one of the higher cards and none of the lower.
    stuck = _CERTAIN
    for _ in range(lower):
        stuck -= stuck // followers
    chance = _CERTAIN
    for _ in range(min(higher, followers)):
        chance -= chance * stuck // _CERTAIN
    return chance


def _risk(view: View, suit: int, rank: int) -> int:
    others = outstanding(view, suit)
    voids = voids_to_come(view, suit)
    cost = _LEAD_COST + (_HEART_TRICK_COST if suit == HEARTS else 0)
    if voids or count(others) < _THIN_SUIT:
        cost += _DISCARD_COST + (_QUEEN_COST if queen_is_out(view) and suit != SPADES else 0)
    risk = cost * _win_chance(others, rank, SEATS - 1 - voids) + _LENGTH_RISK * count(view.hand[suit])
    if not others:
        risk += _DEAD_SUIT_RISK
    if suit == SPADES and not view.table.gone[SPADES] & QUEEN_BIT:
        if rank == QUEEN:
            return risk + _QUEEN_RISK
        if rank > QUEEN and queen_is_out(view):
            return risk + _OVER_QUEEN_RISK
        gave_partner = view.passed[SPADES] & QUEEN_BIT and passes_to_partner(view)
        return risk + (_GUARD_RISK if gave_partner or above(view.hand[SPADES], QUEEN - 1) else -_FLUSH_GAIN)
    return risk + (_GUARD_RISK if jack_catchers(view, suit) >> rank & 1 else 0)


def lead(view: View) -> int:
    legal = view.legal
    top_heart = highest(legal[HEARTS])
    if legal[HEARTS] and moon_threat(view, REAL_THREAT) and is_unbeatable(view, HEARTS, top_heart):
        return card_at(HEARTS, top_heart)
    if jack_is_wanted(view) and legal[DIAMONDS] & JACK_BIT and is_unbeatable(view, DIAMONDS, JACK):
        return card_at(DIAMONDS, JACK)
    spades_out = outstanding(view, SPADES)
    if legal[SPADES] & QUEEN_BIT and spades_out and not below(spades_out, QUEEN):
        return card_at(SPADES, QUEEN)
    best = NO_CARD
    least_risk = 0
    for suit in range(SUITS):
        if not legal[suit]:
            continue
        rank = lowest(without_queen(legal[suit], suit) or legal[suit])
        risk = _risk(view, suit, rank)
        if best == NO_CARD or risk < least_risk:
            best, least_risk = card_at(suit, rank), risk
    return best
