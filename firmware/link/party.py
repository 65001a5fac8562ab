"""The host's account of the people: who has which seat, who comes and goes, their votes and their chat."""

import struct

from firmware.cast import AVATARS, unnamed
from firmware.link import messages
from firmware.link.messages import AWAY, BOOTED, COMPUTER, HOST, LEFT, PERSON, Chair, Report
from firmware.link.state import LINES_SENT, NOBODY
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.players import LEVELS
from hearts_core.players.ratings import RATINGS
from lib.frames import PATIENCE_MS
from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

VOTE_MS = 30_000
LINE_GAP_MS = 1000  # between two lines of one seat's chat

# So many of those who lost a seat can still be told why.
_GONE_KEPT = 4
_GONE, _GONE_SIZE = "<8sB", 9
_NUMBERS = 256


class HostedChair(Chair):
    """With what only the host knows."""

    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.token = b""
        self.said = 0
        self.heard_at = self.spoke_at = now()
        self.agrees: bool | None = None  # to the vote under way
        self.has_dropped = False  # it went away while the host was there
        self.is_news = False  # the host has yet to choose what to do about its absence

    def give_to_computer(self, level: int) -> None:
        self.kind, self.level, self.name, self.rating = COMPUTER, level, "", RATINGS[LEVELS[level]]
        self.token, self.is_awaited, self.is_news = b"", False, False


