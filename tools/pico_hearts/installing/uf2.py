"""The UF2 format, as the RP2040's boot ROM takes it."""

import struct
from collections.abc import Mapping

FLASH_ADDRESS = 0x1000_0000
SECTOR_BYTES, PAGE_BYTES = 4096, 256
ERASED = b"\xff"

_LARGEST_FLASH_BYTES = 16 << 20
# Two marks, flags, address, length, this block's number, the count of blocks, family, data, a last mark.
_BLOCK = struct.Struct("<8I476sI")
_MARKS = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56
# Absolute, data, secure Arm, RISC-V and non-secure Arm.
_RP2350_FAMILIES = range(0xE48BFF57, 0xE48BFF5C)


class UnusableError(Exception):
    """What is wrong with a file, worded to follow its name."""


def decode(content: bytes) -> bytes:
    """What the file leaves on a blank flash, up to the last page that it writes."""
    if not content or len(content) % _BLOCK.size:
        raise UnusableError("is not a whole UF2 file")
    flash = bytearray()
    for first, second, _, address, length, _, count, family, data, last in _BLOCK.iter_unpack(content):
        offset = address - FLASH_ADDRESS
        if (first, second, last) != _MARKS:
            raise UnusableError("is not a UF2 file")
        if family in _RP2350_FAMILIES:
            raise UnusableError("is for an RP2350 board, such as the Pico 2 or Pico 2 W")
        if family != _RP2040:
            raise UnusableError("is not for the RP2040")
        if count != len(content) // _BLOCK.size:
            raise UnusableError("is not a whole UF2 file")
        if length != PAGE_BYTES or not 0 <= offset < _LARGEST_FLASH_BYTES:
            raise UnusableError("does not write pages of the flash")
        flash += ERASED * (offset - len(flash))
        flash[offset : offset + length] = data[:length]
    return bytes(flash)


def encode(regions: Mapping[int, bytes]) -> bytes:
    """A file that writes each region at its offset in the flash, which must be the start of a sector."""
    pages = []
    for offset, content in sorted(regions.items()):
        # Erratum RP2040-E14: after a sector that is only partly written, the boot ROM skips erases.
        whole = content + ERASED * (-len(content) % SECTOR_BYTES)
        pages += [(offset + at, whole[at : at + PAGE_BYTES]) for at in range(0, len(whole), PAGE_BYTES)]
    first, second, last = _MARKS
    return b"".join(
        _BLOCK.pack(
            first,
            second,
            _HAS_FAMILY,
            FLASH_ADDRESS + at,
            PAGE_BYTES,
            number,
            len(pages),
            _RP2040,
            page,
            last,
        )
        for number, (at, page) in enumerate(pages)
    )
