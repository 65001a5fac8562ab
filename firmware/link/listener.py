"""The host's connections: letting them in, reading their reports, and dropping those that misbehave."""

from firmware.link.messages import BEAT, LARGEST_TO_HOST, RATE_TO_HOST, REFUSAL, VERSION, Report
from lib.frames import CLOSED, GARBAGE, Channel, LinkError
from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device.transports import Transport
    from lib.frames import Stream

MOST_CONNECTIONS = 4  # and one on its way in is all that a Pico W can hold

_ACCEPT_EVERY_MS = 100
_BEAT = bytes((BEAT,))


class Connection:
    """It is sent one frame for each report and one for each new state, so a silent one costs nothing."""

    def __init__(self, stream: "Stream") -> None:
        self.channel = Channel(stream, VERSION, LARGEST_TO_HOST, RATE_TO_HOST)
        self.report: Report | None = None  # the latest
        self.is_owed = False  # an answer to that report
        self.is_seated = False
        self.refused: tuple[bytes, int] | None = None  # a token, and why. A cable stays connected.
        self._payload = b""
        self._sent = 0  # the checksum of the last state

    def take(self, payload: bytes) -> None:
        if payload != self._payload:  # most are only a heartbeat
            self.report, self._payload = Report.unpack(payload), payload
        self.is_owed = True

    def is_up_to_date(self, checksum: int) -> bool:
        return self.report is not None and self.report.seen == checksum

    def answer(self, payload: bytes) -> None:
        if self.is_owed:
            self.channel.send(payload)
            self.is_owed = False

    def offer(self, state: bytes, checksum: int) -> None:
        if self.is_up_to_date(checksum):
            self._sent = checksum
            self.answer(_BEAT)
        elif self.is_owed or (self.report and self.report.seen == self._sent):
            self.channel.send(state)
            self._sent, self.is_owed = checksum, False


class Listener:
    def __init__(self, transport: "Transport") -> None:
        self._transport = transport
        self.connections: list[Connection] = []
        self.notice = b""  # for those who look for a table
        self.is_stuck = False  # the address cannot be had
        self._accepted_at = now()

    def serve(self) -> bool:
        """Read at most one report from each connection, and say if there was any."""
        if since(self._accepted_at) >= _ACCEPT_EVERY_MS:
            self._accepted_at = now()
            self._accept()
        heard = False
        for connection in self.connections:
            try:
                if payload := connection.channel.receive():
                    connection.take(payload)
                    heard = True
            except LinkError as error:
                self._drop(connection, error.args[0])
            except ValueError:
                self._drop(connection, GARBAGE)
        return heard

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
            # The oldest with no seat is dropped, so that those cannot keep a guest from coming back.
            self._drop(
                next(connection for connection in self.connections if not connection.is_seated), CLOSED
            )

    def _drop(self, connection: Connection, reason: int) -> None:
        connection.channel.close(bytes((REFUSAL, reason)))
        self.connections = [other for other in self.connections if other is not connection]

    def shut(self) -> None:
        for connection in self.connections:
            connection.channel.close()
        self._transport.shut()
