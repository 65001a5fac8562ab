"""Why a card or a pass is good, in at most 30 characters.

The networks cannot say why they chose. So a reason is the most telling fact that the seat can see to be true
of the choice.
"""

from hearts_core import cards
from hearts_core.cards import (
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN,
    QUEEN_OF_SPADES,
    RANKS,
    SPADES,
    SUIT_NAMES,
    TEN,
)
from hearts_core.players.counting import (
    above,
    below,
    is_unbeatable,
    jack_is_wanted,
    outstanding,
    queen_is_out,
    seats_to_come,
    trick_points,
)
from hearts_core.players.moon import REAL_THREAT, ends_moon, may_take, moon_is_open, moon_threat
from hearts_core.table import ALL_POINTS, penalty
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace")
_SPADE_GUARDS = 4


def _shedding(view: View, card: int, left: int) -> tuple[int, str]:
    """A reason to be rid of a card, when these ranks of its suit are left. The lower number tells more."""
    suit, rank = divmod(card, RANKS)
    name = SUIT_NAMES[suit]
    if suit == HEARTS and rank >= TEN:
        return 1, "Sheds a high heart"
    if not left:
        return 2, "Leaves you with no " + name
    if not above(left, rank):
        return 3, "Sheds your highest " + name[:-1]
    return 4, "Keeps your higher " + name


def pass_reason(view: View, chosen: "Sequence[int]") -> str:
    reasons = []
    for card in chosen:
        suit, rank = divmod(card, RANKS)
        left = view.hand[suit] & ~sum(1 << other % RANKS for other in chosen if other // RANKS == suit)
        if suit == SPADES and rank >= QUEEN and cards.count(below(left, QUEEN)) < _SPADE_GUARDS:
            reasons.append((0, "Too few spades guard the " + _RANK_NAMES[rank]))
        else:
            reasons.append(_shedding(view, card, left))
    return min(reasons)[1]


def _for_prizes(view: View, card: int, tops: bool, threat: int) -> str:
    """The moon and the jack, which outweigh all else."""
    table = view.table
    suit, rank = divmod(card, RANKS)
    sure = tops and is_unbeatable(view, suit, rank)
    points = penalty(card) + trick_points(view)
    if threat and points and tops and may_take(view, threat, card):
        return "Tries to stop a moon"
    if (
        tops
        and jack_is_wanted(view)
        and (card == JACK_OF_DIAMONDS or cards.contains(table.gone, JACK_OF_DIAMONDS))
    ):
        return ("Takes" if sure else "Tries for") + " the jack of diamonds"
    taken = sum(table.points)
    could_lose = not table.in_trick() or below(view.legal[suit], table.top_card % RANKS)
    if sure and could_lose and (points or taken) and moon_is_open(view, view.seat):
        return "Keeps your moon alive"
    return ""


def _flushes(view: View, card: int) -> bool:
    return card // RANKS == SPADES and card < QUEEN_OF_SPADES and queen_is_out(view)


def _for_lead(view: View, card: int) -> str:
    suit, rank = divmod(card, RANKS)
    others = outstanding(view, suit)
    if _flushes(view, card):
        return "Helps flush out the queen"
    if view.hand[suit] == 1 << rank:
        return "Leaves you with no " + SUIT_NAMES[suit]
    if not above(others, rank):
        return "Sure to keep the lead"
    higher = cards.count(above(others, rank))
    return f"{higher} of the {cards.count(others)} out can beat it"


def _for_following(view: View, card: int) -> str:
    table = view.table
    suit, rank = divmod(card, RANKS)
    held, top = view.legal[suit], table.top_card % RANKS
    if rank < top:
        return "Ducks under the " + _RANK_NAMES[top]
    if not table.trick_points + penalty(card):
        if not seats_to_come(view):
            return "Wins a trick with no points"
        if rank != cards.lowest(held):
            return "No points yet: sheds the " + _RANK_NAMES[rank]
    if below(held, top):
        return f"Sheds the {_RANK_NAMES[rank]}, at a price"
    if rank == cards.lowest(held):
        return "Cannot duck, so stays low"
    return "Cannot duck: sheds the " + _RANK_NAMES[rank]


def card_reason(view: View, card: int) -> str:
    table, rules = view.table, view.rules
    suit, rank = divmod(card, RANKS)
    threat = moon_threat(view, REAL_THREAT)
    if threat and ends_moon(view, threat, card):
        return "Stops a moon"
    if len(cards.listed(view.legal)) == 1:
        return "Your only legal card"
    if sum(table.points) == ALL_POINTS and not jack_is_wanted(view) and not rules.no_trick_bonus:
        return "No points are left to take"
    follows = table.in_trick() and suit == table.led_suit()
    tops = card > table.top_card if follows else not table.in_trick()
    if not table.in_trick() and outstanding(view, suit) and not below(outstanding(view, suit), rank):
        return "Helps flush out the queen" if _flushes(view, card) else "Sure to lose the lead"
    if reason := _for_prizes(view, card, tops, threat):
        return reason
    if not table.in_trick():
        return _for_lead(view, card)
    if not tops and card == QUEEN_OF_SPADES:
        return "Dumps the queen"
    if not tops and suit == SPADES and rank > QUEEN and queen_is_out(view):
        return "It could catch the queen later"
    if follows:
        return _for_following(view, card)
    return _shedding(view, card, view.hand[suit] & ~(1 << rank))[1]
