"""The host's list of the people: who has which seat, who comes and goes, their votes and their chat."""

import struct

from firmware.link import messages
from firmware.link.messages import AWAY, COMPUTER, HOST, LEFT, NUMBERS, PERSON, VOTED_OUT, Report, SeatInfo
from firmware.link.state import LINES_SENT, NOBODY
from firmware.store.settings import AVATARS, unnamed
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.players.ratings import opponent_rating
from hearts_core.rules import ACROSS
from lib.fields import unpack
from lib.frames import PATIENCE_MS
from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

VOTE_MS = 30_000
LINE_GAP_MS = 1000  # between two lines of one seat's chat

# So many of those who lost a seat can still be told why.
_GONE_KEPT = 4
_GONE = _SECRETS = "<8sB"  # a token, with its refusal or with whether its guest has deserted
_ENTRY_SIZE = 9


class HostedSeat(SeatInfo):
    """With what only the host knows."""

    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.token = b""
        self.said = 0
        self.knows_end = False  # it has been told that the table is closing
        self.heard_at = self.spoke_at = now()
        self.agrees: bool | None = None  # to the vote under way
        self.has_deserted = False  # it left, or fell silent while the host was there
        self.needs_decision = False  # the host has yet to choose what to do about its absence

    def give_to_computer(self, seat: int) -> None:
        self.kind, self.name, self.rating = COMPUTER, "", opponent_rating(self.level, seat)
        self.token, self.is_awaited, self.needs_decision, self.has_deserted = b"", False, False, False


