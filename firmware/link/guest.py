"""A guest's end of a table: it connects to the host, sends its `report`, and keeps the latest `state`."""

from firmware.link import messages
from firmware.link.messages import LEAVE, Report
from firmware.link.referee import Referee
from firmware.link.state import State
from lib.fields import require, unpack
from lib.frames import GARBAGE, OTHER_VERSION, Channel, LinkError
from lib.private_channel import KeyAgreement, PrivateChannel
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
        self.other_version: int | None = None  # OLDER_HOST or NEWER_HOST, until one of this version answers
        self._transport = transport
        self._keys = KeyAgreement(False)
        self._channel: PrivateChannel | None = None
        self._referee = Referee()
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
        if not self._keys.work():
            return False
        if self._keys.cipher:
            self.report.is_fresh = True
        return True

    def serve(self) -> bool:
        """Says whether a new state came."""
        if self.ending is not None:
            return False
        earlier = self.state
        try:
            if self._channel:
                self._exchange(self._channel)
            elif self._keys.public_key and since(self._sent_at) >= _REDIAL_MS:
                self._dial()
        except LinkError as error:
            self._hang_up()
            if error.args[0] == OTHER_VERSION:
                self._meet_version(error.args[1])
        except OSError:
            self._hang_up()
        if self.is_leaving() and since(self._left_at) > _LEAVING_MS:
            self.ending = messages.QUIT
        elif self.minutes_left() <= 0 or (not self.has_seat and since(self._heard_at) > FIRST_PATIENCE_MS):
            self.ending = self.other_version or messages.NO_ANSWER
        return self.state is not earlier

    def _dial(self) -> None:
        self._sent_at, self.report.is_fresh = now(), True
        if stream := self._transport.dial():
            channel = Channel(stream, messages.VERSION, messages.LARGEST_TO_GUEST, messages.RATE_TO_GUEST)
            self._channel = PrivateChannel(channel, self._keys)

    def _meet_version(self, version: int) -> None:
        """One who has a seat keeps it, so that the game can go on once the older device is upgraded."""
        self.other_version = messages.OLDER_HOST if version < messages.VERSION else messages.NEWER_HOST
        if not self.has_seat:
            self.ending = self.other_version

    def _exchange(self, channel: PrivateChannel) -> None:
        report = self.report
        if payload := channel.receive():
            try:
                self._take(payload)
            except ValueError:  # it was sealed, so it is the host's own word and no fault of the connection
                self.ending = GARBAGE
        if (
            since(self._sent_at) >= (LEAST_GAP_MS if report.is_fresh else HEARTBEAT_MS)
            and self.ending is None
        ):
            self._sent_at, report.is_fresh = now(), channel.is_busy()
            channel.send(report.pack())

    def _take(self, payload: bytes) -> None:
        kind = payload[0]
        if kind == messages.REFUSAL:
            _, reason = unpack("2B", payload)
            require(messages.FOUL <= reason <= messages.ENDED)
            self._hang_up()
            self.ending = reason
            return
        if kind == messages.STATE:
            state = State(payload)
            self._referee.check(state, self.state)
            self.state, self.has_seat, self.is_asking = state, True, False
            self.report.seen, self.report.is_fresh = messages.checksum(payload), True
        elif kind == messages.WAIT:
            self.state, self.has_seat, self.is_asking, self.report.seen = None, False, True, 0
            self.is_rated = bool(unpack("2B", payload)[1])
        else:
            require(kind == messages.BEAT)
        self._heard_at, self.other_version = now(), None

    def _hang_up(self) -> None:
        """Unless the table has ended, it then connects again."""
        if self._channel:
            self._channel.close()
        self._channel = None
        if self._keys.peer_key:
            self._keys = KeyAgreement(False)

    def leave(self) -> None:
        if not self.is_leaving():
            self.report.action, self.report.is_fresh, self._left_at = LEAVE, True, now()
        if not self._channel and self.ending is None:
            self.ending = messages.QUIT

    def shut(self) -> None:
        self._hang_up()
        self._transport.shut()
