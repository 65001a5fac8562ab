"""What the network that passes is told. It picks one card at a time, from what it has kept so far."""

from hearts_core.brain import hand_features as hand
from hearts_core.viper import const, micropython, ptr8

# Of the pass, after the hand's features.
_PICK = const(31)  # how many are picked already, by the direction
_QUEEN = const(32)  # out, held or picked
_JACK = const(33)  # no prize, held or not; by whether the moon needs it
_TRICKLESS = const(34)  # whether taking no trick has a bonus
_MOON = const(35)  # whether one would pay, and double
_RECEIVER_STAKE = const(36)
_PARTNER = const(37)  # none, or whether the pass goes to it
SHARED = const(38)

# Of a card.
_CARD = const(0)
_SUIT_LENGTH = const(1)  # by suit
_HELD_BELOW = const(2)
_HELD_ABOVE = const(3)
_PICKED_IN_SUIT = const(4)
_SUIT_LOWEST = const(5)  # cards out below the lowest held in its suit
_SUIT_SECOND = const(6)
_SUIT_HIGHEST = const(7)  # cards out above the highest
EACH = const(8)

# Generated from hearts_core.brain.hand_features by pico_hearts.viper_constants.
_LENGTH = const(0)
_UNDER_LOWEST = const(8)
_UNDER_SECOND = const(12)
_OVER_HIGHEST = const(20)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_LENGTHS = const(52)
_SHOOTERS = const(91)
_SUNS = const(94)
_PASSERS = const(95)
_STAKES = const(147)
_PASS_OFFSET = const(172)
_JACK_BONUS = const(175)
_MOON_NEEDS_JACK = const(176)
_NO_TRICK_BONUS = const(177)
_PARTNERS = const(178)
_HIDDEN = const(4)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DECK_SIZE = const(52)
_JACK_OF_DIAMONDS = const(22)
_QUEEN_OF_SPADES = const(36)


def sizes() -> tuple[dict[int, int], dict[int, int]]:
    """Of the shared features, and of each card's."""
    shared = hand.hand_sizes(
        {
            hand.LENGTH: 7,
            hand.UNDER_LOWEST: 5,
            hand.UNDER_SECOND: 6,
            hand.UNDER_THIRD: 7,
            hand.OVER_HIGHEST: 5,
            hand.OVER_SECOND: 5,
        }
    )
    shared.update(
        {_PICK: 3 * 3, _QUEEN: 3, _JACK: 5, _TRICKLESS: 2, _MOON: 3, _RECEIVER_STAKE: 6, _PARTNER: 3}
    )
    each = {
        _CARD: _DECK_SIZE,
        _SUIT_LENGTH: 6 * 4,
        _HELD_BELOW: 5,
        _HELD_ABOVE: 4,
        _PICKED_IN_SUIT: 3,
        _SUIT_LOWEST: 6,
        _SUIT_SECOND: 7,
        _SUIT_HIGHEST: 5,
    }
    return shared, each


@micropython.viper
def describe_pass(position: ptr8, seat: int, choices: ptr8, values: ptr8) -> int:
    """List the cards that the seat could pick next and describe them, and give how many."""
    count = card = suit = 0
    while suit < 4:
        length = values[_LENGTH + suit]
        first = count
        end = card + _RANKS
        picked = 0
        while card < end:
            picked += int(position[_PASSERS + card] == seat)
            if position[card] == seat:
                at = SHARED + count * EACH
                values[at + _CARD] = choices[count] = card
                values[at + _SUIT_LENGTH] = (length - 1 if length < 6 else 5) * 4 + suit
                values[at + _HELD_BELOW] = count - first
                values[at + _HELD_ABOVE] = length - 1 - (count - first)
                values[at + _SUIT_LOWEST] = values[_UNDER_LOWEST + suit]
                values[at + _SUIT_SECOND] = values[_UNDER_SECOND + suit]
                values[at + _SUIT_HIGHEST] = values[_OVER_HIGHEST + suit] - 1
                count += 1
            card += 1
        while first < count:
            values[SHARED + first * EACH + _PICKED_IN_SUIT] = picked
            first += 1
        suit += 1

    offset = position[_PASS_OFFSET]
    values[_PICK] = (_RANKS - count) * 3 + offset - 1
    values[_QUEEN] = int(position[_QUEEN_OF_SPADES] == seat) + 2 * int(
        position[_PASSERS + _QUEEN_OF_SPADES] == seat
    )
    jack = 1 + int(position[_JACK_OF_DIAMONDS] == seat) + 2 * position[_MOON_NEEDS_JACK]
    values[_JACK] = jack * position[_JACK_BONUS]
    values[_TRICKLESS] = position[_NO_TRICK_BONUS]
    values[_MOON] = (position[_SHOOTERS] >> seat & 1) << (position[_SUNS] >> seat & 1)
    values[_PARTNER] = position[_PARTNERS] * (1 + int(offset == 2))
    values[_RECEIVER_STAKE] = (position[_STAKES + seat * 4 + ((seat + offset) & 3)] + 1) >> 1
    return count


@micropython.viper
def pick(position: ptr8, seat: int, card: int) -> object:
    """Set a card aside. It is nobody's until `exchange`."""
    position[card] = _HIDDEN
    position[_PASSERS + card] = seat
    position[_LENGTHS + seat * 4 + card // _RANKS] -= 1


@micropython.viper
def exchange(position: ptr8) -> object:
    card = 0
    while card < _DECK_SIZE:
        if position[card] == _HIDDEN:
            position[card] = (position[_PASSERS + card] + position[_PASS_OFFSET]) & 3
        card += 1
