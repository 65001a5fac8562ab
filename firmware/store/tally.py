"""The slots of a row of the score sheet, and the owner's sums over rows, which stand for dropped ones."""

import struct

from hearts_core.cards import NO_SEAT, SEATS

PERSON = 0  # the owner's seat

# A row is each seat's score, then these slots.
SHOOTER = SEATS
QUEEN_TAKER = SEATS + 1
MOON_STOPPER = SEATS + 2
# A bit for each seat that had no trick when the last point was taken, then one for each halved total.
MARKS = SEATS + 3
PAR = SEATS + 4  # this and the next are the person's, and par is in tenths of a point
MISTAKES = SEATS + 5

UNKNOWN = -32768  # the coach had not finished

# Each seat's total, and then these.
_FIELDS = (
    "hands moons stopped queens judged judged_points par trickless was_last clean_run best_clean_run spared"
)
_LAYOUT = "<16i"
TALLY_SIZE = 64


def is_halved(row: tuple[int, ...], seat: int) -> int:
    """Whether the hand left this seat's total exactly on the target."""
    return row[MARKS] >> SEATS + seat & 1


class Tally:
    hands: int
    moons: int
    stopped: int
    queens: int
    judged: int  # hands whose par is known
    judged_points: int
    par: int  # in tenths
    trickless: int  # clean hands with no trick while points were out
    was_last: int  # hands after which the owner was alone in last place
    clean_run: int
    best_clean_run: int
    spared: int  # what halving has taken off the owner's total

    def __init__(self, packed: bytes) -> None:
        numbers = struct.unpack(_LAYOUT, packed)
        self.totals = list(numbers[:SEATS])
        for name, number in zip(_FIELDS.split(), numbers[SEATS:]):
            setattr(self, name, number)

    @property
    def points(self) -> int:
        return int(self.totals[PERSON] + self.spared)

    def pack(self) -> bytes:
        return struct.pack(_LAYOUT, *(self.totals + [getattr(self, name) for name in _FIELDS.split()]))

    def add(self, row: tuple[int, ...]) -> None:
        totals, points = self.totals, self.points + row[PERSON]
        for seat in range(SEATS):
            totals[seat] = (totals[seat] + row[seat]) // (2 if is_halved(row, seat) else 1)
        self.spared = points - totals[PERSON]
        self.hands += 1
        self.moons += row[SHOOTER] == PERSON
        self.stopped += row[MOON_STOPPER] == PERSON
        self.queens += row[QUEEN_TAKER] == PERSON
        if row[PAR] != UNKNOWN:
            self.judged += 1
            self.judged_points += row[PERSON]
            self.par += row[PAR]
        is_clean = row[PERSON] <= 0 and row[SHOOTER] == NO_SEAT
        self.trickless += is_clean and row[MARKS] >> PERSON & 1
        self.was_last += totals[PERSON] == max(totals) and totals.count(totals[PERSON]) == 1
        self.clean_run = self.clean_run + 1 if is_clean else 0
        self.best_clean_run = max(self.best_clean_run, self.clean_run)
