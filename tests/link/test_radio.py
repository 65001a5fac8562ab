"""A table by a Pico W's own network."""

import math

import pytest

from tests.support.radio import CONNECTED, HOST_ADDRESS, JOINING, NO_ADDRESS, Air

# The silence, then a dead connection's last wait, and a join.
REJOINING_MS = 20_000


@pytest.fixture
def air(room, monkeypatch):
    air = Air(room)
    air.fit_radios(monkeypatch)
    return air


def listing_tables(room, air):
    host, guest = room.add(), room.add()
    host.choose("Linked table")
    host.choose("Host by Wi-Fi")
    guest.choose("Linked table")
    guest.choose("Join by Wi-Fi")
    (name,) = air.networks
    guest.select(name.removeprefix("Hearts "))
    return host, guest


def playing(room, air):
    host, guest = listing_tables(room, air)
    guest.press("A")
    host.answer("Request to join", "Let Bob in")
    room.play_until(lambda: guest.state and guest.state.deal, [host])
    return host, guest


def assert_play_goes_on(room, guest):
    deadline_ms = room.now_ms + REJOINING_MS
    guest.run_until(lambda: not guest.reads("Link lost"), 100)
    assert room.now_ms < deadline_ms
    room.play_until(lambda: len(guest.state.plays) > 4)


def test_a_guest_lists_only_tables_and_finds_the_host_at_the_gateway(room, air):
    host, guest = listing_tables(room, air)
    assert not guest.reads("next listener")
    guest.press("A")
    host.wait_for_text("Request to join")
    assert guest.session.guest._transport._tcp.address == HOST_ADDRESS


@pytest.mark.parametrize(("loss_ms", "status"), [(1000, JOINING), (math.inf, CONNECTED)])
def test_a_guest_joins_again_whatever_its_driver_says_of_a_host_that_restarted(room, air, loss_ms, status):
    air.loss_ms = loss_ms
    host, guest = playing(room, air)
    host.power_off()
    guest.wait_for_text("Link lost")
    host.power_on()
    host.await_start()
    assert air.radio_of(guest.network).status() == status
    assert_play_goes_on(room, guest)


def test_a_guest_joins_again_after_a_long_absence_and_a_join_that_gave_no_address(room, air):
    host, guest = playing(room, air)
    host.power_off()
    room.run(30_000)
    air.gives_addresses = False
    host.power_on()
    guest.run_until(lambda: air.radio_of(guest.network).status() == NO_ADDRESS)
    air.gives_addresses = True
    assert_play_goes_on(room, guest)


def test_a_connection_that_breaks_on_a_working_network_is_only_dialled_again(room, air):
    _, guest = playing(room, air)
    room.run(15_000)
    (broken,) = guest.network.opened
    broken.close()
    room.run(15_000)
    assert (air.radio_of(guest.network).joins, guest.reads("Link lost")) == (1, False)


def test_the_radio_has_no_power_after_a_scan_or_a_table(room, air):
    host, guest = listing_tables(room, air)
    radios = [air.radio_of(each.network) for each in (host, guest)]
    assert [radio.is_powered for radio in radios] == [True, False]
    guest.press("A")
    host.answer("Request to join", "Let Bob in")
    guest.wait_for_text("to start")
    host.session.leave()
    guest.wait_for_text("closed the table")
    host.wait_for_text("New game")
    assert ([radio.is_powered for radio in radios], air.networks) == ([False, False], {})


def test_ctrl_c_takes_the_power_from_the_radio(room, air):
    host, _ = listing_tables(room, air)
    host.app.stop()
    assert not air.radio_of(host.network).is_powered
