"""The host's end of a table. It runs between the polls of whatever screen is up.

The host's own screens are one more guest: they give a `report`, and draw from a `state`.
"""

from firmware.link import messages
from firmware.link.dealer import Dealer
from firmware.link.door import Caller, Door
from firmware.link.messages import AWAY, HOST, LEFT, PERSON, READY, REFUSAL, Report
from firmware.link.party import Party
from firmware.link.state import State, pack_state, pack_table
from hearts_core import record
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.view import BETWEEN_HANDS
from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.link.ticket import Route
    from hearts_core import Rules
    from lib.storage import Store

# A closing table waits this long at most for its guests to hear of it, and for each to stop asking.
_CLOSING_MS, _QUIET_MS = 5000, 700
_HUSH_MS = 5000  # without a knock, after one is turned away
_TICK_MS = 100


class Host:
    """With `expected`, so many guests are let in unasked, and the game then starts."""

    def __init__(
        self, route: "Route", report: Report, store: "Store", rules: "Rules", levels: "Sequence[int]"
    ) -> None:
        def decode(content: bytes) -> tuple[Party, Dealer]:
            party, dealer = Party(levels), Dealer(rules)
            dealer.read(content, party.read(content, 0))
            return party, dealer

        self.report = report
        self.party, self.dealer = store.load(decode) or (Party(levels), Dealer(rules))
        if self.party.chairs[HOST].kind != PERSON:
            self.party.admit(report)
        self.door = Door(route)
        self.state: State | None = None
        self.ending: int | None = None
        self.expected = 0
        self.is_unattended = False  # so a computer player takes any seat that is left
        self.knocker: Caller | None = None  # who waits to be let in
        self._store, self._saved = store, b""
        self._states, self._checksums = [b""] * SEATS, [0] * SEATS
        self._phase = self.dealer.game.phase
        self._ticked_at = now()
        self._hushed_at: int | None = None
        self._closing: tuple[int, int] | None = None  # since when, and the host's own ending

    def is_leaving(self) -> bool:
        return self._closing is not None

    def is_cut_off(self) -> bool:
        return self.door.is_stuck or self.is_leaving()

    def serve(self) -> None:
        party, dealer = self.party, self.dealer
        heard = self.door.serve()
        ticks = since(self._ticked_at) >= _TICK_MS
        if not (heard or ticks or self.report.is_fresh or party.has_changed or dealer.has_changed):
            return
        self._ticked_at, self.report.is_fresh = now(), False
        if self._closing:
            self._finish_closing(*self._closing)
        else:
            self._hear(HOST, self.report)
            for caller in self.door.callers:
                if (
                    caller.is_owed
                    and caller.report
                    and (seat := party.seat_of(caller.report.token)) != NO_SEAT
                ):
                    self._hear(seat, caller.report)
            party.keep_time()
            self._move_on()
        if (party.has_changed or dealer.has_changed) and not dealer.is_deal_due:
            self._publish()
        self.knocker = None
        for caller in self.door.callers:
            self._answer(caller)

    def _hear(self, seat: int, report: Report) -> None:
        party, dealer, chair = self.party, self.dealer, self.party.chairs[seat]
        party.hear(seat, report)
        dealer.hear(seat, report)
        is_ready = report.wish == READY and report.deal == dealer.deal and self._phase == BETWEEN_HANDS
        if is_ready and chair.is_awaited:
            chair.is_awaited, party.has_changed = False, True
            if not party.in_game:
                chair.rating = report.rating

    def _move_on(self) -> None:
        party, dealer = self.party, self.dealer
        while dealer.fouls:
            if party.chairs[seat := dealer.fouls.pop()].token and seat != HOST:
                party.remove(seat, messages.FOUL, " broke the rules")
        for seat, chair in enumerate(party.chairs):
            if self.is_unattended and chair.kind == LEFT:
                party.take_over(seat)
            elif self.expected and chair.has_deserted:  # if it comes back, it is let in like any other
                party.set_free(seat)
        is_scored = party.in_game and dealer.game.phase == self._phase == BETWEEN_HANDS
        if is_scored and not any(chair.is_awaited for chair in party.chairs):
            dealer.is_deal_due = True
        elif self.expected:
            self.start_game()
        if dealer.has_changed and party.in_game and not dealer.is_deal_due:
            self._phase = dealer.game.phase
            for seat, chair in enumerate(party.chairs):
                reads_scores = self._phase == BETWEEN_HANDS and chair.kind != messages.COMPUTER
                chair.is_awaited = reads_scores or dealer.must_pass(seat) or seat == dealer.game.turn
            if dealer.game.over:
                party.end_game()

    def _publish(self) -> None:
        """Nobody is told of a change until it is saved."""
        party, dealer = self.party, self.dealer
        party.has_changed = dealer.has_changed = False
        if (content := party.pack() + dealer.pack()) != self._saved:
            self._store.save(content)
            self._saved = content
        table = pack_table(
            dealer.next_rules, party.rated, party.accused, party.chairs, party.lines_said, party.lines
        )
        for seat in party.seats_of(PERSON):
            chair = party.chairs[seat]
            hand = dealer.hand_for(seat) if party.in_game or chair.is_awaited else b""
            self._states[seat] = pack_state(seat, chair.said, party.ballot_for(seat), table, hand)
            self._checksums[seat] = messages.checksum(self._states[seat])
        self.state = State(self._states[HOST])
        self.door.notice = bytes((len(party.open_seats()),)) + party.chairs[HOST].name.encode()

    def _answer(self, caller: Caller) -> None:
        if not (report := caller.report):
            return
        seat = self.party.seat_of(report.token)
        caller.is_seated = seat != NO_SEAT
        is_present = caller.is_seated and self.party.chairs[seat].kind == PERSON
        # The last card of a game must be seen before the table's end is.
        if is_present and not (self._closing and caller.is_up_to_date(self._checksums[seat])):
            caller.offer(self._states[seat], self._checksums[seat])
        elif (refusal := self._refusal(caller, report)) is not None:
            if is_present and caller.is_owed:
                self.party.chairs[seat].knows_end, self.party.chairs[seat].heard_at = True, now()
            caller.answer(bytes((REFUSAL, refusal)))
        elif caller.is_seated:
            return
        elif self.expected and not self.party.in_game:
            self.admit(caller)
        else:
            if self._hushed_at is None or since(self._hushed_at) > _HUSH_MS:
                self.knocker = self.knocker or caller
            caller.answer(bytes((messages.WAIT, self.party.rated)))

    def _refusal(self, caller: Caller, report: Report) -> int | None:
        for token, refusal in self.party.gone + ([caller.refused] if caller.refused else []):
            if token == report.token:
                return refusal
        if self._closing:
            return messages.ENDED
        if report.wish == messages.LEAVE:
            return messages.QUIT
        is_full = not self.party.open_seats() or 0 < self.expected < len(self.party.seats_of(PERSON))
        return messages.FULL if is_full and not caller.is_seated else None

    def admit(self, caller: Caller) -> None:
        if caller.report and self.party.open_seats() and self.party.seat_of(caller.report.token) == NO_SEAT:
            self.party.admit(caller.report)

    def turn_away(self, caller: Caller) -> None:
        if caller.report:
            caller.refused, self.report.is_fresh = (caller.report.token, messages.TURNED_AWAY), True
        self._hushed_at = now()

    def may_start(self) -> bool:
        party = self.party
        is_waiting = party.seats_of(AWAY) or any(chair.is_awaited for chair in party.chairs)
        return not party.in_game and not is_waiting and len(party.seats_of(PERSON)) > max(1, self.expected)

    def start_game(self) -> None:
        if self.may_start():
            self.expected, self.party.in_game, self.dealer.is_deal_due = 0, True, True
            if self.party.rated:
                self.party.tell("This game is rated")

    def set_terms(self, rules: "Rules", rated: bool) -> None:
        if not self.party.in_game:
            self.dealer.next_rules, self.party.rated = record.pack_rules(rules), rated
            self.party.has_changed = True

    def is_deserted(self) -> bool:
        """Whether another has left first, so that ending the game is no loss to the host."""
        return any(chair.has_deserted for chair in self.party.chairs)

    def leave(self) -> None:
        self._closing = self._closing or (now(), messages.ENDED if self.is_deserted() else messages.QUIT)

    def _finish_closing(self, began: int, ending: int) -> None:
        guests = [chair for chair in self.party.chairs[HOST + 1 :] if chair.kind == PERSON]
        all_know = all(chair.knows_end and since(chair.heard_at) > _QUIET_MS for chair in guests)
        if all_know or since(began) > _CLOSING_MS:
            self.ending = ending

    def shut(self) -> None:
        self.door.shut()
