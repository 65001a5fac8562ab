"""Stands for `socket` on the emulated Pico: guests that live on it, and speak as docs/protocol.md says.

GUESTS, their tokens, is set before this. Each has the base point for its key, so the shared secret is the
host's own public key, and the only key agreements that are timed are the host's. The probe sets `note_work`,
which is told when a guest began to make its report, since a real one does that on its own chip.
"""

import binascii
import errno
import struct
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.cipher import Cipher

    GUESTS: list[bytes]
    note_work: Callable[[Any], None]

AF_INET = SOCK_DGRAM = SOL_SOCKET = SO_REUSEADDR = IPPROTO_TCP = TCP_NODELAY = 0
SOCK_STREAM = 1
NOTHING, PASS, PLAY, READY = range(4)
SCORED, PASSING = 0, 1
HEARTBEAT_MS = 300
VERSION, KEY_SIZE = 2, 32
KEY = b"\x09" + bytes(KEY_SIZE - 1)
RANKS, QUEEN_OF_SPADES, FIRST_HEART = 13, 36, 39
# In a frame, and in a state.
STAMP_AT, STAMP_SIZE, PAYLOAD_AT, CHECK_SIZE = 9, 4, 17, 4
AWAITED_AT, SEAT_SIZE, HAND_AT, PLAYS_AT = 24, 15, 170, 218

accepted: "list[socket]" = []


def getaddrinfo(*_: object) -> list[list[None]]:
    return [[None]]


def check(data: bytes) -> bytes:
    return struct.pack("<I", binascii.crc32(data))


def action_for(state: bytes) -> tuple[int, int, int, bytes]:
    """It follows suit, and otherwise plays points last, which is always legal."""
    if len(state) <= HAND_AT or not state[AWAITED_AT + SEAT_SIZE * state[1]]:
        return NOTHING, 0, 0, b""
    _, deal, _, phase, _, _, count, *suits = struct.unpack_from("<IHH2BbB4h4H", state, HAND_AT)
    plays = list(state[PLAYS_AT : PLAYS_AT + count])
    held = [card for card in range(4 * RANKS) if suits[4 + card // RANKS] >> card % RANKS & 1]
    if phase in (SCORED, PASSING):
        return (READY, deal, count, b"") if phase == SCORED else (PASS, deal, count, bytes(held))
    led = plays[count - count % 4] // RANKS if count % 4 else -1
    ranked = [
        (card // RANKS != led, card >= FIRST_HEART, card == QUEEN_OF_SPADES, card)
        for card in held
        if card not in plays
    ]
    return PLAY, deal, count, bytes(min(ranked)[-1:])


class socket:  # noqa: N801
    def __init__(self, *_: object) -> None:
        self.token = self.state = b""
        self.action = (NOTHING, 0, 0, b"")
        self.seen = self.reports = 0
        self.echo = bytes(STAMP_SIZE)
        self.cipher: Cipher | None = None
        self.reported_at = time.ticks_ms()

    def setblocking(self, *_: object) -> None:
        pass

    setsockopt = bind = listen = close = setblocking

    def recvfrom(self, _: int) -> None:
        raise OSError(errno.EAGAIN)

    def accept(self) -> "tuple[socket, None]":
        if len(accepted) == len(GUESTS):
            raise OSError(errno.EAGAIN)
        accepted.append(socket())
        accepted[-1].token = GUESTS[len(accepted) - 1]
        return accepted[-1], None

    def write(self, frame: bytes) -> int:
        self.echo, kind = frame[STAMP_AT : STAMP_AT + STAMP_SIZE], frame[PAYLOAD_AT : PAYLOAD_AT + 1]
        if kind == b"S" and len(frame) > HAND_AT:  # only a state is so long
            self.state = frame[PAYLOAD_AT + 1 : -CHECK_SIZE]
        elif kind == b"A" and not self.cipher and (key := frame[PAYLOAD_AT + 1 + KEY_SIZE : -CHECK_SIZE]):
            self.cipher = sys.modules["lib.cipher"].Cipher(key, KEY + key, False)
        return len(frame)

    def report(self, cipher: "Cipher") -> bytes:
        if self.state and (state := cipher.unseal(self.state)):
            self.seen, self.action = int(binascii.crc32(state)) & 0x3FFFFFFF, action_for(state)
        self.state, self.reports = b"", (self.reports + 1) % 256
        who = (0, self.token, self.seen, b"Guest", 0, 1200)
        chat = (0, 0, self.reports // 32, b"A line of chat at its full length")
        return cipher.seal(struct.pack("<B8sI8sBHBHB3sBBB32s", *(who + self.action + chat)))

    def readinto(self, buffer: bytearray) -> int | None:
        if time.ticks_diff(time.ticks_ms(), self.reported_at) < HEARTBEAT_MS:
            return None
        self.reported_at, began = time.ticks_ms(), time.ticks_us()
        payload = b"S" + self.report(self.cipher) if self.cipher else b"H" + KEY
        head = struct.pack("<2sBHH", b"\xa5H", VERSION, 0, len(payload))
        frame = head + check(head)[:2] + bytes(STAMP_SIZE) + self.echo + payload
        frame += check(frame)
        buffer[: len(frame)] = frame
        note_work(began)
        return len(frame)
