"""MicroPython's `socket` over the PC's own, and the wall clock that linked devices share."""

import errno
import socket
import sys
import time
from types import SimpleNamespace
from typing import Any

_CONSTANTS = (
    *("AF_INET", "SOCK_STREAM", "SOCK_DGRAM", "SOL_SOCKET", "SO_REUSEADDR", "SO_BROADCAST"),
    *("IPPROTO_TCP", "TCP_NODELAY"),
)


class Socket(socket.socket):
    """A MicroPython socket is also a stream, which gives None where it would have to wait."""

    opened: "set[Socket]"  # by this handheld

    def __init__(self, family: int = -1, kind: int = -1, fileno: int | None = None) -> None:
        super().__init__(family, kind, fileno=fileno)
        self.opened.add(self)

    def close(self) -> None:
        self.opened.discard(self)
        super().close()

    def readinto(self, buffer: bytearray) -> int | None:
        try:
            return self.recv_into(buffer)
        except OSError as error:
            if not _is_early(error):
                raise
        return None

    def write(self, data: bytes) -> int | None:
        try:
            return self.send(data)
        except OSError as error:
            if not _is_early(error):
                raise
        return None

    def accept(self) -> tuple["Socket", Any]:
        connection, address = super().accept()
        return type(self)(fileno=connection.detach()), address

    def connect(self, address: Any) -> None:  # noqa: ANN401
        try:
            super().connect(address)
        except BlockingIOError as error:  # Windows has another number for it
            raise OSError(errno.EINPROGRESS, error.strerror) from error

    def setsockopt(self, level: int, option: int, value: int) -> None:  # type: ignore[override]
        # On Windows that option would let a second table take the port of the first.
        if not (sys.platform == "win32" and (level, option) == (socket.SOL_SOCKET, socket.SO_REUSEADDR)):
            super().setsockopt(level, option, value)


def _is_early(error: OSError) -> bool:
    return isinstance(error, BlockingIOError) or error.errno == errno.ENOTCONN


class Network:
    """What a handheld needs to link with others. A power cut closes all that it has opened."""

    def __init__(self) -> None:
        self.opened: set[Socket] = set()

    def now_ms(self) -> int:
        return int(time.monotonic() * 1000)

    def resolve(self, address: str, port: int, family: int) -> list[Any]:
        return socket.getaddrinfo(address, port, family)

    def stand_ins(self) -> dict[str, object]:
        own_socket = type("socket", (Socket,), {"opened": self.opened})
        constants = {name: getattr(socket, name) for name in _CONSTANTS}
        return {
            "socket": SimpleNamespace(socket=own_socket, getaddrinfo=self.resolve, **constants),
            # The handheld's own time may run far faster than the others'.
            "lib.real_time": SimpleNamespace(now=self.now_ms, since=lambda then: self.now_ms() - then),
        }

    def close(self) -> None:
        for each in list(self.opened):
            each.close()
