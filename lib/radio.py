"""A way to a table by a Pico W's radio: the host makes an open network, and the table is on it."""

import network

from lib.tcp import EVERY_ADDRESS, PORT, Tcp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from socket import socket

_GATEWAY = 2  # its place in `ifconfig`


def scan() -> list[bytes]:
    """The names of the networks in reach. It takes a few seconds."""
    station = network.WLAN(network.WLAN.IF_STA)
    station.active(True)
    try:
        return [found[0] for found in station.scan()]
    finally:
        station.active(False)


class Radio:
    def __init__(self, name: str, is_host: bool) -> None:
        self._name = name
        self._tcp = Tcp(EVERY_ADDRESS, PORT)
        self._wlan = network.WLAN(network.WLAN.IF_AP if is_host else network.WLAN.IF_STA)
        if is_host:
            self._wlan.config(ssid=name, security=network.WLAN.SEC_OPEN)
        self._wlan.active(True)

    def dial(self) -> "socket | None":
        """None until the network has been joined."""
        wlan = self._wlan
        if wlan.isconnected():
            self._tcp.address = wlan.ifconfig()[_GATEWAY]
            return self._tcp.dial()
        # Failures are negative, and the steps of joining positive.
        if wlan.status() <= network.STAT_IDLE:
            wlan.connect(self._name)
        return None

    def accept(self, notice: bytes) -> "socket | None":
        return self._tcp.accept(notice)

    def shut(self) -> None:
        self._tcp.shut()
        self._wlan.active(False)
