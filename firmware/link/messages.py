"""What a guest and its host tell each other. docs/protocol.md has the layouts.

Each message has its sender's whole state, so a lost or repeated one does no harm. Whatever unpacks
one raises ValueError unless it is well formed.
"""

import binascii
import struct

from firmware.store.settings import AVATARS
from hearts_core import cards
from hearts_core.cards import PASS_SIZE
from hearts_core.players import LEVELS
from lib.fields import require, text_of, unpack
from lib.frames import SILENT
from lib.real_time import since

VERSION = 2
LARGEST_TO_HOST, LARGEST_TO_GUEST = 96, 512
RATE_TO_HOST, RATE_TO_GUEST = 50, 100  # frames a second. A report may get an answer, and then news.
NUMBERS = 256  # lines of chat and votes are counted in a byte
NAME_SIZE, TEXT_SIZE = 8, 32
HOST = 0  # its seat

# A message's first byte.
REPORT, STATE, BEAT, WAIT, REFUSAL = range(5)
# The reasons in a refusal. Those of lib.frames come before them, and end only a connection.
FOUL, FULL, TURNED_AWAY, REMOVED, REPLACED, TIMED_OUT, QUIT, ENDED = range(SILENT + 1, SILENT + 9)
NO_ANSWER, OLDER_HOST, NEWER_HOST = range(ENDED + 1, ENDED + 4)  # which are never sent
# What a guest wants to do.
NOTHING, PASS, PLAY, READY, LEAVE = range(5)
# Who is in a seat. One who is AWAY may come back. The last two are open to a newcomer.
COMPUTER, PERSON, AWAY, LEFT, VOTED_OUT = range(5)

_REPORT = "<B8sI8sBHBHB3sBBB32s"
_SEAT_INFO = "<BB8sBHBB"
SEAT_INFO_SIZE = 15
_GRACE_MINUTES, _MINUTE_MS = 10, 60_000
_SMALL_INTEGER = (1 << 30) - 1


def checksum(state: bytes) -> int:
    """By which a guest says which state it has."""
    return int(binascii.crc32(state)) & _SMALL_INTEGER


def minutes_left(heard_at: int) -> int:
    """For one who was last heard then to come back, rounded up."""
    return _GRACE_MINUTES - since(heard_at) // _MINUTE_MS


class Report:
    """A guest's message. `deal` and `at` say when its action was chosen: `at` counts the cards played."""

    def __init__(self, token: bytes, name: str, avatar: int, rating: int) -> None:
        self.token = token
        self.name = name
        self.avatar = avatar
        self.rating = rating
        self.seen = 0  # the checksum of the state that it has
        self.action, self.deal, self.at, self.cards = NOTHING, 0, 0, bytes(PASS_SIZE)
        self.ballot, self.agrees = 0, False
        self.said, self.text = 0, ""  # the number of its latest line of chat, and that line until it is heard
        self.is_fresh = True  # it has changed since it was last sent

    def pack(self) -> bytes:
        who = (self.token, self.seen, self.name.encode(), self.avatar, self.rating)
        action = (self.action, self.deal, self.at, self.cards)
        more = (self.ballot, self.agrees, self.said, self.text.encode())
        return struct.pack(_REPORT, REPORT, *(who + action + more))

    @staticmethod
    def unpack(payload: bytes) -> "Report":
        kind, token, seen, name, avatar, rating, *rest = unpack(_REPORT, payload)
        report = Report(token, text_of(name), avatar, rating)
        (
            report.action,
            report.deal,
            report.at,
            report.cards,
            report.ballot,
            report.agrees,
            report.said,
            text,
        ) = rest
        report.seen, report.text = seen, text_of(text)
        require(kind == REPORT and avatar < len(AVATARS) and report.action <= LEAVE)
        require(max(report.cards) < cards.DECK_SIZE)
        return report


class SeatInfo:
    """What everyone knows of a seat. `level` is of the computer player that has it, or would take it."""

    def __init__(self, level: int) -> None:
        self.kind, self.level = COMPUTER, level
        self.name, self.avatar, self.rating = "", 0, 0
        self.is_awaited = False  # for its pass or its card, or to go on from the scores
        self.minutes = 0  # that one who is away has left

    def pack(self) -> bytes:
        who = (self.kind, self.level, self.name.encode(), self.avatar, self.rating)
        return struct.pack(_SEAT_INFO, *(who + (self.is_awaited, self.minutes)))

    def read(self, data: bytes, at: int) -> None:
        self.kind, self.level, name, self.avatar, self.rating, self.is_awaited, self.minutes = unpack(
            _SEAT_INFO, data, at
        )
        self.name = text_of(name)
        require(self.kind <= VOTED_OUT and self.level < len(LEVELS) and self.avatar < len(AVATARS))
