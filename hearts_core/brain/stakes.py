"""What the totals make of a hand: how much each seat gains by a point on each rival, and by a moon.

A seat plays for the sum, over its rivals, of the stake times how many more points that rival takes. With the
totals level the stakes are EVEN. Later the nearest rival counts most, and one whose points would end the
game too soon counts against. A partner's points always count against, as much as the seat's own.
"""

from array import array

from hearts_core import scoring
from hearts_core.brain.position import LANDINGS, POINTS, SHOOTERS, STAKES
from hearts_core.cards import SEATS
from hearts_core.rules import Rules
from hearts_core.table import ALL_POINTS
from hearts_core.viper import const, micropython, ptr8, ptr32

EVEN = const(2)
STAKE_BIAS = const(4)  # added in the position, whose bytes are unsigned
_LOWEST = const(-2)
_HIGHEST = const(8)
_PAIR = const(2 * EVEN)  # with this, a cost is the pair's score less the table's mean

_CERTAIN = const(1 << 12)
# A seat's chance of the game halves for each 7 points behind, plus one for each 8 that the game has to run.
_HALVING = const(7)
_ROOM_PER_POINT = const(8)
_MOST_HALVINGS = const(13)  # which leave nothing of _CERTAIN
# The quarters of the points left that one seat is imagined to take.
_SHARES = (2, 3)
# A game all but won or lost is played for points.
_LEAST_GAIN = const(_CERTAIN // 50)

# Generated from hearts_core.brain.position by pico_hearts.viper_constants.
_STAKES = const(147)

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_SEATS = const(4)


class Stakes:
    def __init__(self) -> None:
        self._after = array("i", [0] * SEATS)
        self._behind = array("I", [0] * SEATS)  # the best of those totals
        self._weights = array("I", [0] * SEATS)
        self._chances = array("I", [0] * SEATS * SEATS)  # by seat, then the seat that takes the points

    def write(self, position: bytearray, rules: Rules, totals: "array[int]", viewers: int) -> None:
        """`viewers` has a bit for each seat that is to give up a moon that would lose it the game.

        A rival's moon is never written off, since it may shoot all the same.
        """
        could_be_last = max(totals) + ALL_POINTS >= rules.target
        if rules.partners:
            for slot in range(SEATS * SEATS):
                apart = (slot - slot // SEATS) % SEATS
                position[STAKES + slot] = STAKE_BIAS + (_PAIR if apart % 2 else -_PAIR if apart else 0)
        else:
            self._weigh_rivals(position, rules, totals, could_be_last)
        for seat in range(SEATS):
            landing = rules.target - totals[seat]
            position[LANDINGS + seat] = landing if 0 < landing <= ALL_POINTS else 0
        if could_be_last and rules.moon == "add":
            self._give_up_moons(position, rules, totals, viewers)

    def _give_up_moons(self, position: bytearray, rules: Rules, totals: "array[int]", viewers: int) -> None:
        after = self._after
        for seat in range(SEATS):
            if not viewers >> seat & 1:
                continue
            for other in range(SEATS):
                score = 0 if rules.side(seat) >> other & 1 else ALL_POINTS
                after[other] = scoring.next_total(rules, totals[other], score)
            if scoring.ends_game(rules, after) and after[seat] > min(after):
                position[SHOOTERS] &= ~rules.side(seat)

    def _weigh_rivals(self, position: bytearray, rules: Rules, totals: "array[int]", counted: bool) -> None:
        """The points taken so far are `counted` only if this hand could be the last."""
        chances, after, behind = self._chances, self._after, self._behind
        left = ALL_POINTS
        for seat in range(SEATS):
            left -= counted * position[POINTS + seat]
        for slot in range(SEATS * SEATS):
            chances[slot] = 0
        for taker in range(SEATS):
            for index in range(len(_SHARES)):
                most = left * _SHARES[index] // 4
                for seat in range(SEATS):
                    share = most if seat == taker else (left - most) // (SEATS - 1)
                    after[seat] = totals[seat] + counted * position[POINTS + seat] + share
                best = min(after)
                for seat in range(SEATS):
                    behind[seat] = after[seat] - best
                halving = _HALVING + max(0, rules.target - max(after)) // _ROOM_PER_POINT
                _add_chances(chances, self._weights, behind, taker, halving, scoring.ends_game(rules, after))
        for seat in range(SEATS):
            _write_stakes(position, chances, seat)


@micropython.viper
def _add_chances(
    chances: ptr32, weights: ptr32, points_behind: ptr32, taker: int, halving: int, is_over: bool
) -> object:
    total = 0
    for seat in range(_SEATS):
        behind = points_behind[seat]
        weight = _CERTAIN >> behind // halving if behind < _MOST_HALVINGS * halving else 0
        weights[seat] = 0 if is_over and behind else weight - weight * (behind % halving) // (2 * halving)
        total += weights[seat]
    for seat in range(_SEATS):
        chances[seat * _SEATS + taker] += weights[seat] * _CERTAIN // total


@micropython.viper
def _write_stakes(position: ptr8, chances: ptr32, seat: int) -> object:
    row = seat * _SEATS
    worth_nothing = chances[row + seat] - _LEAST_GAIN  # a rival's gain is its chance less this
    total = 0
    for rival in range(_SEATS):
        total += 0 if rival == seat else chances[row + rival] - worth_nothing
    for rival in range(_SEATS):
        stake = 0 if rival == seat else EVEN
        if rival != seat and total > _LEAST_GAIN:
            gain = chances[row + rival] - worth_nothing
            stake = (2 * (_SEATS - 1) * EVEN * gain + total) // (2 * total)
            stake = _LOWEST if stake < _LOWEST else _HIGHEST if stake > _HIGHEST else stake
        position[_STAKES + row + rival] = stake + STAKE_BIAS
