"""Stands for `socket` on the emulated Pico: guests that live on it, and speak as docs/protocol.md says.

GUESTS, their tokens, is set before this.
"""

import binascii
import errno
import struct
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    GUESTS: list[bytes]

AF_INET = SOCK_DGRAM = SOL_SOCKET = SO_REUSEADDR = IPPROTO_TCP = TCP_NODELAY = 0
SOCK_STREAM = STATE = 1
NOTHING, PASS, PLAY, READY = range(4)
SCORED, PASSING = 0, 1
HEARTBEAT_MS = 300
RANKS, QUEEN_OF_SPADES, FIRST_HEART = 13, 36, 39
# In a frame, and in a state.
HEARD_AT, PAYLOAD_AT, CHECK_SIZE = 3, 9, 4
AWAITED_AT, SEAT_SIZE, HAND_AT, PLAYS_AT = 24, 15, 170, 214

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
        self.seen = self.number = self.heard = 0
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
        self.heard = frame[HEARD_AT]
        if frame[PAYLOAD_AT] == STATE:
            self.state = frame[PAYLOAD_AT:-CHECK_SIZE]
        return len(frame)

    def readinto(self, buffer: bytearray) -> int | None:
        if time.ticks_diff(time.ticks_ms(), self.reported_at) < HEARTBEAT_MS:
            return None
        if self.state:
            self.seen, self.action = int(binascii.crc32(self.state)) & 0x3FFFFFFF, action_for(self.state)
            self.state = b""
        self.reported_at, self.number = time.ticks_ms(), (self.number + 1) % 256
        who = (0, self.token, self.seen, b"Guest", 0, 1200)
        chat = (0, 0, self.number // 32, b"A line of chat at its full length")
        payload = struct.pack("<B8sI8sBHBHB3sBBB32s", *(who + self.action + chat))
        head = struct.pack("<2sBBBH", b"\xa5H", 1, self.number, self.heard, len(payload))
        frame = head + check(head)[:2] + payload
        frame += check(frame)
        buffer[: len(frame)] = frame
        return len(frame)
