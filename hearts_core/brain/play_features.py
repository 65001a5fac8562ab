"""What the networks that play are told: the hand, the trick, and then each card that they could play.

Nothing here asks who holds a card, beyond whether this seat does and whether it is gone.
"""

from hearts_core.brain import hand_features as hand
from hearts_core.viper import const, micropython, ptr8

# Of the trick, after the hand's features. "Behind" are the seats still to play to it.
_PLACE = const(31)  # in the trick, by the points in it: none, one, more, the queen
_TRICK = const(32)
_QUEEN = const(33)  # gone, held, passed to the left, across or right, or out and how many may have it
_OVER_QUEEN = const(34)  # how many of the ace and king are out, while the queen is in play
MOON = const(35)  # over, open to all, or by points taken: mine, the top seat's, behind, or already beaten
SHOOTER_TRICKS = const(36)  # won by the rivals who can shoot, once they have points
_HEARTS_RULE = const(37)  # open, closed, or closed until the queen falls
_JACK = const(38)  # no prize, held, in the trick, passed on, or out; by whether the moon needs it
_TRICKLESS = const(39)  # whether the bonus is still open to this seat, and to the top seat
_TOP_STAKE = const(40)
_LEFT_STAKE = const(41)
_RIGHT_STAKE = const(42)
_PARTNER = const(43)  # none, still to play to this trick, winning it, or beaten
SHARED = const(44)

# Of a card. Most are crossed with its role: it leads, tops the trick so far, or loses.
KIND = const(0)  # leads, ducks, overtakes, takes or discards, by the class of card
_OUT_ABOVE = const(1)
_OUT_BELOW = const(2)
_SUIT_LENGTH = const(3)
_SUIT_OUT = const(4)
_HELD_AROUND = const(5)  # cards held below and above it
_NEXT_LOWEST = const(6)  # cards out below the lowest that would be left
_BEHIND = const(7)  # seats that could still beat it, by those known to be void
_QUEEN_THREAT = const(8)  # how surely the queen is behind, and whether with a seat that is void
_PASSED_AROUND = const(9)  # whether passed cards are out below and above it, and their holder is behind
_RECEIVED = const(10)  # cards of the suit received, since their giver may be void, and if it is behind
SHOOTER_VOID = const(11)
EACH = const(12)

_LEADS = const(0)
_DUCKS = const(1)
_OVERTAKES = const(2)
_TAKES = const(3)
_DISCARDS = const(4)
# The classes of card. The first four are the suits.
_QUEEN_CLASS = const(4)
_HIGH_SPADE_CLASS = const(5)
_JACK_CLASS = const(6)
_HIGH_DIAMOND_CLASS = const(7)
_ROLES = const(3)

# Generated from hearts_core.brain.hand_features by pico_hearts.viper_constants.
_LENGTH = const(0)
_OUT = const(4)
_UNDER_LOWEST = const(8)
_UNDER_SECOND = const(12)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_VOIDS = const(72)
_TRICKS = const(80)
_TURN = const(84)
_PLAYED = const(85)
_TOP_CARD = const(86)
_TOP_SEAT = const(87)
_TRICK_POINTS = const(88)
_HEARTS_OPEN = const(89)
_JACK_TAKER = const(90)
_SHOOTERS = const(91)
_QUEENLESS = const(92)
_TAKEN = const(93)
_PASSERS = const(95)
_STAKES = const(147)
_PASS_OFFSET = const(172)
_QUEEN_BREAKS = const(173)
_JACK_BONUS = const(175)
_MOON_NEEDS_JACK = const(176)
_NO_TRICK_BONUS = const(177)
_PARTNERS = const(178)
_GONE = const(5)
_NOBODY = const(4)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DIAMONDS = const(1)
_SPADES = const(2)
_JACK_OF_DIAMONDS = const(22)
_QUEEN_OF_SPADES = const(36)

# Generated from hearts_core.table by pico_hearts.viper_constants.
_QUEEN_POINTS = const(13)


