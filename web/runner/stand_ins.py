"""What the firmware imports on a Pico, and MicroPython for the browser lacks. Import this before it."""

import builtins
import gc
import os
import sys

import worker  # type: ignore[import-not-found]

_GLASS = {"WIDTH": 240, "HEIGHT": 240}
_MOST_GARBAGE = 1 << 20


class _Module:
    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)


def _no_flash() -> None:
    raise OSError


_BUILTINS = {
    "ptr8": lambda buffer: buffer.encode() if type(buffer) is str else buffer,
    "ptr16": lambda buffer: buffer,
    "ptr32": lambda buffer: buffer,
}
_MODULES = {
    "firmware.device.board_file": _Module(read_board=lambda: _GLASS),
    # The firmware collects often, to spare a small heap. Here that would only take time.
    "gc": _Module(collect=lambda: None, threshold=lambda _: None, mem_free=lambda: _MOST_GARBAGE),
    "machine": _Module(Pin=None, PWM=None, Timer=None, soft_reset=worker.restart),
    "rp2": _Module(Flash=_no_flash),
}

gc.threshold(_MOST_GARBAGE)
for _name, _cast in _BUILTINS.items():
    setattr(builtins, _name, _cast)
sys.modules.update(_MODULES)  # type: ignore[arg-type]
os.urandom = lambda count: bytes(worker.randomByte() for _ in range(count))  # type: ignore[assignment]
