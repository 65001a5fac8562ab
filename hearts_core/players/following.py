"""Which card to play to a trick when the seat can follow suit."""

from hearts_core.cards import (
    DIAMONDS,
    JACK,
    NO_CARD,
    QUEEN,
    RANKS,
    SEATS,
    SPADES,
    card_at,
    count,
    highest,
    lowest,
)
from hearts_core.players.counting import (
    JACK_BIT,
    PLENTY,
    QUEEN_BIT,
    above,
    below,
    is_unbeatable,
    jack_catchers,
    jack_is_wanted,
    outstanding,
    queen_is_out,
    seats_to_come,
    voids_to_come,
    without_queen,
)
from hearts_core.players.moon import REAL_THREAT, lacks_only_queen, may_take, moon_threat
from hearts_core.scoring import JACK_BONUS
from hearts_core.view import View


def _contest_jack(view: View, winners: int) -> int:
    """The card to win the jack of diamonds with, if it is there to win and worth its points."""
    table = view.table
    if not jack_is_wanted(view) or table.trick_points + JACK_BONUS >= 0:
        return NO_CARD
    suit = table.led_suit()
    if table.gone[DIAMONDS] & JACK_BIT:
        return card_at(suit, highest(winners))
    if suit == DIAMONDS and winners & JACK_BIT and is_unbeatable(view, suit, JACK):
        return card_at(suit, JACK)
    return NO_CARD


def _contest_moon(view: View, winners: int) -> int:
    """The card to take points with from a seat that threatens the moon, if this trick is the place."""
    threat = moon_threat(view, REAL_THREAT)
    if not threat or not view.table.trick_points or not may_take(view, threat, view.table.top_card):
        return NO_CARD
    return card_at(view.table.led_suit(), highest(winners))


def _looks_clean(view: View, suit: int) -> bool:
    """Whether the trick has no points, and is unlikely to gain any."""
    table = view.table
    if table.trick_points:
        return False
    if not seats_to_come(view) or (table.count < SEATS and not view.rules.first_trick_points):
        return True
    return (
        not voids_to_come(view, suit) and count(outstanding(view, suit)) >= PLENTY and not queen_is_out(view)
    )


def _safe_winners(view: View, suit: int, winners: int) -> int:
    """The winners that are not the queen, and that she cannot fall under."""
    if suit == SPADES and queen_is_out(view) and voids_to_come(view, SPADES) < seats_to_come(view):
        return below(winners, QUEEN)
    return without_queen(winners, suit)


def _overtake(view: View, suit: int, winners: int) -> int:
    """For a seat that must top the trick: low while a later seat might yet take it, else high."""
    low = lowest(winners)
    rank = highest(winners) if is_unbeatable(view, suit, low) or (suit == SPADES and low > QUEEN) else low
    return card_at(suit, rank)


def follow(view: View) -> int:
    table = view.table
    suit = table.led_suit()
    top = table.top_card % RANKS
    held = view.legal[suit]
    if suit == SPADES and held & QUEEN_BIT and top > QUEEN:
        if lacks_only_queen(view, moon_threat(view, REAL_THREAT)):
            return card_at(SPADES, highest(held & ~QUEEN_BIT))
        return card_at(SPADES, QUEEN)
    winners = _safe_winners(view, suit, above(held, top))
    if winners:
        contest = _contest_jack(view, winners)
        if contest == NO_CARD:
            contest = _contest_moon(view, winners)
        if contest != NO_CARD:
            return contest
    catchers = jack_catchers(view, suit)
    if winners & ~catchers and _looks_clean(view, suit):
        return card_at(suit, highest(winners & ~catchers))
    ducks = below(held, top)
    if catchers and table.trick_points + JACK_BONUS < 0:
        ducks &= ~JACK_BIT
    if ducks:
        return card_at(suit, highest(ducks & ~catchers or ducks))
    if catchers:
        winners &= ~JACK_BIT
    return _overtake(view, suit, winners or without_queen(held, suit))