def sizes() -> tuple[dict[int, int], dict[int, int]]:
    """Of the shared features and of each card's, for the `playout` network."""
    shared = hand.hand_sizes(
        {hand.LENGTH: 7, hand.OUT: 9, hand.UNDER_LOWEST: 5, hand.UNDER_SECOND: 6, hand.OVER_HIGHEST: 4}
    )
    shared.update(
        {
            _PLACE: 4 * 4,
            _TRICK: 12,
            _QUEEN: 9,
            _OVER_QUEEN: 3,
            MOON: 2 + 4 * 5,
            SHOOTER_TRICKS: 8,
            _HEARTS_RULE: 3,
            _JACK: 5 * 2,
            _TRICKLESS: 4,
            _TOP_STAKE: 8,
            _LEFT_STAKE: 5,
            _RIGHT_STAKE: 5,
            _PARTNER: 4,
        }
    )
    each = {
        KIND: 5 * 8,
        _OUT_ABOVE: 7 * _ROLES,
        _OUT_BELOW: 8 * _ROLES,
        _SUIT_LENGTH: 6 * _ROLES,
        _SUIT_OUT: 10 * _ROLES,
        _HELD_AROUND: 4 * 3,
        _NEXT_LOWEST: 7,
        _BEHIND: 4 * 3 + 1,
        _QUEEN_THREAT: 7,
        _PASSED_AROUND: 8,
        _RECEIVED: 6,
        SHOOTER_VOID: 2,
    }
    return shared, each


@micropython.viper
def describe_trick(position: ptr8, values: ptr8) -> object:
    seat = position[_TURN]
    place = position[_PLAYED] & 3
    top_seat = position[_TOP_SEAT] if place else seat
    points = position[_TRICK_POINTS] if place else 0
    values[_PLACE] = place * 4 + (3 if points >= _QUEEN_POINTS else 2 if points > 1 else points)
    values[_TRICK] = position[_PLAYED] >> 2

    queen = over_queen = 0
    if position[_QUEEN_OF_SPADES] != _GONE:
        if position[_QUEEN_OF_SPADES] == seat:
            queen = 1
        elif position[_PASSERS + _QUEEN_OF_SPADES] == seat:
            queen = 1 + position[_PASS_OFFSET]
        else:
            cleared = position[_QUEENLESS] | 1 << seat
            queen = 9 - (cleared & 1) - (cleared >> 1 & 1) - (cleared >> 2 & 1) - (cleared >> 3)
        card = _QUEEN_OF_SPADES + 1
        while card < _QUEEN_OF_SPADES + 3:
            over_queen += int(position[card] != seat and position[card] != _GONE)
            card += 1
    values[_QUEEN] = queen
    values[_OVER_QUEEN] = over_queen

    shooters = position[_SHOOTERS]
    moon = shooters >> seat & 1
    shooter_tricks = 0
    taken = position[_TAKEN]
    if shooters and taken:
        moon = 2 + int(taken > 2) + int(taken > 5) + int(taken >= _QUEEN_POINTS) + int(taken > 16)
        if not shooters >> seat & 1:
            behind = (shooters | shooters << 4) >> (seat + 1) & 7 >> place
            moon += 5 * (1 if shooters >> top_seat & 1 else 2 if behind else 3)
            other = 0
            while other < 4:
                shooter_tricks += position[_TRICKS + other] * (shooters >> other & 1)
                other += 1
    values[MOON] = moon
    values[SHOOTER_TRICKS] = shooter_tricks
    values[_HEARTS_RULE] = 0 if position[_HEARTS_OPEN] else 1 + position[_QUEEN_BREAKS]

    jack = 0
    if position[_JACK_BONUS] and position[_JACK_TAKER] == _NOBODY:
        if position[_JACK_OF_DIAMONDS] == seat:
            jack = 1
        elif position[_JACK_OF_DIAMONDS] == _GONE:
            jack = 2
        else:
            jack = 3 if position[_PASSERS + _JACK_OF_DIAMONDS] == seat else 4
        jack += 5 * position[_MOON_NEEDS_JACK]
    values[_JACK] = jack
    trickless = int(position[_TRICKS + seat] == 0) + 2 * int(position[_TRICKS + top_seat] == 0)
    values[_TRICKLESS] = trickless * position[_NO_TRICK_BONUS]

    stakes = _STAKES + seat * 4
    values[_TOP_STAKE] = (position[stakes + top_seat] + 3) >> 1 if place else 0
    values[_LEFT_STAKE] = (position[stakes + ((seat + 1) & 3)] - 1) >> 1
    values[_RIGHT_STAKE] = (position[stakes + ((seat + 3) & 3)] - 1) >> 1
    values[_PARTNER] = position[_PARTNERS] * (1 if place < 2 else 2 if top_seat == seat ^ 2 else 3)


