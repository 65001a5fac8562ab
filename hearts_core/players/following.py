"""Which card to play to a trick when the seat can follow suit."""

from hearts_core.cards import (
    DIAMONDS,
    HEARTS,
    JACK,
    NO_CARD,
    QUEEN,
    RANKS,
    SEATS,
    SPADES,
    TEN,
    card_at,
    count,
    highest,
    lowest,
)
from hearts_core.players.aiming import lands_exactly, partner_is_winning, spares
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
    queen_may_fall,
    seats_to_come,
    voids_to_come,
    without_queen,
)
from hearts_core.players.moon import (
    ANY_THREAT,
    EARLY_THREAT,
    REAL_THREAT,
    lacks_only_queen,
    may_take,
    moon_threat,
    stoppers,
)
from hearts_core.scoring import JACK_BONUS
from hearts_core.table import QUEEN_POINTS, penalty
from hearts_core.view import View

# While the others hold this many cards of a suit, those still to play are expected to follow.
_PLENTY = 5
# The signs of a moon at which taking the queen is better than letting it go on.
_DIRE_THREAT = 14
# Nobody who is avoiding points leads a heart this high.
_BOLD_HEART = card_at(HEARTS, TEN - 2)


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
    table = view.table
    card = card_at(table.led_suit(), highest(winners))
    signs = REAL_THREAT if queen_may_fall(view, card) else EARLY_THREAT
    if table.top_card >= _BOLD_HEART and table.top_card == table.plays[table.count - table.in_trick()]:
        signs = ANY_THREAT
    threat = moon_threat(view, _DIRE_THREAT if table.trick_points >= QUEEN_POINTS else signs)
    return card if threat and table.trick_points and may_take(view, threat, table.top_card) else NO_CARD


def _looks_clean(view: View, suit: int) -> bool:
    """Whether the trick has no points, and is unlikely to gain any."""
    table = view.table
    if table.trick_points:
        return False
    if not seats_to_come(view) or (table.count < SEATS and not view.rules.first_trick_points):
        return True
    return (
        not voids_to_come(view, suit) and count(outstanding(view, suit)) >= _PLENTY and not queen_is_out(view)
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
        if lacks_only_queen(view, moon_threat(view, ANY_THREAT)) or spares(view, QUEEN_POINTS):
            return card_at(SPADES, highest(held & ~QUEEN_BIT))
        return card_at(SPADES, QUEEN)
    best = highest(held)
    if best > top and is_unbeatable(view, suit, best):
        points = table.trick_points + penalty(card_at(suit, best))
        if points and lands_exactly(view, points):
            return card_at(suit, best)
    winners = _safe_winners(view, suit, above(held, top))
    if winners:
        contest = _contest_jack(view, winners)
        if contest == NO_CARD:
            contest = _contest_moon(view, winners)
        if contest != NO_CARD:
            return contest
    catchers = jack_catchers(view, suit)
    if not table.trick_points or may_take(view, moon_threat(view, ANY_THREAT), table.top_card):
        catchers |= stoppers(view, suit) & 1 << best
    is_ours = partner_is_winning(view) and is_unbeatable(view, suit, top)
    if winners & ~catchers and (is_ours or _looks_clean(view, suit)):
        return card_at(suit, highest(winners & ~catchers))
    ducks = below(held, top)
    if jack_catchers(view, suit) and table.trick_points + JACK_BONUS < 0:
        ducks &= ~JACK_BIT
    if ducks:
        return card_at(suit, highest(ducks & ~catchers or ducks))
    if jack_catchers(view, suit):
        winners &= ~JACK_BIT
    return _overtake(view, suit, winners or without_queen(held, suit))
