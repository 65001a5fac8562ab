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

# How a device stands. One that finds itself SEATED at power-on knows that it went away, and not the host.
KNOCKING, SEATED, UNANSWERED, LEAVING = range(4)

# Whether it hosts, the way, the port, the token, and how it stands. Then the stake, and the address.
_LAYOUT, _STAKE_AT = "<BBH8sB", 13
_STAKE, _ADDRESS_AT = "<I3B4H4h", 36


class Stake:
    """All that is needed to count a game with no word from its host. With a `game_id` of 0 there is none."""

    def __init__(self, packed: bytes = bytes(_ADDRESS_AT - _STAKE_AT)) -> None:
        self.packed = packed
        self.game_id, self.rated, self.seat, self.is_over, *numbers = unpack(_STAKE, packed)
        self.ratings, self.totals = numbers[:SEATS], numbers[SEATS:]
        require(self.seat < SEATS)

    def after(self, state: "State") -> "Stake":
        """When a game ends its ratings stand, whoever leaves."""
        if not state.deal or (state.over and state.game_id != self.game_id):
            return self
        numbers = (
            self.ratings + state.totals
            if state.over
            else [each.rating for each in state.chairs] + [0] * SEATS
        )
        rated = self.rated if state.over else state.rated
        packed = struct.pack(_STAKE, state.game_id, rated, state.seat, state.over, *numbers)
        return self if packed == self.packed else Stake(packed)


class Ticket:
    """For RADIO, `address` is the network's name."""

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
        self.token, self.standing, self.stake = os.urandom(TOKEN_SIZE), KNOCKING, Stake()

    def _read(self, content: bytes) -> bool:
        self.is_host, self.way, self.port, self.token, self.standing = unpack(_LAYOUT, content)
        self.stake, self.address = Stake(content[_STAKE_AT:_ADDRESS_AT]), text_of(content[_ADDRESS_AT:])
        require(self.way <= RADIO and self.standing <= LEAVING)
        self._saved = content
        return True

    def stand(self, standing: int, stake: Stake) -> None:
        if (standing != self.standing and self.standing != LEAVING) or stake is not self.stake:
            self.standing, self.stake = LEAVING if self.standing == LEAVING else standing, stake
            self.save()

    def save(self) -> None:
        head = struct.pack(_LAYOUT, self.is_host, self.way, self.port, self.token, self.standing)
        content = head + self.stake.packed + self.address.encode()
        if content != self._saved:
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
