"""Compiles Python source for the Pico with mpy-cross."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from pico_hearts.errors import UserError
from pico_hearts.sources import module_name

# The .mpy format of MicroPython 1.23 and later.
MPY_FORMAT = (6, 3)

# Loads on the RP2040, and on the RP2350 in Arm mode.
_ARCHITECTURE = "armv6m"
# These shift the index of a viper ptr16 or ptr32 access in place, and leave it shifted.
_MISCOMPILING_RELEASES = ("1.26", "1.27")
_BANNER = re.compile(r"MicroPython v(?P<release>\d+\.\d+).* mpy v(?P<format>[\d.]+)")
_REINSTALL = "install Pico Hearts again to get the pinned one"


def compile_modules(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The .mpy for each source, under the same name. Tracebacks show the module's name for it."""
    _check_compiler()
    with ThreadPoolExecutor() as pool:
        return dict(zip(sources, pool.map(_compile, sources, sources.values()), strict=True))


def _check_compiler() -> None:
    banner = _BANNER.search(_run("--version").stdout)
    if not banner or banner["format"] != ".".join(map(str, MPY_FORMAT)):
        raise UserError(f"This mpy-cross does not write the .mpy format that the Pico loads: {_REINSTALL}.")
    if banner["release"] in _MISCOMPILING_RELEASES:
        raise UserError(f"mpy-cross {banner['release']} miscompiles viper code for the Pico: {_REINSTALL}.")


def _compile(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source_file, compiled_file = Path(folder, "module.py"), Path(folder, "module.mpy")
        source_file.write_bytes(source)
        # The Pico keeps the module's name in any case, so a path beside it would cost heap.
        module = module_name(name)
        result = _run(f"-march={_ARCHITECTURE}", "-s", module, "-o", str(compiled_file), str(source_file))
        if result.returncode:
            complaint = result.stdout.replace(str(source_file), name).strip()
            raise UserError(f"Correct {name}, which does not compile for the Pico:\n{complaint}")
        return compiled_file.read_bytes()


def _run(*arguments: str) -> subprocess.CompletedProcess[str]:
    process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    output, _ = process.communicate()
    return subprocess.CompletedProcess(arguments, process.returncode, output)
