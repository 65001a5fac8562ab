"""What the network that forecasts is told about each seat, between tricks.

It sees all four hands, so outside training it is only ever shown a deal that the search has made up.
"""

from hearts_core.brain import hand_features as hand
from hearts_core.viper import const, micropython, ptr8

# After the hand's features. The first three have four slots each, by suit.
_SHORTEST = const(31)  # of the other hands
_LONGEST = const(35)
_ESCAPES = const(39)  # cards that some other seat would have to beat
_QUEEN = const(43)  # gone, or how many seats along
_QUEEN_LENGTH = const(44)  # its holder's spades, by whether that is this seat
_QUEEN_SHORTEST = const(45)  # its holder's shortest other suit, by the same
_LEADERS_EXITS = const(46)  # if it leads, the suits in which it can escape, by who has the queen
_LEAD = const(47)  # how many seats along from the leader
_TRICK = const(48)
_MOON = const(49)  # over, open to all, a rival's, or this seat's by the points taken
_JACK = const(50)  # no prize, or by whether it is held, the diamonds held above it
_JACK_LENGTH = const(51)  # its holder's diamonds
_TRICKLESS = const(52)
_HEARTS_RULE = const(53)
_JACK_FOR_MOON = const(54)
_SUN = const(55)  # whether it is open to this seat
_PARTNER = const(56)  # none, or the cards of the partner's that can be beaten
# Four slots each again. A seat is trapped in the first round of a suit that it wins when all play low.
_TRAP = const(57)  # that round, by the cards of the suit with a rival who has the queen
_WEAK = const(61)  # cards that would lose if it led the suit from the top
_ALL_WEAK = const(65)  # their sum, by whether its moon is over, open or begun
EACH = const(66)

_ROUNDS = const(3)  # that are looked at for a trap
_ONE_A_ROUND = const(0x111)

# Generated from hearts_core.brain.hand_features by pico_hearts.viper_constants.
_LOSERS = const(29)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_LENGTHS = const(52)
_TRICKS = const(80)
_TURN = const(84)
_PLAYED = const(85)
_HEARTS_OPEN = const(89)
_SHOOTERS = const(91)
_TAKEN = const(93)
_SUNS = const(94)
_SIDES = const(163)
_JACK_BONUS = const(175)
_MOON_NEEDS_JACK = const(176)
_NO_TRICK_BONUS = const(177)
_PARTNERS = const(178)
_GONE = const(5)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DIAMONDS = const(1)
_SPADES = const(2)
_JACK_OF_DIAMONDS = const(22)
_QUEEN_OF_SPADES = const(36)


def sizes() -> tuple[dict[int, int], dict[int, int]]:
    """No features are shared. Each seat has these."""
    each = hand.hand_sizes(
        {
            hand.LENGTH: 7,
            hand.OUT: 9,
            hand.UNDER_LOWEST: 6,
            hand.UNDER_SECOND: 7,
            hand.UNDER_THIRD: 7,
            hand.OVER_HIGHEST: 5,
            hand.OVER_SECOND: 5,
        }
    )
    for suit in range(4):
        each.update({_SHORTEST + suit: 4, _LONGEST + suit: 6, _ESCAPES + suit: 4})
        each.update({_TRAP + suit: (_ROUNDS + 1) * 5, _WEAK + suit: 4})
    each.update(
        {
            _QUEEN: 5,
            _QUEEN_LENGTH: 1 + 6 * 2,
            _QUEEN_SHORTEST: 1 + 4 * 2,
            _LEADERS_EXITS: 1 + 4 * 3,
            _LEAD: 4,
            _TRICK: 12,
            _MOON: 3 + 13,
            _JACK: 1 + 4 * 2,
            _JACK_LENGTH: 6,
            _TRICKLESS: 2,
            _HEARTS_RULE: 2,
            _JACK_FOR_MOON: 2,
            _SUN: 2,
            _PARTNER: 11,
            _ALL_WEAK: 8 * 3,
        }
    )
    return {}, each


