"""Going for the moon with an overwhelming hand. It is weighed afresh at each card."""

from hearts_core.cards import (
    HEARTS,
    NO_CARD,
    RANKS,
    SEATS,
    SUITS,
    card_at,
    count,
    highest,
    lowest,
)
from hearts_core.players.aiming import partner_is_winning
from hearts_core.players.counting import above, jack_catchers, outstanding, trick_points
from hearts_core.players.moon import may_take
from hearts_core.scoring import moon_is_open
from hearts_core.table import ALL_POINTS, QUEEN_POINTS, penalty
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hearts_core.cards import CardSet

# How many losers a moon can afford. One in hearts counts as several, since it cannot be lost cleanly.
_LOSERS = 2
_HEART_LOSER = 2
_LOSERS_BEFORE_PASS = 3
_LOSERS_COMMITTED = 4
_COMMITTED = QUEEN_POINTS + 3  # with these points it has little more to lose


def _losers(view: View, suit: int) -> int:
    """The ranks that may be beaten if the suit is led from the top, and one seat has half of the rest."""
    held, others = view.hand[suit], outstanding(view, suit)
    losers = 0
    for _ in range(min(count(held), count(others) // 2 + 1)):
        top = 1 << highest(held)
        held ^= top
        if others > top:
            losers |= top
    return losers


def goes_for_moon(view: View, daring: int = 0) -> bool:
    """Whether its side can still shoot, would gain by it, and holds few enough losers."""
    taken = sum(view.table.points)
    if taken == ALL_POINTS or not moon_is_open(view.table, view.seat):
        return False
    rules, totals = view.rules, view.totals
    if rules.moon == "add" and totals[view.seat] > min(totals) + ALL_POINTS:
        for seat in range(SEATS):
            if totals[seat] + ALL_POINTS >= rules.target and not rules.side(view.seat) >> seat & 1:
                return False  # it would end the game, and lose it
    losers = -daring
    for suit in range(SUITS):
        losers += count(_losers(view, suit)) * (_HEART_LOSER if suit == HEARTS else 1)
    if view.must_pass():
        return losers <= _LOSERS_BEFORE_PASS
    return losers <= (_LOSERS_COMMITTED if taken >= _COMMITTED else _LOSERS)


def least_useful(view: View, choices: "CardSet") -> int:
    """The card that a moon needs least: a loser before a winner, low before high, and points last."""
    best = NO_CARD
    least_worth = 0
    for suit in range(SUITS):
        if choices[suit]:
            losers = choices[suit] & _losers(view, suit)
            card = card_at(suit, lowest(losers or choices[suit]))
            worth = card % RANKS + (0 if losers else RANKS)
            if view.table.in_trick() and (penalty(card) or jack_catchers(view, suit) >> card % RANKS & 1):
                worth += 2 * RANKS
            if best == NO_CARD or worth < least_worth:
                best, least_worth = card, worth
    return best


def shoot(view: View) -> int:
    """The card that keeps the moon going, or NO_CARD if this trick loses it."""
    table, legal = view.table, view.legal
    if not table.in_trick():
        # Winners first, and hearts the last of them, so that the others see the purpose late.
        best = NO_CARD
        for suit in range(SUITS):
            if legal[suit] > outstanding(view, suit):
                return card_at(suit, highest(legal[suit]))
            if legal[suit] and best == NO_CARD:
                best = card_at(suit, highest(legal[suit]))
        return best
    suit = table.led_suit()
    if partner_is_winning(view) and not may_take(view, ~view.rules.side(view.seat), table.top_card):
        if not legal[suit] and _losers(view, HEARTS) & legal[HEARTS]:
            return card_at(HEARTS, lowest(legal[HEARTS]))
        return least_useful(view, legal)
    if above(legal[suit], table.top_card % RANKS):
        return card_at(suit, highest(legal[suit]))
    return NO_CARD if trick_points(view) else least_useful(view, legal)
