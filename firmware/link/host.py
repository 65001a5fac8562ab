"""The host's end of a table. It is served between the frames of whatever screen is up.

The host's own screens work as a guest's do: they put their actions in a `report`, and draw from a `state`.
"""

from firmware.link import messages
from firmware.link.hosted_game import HostedGame
from firmware.link.listener import Connection, Listener
from firmware.link.messages import AWAY, HOST, LEFT, PERSON, READY, REFUSAL, Report
from firmware.link.roster import Roster
from firmware.link.state import State, pack_state, pack_table
from hearts_core import record
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.view import BETWEEN_HANDS
from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from firmware.device.transports import Transport
    from firmware.link.hosted_game import MakeComputer
    from hearts_core import Rules
    from lib.storage import StoredFile

# A closing table waits this long at most for its guests to hear of it, and for each to stop asking.
_CLOSING_MS, _QUIET_MS = 5000, 700
_NO_REQUESTS_MS = 5000  # without a request to join, after one is turned away
_TICK_MS = 100


class Host:
    """With `expected`, so many guests are let in unasked, and the game then starts."""

    def __init__(
        self,
        transport: "Transport",
        report: Report,
        store: "StoredFile",
        rules: "Rules",
        levels: "Sequence[int]",
        make_computer: "MakeComputer",
    ) -> None:
        def decode(content: bytes) -> tuple[Roster, HostedGame]:
            roster, hosted = Roster(levels), HostedGame(rules)
            hosted.read(content, roster.read(content, 0))
            return roster, hosted

        self.report = report
        self._make_computer = make_computer
        self.roster, self.hosted = store.load(decode) or (Roster(levels), HostedGame(rules))
        if self.roster.seats[HOST].kind != PERSON:
            self.roster.admit(report)
        self.listener = Listener(transport)
        self.state: State | None = None
        self.ending: int | None = None
        self.expected = 0
        self.is_unattended = False  # so a computer player takes any seat that is left
        self.newcomer: Connection | None = None  # who waits to be let in
        self._store, self._saved = store, b""
        self._states, self._checksums = [b""] * SEATS, [0] * SEATS
        self._round: Iterator[None] | None = None  # of listening, publishing and answering
        self._phase = self.hosted.game.phase
        self._ticked_at = now()
        self._turned_away_at: int | None = None
        self._closing: tuple[int, int] | None = None  # since when, and the host's own ending

    def is_leaving(self) -> bool:
        return self._closing is not None

    def is_cut_off(self) -> bool:
        return self.listener.is_stuck or self.is_leaving()

    def think(self) -> bool:
        """The game goes on once its last change has been published. Key agreements get what it leaves."""
        hosted = self.hosted
        may_go_on = self.roster.in_game and not self._round and (hosted.is_deal_due or not hosted.has_changed)
        return (may_go_on and hosted.work()) or self.listener.think()

    def serve(self) -> bool:
        """One piece of the work, so that a press need not wait for it all. Says whether more is to come."""
        earlier, self._round = self.state, self._round or self._serve_all()
        for _ in self._round:
            return True
        self._round = None
        return self.state is not earlier  # taking it in is another piece

    def _serve_all(self) -> "Iterator[None]":
        roster, hosted = self.roster, self.hosted
        heard = yield from self.listener.serve()
        ticks = since(self._ticked_at) >= _TICK_MS
        if not (heard or ticks or self.report.is_fresh or roster.has_changed or hosted.has_changed):
            return
        self._ticked_at, self.report.is_fresh = now(), False
        if self._closing:
            self._finish_closing(*self._closing)
        else:
            self._hear(HOST, self.report)
            for connection in self.listener.connections:
                report = connection.report
                if report and connection.is_owed and roster.seat_of(report.token) != NO_SEAT:
                    self._hear(roster.seat_of(report.token), report)
            roster.keep_time()
            self._move_on()
        if (roster.has_changed or hosted.has_changed) and not hosted.is_deal_due:
            yield
            yield from self._publish()
        else:
            yield from self._answer_all()

    def _hear(self, seat: int, report: Report) -> None:
        roster, hosted, info = self.roster, self.hosted, self.roster.seats[seat]
        roster.hear(seat, report)
        hosted.hear(seat, report)
        is_ready = report.action == READY and report.deal == hosted.deal and self._phase == BETWEEN_HANDS
        if is_ready and info.is_awaited:
            info.is_awaited, roster.has_changed = False, True
            if not roster.in_game:
                info.rating = report.rating

    def _move_on(self) -> None:
        roster, hosted = self.roster, self.hosted
        while hosted.fouls:
            seat = hosted.fouls.pop()
            if roster.seats[seat].token and seat != HOST:
                roster.remove(seat, messages.FOUL, " broke the rules")
        for seat, info in enumerate(roster.seats):
            if self.is_unattended and info.kind == LEFT:
                roster.take_over(seat)
            elif self.expected and info.kind == AWAY and self._cannot_wait():
                roster.set_free(seat)  # if it comes back, it is let in like any other
        roster.seat_partner()
        is_scored = roster.in_game and hosted.game.phase == self._phase == BETWEEN_HANDS
        if is_scored and not any(info.is_awaited for info in roster.seats):
            hosted.is_deal_due = True
        elif self.expected:
            self.start_game()
        if roster.in_game:
            hosted.seat_computers(roster.seats, self._make_computer)
        if hosted.has_changed and roster.in_game and not hosted.is_deal_due:
            self._phase = hosted.game.phase
            for seat, info in enumerate(roster.seats):
                reads_scores = self._phase == BETWEEN_HANDS and info.kind != messages.COMPUTER
                info.is_awaited = reads_scores or hosted.must_pass(seat) or seat == hosted.game.turn
            if hosted.game.over:
                roster.end_game()

    def _cannot_wait(self) -> bool:
        """For one who is away from the lobby: all who are expected have come, or a newcomer needs a seat."""
        roster = self.roster
        reports = [connection.report for connection in self.listener.connections if connection.report]
        has_newcomer = any(roster.seat_of(report.token) == NO_SEAT for report in reports)
        return len(roster.seats_of(PERSON)) > self.expected or (has_newcomer and not roster.open_seats())

    def _publish(self) -> "Iterator[None]":
        """Nobody is told of a change until it is saved."""
        roster, hosted = self.roster, self.hosted
        if hosted.is_deal_due:  # a screen has started the game, and that is saved with its deal
            return
        roster.has_changed = hosted.has_changed = False
        table = pack_table(
            hosted.next_rules, roster.rated, roster.accused, roster.seats, roster.lines_said, roster.lines
        )
        people = [
            (seat, info.said, roster.ballot_for(seat), roster.in_game or info.is_awaited)
            for seat, info in enumerate(roster.seats)
            if info.kind == PERSON
        ]
        if (content := roster.pack() + hosted.pack()) != self._saved:
            yield  # a press is answered between the packing and the save, which may erase
            self._store.save(content)
            self._saved = content
        for seat, said, ballot, has_hand in people:
            yield
            hand = hosted.hand_for(seat) if has_hand else b""
            self._states[seat] = pack_state(seat, said, ballot, table, hand)
            self._checksums[seat] = messages.checksum(self._states[seat])
        self.listener.notice = bytes((len(roster.open_seats()),)) + roster.seats[HOST].name.encode()
        yield
        yield from self._answer_all()
        self.state = State(self._states[HOST])  # last, since the link is not served while its card slides

    def _answer_all(self) -> "Iterator[None]":
        newcomer = None
        for connection in self.listener.connections:
            if self.roster.has_changed:  # someone may have been given a seat for which there is no state yet
                return
            sends = connection.sends
            if self._answer(connection):
                newcomer = newcomer or connection
            if connection.sends != sends:
                yield
        self.newcomer = newcomer

    def _answer(self, connection: Connection) -> bool:
        """Says whether the host is to be asked to let it in."""
        if not (report := connection.report):
            return False
        seat = self.roster.seat_of(report.token)
        if seat != NO_SEAT and not connection.is_seated:
            self.listener.drop_others(connection, report.token)
        connection.is_seated = seat != NO_SEAT
        is_present = connection.is_seated and self.roster.seats[seat].kind == PERSON
        # The last card of a game must be seen before the table's end is.
        if is_present and not (self._closing and connection.is_up_to_date(self._checksums[seat])):
            connection.offer(self._states[seat], self._checksums[seat])
        elif (refusal := self._refusal(connection, report)) is not None:
            if is_present and connection.is_owed:
                self.roster.seats[seat].knows_end, self.roster.seats[seat].heard_at = True, now()
            connection.answer(bytes((REFUSAL, refusal)))
        elif connection.is_seated:
            pass
        elif self.expected and not self.roster.in_game:
            self.admit(connection)
        else:
            connection.answer(bytes((messages.WAIT, self.roster.rated)))
            return self._turned_away_at is None or since(self._turned_away_at) > _NO_REQUESTS_MS
        return False

    def _refusal(self, connection: Connection, report: Report) -> int | None:
        for token, refusal in self.roster.gone + ([connection.refused] if connection.refused else []):
            if token == report.token:
                return refusal
        if self._closing:
            return messages.ENDED
        if report.action == messages.LEAVE:
            return messages.QUIT
        is_full = not self.roster.open_seats() or 0 < self.expected < len(self.roster.seats_of(PERSON))
        return messages.FULL if is_full and not connection.is_seated else None

    def admit(self, connection: Connection) -> None:
        if (
            connection.report
            and self.roster.open_seats()
            and self.roster.seat_of(connection.report.token) == NO_SEAT
        ):
            self.roster.admit(connection.report)
            if record.unpack_rules(self.hosted.next_rules).partners:
                self.roster.pair_up()

    def turn_away(self, connection: Connection) -> None:
        if connection.report:
            connection.refused, self.report.is_fresh = (connection.report.token, messages.TURNED_AWAY), True
        self._turned_away_at = now()

    def may_start(self) -> bool:
        roster = self.roster
        is_waiting = roster.seats_of(AWAY) or any(info.is_awaited for info in roster.seats)
        is_busy = roster.in_game or is_waiting or roster.next_partner
        return not is_busy and len(roster.seats_of(PERSON)) > max(1, self.expected)

    def start_game(self) -> None:
        if self.may_start():
            self.expected, self.roster.in_game, self.hosted.is_deal_due = 0, True, True
            if self.roster.rated:
                self.roster.tell("This game is rated")

    def set_terms(self, rules: "Rules", rated: bool) -> None:
        if not self.roster.in_game:
            if rules.partners and not record.unpack_rules(self.hosted.next_rules).partners:
                self.roster.pair_up()
            self.hosted.next_rules, self.roster.rated = record.pack_rules(rules), rated
            self.roster.has_changed = True

    def is_deserted(self) -> bool:
        """Whether another has left first, so that ending the game is no loss to the host."""
        return any(info.has_deserted for info in self.roster.seats)

    def leave(self) -> None:
        self._closing = self._closing or (now(), messages.ENDED if self.is_deserted() else messages.QUIT)

    def _finish_closing(self, began: int, ending: int) -> None:
        guests = [info for info in self.roster.seats[HOST + 1 :] if info.kind == PERSON]
        all_know = all(info.knows_end and since(info.heard_at) > _QUIET_MS for info in guests)
        if all_know or since(began) > _CLOSING_MS:
            self.ending = ending

    def shut(self) -> None:
        self.listener.shut()
