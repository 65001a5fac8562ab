"""Writing the file that firmware/store/puzzles.py reads. docs/five-minutes.md has its format."""

import binascii
import struct
from collections.abc import Iterable

from pico_hearts.puzzles.finding import Puzzle

PATH = "firmware/puzzles.bin"
_HEAD, _ENTRY = "<IH", "<2H"


def _packed(puzzle: Puzzle) -> bytes:
    head = bytes((*puzzle.goal, puzzle.leader, puzzle.start, puzzle.end, len(puzzle.refutations)))
    return head + puzzle.plays + b"".join(bytes([len(line)]) + line for line in puzzle.refutations)


def pack(puzzles: Iterable[Puzzle]) -> bytes:
    ordered = sorted(puzzles)
    at = struct.calcsize(_HEAD) + len(ordered) * struct.calcsize(_ENTRY)
    index = body = b""
    for puzzle in ordered:
        index += struct.pack(_ENTRY, puzzle.rating, at + len(body))
        body += _packed(puzzle)
    return struct.pack(_HEAD, binascii.crc32(body) >> 2, len(ordered)) + index + body
