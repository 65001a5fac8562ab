"""A Pico W's `network` module, with the states of cyw43-driver's cyw43_ctrl.c, and the air between Picos."""

from types import SimpleNamespace

from tests.support.room import Loopback

IDLE, JOINING, NO_ADDRESS, CONNECTED, NO_NETWORK = 0, 1, 2, 3, -2
# The source gives no times, so these are guesses.
EVENT_MS, JOIN_MS, ADDRESS_MS, LOSS_MS = 50, 1500, 1000, 4000
HOST_ADDRESS = "192.168.4.1"


class Air:
    def __init__(self, room):
        self.room = room
        self.networks = {}  # by name, an object that stands for one run of its access point
        self.radios = {}  # by each handheld's Loopback
        self.loss_ms = LOSS_MS  # until a guest's chip reports that its network has gone
        self.gives_addresses = True

    def radio_of(self, loopback):
        return self.radios.setdefault(loopback, Radio(self))

    def fit_radios(self, monkeypatch):
        """To each handheld from its next start."""
        stand_ins, close = Loopback.stand_ins, Loopback.close

        def cut_power(loopback):
            self.radio_of(loopback).power_off()
            close(loopback)

        monkeypatch.setattr(Loopback, "stand_ins", lambda each: self.radio_of(each).beside(stand_ins(each)))
        monkeypatch.setattr(Loopback, "close", cut_power)


class Radio:
    """The chip and its driver, which both interfaces share and a soft reset leaves as they are."""

    def __init__(self, air):
        self.air, self.own_name = air, None
        self.joins = 0
        self.power_off()

    def power_off(self):
        self.air.networks.pop(self.own_name, None)
        self.is_powered, self.active, self.own_name = False, set(), None
        self._status, self._network, self._events = IDLE, None, {}

    def join(self, name):
        self.joins += 1
        self._name, self._status, self._network = name, JOINING, None
        self._events[self._end_join] = self.air.room.now_ms + JOIN_MS

    def leave(self):
        """The chip answers later, and only if it has a network to leave."""
        self._events = {self._disassociate: self.air.room.now_ms + EVENT_MS} if self._network else {}
        self._network = None

    def _disassociate(self):
        self._status = IDLE  # and any join that has begun since is forgotten
        self._events.clear()

    def _end_join(self):
        self._network = self.air.networks.get(self._name)
        self._status = NO_ADDRESS if self._network else NO_NETWORK
        if self._network and self.air.gives_addresses:
            self._events[self._take_address] = self.air.room.now_ms + ADDRESS_MS

    def _take_address(self):
        self._status = CONNECTED

    def _lose_link(self):
        """The join's state is left as it was, so the status reads as joining, though nothing is."""
        self._status, self._network = JOINING, None

    def _is_in_reach(self):
        return self._network in self.air.networks.values()

    def status(self):
        now_ms = self.air.room.now_ms
        if self._network and not self._is_in_reach():
            self._events.setdefault(self._lose_link, now_ms + self.air.loss_ms)
        while self._events and self._events[event := min(self._events, key=self._events.get)] <= now_ms:
            del self._events[event]
            event()
        return self._status

    def carries(self):
        return self.own_name in self.air.networks or (self.status() == CONNECTED and self._is_in_reach())

    def beside(self, stand_ins):
        """With `network` added, and sockets that are silent while the radio carries nothing."""
        radio = self

        class Socket(stand_ins["socket"].socket):
            def readinto(self, buffer):
                return super().readinto(buffer) if radio.carries() else None

            def write(self, data):
                return super().write(data) if radio.carries() else len(data)

        stand_ins["socket"].socket = Socket
        wlan = type("WLAN", (Wlan,), {"radio": self})
        return stand_ins | {"network": SimpleNamespace(WLAN=wlan, STAT_IDLE=IDLE)}


class Wlan:
    """What extmod/network_cyw43.c offers."""

    IF_STA, IF_AP, SEC_OPEN = 0, 1, 0

    def __init__(self, interface):
        self.interface = interface

    def config(self, *, ssid, security):
        assert security == self.SEC_OPEN
        assert len(ssid) <= 32
        self.radio.air.networks.pop(self.radio.own_name, None)
        self.radio.own_name = ssid
        if self.interface in self.radio.active:
            self.active(True)

    def active(self, is_active):
        radio = self.radio
        radio.is_powered = True  # even to take an interface down
        (radio.active.add if is_active else radio.active.discard)(self.interface)
        if self.interface == self.IF_STA:
            if not is_active:
                radio.leave()
        elif is_active:
            radio.air.networks[radio.own_name] = object()
        else:
            radio.air.networks.pop(radio.own_name, None)

    def deinit(self):
        assert not self.radio.active, "MicroPython would go on taking the interface for active"
        self.radio.power_off()

    def scan(self):
        assert self.radio.active
        names = (b"\xff next listener", *map(str.encode, self.radio.air.networks))
        return [(name, b"", 1, -50, 0, 1) for name in names]

    def connect(self, ssid):
        assert self.IF_STA in self.radio.active
        self.radio.join(ssid)

    def disconnect(self):
        self.radio.leave()

    def status(self):
        return self.radio.status()

    def isconnected(self):
        return self.status() == CONNECTED

    def ifconfig(self):
        return ("192.168.4.16", "255.255.255.0", HOST_ADDRESS, "0.0.0.0")
