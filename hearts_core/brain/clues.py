"""What each seat's play has let slip about the cards that it holds, and about its purpose."""

from hearts_core.viper import const, micropython, ptr8

# The slots. The first are by seat, then card: a bit for each act of the seat that bears on that card.
BOLDNESS = const(208)  # by seat: how often it has played as a shooter would
SUITS_PLAYED = const(212)  # by seat, then suit: how many cards
LAST_ACT = const(228)  # by seat, then suit: its last card there, as an act times 13 plus the rank
EARLIER_ACT = const(244)  # and the one before
LAST_LEAD = const(260)  # by seat: 1 more than the card, or 0
CLUES_SIZE = const(264)

# The acts, after 0 for none. A trick is safe if it can have no points.
_LEADS = const(1)
_DISCARDS = const(2)
_DUCKS = const(3)
_DUCKS_SAFE_TRICK = const(4)
_TOPS_SAFE_TRICK = const(5)
_OVERTAKES = const(6)
_TAKES_POINTS = const(7)
ACTS = const(7)

DUCKED_LOWER = const(1)  # it ducked with a lower card, where this one would have ducked too
DID_NOT_DUCK = const(2)  # it topped a risky trick that this one would have ducked
TOPPED_LOWER_SAFELY = const(4)  # it topped a safe trick with a lower card
TOPPED_LOWER = const(8)
LED_LOWER = const(16)
LED_HIGHER = const(32)
DISCARDED_LOWER = const(64)
DISCARDED_HIGHER = const(128)
# Those after which a careful player seldom has the card.
UNLIKELY = const(DUCKED_LOWER | DID_NOT_DUCK | TOPPED_LOWER_SAFELY | DISCARDED_LOWER)

_LOW_RANKS = const(5)  # the two to the six
_BOLD_HEART = const(45)  # the eight

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_TURN = const(84)
_PLAYED = const(85)
_TOP_CARD = const(86)
_TRICK_POINTS = const(88)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_DECK_SIZE = const(52)
_JACK = const(9)


@micropython.viper
def note_clues(position: ptr8, card: int, clues: ptr8) -> object:
    """Call just before the card is played."""
    seat = position[_TURN]
    played = position[_PLAYED]
    slot = seat * 4 + card // _RANKS
    clues[SUITS_PLAYED + slot] += 1
    if not played:  # the two of clubs is forced
        return
    top = position[_TOP_CARD]
    other = card // _RANKS * _RANKS
    end = other + _RANKS
    is_high = card - other >= _JACK
    is_safe = int(played < 4) | int(played & 3 == 3 and position[_TRICK_POINTS] == 0)
    over = under = 0
    limit = end  # `over` is for the cards between this one and the limit
    if not played & 3:
        act = _LEADS
        over = LED_LOWER
        under = LED_HIGHER
        clues[BOLDNESS + seat] += int(is_high) + int(card >= _BOLD_HEART)
        clues[LAST_LEAD + seat] = card + 1
    elif top < other or top >= end:
        act = _DISCARDS
        over = DISCARDED_LOWER
        under = DISCARDED_HIGHER
        clues[BOLDNESS + seat] += int(card - other < _LOW_RANKS)
    elif card < top:
        act = _DUCKS_SAFE_TRICK if is_safe else _DUCKS
        over = DUCKED_LOWER
        limit = top
    elif is_safe:
        act = _TOPS_SAFE_TRICK
        over = TOPPED_LOWER_SAFELY
    else:
        act = _TAKES_POINTS if played & 3 == 3 else _OVERTAKES
        over = TOPPED_LOWER
        under = DID_NOT_DUCK
        clues[BOLDNESS + seat] += int(is_high and position[_TRICK_POINTS] > 0)
    clues[EARLIER_ACT + slot] = clues[LAST_ACT + slot]
    clues[LAST_ACT + slot] = act * _RANKS + card - other
    below = top if under == DID_NOT_DUCK else card
    while other < limit:
        clues[seat * _DECK_SIZE + other] |= over if other > card else under if other < below else 0
        other += 1
