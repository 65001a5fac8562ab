"""What the firmware makes of the tables that `--host` and `--join` ask for."""

import pytest

from pico_hearts.table_address import LinkRequest
from tests.support.peer import STATE
from tests.support.room import LOOPBACK

MINUTE_MS = 60_000
OVER_AT = 179  # in a state


def hosting(guests):
    return LinkRequest(True, LOOPBACK, 1, guests, once=True)


def joining():
    return LinkRequest(False, LOOPBACK, 1, once=True)


def restart(person, request):
    person.power_off()
    person.link_request = request
    person.power_on()
    person.await_start()


def test_an_unattended_host_gives_a_seat_that_stays_empty_to_a_computer(room):
    host, guest = room.add(link_request=hosting(1)), room.add(link_request=joining())
    guest.run_until(lambda: guest.verb == "Pick")
    guest.power_off()
    room.skip(10 * MINUTE_MS + 2000)
    room.play_until(lambda: len(host.state.plays) > 8)
    assert [line for line in host.console if line.startswith("table")] == [
        "table: Bob has joined",
        "table: Bob has lost the link",
        "table: Bob did not come back",
    ]


def test_a_guest_that_vanishes_before_the_start_does_not_hold_it_up(room):
    host, gone = room.add(link_request=hosting(2)), room.add(link_request=joining())
    gone.wait_for_text("to start")
    gone.power_off()
    room.run(6000)
    guests = [room.add(link_request=joining()) for _ in range(2)]
    host.run_until(lambda: all(guest.verb == "Pick" for guest in guests))


@pytest.mark.parametrize("guests", [2, 3])
def test_a_guest_that_never_comes_back_to_a_restarted_lobby_does_not_hold_it_up(room, guests):
    host = room.add(link_request=hosting(guests))
    for gone in [room.add(link_request=joining(), name="Gone") for _ in range(guests - 1)]:
        gone.wait_for_text("to start")
    for person in room.people:
        person.power_off()
    restart(host, hosting(guests))
    newcomers = [room.add(link_request=joining(), name=f"New {number}") for number in range(guests)]
    host.run_until(lambda: all(guest.verb == "Pick" for guest in newcomers))


def test_a_guest_that_comes_back_to_a_restarted_lobby_is_one_of_those_expected(room):
    host, first = room.add(link_request=hosting(2)), room.add(link_request=joining())
    first.wait_for_text("to start")
    restart(host, hosting(2))
    second = room.add(link_request=joining())
    host.run_until(lambda: first.verb == second.verb == "Pick")


def test_a_pass_made_at_a_lost_table_is_not_taken_at_a_new_one_at_its_address(room):
    lost, guest = room.add(link_request=hosting(1)), room.add(link_request=joining())
    room.play_until(lambda: guest.state and guest.state.deal and any(guest.state.passed), [guest])
    lost.power_off()
    host = room.add(link_request=hosting(1))
    guest.run_until(lambda: guest.verb == "Pick")
    room.run(2000)
    assert [line for line in host.console if line.startswith("table")] == ["table: Bob has joined"]
    assert host.session.host.hosted.must_pass(1)


def test_a_guest_that_missed_the_last_card_gets_its_result_from_a_restarted_host(room):
    host, guest = room.seat(1)
    hosted, new_game = host.module("firmware.link.hosted_game"), host.module("hearts_core").Game
    hosted.Game = lambda rules: new_game(rules, totals=(49, 0, 49, 49))
    room.deal([host, guest])
    room.play_until(lambda: len(guest.state.plays) >= 44)
    guest.session.guest._take = lambda payload, take=guest.session.guest._take: (
        (payload[0] == STATE and payload[OVER_AT]) or take(payload)
    )
    room.play_until(lambda: host.results)
    guest.power_off()
    restart(host, LinkRequest(True, LOOPBACK, 1, 1, once=False))
    room.run(30_000)
    guest.power_on()
    room.play_until(lambda: guest.results, [guest])
    assert guest.results[-1].startswith("game over")


def test_the_same_request_goes_on_with_the_saved_table(room):
    host, guest = room.add(link_request=hosting(1)), room.add(link_request=joining())
    guest.run_until(lambda: guest.verb == "Pick")
    host.power_off()
    restart(guest, joining())
    restart(host, hosting(1))
    assert all("table: going on with the saved one" in person.console for person in (host, guest))
    guest.run_until(lambda: guest.verb == "Pick")
