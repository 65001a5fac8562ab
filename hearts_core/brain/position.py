"""A hand in progress as one array of bytes, quick to copy and to play on."""

from hearts_core.viper import const, micropython, ptr8

# The slots. The first 52 say who holds each card: a seat, HIDDEN or GONE.
LENGTHS = const(52)  # by seat, then suit
UNPLAYED = const(68)  # by suit
VOIDS = const(72)  # by seat: a bit for each suit that its play has shown it to lack
POINTS = const(76)  # by seat
TRICKS = const(80)  # by seat
TURN = const(84)
PLAYED = const(85)  # how many cards
TOP_CARD = const(86)
TOP_SEAT = const(87)
TRICK_POINTS = const(88)
HEARTS_OPEN = const(89)  # whether one may be led
JACK_TAKER = const(90)
SHOOTERS = const(91)  # a bit for each seat that can still gain by a moon
QUEENLESS = const(92)  # a bit for each seat that has let a chance to dump the queen go by
TAKEN = const(93)  # the points of all four seats
SUNS = const(94)  # a bit for each seat whose moon can still count double
# Play changes none of the slots from here on.
PASSERS = const(95)  # by card: the seat known to have passed it, or NOBODY
STAKES = const(147)  # by seat, then rival: see stakes.py
SIDES = const(163)  # by seat: a bit for each seat that shares its score
LANDINGS = const(167)  # by seat: the score that would halve its total, or 0
HALF_TARGET = const(171)
PASS_OFFSET = const(172)
QUEEN_BREAKS = const(173)
FIRST_TRICK_POINTS = const(174)
JACK_BONUS = const(175)
MOON_NEEDS_JACK = const(176)
NO_TRICK_BONUS = const(177)
PARTNERS = const(178)
SIZE = const(179)

HIDDEN = const(4)
GONE = const(5)
NOBODY = const(4)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DECK_SIZE = const(52)
_DIAMONDS = const(1)
_SPADES = const(2)
_HEARTS = const(3)
_TWO_OF_CLUBS = const(0)
_JACK_OF_DIAMONDS = const(22)
_QUEEN_OF_SPADES = const(36)

# Generated from hearts_core.table by pico_hearts.viper_constants.
_QUEEN_POINTS = const(13)
_ALL_POINTS = const(26)

# Generated from hearts_core.scoring by pico_hearts.viper_constants.
_JACK_WORTH = const(10)
_NO_TRICK_WORTH = const(5)

_ALL_BUT_HEARTS = const(0b0111)


@micropython.viper
def copy(source: ptr8, target: ptr8, end: int) -> object:
    while end:
        end -= 1
        target[end] = source[end]


@micropython.viper
def fill(target: ptr8, value: int, end: int) -> object:
    while end:
        end -= 1
        target[end] = value


@micropython.viper
def count_suits(position: ptr8) -> object:
    """Call after moving cards between hands. Before the first card, it also finds who leads."""
    slot = LENGTHS
    while slot < VOIDS:
        position[slot] = 0
        slot += 1
    card = suit = 0
    while suit < 4:
        end = card + _RANKS
        while card < end:
            holder = position[card]
            if holder != GONE:
                position[UNPLAYED + suit] += 1
                if holder != HIDDEN:
                    position[LENGTHS + holder * 4 + suit] += 1
            card += 1
        suit += 1
    if position[_TWO_OF_CLUBS] < HIDDEN:
        position[TURN] = position[_TWO_OF_CLUBS]


