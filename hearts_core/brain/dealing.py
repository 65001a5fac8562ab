"""Making up a deal that fits what a seat has seen."""

from array import array

from hearts_core.viper import const, micropython, ptr8, ptr32

# The slots of a dealer.
_RANDOM = const(0)
_NEEDS = const(1)  # by seat: the cards that it is short of
_SUPPLIES = const(5)  # by seat: the cards left to deal that it could hold
_WEIGHTS = const(9)  # summed round the table from the viewer
_CLAIMS = const(13)  # by seat: its odds, summed over those cards
_DEALER_SIZE = const(17)

# Marsaglia's multiply-with-carry, whose products stay under 2**31.
_MULTIPLIER = const(30903)

_STRIDE = const(5)
_VOID_HALVES = const(3)  # such a seat's odds are as if the suit had this many half cards more to deal
_FINER = const(4)  # bits, with which the weights of three seats still sum to under 2**15

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_LENGTHS = const(52)
_UNPLAYED = const(68)
_VOIDS = const(72)
_TURN = const(84)
_PLAYED = const(85)
_HIDDEN = const(4)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_RANKS = const(13)
_SPADES = const(2)
_QUEEN = const(10)


def make_dealer() -> "array[int]":
    return array("I", [0] * _DEALER_SIZE)


def seed_dealer(dealer: "array[int]", word: int) -> None:
    dealer[_RANDOM] = 1 << 16 | word


@micropython.viper
def deal_hidden(position: ptr8, dealer: ptr32, viewer: int, odds: ptr8) -> object:
    """Give each hidden card to a seat that has room for it and is not void, by the `odds`.

    Those are by card, then by how many seats along from the viewer. None is 0, and each card's have
    about the same sum.

    The suits that fewest seats can hold go first, and a seat that needs every card still open to it gets
    them. By Hall's theorem that never ends in a card that nobody can take.
    """
    played = position[_PLAYED]
    seat = 0
    while seat < 4:
        has_played = int((position[_TURN] - 1 - seat) & 3 < played & 3)
        need = _RANKS - (played >> 2) - has_played
        supply = claim = suit = 0
        while suit < 4:
            need -= position[_LENGTHS + seat * 4 + suit]
            if not position[_VOIDS + seat] >> suit & 1:
                card = suit * _RANKS
                while card < (suit + 1) * _RANKS:
                    if position[card] == _HIDDEN:
                        supply += 1
                        claim += odds[card * 4 + ((seat - viewer) & 3)]
                    card += 1
            suit += 1
        dealer[_NEEDS + seat] = need
        dealer[_SUPPLIES + seat] = supply
        dealer[_CLAIMS + seat] = claim
        seat += 1

    # Three sweeps of the suits, for those open to one seat, to two and to three.
    visit = 0
    while visit < 3 * 4:
        suit = (_SPADES + visit) & 3
        hidden = position[_UNPLAYED + suit]
        open_seats = open_count = seat = 0
        while seat < 4:
            hidden -= position[_LENGTHS + seat * 4 + suit]
            if seat != viewer and not position[_VOIDS + seat] >> suit & 1:
                open_seats |= 1 << seat
                open_count += 1
            seat += 1
        # The first card dealt has the freest choice, and the queen matters most. The last are often
        # forced together, so the order strides through the ranks.
        rank = _QUEEN
        hidden *= int(open_count == 1 + (visit >> 2))
        while hidden:
            card = suit * _RANKS + rank
            rank = (rank + _STRIDE) % _RANKS
            if position[card] != _HIDDEN:
                continue
            forced = _HIDDEN
            total = step = 0
            while step < 4:
                seat = (viewer + step) & 3
                if open_seats >> seat & 1:
                    need = dealer[_NEEDS + seat]
                    if need == dealer[_SUPPLIES + seat]:
                        forced = seat
                    # A seat that is likely to hold the later cards must keep room for them.
                    claim = odds[card * 4 + step]
                    weight = (need * dealer[_SUPPLIES + seat] * claim << _FINER) // dealer[_CLAIMS + seat]
                    # Players pass and discard to be void, so a seat with none so far may well have none.
                    if played and not position[_LENGTHS + seat * 4 + suit]:
                        weight = weight * 2 * hidden // (2 * hidden + _VOID_HALVES)
                    total += weight if weight else need
                    dealer[_CLAIMS + seat] -= claim
                    dealer[_SUPPLIES + seat] -= 1
                dealer[_WEIGHTS + step] = total
                step += 1
            seat = forced
            if forced == _HIDDEN:
                random = _MULTIPLIER * (dealer[_RANDOM] & 0xFFFF) + (dealer[_RANDOM] >> 16)
                dealer[_RANDOM] = random
                draw = (random & 0xFFFF) * total >> 16
                step = 0
                while draw >= dealer[_WEIGHTS + step]:
                    step += 1
                seat = (viewer + step) & 3
            position[card] = seat
            position[_LENGTHS + seat * 4 + suit] += 1
            dealer[_NEEDS + seat] -= 1
            hidden -= 1
        visit += 1