class Roster:
    def __init__(self, levels: "Sequence[int]") -> None:
        self.seats = [HostedSeat(level) for level in [0] + list(levels)]
        for seat, info in enumerate(self.seats):
            info.give_to_computer(seat)
        self.rated = self.in_game = False
        self.gone: list[tuple[bytes, int]] = []  # each token, with its refusal
        self.lines, self.lines_said = [(NOBODY, "")] * LINES_SENT, 0
        self.accused, self.ballot, self._voting_since = HOST, 0, 0  # no vote is on the host
        self.next_partner = HOST  # or the seat that is to change places with the one opposite the host
        self.has_changed = True

    def seat_of(self, token: bytes) -> int:
        for seat in range(HOST + 1, SEATS):
            if self.seats[seat].token == token:
                return seat
        return NO_SEAT

    def seats_of(self, kind: int) -> list[int]:
        return [seat for seat in range(SEATS) if self.seats[seat].kind == kind]

    def open_seats(self) -> list[int]:
        return self.seats_of(LEFT) + self.seats_of(VOTED_OUT) if self.in_game else self.seats_of(COMPUTER)

    def seat_for(self, report: Report) -> int:
        """One who comes again has seen the cards of the seat that it left, so it gets no other."""
        seats = self.open_seats()
        return next((seat for seat in seats if self.seats[seat].name == report.name.strip()), seats[0])

    def admit(self, report: Report) -> None:
        seat = self.seat_for(report)
        worn = [info.avatar for info in self.seats if info.kind in (PERSON, AWAY)]
        info = self.seats[seat]
        info.kind, info.token, info.rating = PERSON, report.token, report.rating
        info.name, info.avatar = "", report.avatar
        taken = [other.name for other in self.seats]
        spare = [unnamed((seat + step) % SEATS) for step in range(SEATS)]  # one may have changed places
        name = report.name.strip() or next(each for each in spare if each not in taken)
        info.name = f"{seat + 1} {name}"[: messages.NAME_SIZE] if name in taken else name
        while info.avatar in worn:
            info.avatar = (info.avatar + 1) % len(AVATARS)
        info.said, info.heard_at, info.needs_decision, info.has_deserted = report.said, now(), False, False
        self.tell("" if seat == HOST else info.name + " has joined")

    def pair_up(self) -> None:
        """For a game with partners: the host's is a guest, if there is one."""
        if not self.in_game and self.seats[ACROSS].kind == COMPUTER:
            self.next_partner = min(self.seats_of(PERSON)[1:] + self.seats_of(AWAY) or [HOST])

    def seat_partner(self) -> None:
        """Not while anyone is at the last game's result, which would be taken for the new seat's."""
        seats, seat = self.seats, self.next_partner
        if seat == HOST or any(info.is_awaited for info in seats):
            return
        one, other = seats[seat], seats[ACROSS]
        seats[seat], seats[ACROSS], one.level, other.level = other, one, other.level, one.level
        for moved in (seat, ACROSS):
            if seats[moved].kind == COMPUTER:
                seats[moved].give_to_computer(moved)
        self.lines = [({seat: ACROSS, ACROSS: seat}.get(who, who), text) for who, text in self.lines]
        self.next_partner, self.has_changed = HOST, True

    def hear(self, seat: int, report: Report) -> None:
        info = self.seats[seat]
        info.heard_at = now()
        if report.action == messages.LEAVE:
            self.remove(seat, messages.QUIT, " has left")
            return
        if info.kind == AWAY:
            info.kind, info.minutes, info.has_deserted, info.needs_decision = PERSON, 0, False, False
            self.tell(info.name + " is back")
        if report.text and report.said != info.said and since(info.spoke_at) >= LINE_GAP_MS:
            info.said, info.spoke_at = report.said, now()
            self._say(seat, report.text)
        if report.ballot and report.ballot == self.ballot_for(seat):
            info.agrees, self.has_changed = bool(report.agrees), True

    def tell(self, news: str) -> None:
        self._say(NOBODY, news)

    def _say(self, seat: int, text: str) -> None:
        self.lines = self.lines[1:] + [(seat, text)]
        self.lines_said = (self.lines_said + 1) % NUMBERS
        self.has_changed = True

    def remove(self, seat: int, refusal: int, news: str) -> None:
        info = self.seats[seat]
        self.gone = self.gone[1 - _GONE_KEPT :] + [(info.token, refusal)]
        self.tell(info.name + news)
        is_voted_out = refusal == messages.REMOVED
        info.kind, info.token, info.needs_decision = (
            VOTED_OUT if is_voted_out else LEFT,
            b"",
            not is_voted_out,
        )
        if refusal != messages.TIMED_OUT:
            info.has_deserted = not is_voted_out
        info.minutes = 0
        if seat == self.accused:
            self.accused = HOST
        if not self.in_game or (is_voted_out and not self.rated):
            info.give_to_computer(seat)

    def take_over(self, seat: int) -> None:
        """A computer player finishes the game for one who is away or has left."""
        info, rating = self.seats[seat], self.seats[seat].rating
        if info.kind == AWAY:
            self.remove(seat, messages.REPLACED, " has left")
        info.give_to_computer(seat)
        if self.rated:
            info.rating = rating
        self.has_changed = True

    def end_game(self) -> None:
        self.in_game, self.accused = False, HOST
        for seat, info in enumerate(self.seats):
            if info.kind not in (PERSON, AWAY):
                info.give_to_computer(seat)

    def set_level(self, seat: int, level: int) -> None:
        if self.seats[seat].kind == COMPUTER and not self.in_game:
            self.seats[seat].level = level
            self.seats[seat].give_to_computer(seat)
            self.has_changed = True

    def set_free(self, seat: int) -> None:
        self.seats[seat].give_to_computer(seat)
        self.has_changed = True

    def raise_absence(self, seat: int) -> None:
        """Put the choice to the host again."""
        self.seats[seat].needs_decision = self.seats[seat].kind not in (PERSON, COMPUTER)

    def vote_out(self, seat: int) -> None:
        """During a game it takes a vote."""
        if not self.in_game:
            self.remove(seat, messages.REMOVED, " was removed")
            return
        self.accused, self.ballot, self._voting_since = seat, self.ballot % (NUMBERS - 1) + 1, now()
        for info in self.seats:
            info.agrees = None
        self.seats[HOST].agrees = True
        self.tell(f"A vote on {self.seats[seat].name} has begun")

    def ballot_for(self, seat: int) -> int:
        """The number of the vote that this seat has yet to answer, or 0."""
        return self.ballot if self.accused not in (HOST, seat) and self.seats[seat].agrees is None else 0

    def keep_time(self) -> None:
        for seat in range(HOST + 1, SEATS):
            info = self.seats[seat]
            if info.kind == PERSON and since(info.heard_at) > PATIENCE_MS:
                info.kind, info.has_deserted, info.needs_decision = AWAY, True, self.in_game
                self.tell(info.name + " has lost the link")
            if info.kind == AWAY:
                minutes = messages.minutes_left(info.heard_at)
                if minutes <= 0:
                    self.remove(seat, messages.TIMED_OUT, " did not come back")
                elif minutes != info.minutes:
                    info.minutes, self.has_changed = minutes, True
        if self.accused != HOST:
            self._count_votes()

    def _count_votes(self) -> None:
        votes = [self.seats[seat].agrees for seat in self.seats_of(PERSON) if seat != self.accused]
        if 2 * votes.count(True) > len(votes):
            self.remove(self.accused, messages.REMOVED, " is voted out")
        elif 2 * votes.count(False) >= len(votes) or since(self._voting_since) > VOTE_MS:
            self.tell(self.seats[self.accused].name + " stays: the vote failed")
            self.accused = HOST

    def pack(self) -> bytes:
        """For the host's save."""
        parts = [bytes((self.rated, self.in_game, len(self.gone)))]
        parts += [info.pack() + struct.pack(_SECRETS, info.token, info.has_deserted) for info in self.seats]
        return b"".join(parts + [struct.pack(_GONE, *each) for each in self.gone])

    def read(self, data: bytes, at: int) -> int:
        """Take up what `pack` gave, with every guest away. Gives where it ends."""
        self.rated, self.in_game, gone = unpack("3B", data, at)
        at += 3
        for seat, info in enumerate(self.seats):
            info.read(data, at)
            token, info.has_deserted = unpack(_SECRETS, data, at + messages.SEAT_INFO_SIZE)
            at += messages.SEAT_INFO_SIZE + _ENTRY_SIZE
            if seat != HOST and info.kind in (PERSON, AWAY):
                info.kind, info.token = AWAY, token
            info.needs_decision = info.kind == LEFT
        self.gone = [unpack(_GONE, data, at + _ENTRY_SIZE * index) for index in range(gone)]
        return int(at + _ENTRY_SIZE * gone)