@micropython.viper
def find_choices(position: ptr8, choices: ptr8) -> int:
    """List the legal cards, and give how many. Of cards that are equals, only the highest is listed."""
    seat = position[TURN]
    played = position[PLAYED]
    if not played:
        choices[0] = _TWO_OF_CLUBS
        return 1
    own = LENGTHS + seat * 4
    top = position[TOP_CARD] if played & 3 else _DECK_SIZE
    not_hearts = position[own] + position[own + 1] + position[own + _SPADES]
    has_queen = int(position[_QUEEN_OF_SPADES] == seat)
    first = 0
    end = _DECK_SIZE
    barred = _DECK_SIZE
    if top == _DECK_SIZE:
        if not_hearts and not position[HEARTS_OPEN]:
            end = _HEARTS * _RANKS
    elif position[own + top // _RANKS]:
        first = top // _RANKS * _RANKS
        end = first + _RANKS
    elif played < 4 and not position[FIRST_TRICK_POINTS] and not_hearts > has_queen:
        end = _HEARTS * _RANKS
        barred = _QUEEN_OF_SPADES
    jack = _JACK_OF_DIAMONDS if position[JACK_BONUS] else _DECK_SIZE
    count = 0
    while end > first:
        card = end
        end -= _RANKS
        in_run = False
        while card > end:
            card -= 1
            if position[card] != seat:
                if position[card] != GONE or card == top:
                    in_run = False
            elif card != barred:
                plain = card != _QUEEN_OF_SPADES and card != jack
                if not (in_run and plain):
                    choices[count] = card
                    count += 1
                in_run = plain
    return count


@micropython.viper
def play(position: ptr8, card: int) -> object:
    seat = position[TURN]
    played = position[PLAYED]
    suit = card // _RANKS
    position[card] = GONE
    position[LENGTHS + seat * 4 + suit] -= 1
    position[UNPLAYED + suit] -= 1
    top = position[TOP_CARD]
    led = top // _RANKS
    if not played & 3:
        position[TRICK_POINTS] = 0
        if suit == _HEARTS and not position[HEARTS_OPEN]:
            position[VOIDS + seat] |= _ALL_BUT_HEARTS
    elif suit != led:
        position[VOIDS + seat] |= 1 << led
        if played >= 4 or position[FIRST_TRICK_POINTS]:
            position[QUEENLESS] |= 1 << seat
        elif suit == _HEARTS or card == _QUEEN_OF_SPADES:
            position[VOIDS + seat] |= 1 << _DIAMONDS
    elif led == _SPADES and top > _QUEEN_OF_SPADES:
        position[QUEENLESS] |= 1 << seat
    if not played & 3 or (suit == led and card > top):
        position[TOP_CARD] = card
        position[TOP_SEAT] = seat
    if suit == _HEARTS:
        position[TRICK_POINTS] += 1
        position[HEARTS_OPEN] = 1
    elif card == _QUEEN_OF_SPADES:
        position[TRICK_POINTS] += _QUEEN_POINTS
        position[HEARTS_OPEN] |= position[QUEEN_BREAKS]
    position[PLAYED] = played + 1
    if played & 3 != 3:
        position[TURN] = (seat + 1) & 3
        return
    seat = position[TOP_SEAT]
    position[TURN] = seat
    position[TRICKS + seat] += 1
    position[POINTS + seat] += position[TRICK_POINTS]
    position[TAKEN] += position[TRICK_POINTS]
    position[SUNS] &= position[SIDES + seat]
    if position[TRICK_POINTS]:
        position[SHOOTERS] &= position[SIDES + seat]
    if position[_JACK_OF_DIAMONDS] == GONE and position[JACK_TAKER] == NOBODY:
        position[JACK_TAKER] = seat
        if position[MOON_NEEDS_JACK]:
            position[SHOOTERS] &= position[SIDES + seat]


@micropython.viper
def score_so_far(position: ptr8, seat: int) -> int:
    """A moon counts as -26, which partners share: only the differences between seats matter here."""
    score = position[POINTS + seat]
    if position[PLAYED] == _DECK_SIZE:
        if position[SHOOTERS] >> seat & 1:
            score = 0 - (_ALL_POINTS << (position[SUNS] >> seat & 1) >> position[PARTNERS])
        elif position[NO_TRICK_BONUS] and not position[TRICKS + seat] and not position[SHOOTERS]:
            score = 0 - _NO_TRICK_WORTH
    if position[JACK_BONUS] and position[JACK_TAKER] == seat:
        score -= _JACK_WORTH
    return score


def nothing_at_stake(position: bytearray) -> bool:
    if position[SUNS] or (position[JACK_BONUS] and position[JACK_TAKER] == NOBODY):
        return False
    for seat in range(4):
        if position[NO_TRICK_BONUS] and not position[TRICKS + seat] and not position[SHOOTERS]:
            return False
    return position[TAKEN] == _ALL_POINTS


def stand_in(card: int, choices: "bytes | bytearray", count: int) -> int:
    """The index of the choice that a legal card is the equal of. They are listed from the top down."""
    index = 0
    while index + 1 < count and choices[index + 1] >= card:
        index += 1
    return index
