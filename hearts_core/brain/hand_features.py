"""What every network is told about one seat's own cards.

A feature is a small count, with a slot of `values` and a size. Counts beyond the size are read as the
largest, and a feature of size 0 is left out. "Out" cards are those in the other three hands.
"""

from hearts_core.viper import const, micropython, ptr8

# Four slots each, by suit.
LENGTH = const(0)
OUT = const(4)
UNDER_LOWEST = const(8)  # cards out below the lowest held
UNDER_SECOND = const(12)
UNDER_THIRD = const(16)
OVER_HIGHEST = const(20)  # 1 + cards out above the highest held, or 0 with none held
OVER_SECOND = const(24)
# One slot each.
SPADE_RISK = const(28)  # the queen held, the ace or king held, and the low spades to guard them
LOSERS = const(29)  # cards that something out can beat
EXITS = const(30)  # suits in which the lowest card held is under all that are out
HAND_FEATURES = const(31)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_LENGTHS = const(52)
_UNPLAYED = const(68)
_GONE = const(5)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_SPADES = const(2)
_QUEEN_OF_SPADES = const(36)

_MOST_GUARDS = const(5)


def hand_sizes(by_suit: dict[int, int]) -> dict[int, int]:
    """Each network pays for as much detail of the suits as it needs."""
    sizes = {SPADE_RISK: 4 * (_MOST_GUARDS + 1), LOSERS: 11, EXITS: 4}
    for slot in range(SPADE_RISK):
        sizes[slot] = by_suit.get(slot & ~3, 0)
    return sizes


@micropython.viper
def describe_hand(position: ptr8, seat: int, values: ptr8, at: int) -> object:
    card = suit = losers = exits = 0
    while suit < 4:
        slot = at + suit
        length = position[_LENGTHS + seat * 4 + suit]
        out = position[_UNPLAYED + suit] - length
        values[slot + LENGTH] = length
        values[slot + OUT] = out
        values[slot + UNDER_LOWEST] = values[slot + UNDER_SECOND] = values[slot + UNDER_THIRD] = 0
        highest = second = under = held = 0
        end = card + _RANKS
        while held < length:
            if position[card] == seat:
                if held < 3:
                    values[slot + UNDER_LOWEST + 4 * held] = under
                held += 1
                second = highest
                highest = 1 + out - under
                losers += int(under < out)
            elif position[card] != _GONE:
                under += 1
            card += 1
        card = end
        values[slot + OVER_HIGHEST] = highest
        values[slot + OVER_SECOND] = second
        if length and out and not values[slot + UNDER_LOWEST]:
            exits += 1
        suit += 1
    values[at + LOSERS] = losers
    values[at + EXITS] = exits

    risk = 0
    if position[_QUEEN_OF_SPADES] != _GONE:
        queen = int(position[_QUEEN_OF_SPADES] == seat)
        high = int(position[_QUEEN_OF_SPADES + 1] == seat) + int(position[_QUEEN_OF_SPADES + 2] == seat)
        guards = values[at + LENGTH + _SPADES] - queen - high
        risk = (guards if guards < _MOST_GUARDS else _MOST_GUARDS) * 4 + 2 * queen + int(high > 0)
    values[at + SPADE_RISK] = risk
