"""The order in which a hand's cards are shown."""

from firmware.store import settings
from hearts_core.cards import CLUBS, DIAMONDS, HEARTS, RANKS, SPADES


def in_order(hand: list[int], order: int) -> list[int]:
    """`order` is the setting. Red and black suits alternate where they can."""
    held = {card // RANKS for card in hand}
    suits = (CLUBS, DIAMONDS, SPADES, HEARTS)
    if DIAMONDS not in held and CLUBS in held:
        suits = (CLUBS, HEARTS, SPADES, DIAMONDS)
    elif SPADES not in held and HEARTS in held:
        suits = (DIAMONDS, CLUBS, HEARTS, SPADES)

    def place(card: int) -> tuple[int, int]:
        suit, rank = suits.index(card // RANKS), card % RANKS
        if order == settings.BY_RANK:
            return rank, suit
        return suit, -rank if order == settings.HIGH_TO_LOW else rank

    return sorted(hand, key=place)
