"""Which Python the workers run under, and how one is started."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import hearts_core
import pico_hearts
from pico_hearts.errors import UserError

# The packages' folders leave the path again: in an install they hold modules that only CPython can load.
_START = (
    "import sys; sys.path[:1] = sys.argv[1:]; import hearts_core, pico_hearts; sys.path[:2] = []; "
    "from pico_hearts.arena.worker import main; main()"
)


class Python(NamedTuple):
    name: str
    program: str
    flags: tuple[str, ...]

    def worker_command(self) -> list[str]:
        roots = [str(Path(package.__path__[0]).parent) for package in (hearts_core, pico_hearts)]
        return [self.program, *self.flags, "-c", _START, *roots]


CPYTHON = Python("CPython", sys.executable, ("-u", "-X", "utf8"))


def find_python(force_cpython: bool) -> Python:
    named = os.environ.get("MICROPYTHON")
    if not force_cpython:
        if program := shutil.which(os.path.expanduser(named or "micropython")):
            return Python("MicroPython", program, ("-X", "heapsize=16M"))
        if named:
            raise UserError(f"MICROPYTHON is {named}, which is not a program: correct it, or add --cpython.")
    return CPYTHON
