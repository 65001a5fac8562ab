"""What a device keeps of the table that it is at: the way there, its claim to a seat, and its stake."""

import os
import struct

from firmware import board
from firmware.link.messages import TOKEN_SIZE, require, text_of, unpack
from firmware.saves import LINK_VERSION, TICKET
from hearts_core.cards import SEATS
from lib.flash_code import load
from lib.storage import Storage, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from firmware.link.state import State
    from lib.frames import Stream

    class Route(Protocol):
        """A way between a host and its guests. No call waits."""

        def dial(self) -> Stream | None: ...

        def accept(self, notice: bytes) -> Stream | None: ...

        def shut(self) -> None: ...


CABLE, NETWORK, RADIO = range(3)

# Whether it hosts, the way, the port, the token, whether it has a seat, and the stake. Then the address.
_LAYOUT, _SIZE = "<BBH8sBIBB4H", 27
_NO_STAKE = (0, 0, 0) + (0,) * SEATS


class Ticket:
    """For RADIO, `address` is the network's name.

    `stake` is of the game under way: its id, whether it is rated, this device's seat, and the four ratings.
    """

    def __init__(self, storage: Storage) -> None:
        self._store = Store(storage, TICKET, LINK_VERSION)
        self.table_store = Store(storage, "table", LINK_VERSION)  # the host's
        self._saved = b""
        self._begin(False, CABLE, "", 0)
        self.is_valid = bool(self._store.load(self._read))

    def renew(self, is_host: bool, way: int, address: str, port: int) -> None:
        """For another table."""
        self.erase()
        self._begin(is_host, way, address, port)
        self.is_valid = True

    def _begin(self, is_host: bool, way: int, address: str, port: int) -> None:
        self.is_host, self.way, self.address, self.port = is_host, way, address, port
        self.token, self.has_seat = os.urandom(TOKEN_SIZE), False
        self.stake: tuple[int, ...] = _NO_STAKE

    def _read(self, content: bytes) -> bool:
        self.is_host, self.way, self.port, self.token, self.has_seat, *stake = unpack(_LAYOUT, content)
        self.stake, self.address, self._saved = tuple(stake), text_of(content[_SIZE:]), content
        _, _, seat, *_ = stake
        require(self.way <= RADIO and seat < SEATS)
        return True

    def follow(self, state: "State | None") -> None:
        """Once a game is over its stake stands still, whoever leaves."""
        self.has_seat = state is not None
        if not state:
            self.stake = _NO_STAKE
        elif state.deal and not state.over:
            self.stake = (state.game_id, state.rated, state.seat) + tuple(
                each.rating for each in state.chairs
            )
        self.save()

    def save(self) -> None:
        fields = (self.is_host, self.way, self.port, self.token, self.has_seat) + self.stake
        if (content := struct.pack(_LAYOUT, *fields) + self.address.encode()) != self._saved:
            self._store.save_both(content)
            self._saved = content

    def erase(self) -> None:
        self._store.erase()
        self.table_store.load(bytes)  # a store must have been read to know its older copy
        self.table_store.erase()
        self._saved = b""

    def open_route(self) -> "Route | None":
        """None if this device has no such way."""
        if self.way not in ways():
            return None
        if self.way == CABLE:
            load("lib.cable")
            from lib.cable import Cable

            return Cable(board.LINK_TX, board.LINK_RX)
        if self.way == RADIO:
            load("lib.radio")
            from lib.radio import Radio

            return Radio(self.address, self.is_host)
        load("lib.tcp")
        from lib.tcp import EVERY_ADDRESS, PORT, Tcp

        return Tcp(self.address or EVERY_ADDRESS, self.port or PORT)


def _has_module(name: str) -> bool:
    try:
        __import__(name)
    except ImportError:
        return False
    return True


def ways() -> list[int]:
    """Those that this device has. A PC has sockets but no radio of its own."""
    wireless = [RADIO] if _has_module("network") else [NETWORK] if _has_module("socket") else []
    return wireless + ([CABLE] if hasattr(board, "LINK_TX") else [])
