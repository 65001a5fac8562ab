"""What the network that guesses is told about a hidden card and a seat that might hold it."""

from hearts_core.viper import const, micropython, ptr8

_CARD = const(0)
_FOLLOWING_CLUES = const(1)
_LEADING_CLUES = const(2)
_DISCARDING_CLUES = const(3)
_MOON = const(4)  # by the points that it has, if it alone has any
_QUEENLESS_SEAT = const(5)
_TRICK = const(6)
_TRICKS_WON = const(7)
_LED_SPADES = const(8)
_SUIT_PLAYED = const(9)  # cards of this suit that it has played, by whether it led or discarded any
_SUIT_OUT = const(10)  # cards of this suit that the viewer does not hold
_OUT_BELOW = const(11)
_OUT_ABOVE = const(12)
_SUIT_LIKELY = const(13)  # those of them that no clue tells against
_VOID_SUITS = const(14)
_BOLD = const(15)
_PARTNER = const(16)  # no partners, a rival, or the viewer's partner
# Of its acts. The first three are in this suit.
_LAST = const(17)  # the act, by whether this card is higher, by the cards left between them
_LAST_RANK = const(18)
_EARLIER = const(19)  # the act before, by whether this card is higher
_LEAD_RANK = const(20)  # of its last lead, if that was of another suit
# Of the pass.
_PASS = const(21)  # none, or the direction by how many seats along it is
_GAVE_SUIT = const(22)  # the cards of this suit that it gave the viewer, above this one and below
_GAVE_HIGH = const(23)  # jacks or better among all that it gave
_GAVE_LOWEST = const(24)  # the lowest rank among them
_GOT_SUIT = const(25)  # of this suit from the viewer: whether it holds one above, one below, has played one
EACH = const(26)

_GAPS = const(4)  # none, one, two or three, and more

# Generated from hearts_core.brain.clues by pico_hearts.viper_constants.
_BOLDNESS = const(208)
_SUITS_PLAYED = const(212)
_LAST_ACT = const(228)
_EARLIER_ACT = const(244)
_LAST_LEAD = const(260)
_ACTS = const(7)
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
        _MOON: 7,
        _QUEENLESS_SEAT: 2,
        _TRICK: 12,
        _TRICKS_WON: 7,
        _LED_SPADES: 2,
        _SUIT_PLAYED: 4 * 4,
        _SUIT_OUT: 8,
        _OUT_BELOW: 6,
        _OUT_ABOVE: 6,
        _SUIT_LIKELY: 8,
        _VOID_SUITS: 3,
        _BOLD: 4,
        _PARTNER: 3,
        _LAST: 1 + _ACTS * 2 * _GAPS,
        _LAST_RANK: 1 + _RANKS,
        _EARLIER: 1 + _ACTS * 2,
        _LEAD_RANK: 1 + _RANKS,
        _PASS: 1 + 3 * 3,
        _GAVE_SUIT: 2 + 3 * 4,
        _GAVE_HIGH: 5,
        _GAVE_LOWEST: 8,
        _GOT_SUIT: 8,
    }


@micropython.viper
def describe_holders(position: ptr8, clues: ptr8, viewer: int, card: int, values: ptr8) -> object:
    """For the three other seats, from the viewer's left, as are the next two."""
    suit = card // _RANKS
    first = suit * _RANKS
    other = first
    out = out_below = 0
    while other < first + _RANKS:
        if position[other] != viewer and position[other] != _GONE:
            out += 1
            out_below += int(other < card)
        other += 1
    step = 1
    while step < 4:
        seat = (viewer + step) & 3
        at = (step - 1) * EACH
        clue = clues[seat * _DECK_SIZE + card]
        values[at + _CARD] = card
        values[at + _FOLLOWING_CLUES] = clue & 15
        values[at + _LEADING_CLUES] = clue >> 4 & 3
        values[at + _DISCARDING_CLUES] = clue >> 6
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
        values[at + _SUIT_OUT] = out - 1
        values[at + _OUT_BELOW] = out_below
        values[at + _OUT_ABOVE] = out - 1 - out_below
        values[at + _SUIT_LIKELY] = likely
        voids = position[_VOIDS + seat]
        values[at + _VOID_SUITS] = (voids & 1) + (voids >> 1 & 1) + (voids >> 2 & 1) + (voids >> 3)
        values[at + _BOLD] = clues[_BOLDNESS + seat]
        values[at + _PARTNER] = position[_PARTNERS] * (1 + int(step == 2))
        step += 1


@micropython.viper
def describe_acts(position: ptr8, clues: ptr8, viewer: int, card: int, values: ptr8) -> object:
    suit = card // _RANKS
    step = 1
    while step < 4:
        seat = (viewer + step) & 3
        at = (step - 1) * EACH
        act = clues[_LAST_ACT + seat * 4 + suit]
        played = suit * _RANKS + act % _RANKS
        other = played if played < card else card
        end = played + card - other - 1
        gap = 0
        while other < end:
            other += 1
            gap += int(position[other] != _GONE)
        kind = (act // _RANKS - 1) * 2 + int(card > played)
        values[at + _LAST] = 1 + kind * _GAPS + (gap if gap < 2 else 2 + int(gap > 3)) if act else 0
        values[at + _LAST_RANK] = 1 + act % _RANKS if act else 0
        act = clues[_EARLIER_ACT + seat * 4 + suit]
        values[at + _EARLIER] = act // _RANKS * 2 - int(card % _RANKS < act % _RANKS)
        lead = clues[_LAST_LEAD + seat] - 1
        values[at + _LEAD_RANK] = 1 + lead % _RANKS if lead >= 0 and lead // _RANKS != suit else 0
        step += 1


@micropython.viper
def describe_gifts(position: ptr8, viewer: int, card: int, values: ptr8) -> object:
    """The cards that were passed to the viewer, and by it."""
    offset = position[_PASS_OFFSET]
    first = card // _RANKS * _RANKS
    gave_suit = gave_high = got_suit = other = 0
    lowest = _RANKS
    while other < _DECK_SIZE:
        is_of_suit = int(first <= other and other < first + _RANKS)
        if position[_PASSERS + other] == viewer:
            got_suit |= is_of_suit << (2 if position[other] == _GONE else int(other < card))
        elif position[_PASSERS + other] == (viewer - offset) & 3:
            gave_suit += is_of_suit * (4 if other > card else 1)
            gave_high += int(other % _RANKS >= _JACK)
            if other % _RANKS < lowest:
                lowest = other % _RANKS
        other += 1
    step = 1
    while step < 4:
        at = (step - 1) * EACH
        gave = int(step + offset == 4)
        values[at + _PASS] = (offset - 1) * 3 + step if offset else 0
        values[at + _GAVE_SUIT] = gave * (1 + gave_suit)
        values[at + _GAVE_HIGH] = gave * (1 + gave_high)
        values[at + _GAVE_LOWEST] = gave * (1 + (lowest >> 1))
        values[at + _GOT_SUIT] = got_suit * int(step == offset)
        step += 1
