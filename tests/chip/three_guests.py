"""Stands for `socket` on the emulated Pico: guests that live on it, and report as docs/protocol.md says.

To stay small they peek at the host's game for a legal card. GUESTS, their tokens, is set before this.
"""

import binascii
import errno
import struct
import sys
import time

AF_INET = SOCK_DGRAM = SOL_SOCKET = SO_REUSEADDR = IPPROTO_TCP = TCP_NODELAY = 0
SOCK_STREAM = STATE = 1
NOTHING, PASS, PLAY, READY = range(4)
BETWEEN_HANDS, PASSING = 0, 1
HEARTBEAT_MS = 300

dealers = []
callers = []


def getaddrinfo(*_):
    return [[None]]


def check(data):
    return struct.pack("<I", binascii.crc32(data))


class socket:  # noqa: N801
    def __init__(self, *_):
        self.seat = self.seen = self.number = self.heard = 0
        self.reported_at = time.ticks_ms()

    def setblocking(self, *_):
        pass

    setsockopt = bind = close = setblocking

    def listen(self, _):
        dealer = sys.modules["firmware.link.dealer"].Dealer
        pack = dealer.pack

        def note_and_pack(self):
            dealers[:] = [self]
            return pack(self)

        dealer.pack = note_and_pack

    def recvfrom(self, _):
        raise OSError(errno.EAGAIN)

    def accept(self):
        if len(callers) == len(GUESTS):  # noqa: F821
            raise OSError(errno.EAGAIN)
        callers.append(socket())
        callers[-1].seat = len(callers)
        return callers[-1], None

    def write(self, frame):
        self.heard = frame[3]
        if frame[9] == STATE:
            self.seen = binascii.crc32(frame[9:-4]) & 0x3FFFFFFF
        return len(frame)

    def wish(self):
        if not dealers:
            return NOTHING, 0, 0, b""
        game = dealers[0].game
        if game.phase == PASSING:
            wish, cards = PASS, [card for card in range(52) if game.holds(self.seat, card)]
        elif game.turn == self.seat:
            wish, cards = (
                PLAY,
                [card for card in range(52) if game.holds(self.seat, card) and game.can_play(card)],
            )
        else:
            wish, cards = READY if game.phase == BETWEEN_HANDS else NOTHING, []
        return wish, dealers[0].deal, game.table.count, bytes(cards)

    def readinto(self, buffer):
        if time.ticks_diff(time.ticks_ms(), self.reported_at) < HEARTBEAT_MS:
            return None
        self.reported_at, self.number = time.ticks_ms(), (self.number + 1) % 256
        who = (0, GUESTS[self.seat - 1], self.seen, b"Guest", 0, 1200)  # noqa: F821
        talk = (0, 0, self.number // 32, b"A line of chat at its full length")
        payload = struct.pack("<B8sI8sBHBHB3sBBB32s", *(who + self.wish() + talk))
        head = struct.pack("<2sBBBH", b"\xa5H", 1, self.number, self.heard, len(payload))
        frame = head + check(head)[:2] + payload
        frame += check(frame)
        buffer[: len(frame)] = frame
        return len(frame)
