"""Who sits with whom at a linked table, and what a pair's game counts for."""

from tests.support.fit import misfits

PARTNERS = {"partners": True, "target": 50}


def names_by_seat(person):
    return [info.name for info in person.state.seats]


def pair_up(host, who):
    host.choose("Seats")
    host.choose("Pair up with " + who)
    host.run(1000)


def test_the_first_guest_sits_opposite_the_host(room):
    host, bob, cy = room.seat(2, rules=PARTNERS)
    assert [person.state.seat for person in (host, bob, cy)] == [0, 2, 1]
    for person in room.people:
        assert person.reads("Unrated game in pairs to 50")
        assert misfits(person) == []


def test_turning_partners_on_moves_the_guest_and_leaves_the_levels_in_their_seats(room):
    host, guest = room.seat(1, levels=[0, 2, 1])
    host.choose("Options")
    host.choose("Partners")
    host.press("B")
    guest.wait_for_text("in pairs")
    assert (names_by_seat(guest), guest.state.seat) == (["Ann", "", "Bob", ""], 2)
    assert [info.level for info in guest.state.seats[1:]] == [0, 2, 1]


def test_the_host_chooses_another_partner_and_that_choice_stands(room):
    host, bob, cy = room.seat(2, rules=PARTNERS)
    pair_up(host, "Cy")
    assert names_by_seat(bob) == ["Ann", "Bob", "Cy", ""]
    pair_up(host, "a computer")
    host.choose("Options")
    host.choose("Rated")
    host.press("B")
    room.deal(room.people)
    assert names_by_seat(cy) == ["Ann", "Bob", "", "Cy"]
    assert [person.session.view.seat for person in room.people] == [0, 1, 3]


def test_guests_with_no_name_keep_different_ones_when_they_change_places(room):
    host = room.host(rules=PARTNERS, name="")
    for _ in range(2):
        room.ask_to_join(name="")
        host.answer("Request to join", "Let them in")
        host.run(1000)
    assert names_by_seat(host) == ["Player 1", "Player 3", "Player 2", ""]
    assert [who.short for who in host.session.cast[1:3]] == ["P3", "P2"]


def test_a_couple_plays_two_computers_and_both_book_the_pairs_result(room):
    host, guest = room.start(1, rated=True, rules=PARTNERS | {"sun": True, "exact_target_resets": True})
    assert host.reads("Partner")
    room.play_until(
        lambda: host.state.over and guest.state.over,
        verbs=("Pick", "Pass", "OK", "Play", "Next hand", "Scores"),
    )
    ours, theirs = host.state.totals[:2]
    room.play_until(lambda: host.reads("Ready to start") or not host.state.deal, [host])

    # The guest has not left the result, so its seat must stay the one that it played.
    pair_up(host, "a computer")
    assert guest.state.seat == 2
    room.play_until(lambda: not guest.state.deal, [guest])
    host.run(1000)
    assert guest.state.seat == 1

    assert host.results == guest.results
    change = 16 * ((ours < theirs) - (ours > theirs)) - 3  # the computers are rated lower
    for person in (host, guest):
        assert person.records["places"] == ([1, 0, 0, 0] if ours <= theirs else [0, 0, 0, 1])
        assert person.records["ratings"] == [1200, 1200 + change]
