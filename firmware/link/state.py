"""The host's message to one seat: the table, and that seat's view of the hand."""

import struct

from firmware.link.messages import SEAT_INFO_SIZE, STATE, SeatInfo
from firmware.store.sheet import ROW_SIZE
from hearts_core import cards, record
from hearts_core.cards import DECK_SIZE, HAND_SIZE, PASS_SIZE, RANKS, SEATS, SUITS
from hearts_core.view import BETWEEN_HANDS, PASSING, PLAYING, View
from lib.fields import require, text_of, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LINES_SENT, ROWS_SENT = 3, 12
NOBODY = SEATS  # who says what the table itself has to tell

# The kind, the seat, the number of its latest line of chat, and the vote that it is asked about, or 0.
_OWN = "<4B"
# The rules, whether the game is rated, the seat that a vote is on or 0, and the count of lines of chat.
_TABLE = "<4s3B"
_LINE = "<B32s"
# The game's id, the count of deals at this table, the hand's number, its phase, whether the game is over, the
# first to lead, the count of cards played, and the totals. Then the seat's 13 cards, and those that it passed
# and received. After it come the cards played, and the last rows of the score sheet.
_HAND = "<IHH2BbB4h12H"
_TABLE_AT, _SEATS_AT, _LINE_SIZE, _HAND_SIZE = 4, 11, 33, 44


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
    return struct.pack(_HAND, *numbers) + table.plays[: table.count] + rows[-ROWS_SENT * ROW_SIZE :]


def pack_state(seat: int, said: int, ballot: int, table: bytes, hand: bytes) -> bytes:
    return struct.pack(_OWN, STATE, seat, said, ballot) + table + hand


def _size(suits: "Sequence[int]") -> int:
    require(max(suits) <= cards.WHOLE_SUIT)
    return sum(cards.count(suit) for suit in suits)


class State:
    """Between games, `deal` is 0."""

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
        if len(payload) > at:
            self._read_hand(payload, at)

    def _read_hand(self, payload: bytes, at: int) -> None:
        self.game_id, self.deal, self.hand_number, self.phase, self.over, self._leader, count, *rest = unpack(
            _HAND, payload, at
        )
        self.totals, self._held, self._passed, self._received = (
            rest[start : start + SUITS] for start in range(0, len(rest), SUITS)
        )
        at += _HAND_SIZE
        self.plays, self.rows = payload[at : at + count], payload[at + count :]
        phase = BETWEEN_HANDS if count == DECK_SIZE else PASSING if self._leader < 0 else PLAYING
        require(self.phase == phase and self._leader < SEATS and len(self.plays) == count <= DECK_SIZE)
        require(not count or (max(self.plays) < DECK_SIZE and self._leader >= 0))
        require(len(self.rows) % ROW_SIZE == 0 and (self.rows if count == DECK_SIZE else not self.over))
        require(_size(self._held) == HAND_SIZE)
        require(_size(self._passed) in (0, PASS_SIZE) and _size(self._received) in (0, PASS_SIZE))

    def follows(self, earlier: "State") -> bool:
        """Whether this is the same hand, further on. A host that has lost its last save goes back."""
        if self.deal != earlier.deal or not self.deal:
            return self.deal == earlier.deal
        if earlier.phase == PASSING:
            return not any(earlier._passed) or self._passed == earlier._passed
        return self._held == earlier._held and self.plays.startswith(earlier.plays)

    def new_view(self) -> View:
        return View(record.unpack_rules(self.rules))

    def fill_view(self, view: View, played: int) -> None:
        """Bring a view of this hand on to when so many cards had been played."""
        table = view.table
        view.seat, view.hand_number = self.seat, self.hand_number
        view.pass_offset = view.rules.pass_offset(self.hand_number)
        view.phase = PLAYING if self.phase == BETWEEN_HANDS and played < DECK_SIZE else self.phase
        if not table.count:
            table.reset(self._leader)
        while table.count < played:
            card = self.plays[table.count]
            is_own = self._held[card // RANKS] >> card % RANKS & 1
            require(is_own == (table.turn == self.seat) and not cards.contains(table.gone, card))
            table.place(card)
        for index in range(SUITS):
            view.totals[index] = self.totals[index]
            view.hand[index] = self._held[index] & ~table.gone[index]
            view.passed[index], view.received[index] = self._passed[index], self._received[index]
        cards.clear(view.legal)
        if view.must_play():
            table.find_legal(view.hand, view.legal)
            require(not cards.is_empty(view.legal))
