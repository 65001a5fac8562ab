"""The host's message to one seat: the table, and that seat's view of the hand."""

import struct

from firmware.link.messages import SEAT_INFO_SIZE, STATE, SeatInfo
from firmware.store.sheet import ROW_SIZE
from hearts_core import cards, record
from hearts_core.cards import DECK_SIZE, RANKS, SEATS, SUITS
from hearts_core.view import BETWEEN_HANDS, PASSING, PLAYING, View
from lib.fields import require, text_of, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LINES_SENT, ROWS_SENT = 3, 12
NOBODY = SEATS  # who says what the table itself has to tell

# The kind, the seat, the number of its latest line of chat, and the vote that it is asked about, or 0.
_OWN = "<4B"
# The next game's rules, whether it is rated, the seat that a vote is on or 0, and the count of lines of chat.
_TABLE = "<4s3B"
_LINE = "<B32s"
# The game's id, the count of deals at this table, the hand's number, its phase, whether the game is over, the
# first to lead, the count of cards played, and the totals. Then the seat's 13 cards, those that it passed and
# received, and this game's rules. After it come the cards played, and the last rows of the score sheet.
_HAND = "<IHH2BbB4h12H4s"
_TABLE_AT, _SEATS_AT, _LINE_SIZE, _HAND_SIZE = 4, 11, 33, 48


def pack_table(
    rules: bytes,
    rated: bool,
    accused: int,
    seats: "Sequence[SeatInfo]",
    said: int,
    lines: list[tuple[int, str]],
) -> bytes:
    """The part that is the same for all."""
    parts = [struct.pack(_TABLE, rules, rated, accused, said)] + [info.pack() for info in seats]
    return b"".join(parts + [struct.pack(_LINE, seat, text.encode()) for seat, text in lines])


def pack_hand(view: View, game_id: int, deal: int, over: bool, rows: bytes) -> bytes:
    """It is given only a view, so it cannot give a hidden card away."""
    table, held = view.table, list(view.hand)
    for at in range(table.count):
        if table.players[at] == view.seat:
            held[table.plays[at] // RANKS] |= 1 << table.plays[at] % RANKS
    leader = table.players[0] if table.count else table.turn
    numbers = [game_id, deal, view.hand_number, view.phase, over, leader, table.count]
    numbers += list(view.totals) + held + list(view.passed) + list(view.received)
    head = struct.pack(_HAND, *(numbers + [record.pack_rules(view.rules)]))
    return head + table.plays[: table.count] + rows[-ROWS_SENT * ROW_SIZE :]


def pack_state(seat: int, said: int, ballot: int, table: bytes, hand: bytes) -> bytes:
    return struct.pack(_OWN, STATE, seat, said, ballot) + table + hand


class State:
    """Between games, `deal` is 0. It is well formed, and a guest's `Referee` checks it against the rules."""

    def __init__(self, payload: bytes) -> None:
        _, self.seat, self.said, self.ballot = unpack(_OWN, payload)
        self.rules, self.rated, self.accused, self.lines_said = unpack(_TABLE, payload, _TABLE_AT)
        require(max(self.seat, self.accused) < SEATS)
        at = _SEATS_AT
        self.seats = [SeatInfo(0) for _ in range(SEATS)]
        for info in self.seats:
            info.read(payload, at)
            at += SEAT_INFO_SIZE
        self.lines = []
        for _ in range(LINES_SENT):
            seat, text = unpack(_LINE, payload, at)
            require(seat <= NOBODY)
            self.lines.append((seat, text_of(text)))
            at += _LINE_SIZE
        self.deal = self.game_id = self.over = 0
        self.game_rules = self.rules
        if len(payload) > at:
            self._read_hand(payload, at)

    def _read_hand(self, payload: bytes, at: int) -> None:
        self.game_id, self.deal, self.hand_number, self.phase, self.over, self.leader, count, *rest = unpack(
            _HAND, payload, at
        )
        self.game_rules = rest.pop()
        self.totals, self.held, self.passed, self.received = (
            rest[start : start + SUITS] for start in range(0, len(rest), SUITS)
        )
        at += _HAND_SIZE
        self.plays, self.rows = payload[at : at + count], payload[at + count :]
        require(self.deal and len(self.plays) == count and len(self.rows) % ROW_SIZE == 0)

    def follows(self, earlier: "State") -> bool:
        """Whether this is the same hand, further on. A host that has lost its last save goes back."""
        if self._which_hand() != earlier._which_hand():
            return False
        if not self.deal:
            return True
        if earlier.phase != PASSING:
            is_same = self.held == earlier.held and self.passed == earlier.passed
            return is_same and self.leader == earlier.leader and self.plays.startswith(earlier.plays)
        dealt = self.held
        if self.phase != PASSING:
            dealt = [dealt[suit] & ~self.received[suit] | self.passed[suit] for suit in range(SUITS)]
        return dealt == earlier.held and (not any(earlier.passed) or self.passed == earlier.passed)

    def _which_hand(self) -> object:
        return self.deal and (self.deal, self.game_id, self.hand_number, self.game_rules, self.seat)

    def new_view(self) -> View:
        return View(record.unpack_rules(self.game_rules))

    def fill_view(self, view: View, played: int) -> None:
        """Bring a view of this hand on to when so many cards had been played."""
        table = view.table
        view.seat, view.hand_number = self.seat, self.hand_number
        view.pass_offset = view.rules.pass_offset(self.hand_number)
        view.phase = PLAYING if self.phase == BETWEEN_HANDS and played < DECK_SIZE else self.phase
        if not table.count:
            table.reset(self.leader)
        while table.count < played:
            table.place(self.plays[table.count])
        for index in range(SUITS):
            view.totals[index] = self.totals[index]
            view.hand[index] = self.held[index] & ~table.gone[index]
            view.passed[index], view.received[index] = self.passed[index], self.received[index]
        cards.clear(view.legal)
        if view.must_play():
            table.find_legal(view.hand, view.legal)
