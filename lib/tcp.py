"""A way to a table over TCP, and finding the tables on a network by UDP. Nothing here waits."""

import errno
import os
import socket
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PORT = 4278  # for finding tables, and for a table unless another is given
EVERY_ADDRESS = "0.0.0.0"

_THIS_MACHINE, _EVERY_MACHINE = "127.0.0.1", "255.255.255.255"
_BACKLOG = 3
_MARK = b"PicoHearts"
# After the mark: the table's port, and a number that tells it from others. Then its notice.
_ANSWER = "<H4s"
_NOTICE_AT = 16
# The question is as long as the longest answer, so that answering multiplies nobody's traffic.
_LONGEST = 32
_QUESTION = _MARK + bytes(_LONGEST - len(_MARK))


def _socket(kind: int, option: int) -> socket.socket:
    new = socket.socket(socket.AF_INET, kind)
    new.setblocking(False)
    new.setsockopt(socket.SOL_SOCKET, option, 1)
    return new


def _bound(kind: int, address: str, port: int) -> socket.socket:
    new = _socket(kind, socket.SO_REUSEADDR)
    try:
        new.bind(_resolved(address, port))
    except OSError:
        new.close()
        raise
    return new


def _resolved(address: str, port: int) -> "Any":  # noqa: ANN401 - each port of MicroPython has its own form
    return socket.getaddrinfo(address, port, socket.AF_INET)[0][-1]


def _as_stream(connection: socket.socket) -> socket.socket:
    connection.setblocking(False)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


class Tcp:
    def __init__(self, address: str, port: int) -> None:
        self.address = address
        self.port = port
        self._listener: socket.socket | None = None
        self._beacon: socket.socket | None = None
        self._answer = _MARK + struct.pack(_ANSWER, port, os.urandom(4))

    def dial(self) -> socket.socket | None:
        """A stream that may still be connecting."""
        connection = _as_stream(socket.socket(socket.AF_INET, socket.SOCK_STREAM))
        try:
            connection.connect(_resolved(self.address, self.port))
        except OSError as error:
            if error.errno != errno.EINPROGRESS:
                connection.close()
                return None
        return connection

    def accept(self, notice: bytes) -> socket.socket | None:
        """A new connection, if there is one. Whoever looks for tables is told `notice`.

        The first call starts to listen, and raises OSError if the address cannot be had.
        """
        if not self._listener:
            self._listener = _bound(socket.SOCK_STREAM, self.address, self.port)
            self._listener.listen(_BACKLOG)
            self._open_beacon()
        self._answer_seeker(notice)
        try:
            return _as_stream(self._listener.accept()[0])
        except OSError:
            return None

    def _open_beacon(self) -> None:
        # A broadcast reaches only a socket that is bound to every address.
        address = self.address if self.address.startswith("127.") else EVERY_ADDRESS
        try:
            self._beacon = _bound(socket.SOCK_DGRAM, address, PORT)
        except OSError:
            pass  # the table is not listed, but its address still works

    def _answer_seeker(self, notice: bytes) -> None:
        if self._beacon:
            try:
                question, seeker = self._beacon.recvfrom(_LONGEST)
                if question == _QUESTION:
                    self._beacon.sendto(self._answer + notice, seeker)
            except OSError:
                pass  # nobody is asking

    def shut(self) -> None:
        for each in (self._listener, self._beacon):
            if each:
                each.close()


class Seeker:
    """Asks this machine and its network for tables. `found` has each one's address, port and notice."""

    MOST_FOUND = 8

    def __init__(self) -> None:
        self._socket = _socket(socket.SOCK_DGRAM, socket.SO_BROADCAST)
        self.found: dict[bytes, tuple[str, int, bytes]] = {}

    def ask(self) -> None:
        for address in (_THIS_MACHINE, _EVERY_MACHINE):
            try:
                self._socket.sendto(_QUESTION, _resolved(address, PORT))
            except OSError:
                pass  # there is no network but this machine

    def listen(self) -> None:
        try:
            answer, sender = self._socket.recvfrom(_LONGEST)
        except OSError:
            return
        if answer.startswith(_MARK) and len(answer) > _NOTICE_AT and len(self.found) < self.MOST_FOUND:
            port, _ = struct.unpack_from(_ANSWER, answer, len(_MARK))
            self.found[answer[:_NOTICE_AT]] = (str(sender[0]), port, answer[_NOTICE_AT:])

    def close(self) -> None:
        self._socket.close()
