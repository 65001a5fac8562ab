"""The ways in which this device can reach others: a cable, a network or its own radio."""

from firmware.memory import manifest
from firmware.memory.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from firmware.device.board_checks import Board
    from lib.frames import Stream

    class Transport(Protocol):
        """Between a host and its guests. No call waits."""

        def dial(self) -> Stream | None: ...

        def accept(self, notice: bytes) -> Stream | None: ...

        def shut(self) -> None: ...


CABLE, NETWORK, RADIO = range(3)


def _has_module(name: str) -> bool:
    try:
        __import__(name)
    except ImportError:
        return False
    return True


def available(board: "Board") -> list[int]:
    """A PC has sockets but no radio of its own."""
    wireless = [RADIO] if _has_module("network") else [NETWORK] if _has_module("socket") else []
    return wireless + ([CABLE] if "LINK_TX" in board else [])


def open_transport(board: "Board", way: int, is_host: bool, address: str, port: int) -> "Transport":
    """For RADIO, `address` is the network's name. An empty address and a port of 0 are the usual ones."""
    if way == CABLE:
        transport: Transport = load(manifest.CABLE).Cable(board["LINK_TX"], board["LINK_RX"])
    elif way == RADIO:
        transport = load(manifest.RADIO).Radio(address, is_host)
    else:
        tcp = load(manifest.TCP)
        transport = tcp.Tcp(address or tcp.EVERY_ADDRESS, port or tcp.PORT)
    return transport  # type: ignore[no-any-return, unused-ignore]
