"""The emulated Pico's console as a serial port that pyserial, and so mpremote, can open."""

import select
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from pico_hearts.chip.emulator import Emulator

_LOOPBACK = "127.0.0.1"
_STEP_MS = 2
_READ_BYTES = 4096


@contextmanager
def serial_port(pico: Emulator, port: int = 0) -> Iterator[str]:
    """Give the port's URL. Meanwhile another thread runs the Pico, so leave it alone. 0 is any free port."""
    closing = threading.Event()
    with socket.create_server((_LOOPBACK, port)) as listener, ThreadPoolExecutor(1) as thread:
        serving = thread.submit(_serve, pico, listener, closing)
        try:
            yield f"socket://{_LOOPBACK}:{listener.getsockname()[1]}"
        finally:
            closing.set()
            serving.result()


def _serve(pico: Emulator, listener: socket.socket, closing: threading.Event) -> None:
    while not closing.is_set():
        if _step(pico, listener):
            host, _ = listener.accept()
            host.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            with host, suppress(ConnectionError):
                _converse(pico, host, closing)


def _converse(pico: Emulator, host: socket.socket, closing: threading.Event) -> None:
    while not (closing.is_set() or pico.stopped):
        already_printed = len(pico.output)
        has_spoken = _step(pico, host)
        host.sendall(pico.output[already_printed:])
        if has_spoken:
            if not (keys := host.recv(_READ_BYTES)):
                return
            pico.send(keys)


def _step(pico: Emulator, watched: socket.socket) -> bool:
    """Run a little, no faster than a real Pico, and say whether the socket can be read."""
    due = time.monotonic() + _STEP_MS / 1000
    pico.run(_STEP_MS)
    readable, _, _ = select.select([watched], [], [], max(0, due - time.monotonic()))
    return bool(readable)
