"""The Node process that runs rp2040js. node/main.cjs lists what it can be asked."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from pico_hearts.errors import UserError
from pico_hearts.installing.official import cache_folder

_RP2040JS_VERSION = "1.4.3"
_PROGRAM = Path(__file__).parent / "node" / "main.cjs"


class Engine:
    def __init__(self) -> None:
        self._process = start_node(_PROGRAM)

    def call(self, name: str, **arguments: object) -> Any:  # noqa: ANN401
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        print(json.dumps([name, arguments]), file=requests, flush=True)
        if not (reply := replies.readline()):
            raise RuntimeError(f"Node ended with status {self._process.wait()} during `{name}`")
        return json.loads(reply)

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


def start_node(script: Path) -> subprocess.Popen[str]:
    """With rp2040js on its path."""
    return subprocess.Popen(
        [_program("node"), script],
        env=os.environ | {"NODE_PATH": str(_installed_modules())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise UserError(f"The emulated Pico needs `{name}`: install Node.js 20 or later.")
    return path


def _installed_modules() -> Path:
    home = cache_folder() / f"rp2040js-{_RP2040JS_VERSION}"
    if not home.is_dir():
        home.parent.mkdir(parents=True, exist_ok=True)
        # It gets its name only when whole, so an interrupted install is not taken for a good one.
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            fresh = Path(scratch, home.name)
            package = f"rp2040js@{_RP2040JS_VERSION}"
            command = [_program("npm"), "install", "--ignore-scripts", "--prefix", str(fresh), package]
            result = subprocess.run(command, capture_output=True, text=True)
            if result.returncode:
                raise UserError(f"npm could not install {package}:\n{result.stderr.strip()}")
            with suppress(OSError):  # another process was first
                fresh.rename(home)
    return home / "node_modules"
