"""What the network that guesses is told about a hidden card and a seat that might hold it."""

from hearts_core.viper import const, micropython, ptr8

# Clues are kept by seat, then card: a bit for each thing that the seat did which bears on that card.
CLUES_SIZE = const(208)
_DUCKED_LOWER = const(1)  # it ducked with a lower card, where this one would have ducked too
_DID_NOT_DUCK = const(2)  # it topped a risky trick that this one would have ducked
_TOPPED_LOWER_SAFELY = const(4)  # it topped a safe trick with a lower card
_TOPPED_LOWER = const(8)
_LED_LOWER = const(16)
_LED_HIGHER = const(32)
_DISCARDED_LOWER = const(64)
_DISCARDED_HIGHER = const(128)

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
EACH = const(11)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_POINTS = const(76)
_TRICKS = const(80)
_TURN = const(84)
_PLAYED = const(85)
_TOP_CARD = const(86)
_TRICK_POINTS = const(88)
_SHOOTERS = const(91)
_QUEENLESS = const(92)
_PASSERS = const(95)
_PASS_OFFSET = const(172)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DECK_SIZE = const(52)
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
    }


@micropython.viper
def note_clues(position: ptr8, card: int, clues: ptr8) -> object:
    """Call just before the card is played."""
    played = position[_PLAYED]
    top = position[_TOP_CARD]
    other = card // _RANKS * _RANKS
    end = other + _RANKS
    over = under = 0
    limit = end  # `over` is for the cards between this one and the limit
    if not played & 3:
        over = _LED_LOWER if played else 0
        under = _LED_HIGHER
    elif top < other or top >= end:
        over = _DISCARDED_LOWER
        under = _DISCARDED_HIGHER
    elif card < top:
        over = _DUCKED_LOWER
        limit = top
    elif played < 4 or (played & 3 == 3 and not position[_TRICK_POINTS]):
        over = _TOPPED_LOWER_SAFELY
    else:
        over = _TOPPED_LOWER
        under = _DID_NOT_DUCK
    below = top if under == _DID_NOT_DUCK else card
    while other < limit:
        clues[position[_TURN] * _DECK_SIZE + other] |= over if other > card else under if other < below else 0
        other += 1


@micropython.viper
def describe_holders(position: ptr8, clues: ptr8, viewer: int, card: int, values: ptr8) -> object:
    """For the three other seats, from the viewer's left."""
    offset = position[_PASS_OFFSET]
    given = above_given = 0
    other = card // _RANKS * _RANKS
    end = other + _RANKS
    while other < end:
        if position[_PASSERS + other] == (viewer - offset) & 3:
            given += 1
            above_given |= int(card > other)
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
        values[at + _MOON] = 1 + (position[_POINTS + seat] >> 2) if position[_SHOOTERS] == 1 << seat else 0
        values[at + _QUEENLESS_SEAT] = position[_QUEENLESS] >> seat & 1
        values[at + _TRICK] = position[_PLAYED] >> 2
        values[at + _TRICKS_WON] = position[_TRICKS + seat]
        values[at + _LED_SPADES] = int(clues[seat * _DECK_SIZE + _QUEEN_OF_SPADES] & _LED_LOWER > 0)
        step += 1
