"""Finding a table, being let in, and what the host may set."""

import socket

from pico_hearts.boards import load_board
from tests.support.device import MIXED, Device
from tests.support.fit import misfits
from tests.support.room import LOOPBACK

LINK_MODULES = ("firmware.link", "firmware.session.linked", "lib.frames", "lib.tcp", "lib.cable", "lib.typed")


def test_a_table_is_listed_and_its_lobby_shows_who_is_in(room):
    host = room.host(avatar="lion")
    guest = room.add(avatar="lion")
    guest.records["ratings"] = [1337]
    guest.store.records.save()
    guest.choose("Linked table")
    guest.choose("Join on the network")
    guest.wait_for_text("Seats free: 3")
    guest.choose("Ann")
    guest.wait_for_text("Waiting for the host to let you in")
    host.answer("Bob, rated 1337, asks for a seat", "Let Bob in")
    for person in (host, guest):
        person.wait_for_text("Ann 1200 Bob 1337 Ivy 1150 Zoe 1140")
        faces = [who.avatar for who in person.session.cast]
        assert faces[0] == person.module("display.sheets").picture("lion")
        assert len(set(faces)) == 4
        assert misfits(person) == []


def test_with_no_table_the_list_says_so(room):
    guest = room.add()
    guest.choose("Linked table")
    guest.choose("Join on the network")
    guest.wait_for_text("No table was found")
    guest.presses("B B")
    assert guest.reads("New game")
    assert guest.network.opened == set()


def test_only_a_host_listens_and_only_while_it_hosts(room):
    def listeners(person):
        return [
            each for each in person.network.opened if each.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
        ]

    host, guest = room.seat(1)
    assert (len(listeners(host)), listeners(guest)) == (1, [])
    host.press("B")
    host.choose("Leave")
    guest.wait_for_text("The host has closed the table.")
    host.wait_for_text("New game")
    assert host.network.opened == guest.network.opened == set()
    assert [name for person in (host, guest) for name in person.flash.saves()] == ["settings.a"] * 2


def test_one_who_is_turned_away_is_told_and_may_ask_again(room):
    host, guest = room.host(), room.ask_to_join()
    host.answer("Request to join", "Turn away")
    guest.wait_for_text("The host has not let you in.")
    guest.press("A")
    room.ask_to_join(guest)
    host.wait_for_text("Request to join")


def test_a_request_to_join_that_is_withdrawn_goes_from_the_hosts_screen(room):
    host, guest = room.host(), room.ask_to_join()
    host.wait_for_text("Request to join")
    guest.press("B")
    host.wait_for_text("Waiting for guests")
    guest.wait_for_text("New game")


def test_a_fifth_finds_the_table_full(room):
    room.seat(3)
    room.ask_to_join().wait_for_text("The table has no free seat.")


def test_a_game_needs_a_guest(room):
    host = room.host()
    host.choose("Start")
    assert host.reads("Waiting for guests")
    assert host.reads("A game needs a guest")


def test_the_host_sets_the_options_and_the_levels_and_a_guest_can_only_look(room):
    host, guest = room.seat(1)
    host.choose("Options")
    host.choose("Rated")
    host.choose("Jack bonus")
    host.press("B")
    host.choose("Seats")
    host.choose("Ivy", "LEFT")
    host.choose("Zoe", "RIGHT")
    host.press("B")
    guest.wait_for_text("Rated game to 50 Ann 1200 Bob 1200 Pip 1020 Rex 1290")
    guest.choose("Options")
    for row in ("Rated", "Jack bonus"):
        guest.choose(row)
        guest.press("RIGHT", 500)
        assert guest.value_of(row) == "On"
    host.choose("Start")
    host.run_until(lambda: host.verb == guest.verb == "Pick")
    assert host.session.host.hosted.game.rules.jack_bonus
    for person in (host, guest):
        person.run(500)
        person.open_menu("Options")
        person.choose("Jack bonus")
        assert (person.value_of("Jack bonus"), person.verb) == ("On", "")


def test_the_host_can_remove_a_guest_between_games_with_no_vote(room):
    host, bob, cy = room.seat(2)
    host.choose("Seats")
    host.choose("Remove Bob")
    host.choose("Remove Bob")
    bob.wait_for_text("You were removed")
    cy.wait_for_text("Max")


def test_a_taken_address_is_tried_until_it_is_free(room):
    host = room.add()
    with socket.create_server((LOOPBACK, room.port)):
        host.choose("Linked table")
        host.choose("Host on the network")
        host.wait_for_text("Its address is in use")
    host.wait_for_text("Waiting for guests")


def test_a_game_alone_loads_none_of_this_and_a_linked_one_leaves_it_as_it_was(room):
    def link_modules(device):
        return [name for name in device.interpreter.modules if name.startswith(LINK_MODULES)]

    with Device() as alone:
        alone.sit_at(MIXED)
        alone.press_a_until(lambda: alone.game.hand_number == 2)
        alone.power_cycle()
        assert link_modules(alone) == []

    host = room.add()
    host.sit_at(MIXED, "2C 4C 5C")
    host.wait_for_turn()
    host.open_menu("Title screen")
    own_game = {name: content for name, content in host.flash.saves().items() if name.startswith("game")}
    host.choose("Linked table")
    host.choose("Host on the network")
    room.ask_to_join()
    host.answer("Request to join", "Let Bob in")
    room.play_until(lambda: host.state.deal and len(host.state.plays) > 4)
    host.session.leave()
    host.wait_for_text("Continue")
    assert link_modules(host) == []
    assert own_game.items() <= host.flash.saves().items()


def test_a_device_with_no_way_to_link_says_so(room):
    person = room.add(has_network=False, board=load_board("picosystem"))
    person.choose("Linked table")
    assert person.reads("This device has no radio")


def test_two_of_one_name_are_told_apart(room):
    host = room.host()
    room.ask_to_join(name="Ann")
    host.answer("Request to join", "Let Ann in")
    host.wait_for_text("Ann 1200 2 Ann 1200")


def test_after_a_refusal_the_host_has_some_peace_from_requests(room):
    host, _, _ = room.host(), room.ask_to_join(), room.ask_to_join()
    host.answer("Request to join", "Turn away")
    room.run(4000)
    assert host.reads("Waiting for guests")
    host.wait_for_text("Request to join")


def test_the_hosts_rows_follow_who_is_seated(room):
    host, bob = room.seat(1)
    host.choose("Seats")
    bob.session.leave()
    host.wait_for_text("Max")
    assert "Remove Bob" not in host.rows()
