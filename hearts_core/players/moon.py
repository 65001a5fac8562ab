"""Noticing that a rival may shoot the moon, and the cards that surely stop it.

A side is a mask of the seats that share a score.
"""

from hearts_core.cards import (
    DECK_SIZE,
    DIAMONDS,
    HAND_SIZE,
    HEARTS,
    JACK_OF_DIAMONDS,
    NO_SEAT,
    QUEEN_OF_SPADES,
    RANKS,
    SEATS,
    SPADES,
    add,
    clear,
    contains,
    count,
    highest,
    is_empty,
)
from hearts_core.players.counting import (
    JACK_BIT,
    QUEEN_BIT,
    above,
    below,
    has_played,
    may_hold,
    outstanding,
    queen_may_fall,
    trick_points,
)
from hearts_core.scoring import moon_is_open, side_sum
from hearts_core.table import ALL_POINTS, QUEEN_POINTS, penalty
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hearts_core.cards import CardSet

# The signs of a moon: one for each heart and each trick that the side has taken, and these for the queen.
_QUEEN_SIGNS = 2
ANY_THREAT = 0
EARLY_THREAT = 5  # such as the queen and a heart in two tricks
REAL_THREAT = 8  # from here on, more than a third of moons come off against careless play


def moon_threat(view: View, signs: int) -> int:
    """The rival side that has every point so far and shows this many signs of a moon, or 0."""
    table, rules = view.table, view.rules
    taken = sum(table.points)
    if table.gone[SPADES] & QUEEN_BIT and trick_points(view) < QUEEN_POINTS:
        taken += _QUEEN_SIGNS - QUEEN_POINTS
    for seat in range(SEATS):
        if table.points[seat] and not rules.side(view.seat) >> seat & 1 and moon_is_open(table, seat):
            return rules.side(seat) if taken + side_sum(rules, table.tricks, seat) >= signs else 0
    return 0


def stoppers(view: View, suit: int) -> int:
    """The ranks to keep against a moon: the suit's top card, and low ones to play under the higher cards out.

    Hearts are kept while any rival could shoot, and other suits once one has every point so far.
    """
    held = view.hand[suit]
    is_alive = moon_threat(view, ANY_THREAT) or (suit == HEARTS and not sum(view.table.points))
    if not held or not is_alive:
        return 0
    top, others = highest(held), outstanding(view, suit)
    guards = count(above(others, top))
    if not below(others, top) or guards >= count(held):
        return 0
    kept = 1 << top
    for _ in range(guards):
        spare = held & ~kept
        kept |= spare & -spare
    return kept


def may_take(view: View, side: int, card: int) -> bool:
    """Whether the side could still win this trick, once `card` is on top of it."""
    table = view.table
    if table.in_trick() and card == table.top_card and side >> table.top_seat & 1:
        return True
    for seat in range(SEATS):
        is_to_come = side >> seat & 1 and not has_played(view, seat)
        if is_to_come and above(may_hold(view, seat, card // RANKS), card % RANKS):
            return True
    return False


def lacks_only_queen(view: View, threat: int) -> bool:
    """Whether the threat is winning this trick, and with it has every heart."""
    table = view.table
    has_all = sum(table.points) + table.trick_points + QUEEN_POINTS == ALL_POINTS
    return has_all and threat >> table.top_seat & 1 == 1


def _plain_cards(view: View, seat: int) -> int:
    """How many of the cards that another seat may hold are not hearts."""
    plain = 0
    for suit in range(HEARTS):
        plain += count(may_hold(view, seat, suit))
    return plain


def _is_at_stake(view: View) -> bool:
    """Whether the trick has, or must get from a later seat, a card that the moon needs."""
    for seat in range(SEATS):
        if seat != view.seat and not has_played(view, seat) and not _plain_cards(view, seat):
            return True
    table = view.table
    has_jack = table.gone[DIAMONDS] & JACK_BIT and table.jack_taker == NO_SEAT
    return bool(trick_points(view) or (has_jack and view.rules.moon_needs_jack))


def _keeps_stop(view: View, threat: int) -> bool:
    """Whether the shooter must play a heart to a later trick, under one that this seat can keep.

    Without that heart it could run its other suits, and a pair can throw hearts on each other's tricks.
    """
    shooter, table = highest(threat), view.table
    hearts = may_hold(view, shooter, HEARTS)
    # Of two masks that share no rank, the greater has the top card.
    if view.rules.partners or hearts >= view.hand[HEARTS]:
        return False
    for seat in range(SEATS):
        if seat != shooter and seat != view.seat:
            hearts &= ~may_hold(view, seat, HEARTS)
    played = has_played(view, shooter)
    held = max(count(hearts), HAND_SIZE - table.count // SEATS - played - _plain_cards(view, shooter))
    if sum(view.legal) > view.legal[HEARTS]:
        return held > 0
    return count(view.legal[HEARTS]) > 1 and held > (0 if played else 1)


def ends_moon(view: View, threat: int, card: int) -> bool:
    """Whether playing the card leaves the threat no way to take all that this trick holds for the moon."""
    is_needed = penalty(card) or (card == JACK_OF_DIAMONDS and view.rules.moon_needs_jack)
    if _is_at_stake(view):
        if view.table.in_trick() and not may_take(view, threat, view.table.top_card):
            return False  # it is over already
    elif not is_needed:
        return False
    return not may_take(view, threat, _top_with(view, card))


def _top_with(view: View, card: int) -> int:
    table = view.table
    if table.in_trick() and (card // RANKS != table.led_suit() or card < table.top_card):
        return table.top_card
    return card


def _is_dear(view: View, card: int) -> bool:
    """Whether this seat's side may be left with the queen, or gives up a jack that scores."""
    top = _top_with(view, card)
    suit = top // RANKS
    others = outstanding(view, suit)
    must_lose = top != card or (not view.table.in_trick() and others and not below(others, card % RANKS))
    if card == JACK_OF_DIAMONDS and view.rules.jack_bonus and (top != card or above(others, card % RANKS)):
        return True
    if must_lose and not view.rules.partners:
        return False
    return card == QUEEN_OF_SPADES or trick_points(view) >= QUEEN_POINTS or queen_may_fall(view, top)


def sure_stops(view: View, stops: "CardSet") -> bool:
    """Fill `stops` with the legal cards that end a real threat in this trick, surely and cheaply.

    It is False, and `stops` is empty, if there are none or if the stop can provably wait.
    """
    clear(stops)
    threat = moon_threat(view, REAL_THREAT)
    if threat and not _keeps_stop(view, threat):
        for card in range(DECK_SIZE):
            if contains(view.legal, card) and ends_moon(view, threat, card) and not _is_dear(view, card):
                add(stops, card)
    return not is_empty(stops)
