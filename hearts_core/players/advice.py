"""A card and the reason for it, packed in one small integer because a tuple would be a heap object.

hint.py has the words for each reason, so they cost no memory until a hint is asked for.
"""

from hearts_core.cards import DECK_SIZE, HEARTS, RANKS, TEN, highest
from hearts_core.view import View

NO_ADVICE = -1

(
    ONLY_CARD,
    # Passing and discarding, the weightiest first
    UNGUARDED_SPADE,
    HIGH_HEART,
    VOIDS_SUIT,
    TOP_OF_SUIT,
    SPARE_CARD,
    # Leading
    LOSES_LEAD,
    SAFEST_LEAD,
    # Following suit
    DUCKS,
    WINS_NO_POINTS,
    NO_POINTS_YET,
    FORCED_HIGH,
    FORCED_LOW,
    FORCED_OVER,
    # The queen, the moon and the jack
    FLUSHES_QUEEN,
    DUMPS_QUEEN,
    DUMPS_HIGH_SPADE,
    WITHHOLDS_QUEEN,
    STOPS_MOON,
    CONTESTS_MOON,
    TAKES_JACK,
    CONTESTS_JACK,
    KEEPS_JACK,
) = range(23)


def advise(suit: int, rank: int, reason: int) -> int:
    return reason * DECK_SIZE + suit * RANKS + rank


def advise_shedding(view: View, held: int, suit: int, rank: int) -> int:
    """Advice to pass or discard one of the `held` ranks, with the best reason that is true of it."""
    if suit == HEARTS and rank >= TEN:
        return advise(suit, rank, HIGH_HEART)
    if held == 1 << rank:
        return advise(suit, rank, VOIDS_SUIT)
    return advise(suit, rank, TOP_OF_SUIT if rank == highest(view.hand[suit]) else SPARE_CARD)


def card_of(advice: int) -> int:
    return advice % DECK_SIZE


def reason_of(advice: int) -> int:
    return advice // DECK_SIZE