class Party:
    def __init__(self, levels: "Sequence[int]") -> None:
        self.chairs = [HostedChair(level) for level in [0] + list(levels)]
        for chair in self.chairs:
            chair.give_to_computer(chair.level)
        self.rated = self.in_game = False
        self.gone: list[tuple[bytes, int]] = []  # each token, with its refusal
        self.lines, self.lines_said = [(NOBODY, "")] * LINES_SENT, 0
        self.accused, self.ballot, self._voting_since = HOST, 0, 0  # no vote is on the host
        self.has_changed = True

    def seat_of(self, token: bytes) -> int:
        for seat in range(HOST + 1, SEATS):
            if self.chairs[seat].token == token:
                return seat
        return NO_SEAT

    def seats_of(self, kind: int) -> list[int]:
        return [seat for seat in range(SEATS) if self.chairs[seat].kind == kind]

    def open_seats(self) -> list[int]:
        return self.seats_of(LEFT) + self.seats_of(BOOTED) if self.in_game else self.seats_of(COMPUTER)

    def admit(self, report: Report) -> None:
        seat = self.open_seats()[0]
        worn = [chair.avatar for chair in self.chairs if chair.kind in (PERSON, AWAY)]
        chair = self.chairs[seat]
        chair.kind, chair.token, chair.rating = PERSON, report.token, report.rating
        chair.name, chair.avatar = report.name.strip() or unnamed(seat), report.avatar
        while chair.avatar in worn:
            chair.avatar = (chair.avatar + 1) % len(AVATARS)
        chair.said, chair.heard_at, chair.is_news = report.said, now(), False
        self._say(NOBODY, "" if seat == HOST else chair.name + " has joined")

    def hear(self, seat: int, report: Report) -> None:
        chair = self.chairs[seat]
        chair.heard_at = now()
        if report.wish == messages.LEAVE:
            self.remove(seat, messages.QUIT, " has left")
            return
        if chair.kind == AWAY:
            chair.kind, chair.minutes, chair.has_dropped, chair.is_news = PERSON, 0, False, False
            self._say(NOBODY, chair.name + " is back")
        if report.text and report.said != chair.said and since(chair.spoke_at) >= LINE_GAP_MS:
            chair.said, chair.spoke_at = report.said, now()
            self._say(seat, report.text)
        if report.ballot and report.ballot == self.ballot_for(seat):
            chair.agrees, self.has_changed = bool(report.agrees), True

    def _say(self, seat: int, text: str) -> None:
        self.lines = self.lines[1:] + [(seat, text)]
        self.lines_said = (self.lines_said + 1) % _NUMBERS
        self.has_changed = True

    def remove(self, seat: int, refusal: int, news: str) -> None:
        chair = self.chairs[seat]
        self.gone = self.gone[1 - _GONE_KEPT :] + [(chair.token, refusal)]
        self._say(NOBODY, chair.name + news)
        is_booted = refusal == messages.VOTED_OFF
        chair.kind, chair.token, chair.is_news = BOOTED if is_booted else LEFT, b"", not is_booted
        chair.minutes, chair.has_dropped = 0, False
        if seat == self.accused:
            self.accused = HOST
        if not self.in_game or (is_booted and not self.rated):
            chair.give_to_computer(chair.level)

    def take_over(self, seat: int) -> None:
        """A computer player finishes the game for one who is away or has left."""
        chair, rating = self.chairs[seat], self.chairs[seat].rating
        if chair.kind == AWAY:
            self.remove(seat, messages.REPLACED, " has left")
        chair.give_to_computer(chair.level)
        if self.rated:
            chair.rating = rating
        self.has_changed = True

    def end_game(self) -> None:
        self.in_game, self.accused = False, HOST
        for chair in self.chairs:
            if chair.kind not in (PERSON, AWAY):
                chair.give_to_computer(chair.level)

    def set_level(self, seat: int, level: int) -> None:
        if self.chairs[seat].kind == COMPUTER and not self.in_game:
            self.chairs[seat].give_to_computer(level)
            self.has_changed = True

    def raise_absence(self, seat: int) -> None:
        """Put the choice to the host again."""
        self.chairs[seat].is_news = self.chairs[seat].kind not in (PERSON, COMPUTER)

    def boot(self, seat: int) -> None:
        """During a game it takes a vote."""
        if not self.in_game:
            self.remove(seat, messages.VOTED_OFF, " was removed")
            return
        self.accused, self.ballot, self._voting_since = seat, self.ballot % (_NUMBERS - 1) + 1, now()
        for chair in self.chairs:
            chair.agrees = None
        self.chairs[HOST].agrees, self.has_changed = True, True

    def ballot_for(self, seat: int) -> int:
        """The number of the vote that this seat has yet to answer, or 0."""
        return self.ballot if self.accused not in (HOST, seat) and self.chairs[seat].agrees is None else 0

    def keep_time(self) -> None:
        for seat in range(HOST + 1, SEATS):
            chair = self.chairs[seat]
            if chair.kind == PERSON and since(chair.heard_at) > PATIENCE_MS:
                chair.kind, chair.has_dropped, chair.is_news = AWAY, True, self.in_game
                self._say(NOBODY, chair.name + " has lost the link")
            if chair.kind == AWAY:
                minutes = messages.GRACE_MINUTES - since(chair.heard_at) // messages.MINUTE_MS
                if minutes <= 0:
                    self.remove(seat, messages.TIMED_OUT, " did not come back")
                elif minutes != chair.minutes:
                    chair.minutes, self.has_changed = minutes, True
        if self.accused != HOST:
            self._count_votes()

    def _count_votes(self) -> None:
        votes = [self.chairs[seat].agrees for seat in self.seats_of(PERSON) if seat != self.accused]
        if 2 * votes.count(True) > len(votes):
            self.remove(self.accused, messages.VOTED_OFF, " is voted off")
        elif 2 * votes.count(False) >= len(votes) or since(self._voting_since) > VOTE_MS:
            self._say(NOBODY, self.chairs[self.accused].name + " stays: the vote failed")
            self.accused = HOST

    def pack(self) -> bytes:
        """For the host's save."""
        parts = [bytes((self.rated, self.in_game, len(self.gone)))]
        parts += [chair.pack() + struct.pack("8s", chair.token) for chair in self.chairs]
        return b"".join(parts + [struct.pack(_GONE, *each) for each in self.gone])

    def read(self, data: bytes, at: int) -> int:
        """Take up what `pack` gave, with every guest away. Gives where it ends."""
        self.rated, self.in_game, gone = messages.unpack("3B", data, at)
        at += 3
        for seat, chair in enumerate(self.chairs):
            chair.read(data, at)
            at += messages.CHAIR_SIZE + messages.TOKEN_SIZE
            if seat != HOST and chair.kind in (PERSON, AWAY):
                chair.kind, chair.token = AWAY, data[at - messages.TOKEN_SIZE : at]
        self.gone = [messages.unpack(_GONE, data, at + _GONE_SIZE * index) for index in range(gone)]
        return int(at + _GONE_SIZE * gone)
