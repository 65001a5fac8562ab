"""What a device keeps of the linked table that it is at: the way there, its token, and the game's result."""

import os
import struct

from firmware.device.transports import CABLE, RADIO
from firmware.store.saves import HOSTED_TABLE, LINK_VERSION, SEAT
from hearts_core.cards import SEATS
from lib.fields import require, text_of, unpack
from lib.storage import Storage, StoredFile

TOKEN_SIZE = 8

# A device's status. One that finds itself SEATED at power-on knows that it went away, and not the host.
NOT_SEATED, SEATED, UNANSWERED, LEAVING = range(4)

# Whether it hosts, the way, the port, the token, and its status. Then the result, and the address.
_LAYOUT, _RESULT_AT = "<BBH8sB", 13
_RESULT, _ADDRESS_AT = "<I4B4H4h", 37


class LinkedResult:
    """All that is needed to count a game with no word from its host. With a `game_id` of 0 there is none."""

    def __init__(self, packed: bytes = bytes(_ADDRESS_AT - _RESULT_AT)) -> None:
        self.packed = packed
        self.game_id, self.rated, self.seat, self.is_over, self.partners, *numbers = unpack(_RESULT, packed)
        self.ratings, self.totals = numbers[:SEATS], numbers[SEATS:]
        require(self.seat < SEATS)

    def changed_to(
        self, game_id: int, rated: int, seat: int, is_over: int, partners: int, numbers: list[int]
    ) -> "LinkedResult":
        """`numbers` are the ratings and then the totals. It gives itself if nothing has changed."""
        packed = struct.pack(_RESULT, game_id, rated, seat, is_over, partners, *numbers)
        return self if packed == self.packed else LinkedResult(packed)


class SavedSeat:
    """For RADIO, `address` is the network's name."""

    def __init__(self, storage: Storage) -> None:
        self._store = StoredFile(storage, SEAT, LINK_VERSION)
        self.hosted_file = StoredFile(storage, HOSTED_TABLE, LINK_VERSION)  # the host's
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
        self.token, self.status, self.result = os.urandom(TOKEN_SIZE), NOT_SEATED, LinkedResult()

    def _read(self, content: bytes) -> bool:
        self.is_host, self.way, self.port, self.token, self.status = unpack(_LAYOUT, content)
        self.result, self.address = (
            LinkedResult(content[_RESULT_AT:_ADDRESS_AT]),
            text_of(content[_ADDRESS_AT:]),
        )
        require(self.way <= RADIO and self.status <= LEAVING)
        self._saved = content
        return True

    def update(self, status: int, result: LinkedResult) -> None:
        if (status != self.status and self.status != LEAVING) or result is not self.result:
            self.status, self.result = LEAVING if self.status == LEAVING else status, result
            self.save()

    def save(self) -> None:
        head = struct.pack(_LAYOUT, self.is_host, self.way, self.port, self.token, self.status)
        content = head + self.result.packed + self.address.encode()
        if content != self._saved:
            self._store.save_both(content)
            self._saved = content

    def erase(self) -> None:
        self._store.erase()
        self.hosted_file.load(bytes)  # a store must have been read to know its older copy
        self.hosted_file.erase()
        self._saved = b""
