"""Fitting the game on a small flash. lib/quick_imports.py describes the file."""

import binascii
import struct
from collections.abc import Mapping

PATH = "firmware/modules.bin"
# A Pico W has 848 KB, and littlefs gives most modules a block of 4 KB, however short they are.
SMALL_FLASH_BYTES = 1024 * 1024

_FOLDERS = ("firmware/link/", "firmware/screens/", "firmware/table/")
_ENTRY = struct.Struct("<2I")


def archived(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files, but with the modules of the firmware's inner packages in one."""
    inner = {path: code for path, code in files.items() if path.startswith(_FOLDERS)}
    index, at = b"", _ENTRY.size * (len(inner) + 1)
    for path, code in inner.items():
        index += _ENTRY.pack(binascii.crc32(f"/{path}".encode()), at)
        at += len(code)
    others = {path: content for path, content in files.items() if path not in inner}
    return others | {PATH: index + bytes(_ENTRY.size) + b"".join(inner.values())}
