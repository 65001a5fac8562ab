"""The cable and the radio."""

import random
from types import SimpleNamespace

import pytest

from tests.support.room import Loopback


class LossyCable:
    """Of each burst of bytes, some are lost, damaged, repeated, or held back for the next."""

    def __init__(self, one, other, seed):
        self.ends, self.rng = ((one.wire, other.wire), (other.wire, one.wire)), random.Random(seed)
        self.is_plugged = True
        self.accidents = 0

    def __call__(self):
        rng = self.rng
        for source, sink in self.ends:
            burst = source.sent[: rng.randint(1, 230)]
            del source.sent[: len(burst)]
            fate, at = rng.random(), rng.randrange(len(burst) or 1)
            if not burst or not self.is_plugged:
                continue
            if fate < 0.05:
                del burst[at : at + rng.randint(1, 60)]
            elif fate < 0.1:
                burst[at] ^= 1 << rng.randrange(8)
            elif fate < 0.15:
                burst *= 2
            elif fate < 0.2:
                burst[at:at] = rng.randbytes(rng.randint(1, 40))
            self.accidents += fate < 0.2
            sink.received += burst


def joined_by_cable(room, seed):
    host, guest = room.add(has_network=False, rules={"target": 50}), room.add(has_network=False)
    room.carry = LossyCable(host, guest, seed)
    for person, row in ((guest, "Join by cable"), (host, "Host by cable")):
        person.choose("Linked table")
        person.choose(row)
    host.answer("Request to join", "Let Bob in")
    host.wait_for_text("Ready to start")
    return host, guest


def test_a_game_is_finished_over_a_lossy_cable_that_is_also_pulled_out(room):
    host, guest = joined_by_cable(room, 1)
    guest.keyboard.type_line("once only")
    room.play_until(lambda: host.results)
    room.carry.is_plugged = False
    room.play_until(lambda: guest.reads("Link lost") and host.session.absence)
    room.carry.is_plugged = True
    room.play_until(lambda: guest.results and guest.results[-1].startswith("game over"))
    assert host.results == guest.results
    assert host.console.count("chat Bob: once only") == 1
    assert room.carry.accidents > 200


def test_a_guest_can_leave_and_come_again_on_the_same_cable(room):
    host, guest = joined_by_cable(room, 2)
    guest.wait_for_text("to start")
    guest.press("B")
    guest.choose("Leave")
    host.wait_for_text("Waiting for guests")
    guest.wait_for_text("New game")
    guest.choose("Linked table")
    guest.choose("Join by cable")
    host.wait_for_text("Request to join")


class Wlan:
    """What extmod/network_cyw43.c offers, with the names of the networks in `air`."""

    IF_STA, IF_AP, SEC_OPEN = 0, 1, 0

    def __init__(self, interface):
        self.interface, self.ssid, self.is_active = interface, None, False

    def config(self, *, ssid, security):
        assert (self.is_active, security) == (False, self.SEC_OPEN), "a running network keeps its name"
        assert len(ssid) <= 32
        self.ssid = ssid

    def active(self, is_active):
        self.is_active = is_active
        if self.interface == self.IF_AP:
            (self.air.add if is_active else self.air.discard)(self.ssid)

    def scan(self):
        assert self.is_active
        return [(name, b"", 1, -50, 0, 1) for name in (b"\xff next listener", *map(str.encode, self.air))]

    def connect(self, ssid):
        assert self.is_active
        self.ssid = ssid

    def isconnected(self):
        return self.ssid in self.air

    def status(self):
        return 3 if self.isconnected() else -2 if self.ssid else 0

    def ifconfig(self):
        return ("192.168.4.16", "255.255.255.0", "192.168.4.1", "0.0.0.0")


@pytest.fixture
def air(monkeypatch):
    names, stand_ins = set(), Loopback.stand_ins
    radio = SimpleNamespace(WLAN=type("WLAN", (Wlan,), {"air": names}), STAT_IDLE=0)
    monkeypatch.setattr(Loopback, "stand_ins", lambda self: stand_ins(self) | {"network": radio})
    return names


def test_a_host_makes_a_network_that_a_guest_lists_joins_and_joins_again(room, air):
    host, guest = room.add(), room.add()
    assert air == set()
    host.choose("Linked table")
    host.choose("Host by Wi-Fi")
    (name,) = air
    guest.choose("Linked table")
    guest.choose("Join by Wi-Fi")
    assert not guest.reads("next listener")
    guest.choose(name.removeprefix("Hearts "))
    host.answer("Request to join", "Let Bob in")
    room.play_until(lambda: guest.state and guest.state.deal, [host])
    assert guest.session.guest._transport._tcp.address == "192.168.4.1"
    host.power_off()
    air.clear()
    guest.wait_for_text("Link lost")
    host.power_on()
    host.await_start()
    room.play_until(lambda: len(guest.state.plays) > 4)
    host.session.leave()
    guest.wait_for_text("closed the table")
    host.wait_for_text("New game")
    assert air == set()
