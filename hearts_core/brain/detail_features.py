"""What the `play` network is told beyond play_features.py: more of each suit, and the clues in past tricks.

It is asked once a card, where `playout` is asked hundreds of times, so it can afford these.
"""

from hearts_core.brain import hand_features as hand
from hearts_core.brain import play_features
from hearts_core.viper import const, micropython, ptr8

# After the trick's features. Those "by step" have three slots, for the other seats from the left.
_TOP_STEP = const(44)  # how many seats along the top seat is, by the cards out that beat it
_ACROSS_STAKE = const(45)
SUN = const(46)  # over, open to this seat, or only to rivals
_RECEIVED_HIGH = const(47)  # jacks or better among the cards received, by the direction
_QUEEN_SIGNS = const(48)  # by step: whether it led a low spade, and whether it did not dump the queen
_VOID_SUITS = const(51)  # by step
BOLD = const(54)  # by step, while it can shoot
SHARED = const(57)

# After a card's. The first four are of its suit.
_SUIT_LOWEST = const(12)  # by whether it is that card, as are the next two
_SUIT_SECOND = const(13)
_SUIT_THIRD = const(14)
_SUIT_HIGHEST = const(15)  # by whether it is that card
MOON_KIND = const(16)  # its kind, by whether it scores, by who can shoot
# By step: void, or the cards that it may well hold below and above; by whether it is behind.
_LIKELY = const(17)
_SIGNS = const(20)  # by step: whether it has led the suit, and discarded it
EACH = const(23)

_VOID = const(12)  # of `_LIKELY`, after four counts below by three above

# Generated from hearts_core.brain.hand_features by pico_hearts.viper_constants.
_LENGTH = const(0)
_UNDER_LOWEST = const(8)
_UNDER_SECOND = const(12)
_UNDER_THIRD = const(16)
_OVER_HIGHEST = const(20)

# Generated from hearts_core.brain.play_features by pico_hearts.viper_constants.
_MOON = const(35)
_KIND = const(0)

# Generated from hearts_core.brain.clues by pico_hearts.viper_constants.
_BOLDNESS = const(208)
_LED_LOWER = const(16)
_LED_HIGHER = const(32)
_DISCARDED_LOWER = const(64)
_UNLIKELY = const(71)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_VOIDS = const(72)
_TURN = const(84)
_PLAYED = const(85)
_TOP_CARD = const(86)
_TOP_SEAT = const(87)
_SHOOTERS = const(91)
_QUEENLESS = const(92)
_SUNS = const(94)
_PASSERS = const(95)
_STAKES = const(147)
_PASS_OFFSET = const(172)
_GONE = const(5)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DECK_SIZE = const(52)
_HEARTS = const(3)
_JACK = const(9)
_QUEEN_OF_SPADES = const(36)


def sizes() -> tuple[dict[int, int], dict[int, int]]:
    """Of all the `play` network's shared features, and of each card's."""
    shared, each = play_features.sizes()
    for suit in range(4):
        shared.update({hand.UNDER_THIRD + suit: 5, hand.OVER_SECOND + suit: 4})
    shared.update({_TOP_STEP: 1 + 3 * 4, _ACROSS_STAKE: 7, SUN: 3, _RECEIVED_HIGH: 1 + 3 * 4})
    each.update(
        {_SUIT_LOWEST: 12, _SUIT_SECOND: 14, _SUIT_THIRD: 14, _SUIT_HIGHEST: 10, MOON_KIND: 5 * 2 * 5}
    )
    for step in range(3):
        shared.update({_QUEEN_SIGNS + step: 4, _VOID_SUITS + step: 3, BOLD + step: 5})
        each.update({_LIKELY + step: 2 * (_VOID + 1), _SIGNS + step: 4})
    return shared, each


