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

EVEN = 2
STAKE_BIAS = 4  # added in the position, whose bytes are unsigned
_LOWEST, _HIGHEST = -2, 8
_PAIR = 2 * EVEN  # with this, a cost is the pair's score less the table's mean

_CERTAIN = 1 << 12
# A seat's chance of the game halves for each 7 points behind, plus one for each 8 that the game has to run.
_HALVING, _ROOM_PER_POINT = 7, 8
# The quarters of the points left that one seat is imagined to take.
_SHARES = (2, 3)
# A game all but won or lost is played for points.
_LEAST_GAIN = _CERTAIN // 50


class Stakes:
    def __init__(self) -> None:
        self._after = array("i", [0] * SEATS)
        self._weights = array("i", [0] * SEATS)
        self._chances = array("i", [0] * SEATS * SEATS)  # by seat, then the seat that takes the points

    def write(self, position: bytearray, rules: Rules, totals: "array[int]", viewers: int) -> None:
        """`viewers` has a bit for each seat that is to give up a moon that would lose it the game.

        A rival's moon is never written off, since it may shoot all the same.
        """
        after = self._after
        if rules.partners:
            for slot in range(SEATS * SEATS):
                apart = (slot - slot // SEATS) % SEATS
                position[STAKES + slot] = STAKE_BIAS + (_PAIR if apart % 2 else -_PAIR if apart else 0)
        else:
            self._weigh_rivals(position, rules, totals)
        for seat in range(SEATS):
            landing = rules.target - totals[seat]
            position[LANDINGS + seat] = landing if 0 < landing <= ALL_POINTS else 0
            for other in range(SEATS):
                score = 0 if rules.side(seat) >> other & 1 else ALL_POINTS
                after[other] = scoring.next_total(rules, totals[other], score)
            if rules.moon == "add" and scoring.ends_game(rules, after) and after[seat] > min(after):
                position[SHOOTERS] &= ~(rules.side(seat) * (viewers >> seat & 1))

    def _weigh_rivals(self, position: bytearray, rules: Rules, totals: "array[int]") -> None:
        chances, after = self._chances, self._after
        # The points taken so far matter only if this hand could be the last.
        counted = max(totals) + ALL_POINTS >= rules.target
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
                self._add_chances(rules, taker)
        for seat in range(SEATS):
            self._write_stakes(position, seat)

    def _add_chances(self, rules: Rules, taker: int) -> None:
        after, weights = self._after, self._weights
        best, over = min(after), scoring.ends_game(rules, after)
        halving = _HALVING + max(0, rules.target - max(after)) // _ROOM_PER_POINT
        total = 0
        for seat in range(SEATS):
            behind = after[seat] - best
            weight = 0 if over and behind else _CERTAIN >> min(behind // halving, 13)
            weights[seat] = weight - weight * (behind % halving) // (2 * halving)
            total += weights[seat]
        for seat in range(SEATS):
            self._chances[seat * SEATS + taker] += weights[seat] * _CERTAIN // total

    def _write_stakes(self, position: bytearray, seat: int) -> None:
        chances, gains = self._chances, self._weights
        row = seat * SEATS
        total = 0
        for rival in range(SEATS):
            gains[rival] = 0 if rival == seat else chances[row + rival] - chances[row + seat] + _LEAST_GAIN
            total += gains[rival]
        for rival in range(SEATS):
            stake = 0 if rival == seat else EVEN
            if total > _LEAST_GAIN:
                stake = (2 * (SEATS - 1) * EVEN * gains[rival] + total) // (2 * total)
            position[STAKES + row + rival] = max(_LOWEST, min(stake, _HIGHEST)) + STAKE_BIAS
