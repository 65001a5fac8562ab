"""What the RP2040's boot ROM does with a UF2 file that is copied to its drive."""

import struct

BLOCK, PAGE, SECTOR = 512, 256, 4096
FLASH_ADDRESS = 0x1000_0000


def dropped(uf2, flash):
    """The flash afterwards. As erratum RP2040-E14 says, the ROM notes its erases by the block's number."""
    flash, erased = bytearray(flash), set()
    for start in range(0, len(uf2), BLOCK):
        marks_and_flags, address, length, number, count, family = struct.unpack_from("<12s5I", uf2, start)
        assert marks_and_flags == b"UF2\nWQ]\x9e\0\x20\0\0"
        assert uf2[start + BLOCK - 4 : start + BLOCK] == b"0o\xb1\n"
        assert (length, number, count, family) == (PAGE, start // BLOCK, len(uf2) // BLOCK, 0xE48BFF56)
        offset = address - FLASH_ADDRESS
        if (group := number * PAGE // SECTOR) not in erased:
            erased.add(group)
            sector = offset - offset % SECTOR
            flash[sector : sector + SECTOR] = b"\xff" * SECTOR
        old, new = flash[offset : offset + PAGE], uf2[start + 32 : start + 32 + PAGE]
        flash[offset : offset + PAGE] = (int.from_bytes(old) & int.from_bytes(new)).to_bytes(PAGE)
    return bytes(flash)