@micropython.viper
def describe_card(position: ptr8, card: int, values: ptr8, at: int) -> object:
    seat = position[_TURN]
    place = position[_PLAYED] & 3
    suit = card // _RANKS
    if not place:
        kind = _LEADS
        role = 0
    elif suit != position[_TOP_CARD] // _RANKS:
        kind = _DISCARDS
        role = 2
    elif card < position[_TOP_CARD]:
        kind = _DUCKS
        role = 2
    else:
        kind = _TAKES if place == 3 else _OVERTAKES
        role = 1
    card_class = suit
    if suit == _SPADES and card >= _QUEEN_OF_SPADES:
        if card == _QUEEN_OF_SPADES:
            card_class = _QUEEN_CLASS
        elif position[_QUEEN_OF_SPADES] != _GONE:
            card_class = _HIGH_SPADE_CLASS
    elif suit == _DIAMONDS and card >= _JACK_OF_DIAMONDS and values[_JACK]:
        card_class = _JACK_CLASS if card == _JACK_OF_DIAMONDS else _HIGH_DIAMOND_CLASS
    values[at + KIND] = kind * 8 + card_class

    offset = position[_PASS_OFFSET]
    out_below = held_below = passed_around = received = 0
    other = suit * _RANKS
    end = other + _RANKS
    while other < end:
        if position[other] == seat:
            held_below += int(other < card)
        elif position[other] != _GONE:
            out_below += int(other < card)
            if position[_PASSERS + other] == seat:
                passed_around |= 1 if other < card else 2
        received += int(position[_PASSERS + other] == (seat - offset) & 3)
        other += 1
    length = values[_LENGTH + suit]
    out = values[_OUT + suit]
    out_above = out - out_below
    values[at + _OUT_ABOVE] = (out_above if out_above < 6 else 6) * _ROLES + role
    values[at + _OUT_BELOW] = (out_below if out_below < 7 else 7) * _ROLES + role
    values[at + _SUIT_LENGTH] = (length - 1 if length < 6 else 5) * _ROLES + role
    values[at + _SUIT_OUT] = (out if out < 9 else 9) * _ROLES + role
    held_above = length - held_below - 1
    values[at + _HELD_AROUND] = (held_below if held_below < 3 else 3) + 4 * (
        held_above if held_above < 2 else 2
    )
    next_lowest = values[suit + (_UNDER_LOWEST if held_below else _UNDER_SECOND)]
    values[at + _NEXT_LOWEST] = 1 + next_lowest if length > 1 else 0
    values[at + _PASSED_AROUND] = passed_around + 4 * int(passed_around > 0 and offset < 4 - place)
    values[at + _RECEIVED] = (received if received < 2 else 2) + 3 * int(received > 0 and offset > place)

    followers = voids = threat = shooter_void = 0
    step = 3 - place if role < 2 else 0
    while step:
        other = (seat + step) & 3
        void = position[_VOIDS + other] >> suit & 1 if out else 1
        voids += void
        followers += 1 - void
        shooter_void |= void * int(values[MOON] > 1) & position[_SHOOTERS] >> other
        queen = values[_QUEEN]
        if queen == 1 + step or (queen > 4 and not position[_VOIDS + other] >> _SPADES & 1):
            surely = 3 if queen <= 4 else 1 if position[_QUEENLESS] >> other & 1 else 2
            if surely + 3 * void > threat:
                threat = surely + 3 * void
        step -= 1
    values[at + _BEHIND] = 1 + followers + 4 * (voids if voids < 2 else 2) if role < 2 else 0
    values[at + _QUEEN_THREAT] = threat
    values[at + SHOOTER_VOID] = shooter_void


@micropython.viper
def describe_cards(position: ptr8, cards: ptr8, count: int, values: ptr8) -> object:
    for index in range(count):
        describe_card(position, cards[index], values, SHARED + index * EACH)
