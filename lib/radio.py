"""A way to a table by a Pico W's radio: the host makes an open network, and the table is on it."""

import network

from lib.real_time import now, since
from lib.tcp import EVERY_ADDRESS, PORT, Tcp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.frames import Stream

_GATEWAY = 2  # its place in `ifconfig`
_SILENCE_MS = 10_000  # longer than joining takes


def _power_off(wlan: network.WLAN) -> None:
    wlan.active(False)  # which only takes the interface down
    wlan.deinit()


def scan() -> list[bytes]:
    """The names of the networks in reach. It takes a few seconds."""
    station = network.WLAN(network.WLAN.IF_STA)
    station.active(True)
    try:
        return [found[0] for found in station.scan()]
    finally:
        _power_off(station)


class Radio:
    """For a guest it is also the stream that was last dialled, so that it knows when the host was heard."""

    def __init__(self, name: str, is_host: bool) -> None:
        self._name = name
        self._tcp = Tcp(EVERY_ADDRESS, PORT)
        self._heard_at: int | None = None  # or began to join. None while it has left the network
        self._wlan = network.WLAN(network.WLAN.IF_AP if is_host else network.WLAN.IF_STA)
        if is_host:
            self._wlan.config(ssid=name, security=network.WLAN.SEC_OPEN)
        self._wlan.active(True)

    def dial(self) -> "Radio | None":
        """None until the network has been joined."""
        wlan = self._wlan
        # Failures are negative, and the steps of joining positive.
        if self._heard_at is None or wlan.status() <= network.STAT_IDLE:
            self._heard_at = now()
            wlan.connect(self._name)
        elif since(self._heard_at) >= _SILENCE_MS:
            # With the host gone, the driver may say "connecting" or even "connected" for ever. Joining is
            # left to the next call, since the event that answers this would wipe a join's state.
            self._heard_at = None
            wlan.disconnect()
        elif wlan.isconnected():
            self._tcp.address = wlan.ifconfig()[_GATEWAY]
            if stream := self._tcp.dial():
                self._stream: Stream = stream
                return self
        return None

    def accept(self, notice: bytes) -> "Stream | None":
        return self._tcp.accept(notice)

    def shut(self) -> None:
        self._tcp.shut()
        _power_off(self._wlan)

    def readinto(self, buffer: bytearray) -> int | None:
        if count := self._stream.readinto(buffer):
            self._heard_at = now()
        return count

    def write(self, data: bytes) -> int | None:
        return self._stream.write(data)

    def close(self) -> None:
        self._stream.close()
