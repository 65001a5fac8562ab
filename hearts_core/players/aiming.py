"""Where points should go, given the totals and the sides."""

from hearts_core.cards import DIAMONDS, QUEEN, RANKS, SEATS, SPADES, count
from hearts_core.players.counting import JACK_BIT, below, is_unbeatable, outstanding
from hearts_core.rules import ACROSS
from hearts_core.scoring import side_points
from hearts_core.table import ALL_POINTS, QUEEN_POINTS
from hearts_core.view import View

# The queen waits for the leader while she has these guards, and only so far into the hand.
_WAITING_GUARDS = 3
_WAITS_UNTIL = 7 * SEATS


def _standing(view: View, seat: int) -> int:
    return view.totals[seat] + side_points(view.table, seat)


def _best_rival(view: View, seat: int) -> int:
    """The lowest standing outside a seat's side and this one's, or the target if there is none lower."""
    best = view.rules.target
    for other in range(SEATS):
        if not (view.rules.side(seat) | view.rules.side(view.seat)) >> other & 1:
            best = min(best, _standing(view, other))
    return best


def passes_to_partner(view: View) -> bool:
    return view.rules.partners and view.pass_offset == ACROSS


def partner_is_winning(view: View) -> bool:
    return view.table.in_trick() > 0 and view.rules.side(view.seat) >> view.table.top_seat & 1 == 1


def gives_partner_jack(view: View) -> bool:
    """Whether it can play a jack that scores to a trick that its partner is sure to win."""
    if not (view.rules.jack_bonus and view.legal[DIAMONDS] & JACK_BIT and partner_is_winning(view)):
        return False
    return is_unbeatable(view, view.table.led_suit(), view.table.top_card % RANKS)


def spares(view: View, points: int) -> bool:
    """Whether to keep these points from the seat that is winning the trick.

    They would go to the partner, halve a rival's total, or end the game with this seat behind.
    """
    if partner_is_winning(view):
        return True
    rules, taker = view.rules, view.table.top_seat
    before = _standing(view, taker) + view.table.trick_points
    after = before + points
    if rules.exact_target_resets and after == rules.target:
        return True
    is_behind = _standing(view, view.seat) > min(after, _best_rival(view, taker))
    return before < rules.target + rules.exact_target_resets <= after and is_behind


def holds_queen_back(view: View) -> bool:
    """Whether to spare the seat that is winning the trick, or to wait for one that is far ahead of it."""
    if spares(view, QUEEN_POINTS):
        return True
    taker = view.table.top_seat
    guards = count(below(view.hand[SPADES], QUEEN))
    can_wait = guards >= min(_WAITING_GUARDS, count(outstanding(view, SPADES)))
    is_astray = _standing(view, taker) >= _best_rival(view, taker) + QUEEN_POINTS
    return is_astray and can_wait and view.table.count < _WAITS_UNTIL


def lands_exactly(view: View, points: int) -> bool:
    """Whether these are the hand's last points, and taking them would halve this seat's total."""
    rules = view.rules
    is_last = sum(view.table.points) + points == ALL_POINTS
    return rules.exact_target_resets and is_last and _standing(view, view.seat) + points == rules.target