@micropython.viper
def describe_seats(position: ptr8, clues: ptr8, values: ptr8) -> object:
    seat = position[_TURN]
    top = position[_TOP_CARD]
    offset = position[_PASS_OFFSET]
    over_top = received_high = card = 0
    while card < _DECK_SIZE:
        if position[_PASSERS + card] == (seat - offset) & 3:
            received_high += int(card % _RANKS >= _JACK)
        if card > top and position[card] != seat and position[card] != _GONE:
            over_top += int(card // _RANKS == top // _RANKS)
        card += 1
    top_step = (position[_TOP_SEAT] - seat) & 3
    values[_TOP_STEP] = top_step + 3 * (over_top if over_top < 3 else 3) if position[_PLAYED] & 3 else 0
    values[_ACROSS_STAKE] = (position[_STAKES + seat * 4 + (seat ^ 2)] + 1) >> 1
    values[SUN] = 2 - (position[_SUNS] >> seat & 1) if position[_SUNS] else 0
    values[_RECEIVED_HIGH] = offset + 3 * received_high
    step = 0
    while step < 3:
        other = (seat + 1 + step) & 3
        led_spade = int(clues[other * _DECK_SIZE + _QUEEN_OF_SPADES] & _LED_LOWER > 0)
        signs = led_spade + 2 * (position[_QUEENLESS] >> other & 1)
        values[_QUEEN_SIGNS + step] = signs * int(position[_QUEEN_OF_SPADES] != _GONE)
        voids = position[_VOIDS + other]
        values[_VOID_SUITS + step] = (voids & 1) + (voids >> 1 & 1) + (voids >> 2 & 1) + (voids >> 3)
        values[BOLD + step] = clues[_BOLDNESS + other] * (position[_SHOOTERS] >> other & 1)
        step += 1


@micropython.viper
def describe_in_detail(position: ptr8, clues: ptr8, card: int, values: ptr8, at: int) -> object:
    """Call once `describe_card` has."""
    seat = position[_TURN]
    suit = card // _RANKS
    first = suit * _RANKS
    held_below = 0
    other = first
    while other < card:
        held_below += int(position[other] == seat)
        other += 1
    length = values[_LENGTH + suit]
    under = values[_UNDER_LOWEST + suit]
    values[at + _SUIT_LOWEST] = 2 * (under if under < 5 else 5) + int(held_below == 0)
    under = values[_UNDER_SECOND + suit] + int(length > 1)
    values[at + _SUIT_SECOND] = 2 * (under if under < 6 else 6) + int(held_below == 1)
    under = values[_UNDER_THIRD + suit] + int(length > 2)
    values[at + _SUIT_THIRD] = 2 * (under if under < 6 else 6) + int(held_below == 2)
    over = values[_OVER_HIGHEST + suit] - 1
    values[at + _SUIT_HIGHEST] = 2 * (over if over < 4 else 4) + int(held_below == length - 1)
    scores = int(suit == _HEARTS or card == _QUEEN_OF_SPADES)
    values[at + MOON_KIND] = ((values[_MOON] + 3) // 5 * 5 + (values[at + _KIND] >> 3)) * 2 + scores

    step = 0
    while step < 3:
        holder = (seat + 1 + step) & 3
        was_passed_to = position[_PASS_OFFSET] == 1 + step
        below = above = seen = 0
        other = first
        while other < first + _RANKS:
            clue = clues[holder * _DECK_SIZE + other]
            seen |= clue
            if position[other] != seat and position[other] != _GONE:
                likely = int(was_passed_to if position[_PASSERS + other] == seat else clue & _UNLIKELY == 0)
                below += likely * int(other < card)
                above += likely * int(other > card)
            other += 1
        likely = (below if below < 3 else 3) * 3 + (above if above < 2 else 2)
        if position[_VOIDS + holder] >> suit & 1:
            likely = _VOID
        values[at + _LIKELY + step] = 2 * likely + int(step < 3 - (position[_PLAYED] & 3))
        has_led = int(seen & (_LED_LOWER | _LED_HIGHER) > 0)
        values[at + _SIGNS + step] = has_led + 2 * int(seen >= _DISCARDED_LOWER)
        step += 1
