"""A connection to a Pico's MicroPython prompt: its files, what it runs, and a restart."""

import ast
import base64
import io
import struct
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from typing import Any, NamedTuple

from mpremote.transport import TransportError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from pico_hearts.errors import UserError
from pico_hearts.installing import ports

_GREETING_SECONDS = 10
_REPLY_SECONDS = 60
_LONGEST_SILENCE_SECONDS = 600  # an emulated Pico can be many times slower than a real one
# Large enough to make the cost of a command small, and small enough for a fragmented heap.
_CHUNK_BYTES = 3072
_CTRL_C, _CTRL_D = b"\x03", b"\x04"
_SOFT_REBOOT = b"soft reboot\r\n"

# Compiled on the Pico once, so that each later command is one short call. Base64 is half the length
# of the escaped bytes that mpremote's own copy sends, and the Pico has to parse every character.
_HELPERS = """
import os
from binascii import a2b_base64, b2a_base64
from hashlib import sha256
def chunks(path):
    with open(path, 'rb') as file:
        while chunk := file.read(1024):
            yield chunk
def digest(path):
    state = sha256()
    for chunk in chunks(path):
        state.update(chunk)
    return state.digest().hex()
"""
_FOLDER_MODE = 0x4000

# What a vanished port raises: mpremote unpacks a reply without checking that it came.
_LINK_ERRORS = (TransportError, OSError, struct.error)

# Two threads that redirected stdout at once would leave it redirected.
_one_redirection = threading.Lock()


class Runtime(NamedTuple):
    """The interpreter on the board, as its `sys` module describes it."""

    name: str
    version: tuple[int, ...]
    platform: str
    mpy: int
    machine: str


class Space(NamedTuple):
    block_bytes: int
    free_blocks: int
    total_bytes: int


class Node(NamedTuple):
    """A file or a folder on the Pico."""

    is_folder: bool
    size: int


@contextmanager
def connect(port: str) -> Iterator["Pico"]:
    """Stop whatever the Pico on `port` is running, and take over its prompt."""
    try:
        transport = SerialTransport(port, timeout=_GREETING_SECONDS)
    except (TransportError, ValueError) as error:
        raise UserError(ports.why_not_open(port)) from error
    # The transport's own close() raises if the cable is out.
    with closing(transport.serial):
        pico = Pico(transport)
        if not _enters_prompt(transport, soft_reset=False):
            raise UserError(
                f"The board on {port} does not answer as MicroPython: close any program that is using it, "
                "replug it and try again."
            )
        # Only boot.py runs between a soft reset and the prompt.
        if not _enters_prompt(transport, soft_reset=True):
            pico.interrupt()  # which fails if the cause is a pulled cable
            raise UserError(f"The Pico's boot.py does not end: {boot_remedy(port)}.")
        yield pico


def _enters_prompt(transport: SerialTransport, soft_reset: bool) -> bool:
    try:
        transport.serial.timeout = transport.serial.write_timeout = _GREETING_SECONDS
        # mpremote prints the bytes it did not expect.
        with _one_redirection, redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(soft_reset, timeout_overall=_GREETING_SECONDS)
        transport.serial.timeout = transport.serial.write_timeout = _REPLY_SECONDS
    except _LINK_ERRORS:
        return False
    return True


def boot_remedy(port: str) -> str:
    return (
        "correct it, or set it aside with "
        f"`mpremote connect {port} resume cp :boot.py :boot.py.bak + rm :boot.py + reset`"
    )


