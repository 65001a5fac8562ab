"""The Node process that runs rp2040js. node/main.cjs lists what it can be asked."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from pico_hearts.node import installed_modules, program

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
    modules = installed_modules(f"rp2040js-{_RP2040JS_VERSION}", ["install", f"rp2040js@{_RP2040JS_VERSION}"])
    return subprocess.Popen(
        [program("node"), script],
        env=os.environ | {"NODE_PATH": str(modules)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
