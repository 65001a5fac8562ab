"""A card and the reason for it, packed in one small integer because a tuple would be a heap object.

hint.py has the words for each reason, so they cost no memory until a hint is asked for.
"""

from hearts_core.cards import DECK_SIZE, RANKS

NO_ADVICE = -1

(
    ONLY_CARD,
    # Passing
    UNGUARDED_QUEEN,
    UNGUARDED_SPADE,
    HIGH_HEART,
    VOIDS_SUIT,
    RISKIEST_CARD,
    # Leading
    FLUSHES_QUEEN,
    LOSES_LEAD,
    SAFEST_LEAD,
    # Following suit
    DUCKS,
    WINS_NO_POINTS,
    SHEDS_HIGH,
    STAYS_LOW,
    # Discarding, which shares the reasons for passing too
    DUMPS_QUEEN,
    DUMPS_HIGH_SPADE,
    # Contesting the moon and the jack
    STOPS_MOON,
    CONTESTS_MOON,
    KEEPS_STOPPER,
    TAKES_JACK,
    CONTESTS_JACK,
) = range(20)


def advise(suit: int, rank: int, reason: int) -> int:
    return reason * DECK_SIZE + suit * RANKS + rank


def card_of(advice: int) -> int:
    return advice % DECK_SIZE


def reason_of(advice: int) -> int:
    return advice // DECK_SIZE