class Pico:
    """Paths are relative to the root, with no leading slash. Every failure is a `UserError`."""

    def __init__(self, transport: SerialTransport) -> None:
        self._transport = transport
        self._has_helpers = False

    def runtime(self) -> Runtime:
        # This asks nothing that an old or foreign interpreter lacks, so the helpers are not loaded.
        reply = self.run(
            "import sys\n"
            "i = sys.implementation\n"
            "print((i.name, tuple(i.version)[:3], sys.platform, "
            "getattr(i, '_mpy', 0), getattr(i, '_machine', '')))"
        )
        return Runtime(*ast.literal_eval(reply))

    def space(self) -> Space:
        _, block_bytes, blocks, free_blocks, *_ = self._evaluate("os.statvfs('/')")
        return Space(block_bytes, free_blocks, blocks * block_bytes)

    def list_folder(self, folder: str = "") -> dict[str, Node]:
        """What lies directly in `folder`, by path."""
        prefix = f"{folder}/" if folder else ""
        listing = self._evaluate(f"list(os.ilistdir({'/' + folder!r}))")
        return {prefix + name: Node(mode == _FOLDER_MODE, size) for name, mode, _, size in listing}

    def digest(self, path: str) -> str:
        """The file's SHA-256, in hexadecimal."""
        return self._call(f"print(digest({path!r}))")

    def read(self, path: str) -> bytes:
        lines = self._call(f"for chunk in chunks({path!r}): print(b2a_base64(chunk).decode(), end='')")
        return b"".join(map(base64.b64decode, lines.split()))

    def write(self, path: str, content: bytes, advance: Callable[[int], None] = lambda _: None) -> None:
        """Create or replace a file, telling `advance` of each number of bytes sent."""
        self._call(f"file = open({path!r}, 'wb')")
        for start in range(0, len(content), _CHUNK_BYTES):
            chunk = content[start : start + _CHUNK_BYTES]
            self._call(f"file.write(a2b_base64({base64.b64encode(chunk)!r}))")
            advance(len(chunk))
        self._call("file.close()")

    def rename(self, path: str, new_path: str) -> None:
        """Replaces any file at `new_path`, in one step that a power cut cannot split."""
        self._call(f"os.rename({path!r}, {new_path!r})")

    def remove(self, path: str) -> None:
        self._call(f"os.remove({path!r})")

    def make_folder(self, path: str) -> None:
        self._call(f"os.mkdir({path!r})")

    def remove_folder(self, path: str) -> None:
        self._call(f"os.rmdir({path!r})")

    def interrupt(self) -> None:
        with self._link():
            self._transport.serial.write(_CTRL_C)

    def restart(self, seconds: float) -> Iterator[str]:
        """Run main.py afresh, and give the lines on the console for so long. No command can follow.

        This is a soft reset from the ordinary prompt: one from the raw prompt skips main.py, and a hard
        reset drops USB, so that the first lines would be printed before the port came back.
        """
        with self._link():
            self._transport.exit_raw_repl()
            self._transport.serial.write(_CTRL_D)
            self._transport.read_until(1, _SOFT_REBOOT, timeout=_REPLY_SECONDS)
        return self._console_lines(time.monotonic() + seconds)

    def follow(self, code: str) -> Iterator[str]:
        """Start the code, and give the lines that it prints until it falls silent. No command can follow."""
        with self._link():
            self._transport.exec_raw_no_follow(code)
            self._transport.serial.timeout = _LONGEST_SILENCE_SECONDS
            while line := self._transport.serial.readline():
                yield line.strip(_CTRL_D).decode(errors="replace").rstrip()

    def _console_lines(self, deadline: float) -> Iterator[str]:
        while (remaining := deadline - time.monotonic()) > 0:
            with self._link():
                line = self._transport.read_until(1, b"\n", timeout=None, timeout_overall=remaining)
            yield line.decode(errors="replace").rstrip()

    def _evaluate(self, expression: str) -> Any:  # noqa: ANN401
        return ast.literal_eval(self._call(f"print(repr({expression}))"))

    def _call(self, code: str) -> str:
        if not self._has_helpers:
            # A boot.py may have left another folder current.
            self.run(_HELPERS + "os.chdir('/')")
            self._has_helpers = True
        return self.run(code)

    def run(self, code: str) -> str:
        """Gives what the code prints."""
        with self._link():
            output, traceback = self._transport.exec_raw(code, timeout=_REPLY_SECONDS)
        if traceback:
            raise UserError(_failure_advice(traceback.decode(errors="replace").strip().splitlines()[-1]))
        return str(output.decode(errors="replace").strip())

    @contextmanager
    def _link(self) -> Iterator[None]:
        try:
            yield
        except _LINK_ERRORS as error:
            raise UserError(
                f"The connection to the Pico on {self._transport.device_name} was lost: "
                "check the cable and run the command again."
            ) from error


def _failure_advice(exception: str) -> str:
    # MicroPython on rp2 has no name for ENOSPC.
    if exception == "OSError: 28":
        return "The Pico's flash is full: delete files that you do not need from it and try again."
    return f"The Pico reported `{exception}`: replug it and try again."
