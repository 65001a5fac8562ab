"""Which card to pass next."""

from hearts_core.cards import (
    ACE,
    HEARTS,
    NO_CARD,
    PASS_SIZE,
    QUEEN,
    SPADES,
    SUITS,
    card_at,
    count,
    highest,
)
from hearts_core.players.aiming import passes_to_partner
from hearts_core.players.counting import QUEEN_BIT, above, below, jack_catchers
from hearts_core.players.moon import stoppers
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hearts_core.cards import CardSet

# This many spades under the queen mostly outlast the leads that would flush her out.
_SPADE_GUARDS = 3
_GUARDS_BY_PARTNER = 2  # passed to a partner she is still the pair's danger

# A card's danger is its rank, adjusted by these.
_HEART_DANGER = 2
_VOID_GAIN = 3  # for a suit that this pass can empty
_COVER_GAIN = 1  # for each low card of the suit, which can be played instead
_LOW_RANKS = 4  # the two to the five
_LAST_RESORT = 3 * ACE  # for low spades, the stopper and the jack's catchers


def _worth_keeping(view: View, suit: int) -> int:
    if suit == SPADES:
        return view.hand[SPADES]
    return stoppers(view, HEARTS) if suit == HEARTS else jack_catchers(view, suit)


def next_pass(view: View, kept: "CardSet", picked: int) -> int:
    """One more card to pass, when `picked` are chosen and `kept` is the rest of the hand."""
    guards = _GUARDS_BY_PARTNER if passes_to_partner(view) else _SPADE_GUARDS
    if count(below(view.hand[SPADES], QUEEN)) < guards:
        if kept[SPADES] & QUEEN_BIT:
            return card_at(SPADES, QUEEN)
        if above(kept[SPADES], QUEEN):
            return card_at(SPADES, highest(kept[SPADES]))
    best = NO_CARD
    most_danger = 0
    for suit in range(SUITS):
        held = kept[suit]
        if not held:
            continue
        spare = held & ~_worth_keeping(view, suit)
        rank = highest(spare or held)
        danger = rank - _COVER_GAIN * count(below(held, _LOW_RANKS))
        if not spare:
            danger -= _LAST_RESORT
        elif suit == HEARTS:
            danger += _HEART_DANGER
        elif spare == held and count(held) <= PASS_SIZE - picked:
            danger += _VOID_GAIN
        if best == NO_CARD or danger > most_danger:
            best, most_danger = card_at(suit, rank), danger
    return best
