"""Turning the content of an older release's file into today's. Loaded only when there is one."""

import struct

# As version 2 has them.
_CLASSIC, _NO_CLAIM, _UNKNOWN = 1, 52, -32768
_GAME_1_HEAD_SIZE, _SHEET_HEAD_SIZE, _SHEET_1_ROW_SIZE = 5, 8, 8
_TALLY_SIZE = 60  # as version 3 has it


def to_todays(name: str, version: int, content: bytes) -> bytes:
    """But for the sheet, version 3 added only what version 2 leaves out or at zero."""
    if version == 1:
        content = _from_version_1(name, content)
    if name.endswith("sheet"):
        content = content[:_SHEET_HEAD_SIZE] + bytes(_TALLY_SIZE) + content[_SHEET_HEAD_SIZE:]
    return content


def _from_version_1(name: str, content: bytes) -> bytes:
    """Version 1 had only `classic` and no coach. The JSON files need only their defaults."""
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
