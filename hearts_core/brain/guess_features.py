"""What the network that guesses is told about a hidden card and a seat that might hold it."""

from hearts_core.viper import const, micropython, ptr8

_CARD = const(0)
_FOLLOWING_CLUES = const(1)
_LEADING_CLUES = const(2)
_DISCARDING_CLUES = const(3)
_PASS = const(4)  # none, or whether the seat gave to the viewer and whether it received from it
_GAVE_SUIT = const(5)  # cards of this suit that it gave, by whether this one is above any of them
_MOON = const(6)  # by the points that it has, if it alone has any
_QUEENLESS_SEAT = const(7)
_TRICK = const(8)
_TRICKS_WON = const(9)
_LED_SPADES = const(10)
_SUIT_PLAYED = const(11)  # cards of this suit that it has played, by whether it led or discarded any
_SUIT_OUT = const(12)  # cards of this suit that the viewer does not hold, by suit
_OUT_BELOW = const(13)
_OUT_ABOVE = const(14)
_SUIT_LIKELY = const(15)  # those of them that no clue tells against
_VOID_SUITS = const(16)
_BOLD = const(17)
_GAVE_HIGH = const(18)  # jacks or better among the cards that it gave
_PARTNER = const(19)  # no partners, a rival, or the viewer's partner
EACH = const(20)

# Generated from hearts_core.brain.clues by pico_hearts.viper_constants.
_BOLDNESS = const(208)
_SUITS_PLAYED = const(212)
_LED_LOWER = const(16)
_LED_HIGHER = const(32)
_DISCARDED_LOWER = const(64)
_UNLIKELY = const(71)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_VOIDS = const(72)
_TRICKS = const(80)
_PLAYED = const(85)
_SHOOTERS = const(91)
_QUEENLESS = const(92)
_TAKEN = const(93)
_PASSERS = const(95)
_PASS_OFFSET = const(172)
_PARTNERS = const(178)
_GONE = const(5)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DECK_SIZE = const(52)
_JACK = const(9)
_QUEEN_OF_SPADES = const(36)


def sizes() -> tuple[dict[int, int], dict[int, int]]:
    """No features are shared. Each seat has these."""
    return {}, {
        _CARD: _DECK_SIZE,
        _FOLLOWING_CLUES: 16,
        _LEADING_CLUES: 4,
        _DISCARDING_CLUES: 4,
        _PASS: 5,
        _GAVE_SUIT: 7,
        _MOON: 7,
        _QUEENLESS_SEAT: 2,
        _TRICK: 12,
        _TRICKS_WON: 7,
        _LED_SPADES: 2,
        _SUIT_PLAYED: 4 * 4,
        _SUIT_OUT: 10 * 4,
        _OUT_BELOW: 6,
        _OUT_ABOVE: 6,
        _SUIT_LIKELY: 8,
        _VOID_SUITS: 3,
        _BOLD: 4,
        _GAVE_HIGH: 5,
        _PARTNER: 3,
    }


@micropython.viper
def describe_holders(position: ptr8, clues: ptr8, viewer: int, card: int, values: ptr8) -> object:
    """For the three other seats, from the viewer's left."""
    offset = position[_PASS_OFFSET]
    suit = card // _RANKS
    first = suit * _RANKS
    given = above_given = given_high = out = out_below = other = 0
    while other < _DECK_SIZE:
        is_given = position[_PASSERS + other] == (viewer - offset) & 3
        if is_given:
            given_high += int(other % _RANKS >= _JACK)
        if first <= other and other < first + _RANKS:
            given += int(is_given)
            above_given |= int(is_given and card > other)
            if position[other] != viewer and position[other] != _GONE:
                out += 1
                out_below += int(other < card)
        other += 1
    step = 1
    while step < 4:
        seat = (viewer + step) & 3
        at = (step - 1) * EACH
        clue = clues[seat * _DECK_SIZE + card]
        gave = int(step + offset == 4)
        values[at + _CARD] = card
        values[at + _FOLLOWING_CLUES] = clue & 15
        values[at + _LEADING_CLUES] = clue >> 4 & 3
        values[at + _DISCARDING_CLUES] = clue >> 6
        values[at + _PASS] = 1 + gave + 2 * int(step == offset) if offset else 0
        values[at + _GAVE_SUIT] = gave * (2 * given - above_given)
        values[at + _MOON] = (position[_TAKEN] + 3 >> 2) * (position[_SHOOTERS] >> seat & 1)
        values[at + _QUEENLESS_SEAT] = position[_QUEENLESS] >> seat & 1
        values[at + _TRICK] = position[_PLAYED] >> 2
        values[at + _TRICKS_WON] = position[_TRICKS + seat]
        values[at + _LED_SPADES] = int(clues[seat * _DECK_SIZE + _QUEEN_OF_SPADES] & _LED_LOWER > 0)
        seen = likely = 0
        other = first
        while other < first + _RANKS:
            clue = clues[seat * _DECK_SIZE + other]
            seen |= clue
            likely += int(position[other] != viewer and position[other] != _GONE and clue & _UNLIKELY == 0)
            other += 1
        played = clues[_SUITS_PLAYED + seat * 4 + suit]
        signs = int(seen & (_LED_LOWER | _LED_HIGHER) > 0) + 2 * int(seen >= _DISCARDED_LOWER)
        values[at + _SUIT_PLAYED] = (played if played < 3 else 3) * 4 + signs
        values[at + _SUIT_OUT] = (out - 1 if out < 10 else 9) * 4 + suit
        values[at + _OUT_BELOW] = out_below
        values[at + _OUT_ABOVE] = out - 1 - out_below
        values[at + _SUIT_LIKELY] = likely
        voids = position[_VOIDS + seat]
        values[at + _VOID_SUITS] = (voids & 1) + (voids >> 1 & 1) + (voids >> 2 & 1) + (voids >> 3)
        values[at + _BOLD] = clues[_BOLDNESS + seat]
        values[at + _GAVE_HIGH] = gave * (1 + given_high)
        values[at + _PARTNER] = position[_PARTNERS] * (1 + int(step == 2))
        step += 1
