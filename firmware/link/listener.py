"""The host's connections: letting them in, reading their reports, and dropping those that misbehave."""

from firmware.link.messages import BEAT, LARGEST_TO_HOST, RATE_TO_HOST, VERSION, Report
from lib.fields import require
from lib.frames import CLOSED, GARBAGE, PATIENCE_MS, SILENT, Channel, LinkError
from lib.private_channel import KeyAgreement, PrivateChannel
from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.device.transports import Transport
    from lib.frames import Stream

MOST_CONNECTIONS = 4  # and one on its way in is all that a Pico W can hold

_STRANGERS_EVERY_MS = 100  # between two looks at the connections with no seat, and for a new one
_BEAT = bytes((BEAT,))
# Those with no seat get a quarter of the host's time. Enough can be saved up for three guests to come back.
_STRANGERS_SHARE, _MOST_SAVED_MS = 4, 10_000


class Connection:
    """It is sent one frame for each report and one for each new state, so a silent one costs nothing."""

    def __init__(self, stream: "Stream") -> None:
        self.keys = KeyAgreement(True)
        self.channel = PrivateChannel(Channel(stream, VERSION, LARGEST_TO_HOST, RATE_TO_HOST), self.keys)
        self.worked_at: int | None = None  # when a step of its key agreement was last taken
        self.report: Report | None = None  # the latest
        self.is_owed = False  # an answer to that report
        self.is_seated = False
        self.sends = 0
        self.refused: tuple[bytes, int] | None = None  # a token, and why. A cable stays connected.
        self._payload = b""
        self._sent = 0  # the checksum of the last state

    def listen(self) -> bool:
        """Says whether a report came. Raises LinkError, or ValueError."""
        if not (payload := self.channel.receive()):
            if not self.report and self.worked_at is not None and since(self.worked_at) > PATIENCE_MS:
                raise LinkError(SILENT)
            return False
        if payload != self._payload:  # most are only a heartbeat
            report = Report.unpack(payload)
            require(not self.report or report.token == self.report.token)
            self.report, self._payload = report, payload
        self.is_owed = True
        return True

    def is_being_let_in(self) -> bool:
        return self.worked_at is not None and not self.report

    def is_up_to_date(self, checksum: int) -> bool:
        return self.report is not None and self.report.seen == checksum

    def answer(self, payload: bytes) -> None:
        if self.is_owed:
            self._send(payload)

    def offer(self, state: bytes, checksum: int) -> None:
        if self.is_up_to_date(checksum):
            self._sent = checksum
            self.answer(_BEAT)
        elif self.is_owed or (self.report and self.report.seen == self._sent):
            self._send(state)
            self._sent = checksum

    def _send(self, payload: bytes) -> None:
        self.channel.send(payload)
        self.sends += 1
        self.is_owed = False


class Listener:
    def __init__(self, transport: "Transport") -> None:
        self._transport = transport
        self.connections: list[Connection] = []
        self.notice = b""  # for those who look for a table
        self.is_stuck = False  # the address cannot be had
        self._accepted_at = now()
        # The time that strangers have taken, times _STRANGERS_SHARE, less that which has passed.
        self._debt_ms, self._debt_at = 0, now()

    def _has_time_for_strangers(self) -> bool:
        at = now()
        self._debt_ms, self._debt_at = max(0, self._debt_ms - since(self._debt_at)), at
        return self._debt_ms <= _STRANGERS_SHARE * _MOST_SAVED_MS

    def serve(self) -> "Generator[None, None, bool]":
        """Read at most one report from each connection, and say if there was any.

        It yields after each report of a guest that has a seat.
        """
        heard = False
        for connection in self.connections:
            if connection.is_seated and self._listen(connection):
                heard = True
                yield
        if since(self._accepted_at) >= _STRANGERS_EVERY_MS and self._has_time_for_strangers():
            self._accepted_at = began = now()
            self._accept()
            for connection in self.connections:
                heard = (not connection.is_seated and self._listen(connection)) or heard
            self._debt_ms += _STRANGERS_SHARE * since(began)
        return heard

    def think(self) -> bool:
        """A step of the oldest key agreement that has one to take."""
        for connection in self.connections:
            if not connection.report and self._has_time_for_strangers():
                began = now()
                if connection.keys.work():
                    connection.worked_at = began
                    self._debt_ms += _STRANGERS_SHARE * since(began)
                    return True
        return False

    def _listen(self, connection: Connection) -> bool:
        try:
            return connection.listen()
        except LinkError as error:
            self._drop(connection, error.args[0])
        except ValueError:
            self._drop(connection, GARBAGE)
        return False

    def _accept(self) -> None:
        try:
            stream = self._transport.accept(self.notice)
        except OSError:
            self.is_stuck = True
            return
        self.is_stuck = False
        if stream:
            self.connections = self.connections + [Connection(stream)]
        if len(self.connections) > MOST_CONNECTIONS:
            # The oldest with no seat is dropped, so that those cannot keep a guest from coming back. But not
            # during its key agreement, or a crowd would let none finish.
            unseated = (each for each in self.connections if not (each.is_seated or each.is_being_let_in()))
            self._drop(next(unseated), CLOSED)

    def drop_others(self, newest: Connection, token: bytes) -> None:
        """A seat has one connection, or its guest could take up all that there are."""
        for connection in self.connections:
            if connection is not newest and connection.report and connection.report.token == token:
                self._drop(connection, CLOSED)

    def _drop(self, connection: Connection, reason: int) -> None:
        connection.channel.close(reason)
        self.connections = [other for other in self.connections if other is not connection]

    def shut(self) -> None:
        for connection in self.connections:
            connection.channel.close()
        self._transport.shut()
