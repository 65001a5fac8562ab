"""Turning the content of an older release's file into today's. Loaded only when there is one."""

import struct

# As version 2 has them.
_CLASSIC, _NO_CLAIM, _UNKNOWN = 1, 52, -32768
_GAME_1_HEAD_SIZE, _SHEET_HEAD_SIZE, _SHEET_1_ROW_SIZE = 5, 8, 8
_TALLY_3_SIZE, _TALLY_SIZE = 60, 64  # the second as version 4 has it
_TICKET_PARTNERS_AT = 20
_ROW_SIZE, _MISTAKES_AT = 12, 10


def to_todays(name: str, version: int, content: bytes) -> bytes:
    """All that came after version 1 of a game, a sheet or a ticket is zero or unknown in an older one."""
    if name == "ticket":
        return _with_zeros(content, _TICKET_PARTNERS_AT, 1)
    if version == 1:
        content = _from_version_1(name, content)
    if name.endswith("sheet"):
        tallied = {3: _TALLY_3_SIZE, 4: _TALLY_SIZE}.get(version, 0)
        sheet = bytearray(_with_zeros(content, _SHEET_HEAD_SIZE + tallied, _TALLY_SIZE - tallied))
        # Where the mistakes are counted, up to version 4 had a sum of points.
        for at in range(_SHEET_HEAD_SIZE + _TALLY_SIZE, len(sheet) - _ROW_SIZE + 1, _ROW_SIZE):
            struct.pack_into("<h", sheet, at + _MISTAKES_AT, _UNKNOWN)
        return bytes(sheet)
    return content


def _with_zeros(content: bytes, at: int, count: int) -> bytes:
    return content[:at] + bytes(count) + content[at:]


def _from_version_1(name: str, content: bytes) -> bytes:
    """Version 1 had only `classic` and no coach."""
    if name.endswith("game"):
        added = struct.pack("<4Bh", _CLASSIC, _CLASSIC, _CLASSIC, _NO_CLAIM, _UNKNOWN)
        return content[:_GAME_1_HEAD_SIZE] + added + content[_GAME_1_HEAD_SIZE:]
    if name.endswith("sheet"):
        added = struct.pack("<2h", _UNKNOWN, _UNKNOWN)
        starts = range(_SHEET_HEAD_SIZE, len(content), _SHEET_1_ROW_SIZE)
        return content[:_SHEET_HEAD_SIZE] + b"".join(
            content[at : at + _SHEET_1_ROW_SIZE] + added for at in starts
        )
    return content
