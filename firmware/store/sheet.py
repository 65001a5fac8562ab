"""What happened in each hand so far."""

import struct

from firmware.store.tally import PAR, SHOOTER, TALLY_SIZE, UNKNOWN, Tally, is_halved
from hearts_core import Game, scoring
from hearts_core.cards import NO_SEAT, QUEEN_OF_SPADES, SEATS, contains
from hearts_core.table import ALL_POINTS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_ROW = "<7bB2h"
ROW_SIZE = 12

# Beyond this the oldest rows are dropped, so that no game outgrows the heap or its file.
_MOST_ROWS = 500
# A moon was stopped if one seat took at least this many points, and one other seat the rest.
_NEAR_MOON = 20


def points_label(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}" if tenths else "0"


def par_label(tenths: int, unknown: str) -> str:
    return unknown if tenths == UNKNOWN else str((tenths + 5) // 10)


def mistakes_label(count: int, unknown: str) -> str:
    return f"{unknown if count == UNKNOWN else count} mistake" + ("" if count == 1 else "s")


def shows_sun(row: tuple[int, ...]) -> bool:
    """No moon, even with the jack, puts a seat so far behind the shooter."""
    return row[SHOOTER] != NO_SEAT and max(row[:SEATS]) - row[row[SHOOTER]] >= 2 * ALL_POINTS


def totals_before(row: tuple[int, ...], totals: "Sequence[int]", target: int) -> list[int]:
    """From those after the row's hand."""
    return [(target if is_halved(row, seat) else totals[seat]) - row[seat] for seat in range(SEATS)]


def _summary(game: Game) -> list[int]:
    """The row for the finished hand. None of it depends on cards played after a claim could be made."""
    final = game.table
    table = Table(game.rules)
    table.reset(final.players[0])
    queen_taker = NO_SEAT
    while sum(table.points) < ALL_POINTS:
        for _ in range(SEATS):
            table.place(final.plays[table.count])
        if queen_taker == NO_SEAT and contains(table.gone, QUEEN_OF_SPADES):
            queen_taker = table.top_seat
    takers = sorted((table.points[seat], seat) for seat in range(SEATS) if table.points[seat])
    stopper = takers[0][1] if len(takers) == 2 and max(table.points) >= _NEAR_MOON else NO_SEAT
    scores, marks = [game.hand_score(seat) for seat in range(SEATS)], 0
    for seat in range(SEATS):
        marks |= (not table.tricks[seat]) << seat
        marks |= (game.opening_totals[seat] + scores[seat] != game.total(seat)) << SEATS + seat
    return scores + [scoring.moon_shooter(final), queen_taker, stopper, marks]


class ScoreSheet:
    def __init__(self, first_hand: int = 1, rows: bytes = b"", dropped: bytes = bytes(TALLY_SIZE)) -> None:
        self.first_hand = first_hand  # the number of the hand in the first row
        self.rows = rows
        self.dropped = dropped  # the packed tally of the rows before it

    def __len__(self) -> int:
        return len(self.rows) // ROW_SIZE

    def row(self, index: int) -> tuple[int, ...]:
        return struct.unpack_from(_ROW, self.rows, index * ROW_SIZE)

    def all_rows(self) -> list[tuple[int, ...]]:
        return [self.row(index) for index in range(len(self))]

    def tally(self, game: Game) -> Tally:
        """Of all the game's finished hands. With partners it is empty: no hand is the owner's alone."""
        if game.rules.partners:
            return Tally(bytes(TALLY_SIZE))
        tally = Tally(self.dropped)
        if tally.hands < self.first_hand - 1:
            # Rows were lost, to damage or by an older release. The game still knows this much of them.
            tally.hands = self.first_hand - 1
            tally.totals = [game.total(seat) for seat in range(SEATS)]
            for index in range(len(self) - 1, -1, -1):
                tally.totals = totals_before(self.row(index), tally.totals, game.rules.target)
        for index in range(len(self)):
            tally.add(self.row(index))
        return tally

    def keep_before(self, hand_number: int) -> None:
        """Keep just the rows that lead up to this hand. If any are missing, start again from it."""
        wanted = hand_number - self.first_hand
        if 0 <= wanted <= len(self):
            self.rows = self.rows[: wanted * ROW_SIZE]
        else:
            self.first_hand, self.rows = hand_number, b""

    def add(self, game: Game, par: int) -> None:
        self.add_rows(game.hand_number, struct.pack(_ROW, *(_summary(game) + [par, UNKNOWN])))

    def add_rows(self, hand_number: int, rows: bytes) -> None:
        """The first is of this hand."""
        self.keep_before(hand_number)
        self.rows += rows
        while len(self) > _MOST_ROWS:
            self._drop_first_row()

    def _drop_first_row(self) -> None:
        tally = Tally(self.dropped)
        tally.add(self.row(0))
        self.first_hand, self.rows, self.dropped = self.first_hand + 1, self.rows[ROW_SIZE:], tally.pack()

    def note_coach(self, index: int, par: int, mistakes: int) -> None:
        """Complete a row."""
        row = struct.pack(_ROW, *(self.row(index)[:PAR] + (par, mistakes)))
        self.rows = self.rows[: index * ROW_SIZE] + row + self.rows[(index + 1) * ROW_SIZE :]
