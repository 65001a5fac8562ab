"""Why the hint is good, in at most 30 characters.

The networks cannot say why they chose. The trials tell whether it is for a moon. Otherwise a reason is the
most telling fact that the seat can see to be true of the card, and of the cards that it was preferred to.
"""

from hearts_core import cards
from hearts_core.cards import (
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN,
    QUEEN_OF_SPADES,
    RANKS,
    SEATS,
    SPADES,
    SUIT_NAMES,
    TEN,
)
from hearts_core.coach.pass_reasons import RANK_NAMES, explain_pass, shedding
from hearts_core.coach.verdict import NO_CHOICE, Verdict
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
from hearts_core.players.moon import EARLY_THREAT, REAL_THREAT, ends_moon, may_take, moon_threat
from hearts_core.table import penalty
from hearts_core.view import View

_SHORT_SUIT = 3


def _named(card: int) -> str:
    """In Hearts, "the queen" is the queen of spades."""
    return (
        "a queen" if card % RANKS == QUEEN and card != QUEEN_OF_SPADES else "the " + RANK_NAMES[card % RANKS]
    )


def _for_prizes(view: View, card: int, tops: bool) -> str:
    """A rival's moon and the jack, which outweigh all else."""
    table = view.table
    suit, rank = divmod(card, RANKS)
    could_duck = table.in_trick() and below(view.legal[suit], table.top_card % RANKS)
    # Points that it need not have taken are the price of a stop, even of a lesser threat.
    threat = moon_threat(view, EARLY_THREAT if tops and could_duck else REAL_THREAT)
    if threat and ends_moon(view, threat, card):
        return "Stops a moon"
    if not tops or (not table.in_trick() and _must_lose(view, card)):
        return ""
    if threat and penalty(card) + trick_points(view) and may_take(view, threat, card):
        return "Tries to stop a moon"
    if jack_is_wanted(view) and (card == JACK_OF_DIAMONDS or cards.contains(table.gone, JACK_OF_DIAMONDS)):
        return ("Takes" if is_unbeatable(view, suit, rank) else "Tries for") + " the jack of diamonds"
    return ""


def _must_lose(view: View, card: int) -> bool:
    others = outstanding(view, card // RANKS)
    return bool(others) and not below(others, card % RANKS)


def _for_moon(view: View, card: int, tops: bool) -> str:
    suit, rank = divmod(card, RANKS)
    if not tops:
        return "Saves winners for your moon"
    if is_unbeatable(view, suit, rank):
        return "A sure winner, for your moon"
    return "Keeps your moon alive" if view.table.in_trick() else "Draws high cards, for a moon"


def _for_lead(view: View, card: int) -> str:
    suit, rank = divmod(card, RANKS)
    held, others, name = view.hand[suit], outstanding(view, suit), SUIT_NAMES[suit]
    if suit == SPADES and rank < QUEEN and queen_is_out(view):
        return "Helps flush out the queen"
    if _must_lose(view, card):
        return "Someone must top the queen" if card == QUEEN_OF_SPADES else "Sure to lose the lead"
    if held == 1 << rank:
        return "Leaves you with no " + name
    if suit < SPADES and view.holds(QUEEN_OF_SPADES) and cards.count(held) <= _SHORT_SUIT:
        return "Nears a void, for the queen"
    if cards.count(above(others, rank)) > cards.count(below(others, rank)):
        return "Likely to lose the lead"
    if not others:
        return "Sure to keep the lead"
    if rank >= TEN:
        return f"Sheds {_named(card)} while you can"
    return f"Keeps lower {name} to duck" if below(held, rank) else "Shortens your " + name


def _for_following(view: View, card: int) -> str:
    table = view.table
    suit, rank = divmod(card, RANKS)
    held, top = view.legal[suit], table.top_card % RANKS
    if rank < top:
        return "Ducks under " + _named(table.top_card)
    if card < QUEEN_OF_SPADES and suit == SPADES and queen_is_out(view) and above(held, QUEEN):
        return "Stays under the queen"
    if not table.trick_points + penalty(card):
        if not seats_to_come(view):
            return "Wins a trick with no points"
        if rank != cards.lowest(held):
            return "No points yet: sheds " + _named(card)
    if below(held, top):
        return "Pays now, to shed " + _named(card)
    if rank == cards.lowest(held):
        return "Cannot duck, so stays low"
    return "Cannot duck: sheds " + _named(card)


def _for_keeping_queen(view: View) -> str:
    """She could have been dumped on this trick."""
    taker, totals = view.table.top_seat, view.totals
    own_side = view.rules.side(view.seat)
    if own_side >> taker & 1:
        return "Spares your partner the queen"
    if moon_threat(view, EARLY_THREAT) >> taker & 1:
        return "Keeps the queen from a moon"
    if any(totals[seat] < totals[taker] for seat in range(SEATS) if not own_side >> seat & 1):
        return "Saves the queen for the leader"
    return "Riskier than keeping the queen"


def card_reason(view: View, card: int, is_for_moon: bool = False) -> str:
    table = view.table
    suit, rank = divmod(card, RANKS)
    if len(cards.listed(view.legal)) == 1:
        return "Your only legal card"
    follows = table.in_trick() and suit == table.led_suit()
    tops = card > table.top_card if follows else not table.in_trick()
    if is_for_moon:
        return _for_moon(view, card, tops)
    if reason := _for_prizes(view, card, tops):
        return reason
    if not table.in_trick():
        return _for_lead(view, card)
    if not tops and card == QUEEN_OF_SPADES:
        return "Dumps the queen"
    if view.can_play(QUEEN_OF_SPADES) and (not follows or table.top_card > QUEEN_OF_SPADES):
        return _for_keeping_queen(view)
    if not tops and suit == SPADES and rank > QUEEN and queen_is_out(view):
        return "It could catch the queen later"
    if follows:
        return _for_following(view, card)
    if suit == HEARTS and rank < TEN and cards.count(view.hand[HEARTS]) > 1:
        return "Gives away a point"
    return shedding(card, view.hand[suit] & ~(1 << rank))[1]


def explain(view: View, verdict: Verdict) -> list[tuple[int, str]]:
    """Each card of the hint and its reason, the most telling first."""
    if view.must_pass():
        return explain_pass(view, verdict.best, verdict.is_for_moon)
    card = verdict.best[0]
    if verdict.kind == NO_CHOICE and len(cards.listed(view.legal)) > 1:
        return [(card, "Any legal card does the same")]
    return [(card, card_reason(view, card, verdict.is_for_moon))]
