"""Node's programs, and the packages that the emulated Pico and the web page take from npm."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pico_hearts.errors import UserError
from pico_hearts.installing.official import cache_folder


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise UserError(f"This command needs `{name}`: install Node.js 20 or later.")
    return path


def installed_modules(name: str, arguments: list[str], files: Iterable[Path] = ()) -> Path:
    """The first time, npm is run with these arguments, beside copies of these files, in the cache."""
    home = cache_folder() / name
    if not home.is_dir():
        home.parent.mkdir(parents=True, exist_ok=True)
        # It gets its name only when whole, so an interrupted install is not taken for a good one.
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            fresh = Path(scratch, name)
            fresh.mkdir()
            for file in files:
                shutil.copy(file, fresh)
            command = [program("npm"), *arguments, "--ignore-scripts", "--prefix", str(fresh)]
            result = subprocess.run(command, capture_output=True, text=True)
            if result.returncode:
                raise UserError(f"npm could not install {name}:\n{result.stderr.strip()}")
            with suppress(OSError):  # another process was first
                fresh.rename(home)
    return home / "node_modules"
