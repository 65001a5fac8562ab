"""The part of MicroPython's `rp2` that the firmware uses."""

import errno
from array import array
from types import SimpleNamespace

from pico_hearts.desktop.machine import Chip

# The RP2040's, by SPI bus.
_DATA_REGISTERS = (0x4003C008, 0x40040008)
_REQUESTS = (16, 18)


class DMA:
    """It feeds the SPI, and reads its pixels at the last moment, so that any painted over too soon show."""

    chip: Chip

    def __init__(self) -> None:
        self._waiting: memoryview | None = None

    def pack_ctrl(self, *, size: int, inc_write: bool, treq_sel: int) -> int:
        if size or inc_write or treq_sel != _REQUESTS[self.chip.spi.bus]:
            raise ValueError("the stand-in for DMA only sends bytes as the panel's SPI asks for them")
        return treq_sel

    def config(
        self,
        *,
        read: "array[int] | None" = None,
        write: int | None = None,
        count: int = 0,
        ctrl: int | None = None,
        trigger: bool = False,
    ) -> None:
        if self._waiting or write not in (None, _DATA_REGISTERS[self.chip.spi.bus]):
            raise ValueError("the DMA is busy, or is not aimed at the panel's SPI")
        if trigger and read:
            self._waiting = memoryview(read).cast("B")[:count]

    def active(self) -> bool:
        if self._waiting:
            self.chip.spi.write(self._waiting)
        self._waiting = None
        return False


def no_flash() -> None:
    raise OSError(errno.ENODEV, "a PC has no flash in its memory")


def module(chip: Chip) -> SimpleNamespace:
    """What `import rp2` gives on this chip."""
    return SimpleNamespace(DMA=type("DMA", (DMA,), {"chip": chip}), Flash=no_flash)
