"""Cards and sets of cards.

A card is `suit * 13 + rank`. A set of cards is four 13-bit masks, one a suit: a single 52-bit mask
would be a heap object on the Pico, where small integers end at 2**30.
"""

from array import array

from hearts_core.integers import as_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    CardSet = array[int]

SUITS = 4
RANKS = 13
DECK_SIZE = SUITS * RANKS
HAND_SIZE = 13
PASS_SIZE = 3
SEATS = 4
NO_CARD = -1
NO_SEAT = -1

# In this order a sorted hand alternates black and red.
CLUBS, DIAMONDS, SPADES, HEARTS = range(SUITS)
TWO = 0
TEN, JACK, QUEEN, KING, ACE = range(8, RANKS)
WHOLE_SUIT = (1 << RANKS) - 1

TWO_OF_CLUBS = CLUBS * RANKS + TWO
JACK_OF_DIAMONDS = DIAMONDS * RANKS + JACK
QUEEN_OF_SPADES = SPADES * RANKS + QUEEN

SUIT_NAMES = ("clubs", "diamonds", "spades", "hearts")
_SUIT_LETTERS = "CDSH"
_RANK_LETTERS = "23456789TJQKA"


def as_card(value: object) -> int:
    """The card as a plain `int`, or NO_CARD for anything that is not a card."""
    card = value if type(value) is int else as_int(value)
    return card if card is not None and 0 <= card < DECK_SIZE else NO_CARD


def checked_card(value: object) -> int:
    card = as_card(value)
    if card == NO_CARD:
        raise ValueError(f"a card is a whole number from 0 to 51, as parse_card gives, not {value!r}")
    return card


def parse_card(name: str) -> int:
    """The card written rank then suit, such as "QS" or "TD"."""
    if isinstance(name, str) and len(name) == 2:
        rank = _RANK_LETTERS.find(name[0].upper())
        suit = _SUIT_LETTERS.find(name[1].upper())
        if rank >= 0 and suit >= 0:
            return suit * RANKS + rank
    raise ValueError(f"a card is a rank of {_RANK_LETTERS} then a suit of {_SUIT_LETTERS}, not {name!r}")


def card_name(card: int) -> str:
    card = checked_card(card)
    return _RANK_LETTERS[card % RANKS] + _SUIT_LETTERS[card // RANKS]


def card_at(suit: int, rank: int) -> int:
    return suit * RANKS + rank


def card_set() -> "CardSet":
    return array("H", [0] * SUITS)


def pass_lists() -> list[list[int]]:
    """A list for each seat's pass, so that a player in several seats overwrites none with another's."""
    return [[0] * PASS_SIZE for _ in range(SEATS)]


def contains(cards: "CardSet", card: int) -> bool:
    return cards[card // RANKS] >> card % RANKS & 1 == 1


def add(cards: "CardSet", card: int) -> None:
    cards[card // RANKS] |= 1 << card % RANKS


def remove(cards: "CardSet", card: int) -> None:
    cards[card // RANKS] &= ~(1 << card % RANKS)


def clear(cards: "CardSet") -> None:
    for suit in range(SUITS):
        cards[suit] = 0


def copy(source: "CardSet", target: "CardSet") -> None:
    for suit in range(SUITS):
        target[suit] = source[suit]


def is_empty(cards: "CardSet") -> bool:
    return not cards[CLUBS] | cards[DIAMONDS] | cards[SPADES] | cards[HEARTS]


def listed(cards: "CardSet") -> list[int]:
    """The cards in order. This allocates, so it is for screens and tests."""
    # Not by `contains`, whose 52 calls would take a Pico 3 ms.
    return [card for card in range(DECK_SIZE) if cards[card // RANKS] >> card % RANKS & 1]


def count(mask: int) -> int:
    """How many ranks a suit's mask holds."""
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total


def highest(mask: int) -> int:
    """The top rank of a suit's mask, or -1 if it is empty."""
    rank = -1
    while mask:
        mask >>= 1
        rank += 1
    return rank


def lowest(mask: int) -> int:
    """The bottom rank of a suit's mask, or -1 if it is empty."""
    return highest(mask & -mask)
