"""A guest's end of a table: it connects to the host, sends its `report`, and keeps the latest `state`."""

from firmware.link import messages
from firmware.link.messages import LEAVE, Report
from firmware.link.state import State
from lib.fields import require, unpack
from lib.frames import OTHER_VERSION, SILENT, Channel, LinkError
from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device.transports import Transport

HEARTBEAT_MS = 300
LEAST_GAP_MS = 30  # between two reports, which keeps well within the host's limit
FIRST_PATIENCE_MS = 30_000  # with a table that has never answered

_REDIAL_MS = 250
_CUT_OFF_MS = 3000
_LEAVING_MS = 2000  # for the host to hear of it


class Guest:
    def __init__(self, transport: "Transport", report: Report, has_seat: bool) -> None:
        self.report = report
        self.state: State | None = None
        self.ending: int | None = None
        self.has_seat = has_seat
        self.is_asking = False  # the host has heard it, and has yet to let it in
        self.is_rated = False  # the game that it asks to join
        self._transport = transport
        self._channel: Channel | None = None
        self._heard_at = self._sent_at = self._left_at = now()

    def is_leaving(self) -> bool:
        return self.report.action == LEAVE

    def is_cut_off(self) -> bool:
        return self.is_leaving() or (self.ending is None and self.is_unanswered())

    def is_unanswered(self) -> bool:
        return since(self._heard_at) > _CUT_OFF_MS

    def minutes_left(self) -> int:
        return messages.minutes_left(self._heard_at)

    def think(self) -> bool:
        """The host does all of that."""
        return False

    def serve(self) -> bool:
        """Says whether a new state came."""
        if self.ending is not None:
            return False
        earlier = self.state
        try:
            if self._channel:
                self._exchange(self._channel)
            elif since(self._sent_at) >= _REDIAL_MS:
                self._sent_at, self.report.is_fresh = now(), True
                if stream := self._transport.dial():
                    self._channel = Channel(
                        stream, messages.VERSION, messages.LARGEST_TO_GUEST, messages.RATE_TO_GUEST
                    )
        except LinkError as error:
            self._hang_up(error.args[0])
        except (OSError, ValueError):
            self._hang_up(SILENT)
        if self.is_leaving() and since(self._left_at) > _LEAVING_MS:
            self.ending = messages.QUIT
        elif self.minutes_left() <= 0 or (not self.has_seat and since(self._heard_at) > FIRST_PATIENCE_MS):
            self.ending = messages.NO_ANSWER
        return self.state is not earlier

    def _exchange(self, channel: Channel) -> None:
        report = self.report
        if payload := channel.receive():
            self._take(payload)
        if since(self._sent_at) >= (LEAST_GAP_MS if report.is_fresh else HEARTBEAT_MS) and self._channel:
            self._sent_at, report.is_fresh = now(), channel.is_busy()
            channel.send(report.pack())

    def _take(self, payload: bytes) -> None:
        kind = payload[0]
        if kind == messages.REFUSAL:
            _, reason = unpack("2B", payload)
            require(reason <= messages.ENDED)
            self._hang_up(reason)
            return
        if kind == messages.STATE:
            self.state, self.has_seat, self.is_asking = State(payload), True, False
            self.report.seen, self.report.is_fresh = messages.checksum(payload), True
        elif kind == messages.WAIT:
            self.state, self.has_seat, self.is_asking, self.report.seen = None, False, True, 0
            _, self.is_rated = unpack("2B", payload)
        else:
            require(kind == messages.BEAT)
        self._heard_at = now()

    def _hang_up(self, reason: int) -> None:
        """After a fault of the connection it connects again."""
        if self._channel:
            self._channel.close()
        self._channel = None
        if reason > SILENT or reason == OTHER_VERSION:
            self.ending = reason

    def leave(self) -> None:
        if not self.is_leaving():
            self.report.action, self.report.is_fresh, self._left_at = LEAVE, True, now()
        if not self._channel and self.ending is None:
            self.ending = messages.QUIT

    def shut(self) -> None:
        self._hang_up(SILENT)
        self._transport.shut()