@micropython.viper
def describe_suits(position: ptr8, seat: int, values: ptr8) -> object:
    """How the seat's cards lie among the others'."""
    at = seat * EACH
    queen_holder = position[_QUEEN_OF_SPADES]
    suit = 0
    while suit < 4:
        shortest = _RANKS
        # Four bits for each round: the other seats whose card for that round is yet to be met.
        longest = awaited = 0
        step = 1
        while step < 4:
            length = position[_LENGTHS + ((seat + step) & 3) * 4 + suit]
            if length < shortest:
                shortest = length
            if length > longest:
                longest = length
            awaited += _ONE_A_ROUND >> 4 * (_ROUNDS - length) if length < _ROUNDS else _ONE_A_ROUND
            step += 1
        values[at + _SHORTEST + suit] = shortest
        values[at + _LONGEST + suit] = longest

        # Going up the suit, each seat's first card is one that it cannot play under.
        escapes = held = masters = met = 0  # `met` has four bits for each seat: its cards so far
        trap = _ROUNDS
        card = suit * _RANKS
        end = card + _RANKS
        while card < end:
            holder = position[card]
            if holder == seat:
                if held < trap and not awaited >> 4 * held & 15:
                    trap = held
                held += 1
                masters += 1
            elif holder != _GONE:
                turn = met >> 4 * holder & 15
                met += 1 << 4 * holder
                if turn < _ROUNDS:
                    awaited -= 1 << 4 * turn
                if not turn:
                    escapes = held
                masters = 0
            card += 1
        values[at + _ESCAPES + suit] = escapes
        weak = (held if held < longest else longest) - masters
        values[at + _WEAK + suit] = weak if weak > 0 else 0
        length = 4
        if queen_holder != _GONE and queen_holder != seat:
            length = position[_LENGTHS + queen_holder * 4 + suit]
            length = length if length < 3 else 3
        values[at + _TRAP + suit] = trap * 5 + length
        suit += 1


@micropython.viper
def describe_seat(position: ptr8, seat: int, values: ptr8) -> object:
    """Call once all four hands, and this seat's suits, are described."""
    at = seat * EACH
    queen_holder = position[_QUEEN_OF_SPADES]
    queen_shortest = 3
    weak = exits = suit = 0
    while suit < 4:
        weak += values[at + _WEAK + suit]
        exits += int(values[at + _ESCAPES + suit] > 0)
        if queen_holder != _GONE and suit != _SPADES:
            length = position[_LENGTHS + queen_holder * 4 + suit]
            if length < queen_shortest:
                queen_shortest = length
        suit += 1

    values[at + _QUEEN] = values[at + _QUEEN_LENGTH] = values[at + _QUEEN_SHORTEST] = 0
    if queen_holder != _GONE:
        mine = int(queen_holder == seat)
        length = position[_LENGTHS + queen_holder * 4 + _SPADES]
        values[at + _QUEEN] = 1 + ((queen_holder - seat) & 3)
        values[at + _QUEEN_LENGTH] = 2 * (length if length < 6 else 6) - mine
        values[at + _QUEEN_SHORTEST] = 1 + 2 * queen_shortest + mine
    queen = 0 if queen_holder == _GONE else 1 + int(queen_holder == seat)
    values[at + _LEADERS_EXITS] = (
        1 + (exits if exits < 3 else 3) * 3 + queen if seat == position[_TURN] else 0
    )
    values[at + _LEAD] = (seat - position[_TURN]) & 3
    values[at + _TRICK] = position[_PLAYED] >> 2

    shooters = position[_SHOOTERS]
    if shooters == position[_SIDES + seat]:
        values[at + _MOON] = 3 + (position[_TAKEN] >> 1)
    else:
        values[at + _MOON] = 1 if shooters >> seat & 1 else 2 if shooters else 0
    stage = (shooters >> seat & 1) << int(position[_TAKEN] > 0)
    values[at + _ALL_WEAK] = stage * 8 + (weak if weak < 7 else 7)

    jack_holder = position[_JACK_OF_DIAMONDS]
    values[at + _JACK] = values[at + _JACK_LENGTH] = values[at + _JACK_FOR_MOON] = 0
    if position[_JACK_BONUS] and jack_holder != _GONE:
        card = _JACK_OF_DIAMONDS + 1
        held = 0
        while card < (_DIAMONDS + 1) * _RANKS:
            held += int(position[card] == seat)
            card += 1
        values[at + _JACK] = 1 + 2 * held + int(jack_holder == seat)
        values[at + _JACK_LENGTH] = position[_LENGTHS + jack_holder * 4 + _DIAMONDS]
        values[at + _JACK_FOR_MOON] = position[_MOON_NEEDS_JACK]
    values[at + _TRICKLESS] = position[_NO_TRICK_BONUS] * int(position[_TRICKS + seat] == 0)
    values[at + _HEARTS_RULE] = position[_HEARTS_OPEN]
    values[at + _SUN] = position[_SUNS] >> seat & 1
    values[at + _PARTNER] = position[_PARTNERS] * (1 + values[(seat ^ 2) * EACH + _LOSERS])
