"""Whole messages over a stream of bytes that may lose, damage, repeat or split them. See docs/protocol.md."""

import binascii
import os
import struct

from lib.real_time import now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Stream(Protocol):
        """It never waits: None is no bytes yet. Reading 0 bytes is its end."""

        def readinto(self, buffer: bytearray) -> int | None: ...

        def write(self, data: bytes) -> int | None: ...

        def close(self) -> None: ...


# Why a channel cannot go on.
CLOSED, GARBAGE, OVERSIZED, OTHER_VERSION, TOO_FAST, TOO_SLOW, SILENT = range(7)

PATIENCE_MS = 5000
MOST_NOISE = 2048  # bytes between two good frames

_MARK = b"\xa5H"
# The mark, the version, two bytes that are not read, and the payload's length: the same in every version.
_HEAD = "<2sBHH"
# The head has a check of its own, so that noise is not taken for another version, or waited for.
_HEAD_CHECK, _HEAD_SIZE, _CHECK_SIZE = 7, 9, 4
# After the head come the frame's stamp and that of the last frame heard. Stamps are random, so that a peer
# cannot claim to have heard what it has not read.
_STAMP_SIZE = 4
_ECHO_AT, _PAYLOAD_AT = 13, 17
# A Pico W has few buffers for all its connections, and a write waits for seconds once a peer that does not
# read has taken them. So with this many frames unheard, only one more goes each second, up to the limit,
_WINDOW, _MOST_UNHEARD = 4, 9
# and past this many bytes unheard, frames go empty.
_MOST_UNHEARD_BYTES = 1024
# A peer that sends faster than it is read would take those buffers too.
_MOST_FULL_READS = 12
_SECOND_MS = 1000

_scratch = bytearray(256)


class LinkError(Exception):
    """Its argument is one of the reasons above. After OTHER_VERSION comes that version."""


def _check(data: bytes) -> bytes:
    return struct.pack("<I", binascii.crc32(data))


def frame(version: int, stamp: bytes, echo: bytes, payload: bytes) -> bytes:
    head = struct.pack(_HEAD, _MARK, version, 0, len(payload))
    body = head + _check(head)[: _HEAD_SIZE - _HEAD_CHECK] + stamp + echo + payload
    return body + _check(body)


class Channel:
    """It holds one frame on its way out, and one on its way in of at most `largest` bytes."""

    def __init__(self, stream: "Stream", version: int, largest: int, most_a_second: int) -> None:
        self._stream = stream
        self._version = version
        self._largest = largest
        self._most_a_second = most_a_second
        self._unread = self._unsent = b""
        self._unheard: list[tuple[bytes, int]] = []  # each such frame's stamp and size
        self._echo = bytes(_STAMP_SIZE)
        self._noise = self._frames = self._full_reads = 0
        self._has_ended = False
        self._heard_at = self._sent_at = self._second_began = now()

    def is_busy(self) -> bool:
        return bool(self._unsent) or (len(self._unheard) >= _WINDOW and since(self._sent_at) < _SECOND_MS)

    def send(self, payload: bytes) -> None:
        """While the channel is busy the payload is lost, as it could be on the way."""
        if self.is_busy():
            return
        stamp, self._sent_at = os.urandom(_STAMP_SIZE), now()
        if self._unheard and len(payload) + sum(size for _, size in self._unheard) > _MOST_UNHEARD_BYTES:
            payload = b""
        self._unsent = frame(self._version, stamp, self._echo, payload)
        self._unheard.append((stamp, len(self._unsent)))
        self._flush()

    def receive(self) -> bytes | None:
        """The next payload, if it has all come, even if it is a repeat. Call it often. Raises LinkError."""
        payload = self._take() or (self._take() if self._read() else None)
        if payload is None and since(self._heard_at) > PATIENCE_MS:
            raise LinkError(SILENT)
        if self._unsent:
            self._flush()
            if self._unsent and since(self._sent_at) > PATIENCE_MS:
                raise LinkError(TOO_SLOW)
        return payload

    def close(self, last_words: bytes = b"") -> None:
        if last_words:
            self._unheard = []
            self.send(last_words)
        self._has_ended = True
        self._stream.close()

    def _flush(self) -> None:
        # In MicroPython 1.28, a write to a socket that has reported a reset follows a null pointer.
        try:
            if not self._has_ended:
                self._unsent = self._unsent[self._stream.write(self._unsent) or 0 :]
        except OSError:
            self._has_ended = True  # reading will say so, after any last words

    def _read(self) -> bool:
        try:
            count = self._stream.readinto(_scratch)
        except OSError:
            count = 0
        if count == 0:
            self._has_ended = True
            raise LinkError(CLOSED)
        self._full_reads = self._full_reads + 1 if count == len(_scratch) else 0
        if self._full_reads > _MOST_FULL_READS:
            raise LinkError(TOO_FAST)
        if count:
            self._unread += bytes(memoryview(_scratch)[:count])
        return bool(count)

    def _take(self) -> bytes | None:
        while len(unread := self._unread) >= _HEAD_SIZE:
            if not unread.startswith(_MARK) or not _check(unread[:_HEAD_CHECK]).startswith(
                unread[_HEAD_CHECK:_HEAD_SIZE]
            ):
                self._skip_noise()
                continue
            _, version, _, length = struct.unpack_from(_HEAD, unread)
            if version != self._version:
                raise LinkError(OTHER_VERSION, version)
            if length > self._largest:
                raise LinkError(OVERSIZED)
            end = _PAYLOAD_AT + length
            if len(unread) < end + _CHECK_SIZE:
                break
            if _check(unread[:end]) != unread[end : end + _CHECK_SIZE]:
                self._skip_noise()
                continue
            self._unread = unread[end + _CHECK_SIZE :]
            self._note_heard(unread[_HEAD_SIZE:_ECHO_AT], unread[_ECHO_AT:_PAYLOAD_AT])
            if length:
                return unread[_PAYLOAD_AT:end]
        return None

    def _skip_noise(self) -> None:
        """As far as the next byte that could start a frame."""
        count = self._unread.find(_MARK[:1], 1)
        count = len(self._unread) if count < 0 else count
        self._unread = self._unread[count:]
        self._noise += count
        if self._noise > MOST_NOISE:
            raise LinkError(GARBAGE)

    def _note_heard(self, stamp: bytes, echo: bytes) -> None:
        if since(self._second_began) >= _SECOND_MS:
            self._second_began, self._frames = now(), 0
        self._frames += 1
        if self._frames > self._most_a_second:
            raise LinkError(TOO_FAST)
        self._noise, self._echo, self._heard_at = 0, stamp, now()
        for at, (sent, _) in enumerate(self._unheard):
            if sent == echo:
                self._unheard = self._unheard[at + 1 :]
                break
        if len(self._unheard) >= _MOST_UNHEARD:
            raise LinkError(TOO_SLOW)
