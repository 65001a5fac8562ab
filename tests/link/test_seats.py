"""Votes, leaving and dropping out, and what each does to a rating."""

import pytest

from hearts_core import cards
from tests.support.fit import misfits

FIRST_RATING = 1200
# By the number of people at the table, since its computers are rated lower.
AFTER_A_LOSS = {2: 1182, 3: 1183, 4: 1184}
MINUTE_MS = 60_000
PLAYING = ("Pick", "Pass", "OK", "Play", "Hurry")


def rating(person):
    return person.records["ratings"][-1]


def hand_of(person):
    return cards.listed(person.session.view.hand)


def start_vote(host, name):
    host.open_menu("Players")
    host.choose("Vote out " + name)
    host.choose("Remove " + name)


def leave(person):
    person.open_menu("Leave the table")
    warning = " ".join(person.texts())
    person.choose("Leave")
    return warning


def answers(host):
    host.wait_for_text("An empty seat")
    assert misfits(host) == []
    return host.rows()


def assert_play_goes_on(room, players):
    host, before = players[0], len(players[0].state.plays)
    room.play_until(lambda: len(host.state.plays) >= before + 8, players)


def test_one_more_vote_beside_the_hosts_removes_and_a_computer_takes_the_seat(room):
    host, bob, cy, dee = room.start(3)
    start_vote(host, "Bob")
    cy.answer("Ann wants to remove Bob", "Keep Bob")
    room.run(1000)
    assert not bob.reads("wants to remove")
    dee.answer("wants to remove", "Remove Bob")
    bob.wait_for_text("You were removed")
    cy.wait_for_text("Max")
    assert_play_goes_on(room, [host, cy, dee])


def test_the_vote_closes_as_soon_as_it_is_won(room):
    host, bob, cy, dee = room.start(3)
    start_vote(host, "Bob")
    cy.answer("wants to remove", "Remove Bob")
    bob.wait_for_text("You were removed")
    assert dee.verb == "Pick"


@pytest.mark.parametrize("guests", [3, 2])
def test_without_more_than_half_the_player_stays(room, guests):
    host, bob, *voters = room.start(guests)
    start_vote(host, "Bob")
    for voter in voters:
        voter.answer("wants to remove", "Keep Bob")
    bob.wait_for_text("Bob stays: the vote failed")
    assert host.session.host.roster.seats_of(1) == list(range(guests + 1))


def test_a_vote_that_nobody_answers_fails_and_an_old_answer_counts_for_no_other(room):
    host, bob, cy, dee = room.start(3)
    start_vote(host, "Dee")
    cy.answer("wants to remove", "Remove Dee")
    dee.wait_for_text("You were removed")
    start_vote(host, "Bob")
    cy.wait_for_text("wants to remove")
    room.skip(30_000)
    bob.wait_for_text("the vote failed")
    assert cy.verb == "Pick"


def test_with_two_people_the_host_is_the_only_voter(room):
    host, bob = room.start(1)
    start_vote(host, "Bob")
    bob.wait_for_text("You were removed")


def test_a_guest_cannot_start_a_vote(room):
    _, bob, _ = room.start(2)
    bob.open_menu("Players")
    assert (bob.reads("Cy"), bob.reads("Vote out"), bob.verb) == (True, False, "")


def test_after_a_vote_out_a_rated_table_waits_for_a_new_player(room):
    host, bob, cy = room.start(2, rated=True)
    hand = hand_of(bob)
    start_vote(host, "Bob")
    cy.answer("wants to remove", "Remove Bob")
    bob.wait_for_text("You were removed")
    assert rating(bob) == FIRST_RATING
    room.play_until(lambda: cy.reads("Waiting for a new player") and host.reads("new player"), [host, cy])
    host.open_menu("Players")
    host.choose("Decide on Bob's seat")
    assert answers(host) == ["Wait", "Find a new table", "Play a different game"]
    host.press("A")
    dee = room.ask_to_join()
    host.answer("Request to join", "Let Dee in")
    dee.run_until(lambda: dee.verb == "Pick")
    assert hand_of(dee) == hand
    assert_play_goes_on(room, [host, cy, dee])


@pytest.mark.parametrize("rated", [True, False])
def test_a_computer_takes_over_from_a_leaver(room, rated):
    host, bob = room.seat(1, rated, levels=[0, 1, 1])
    host.choose("Start")
    bob.run_until(lambda: bob.verb == "Pick")
    room.run(500)
    assert ("counts as a loss" in leave(bob)) == rated
    assert answers(host) == ["Wait", "Computer takes over", "Find a new table", "Play a different game"]
    host.choose("Computer takes over")
    assert_play_goes_on(room, [host])
    assert host.state.seats[1].rating == (FIRST_RATING if rated else 960)
    assert (rating(bob), bob.records["places"]) == (
        (AFTER_A_LOSS[len(room.people)], [0, 0, 0, 1]) if rated else (1200, [0] * 4)
    )


@pytest.mark.parametrize(
    ("choice", "then"), [("Find a new table", "Join on the network"), ("Play a different game", "New game")]
)
def test_after_a_leaver_the_host_may_end_the_table_at_no_loss(room, choice, then):
    host, bob, cy = room.start(2, rated=True)
    leave(bob)
    host.answer("An empty seat", choice)
    host.wait_for_text(then)
    cy.wait_for_text("The host has closed the table.")
    assert [rating(person) for person in (host, bob, cy)] == [
        FIRST_RATING,
        AFTER_A_LOSS[len(room.people)],
        FIRST_RATING,
    ]


def test_if_the_host_leaves_only_the_host_takes_the_loss(room):
    host, *guests = room.start(2, rated=True)
    assert "counts as a loss" in leave(host)
    host.wait_for_text(f"your rating is now {AFTER_A_LOSS[len(room.people)]}")
    for guest in guests:
        guest.wait_for_text("The host has closed the table.")
        assert (rating(guest), sum(guest.records["places"])) == (FIRST_RATING, 0)


def test_a_dropped_guest_alone_can_take_its_seat_back_for_ten_minutes(room):
    host, bob = room.start(1, rated=True)
    room.play_until(
        lambda: len(host.state.plays) > 5 and bob.verb == "Play",
        verbs=PLAYING,
    )
    hand = hand_of(bob)
    bob.power_off()
    host.answer("Bob has lost the link, and has 10 min", "Wait")
    room.ask_to_join(name="Bob").wait_for_text("The table has no free seat.")
    room.skip(9 * MINUTE_MS)
    host.press("LEFT")
    host.wait_for_text("Waiting for Bob: 1 min")
    bob.power_on()
    bob.await_start()
    bob.run_until(lambda: bob.verb == "Play")
    assert (bob.state.seat, hand_of(bob), rating(bob)) == (1, hand, FIRST_RATING)
    assert_play_goes_on(room, [host, bob])


def test_after_ten_minutes_a_quit_is_recorded(room):
    host, bob = room.start(1, rated=True)
    bob.power_off()
    host.answer("An empty seat", "Wait")
    room.skip(10 * MINUTE_MS)
    host.wait_for_text("Bob is gone")
    host.power_cycle()
    bob.power_on()
    bob.await_start()
    bob.wait_for_text("You were away for more than ten minutes.")
    bob.power_cycle()
    assert (rating(bob), bob.reads("New game")) == (AFTER_A_LOSS[len(room.people)], True)


def test_a_guest_that_the_host_did_not_wait_for_is_told(room):
    host, bob = room.start(1)
    bob.power_off()
    host.answer("An empty seat", "Computer takes over")
    bob.power_on()
    bob.await_start()
    bob.wait_for_text("The host did not wait")


def test_a_host_that_only_switches_off_costs_its_guests_nothing_and_still_owes_the_loss(room):
    host, waits, leaves, sleeps = room.start(3, rated=True)
    host.power_off()
    waits.wait_for_text("Your seat is kept for 10 min")
    leaves.press("B")
    assert not leaves.reads("loss")
    leaves.choose("Leave")
    sleeps.power_cycle()
    room.skip(10 * MINUTE_MS)
    for guest in (waits, sleeps):
        guest.wait_for_text("The host does not answer.")
    host.power_on()
    host.await_start()
    room.skip(10 * MINUTE_MS)
    host.answer("An empty seat", "Play a different game")
    host.answer("counts as a loss", "Leave")
    host.wait_for_text("Table closed")
    assert [rating(person) for person in room.people] == [AFTER_A_LOSS[len(room.people)]] + [FIRST_RATING] * 3


def test_a_guest_that_lost_its_own_power_and_finds_no_table_has_quit(room):
    host, bob = room.start(1, rated=True)
    bob.power_off()
    host.wait_for_text("An empty seat")
    host.power_cycle()
    host.wait_for_text("Pass left")
    assert "loss" not in leave(host)
    bob.power_on()
    bob.await_start()
    room.skip(10 * MINUTE_MS)
    bob.wait_for_text("The host does not answer. That counts as a loss")
    assert (rating(host), rating(bob)) == (FIRST_RATING, AFTER_A_LOSS[len(room.people)])


def test_a_power_cut_does_not_undo_leaving(room):
    host, _ = room.start(1, rated=True)
    leave(host)
    host.power_cycle()
    host.wait_for_text(f"your rating is now {AFTER_A_LOSS[len(room.people)]}")


def test_a_game_that_was_finished_counts_as_it_ended_though_its_result_was_never_seen(room):
    host, bob = room.seat(1, rated=True)
    hosting, new_game = host.module("firmware.link.hosted_game"), host.module("hearts_core").Game
    hosting.Game = lambda rules: new_game(rules, totals=(49, 0, 49, 49))
    room.deal([host, bob])
    room.play_until(lambda: len(bob.state.plays) >= 48 and bob.verb == "Play", verbs=PLAYING)
    bob.presses("A B UP")
    room.play_until(lambda: bob.results, [host])
    bob.power_off()
    host.session.leave()
    host.wait_for_text("New game")
    bob.power_on()
    bob.await_start()
    room.skip(10 * MINUTE_MS)
    bob.wait_for_text("Table closed")
    assert (bob.records["places"], bob.reads("loss")) == ([1, 0, 0, 0], False)


def test_one_who_left_and_comes_again_gets_no_seat_but_their_own(room):
    host, bob, cy = room.start(2, rated=True)
    hand = hand_of(cy)
    for guest in (bob, cy):
        leave(guest)
        host.answer("An empty seat", "Wait")
        guest.wait_for_text("Table closed")
        guest.press("A")
    cy.wait_for_text("New game")
    room.ask_to_join(cy).wait_for_text("The game is rated.")
    host.answer("asks for Cy's seat", "Let Cy in")
    cy.run_until(lambda: cy.verb == "Pick")
    assert hand_of(cy) == hand


def test_a_host_resumes_after_a_power_cut_and_the_guests_rejoin_by_themselves(room):
    host, *guests = people = room.start(2)
    room.play_until(lambda: host.results and host.state.hand_number == 2 and len(host.state.plays) > 9)
    room.run(2000)
    before = [(person.state.plays, person.state.totals, person.state.held) for person in people]
    host.power_off()
    guests[0].wait_for_text("Link lost")
    host.power_on()
    host.await_start()
    host.run_until(lambda: all(person.is_at_table for person in people) and not host.session.absence)
    assert [(person.state.plays, person.state.totals, person.state.held) for person in people] == before
    assert host.session.sheet.all_rows() == guests[0].session.sheet.all_rows() != []
    assert_play_goes_on(room, people)


def test_a_host_whose_last_save_is_damaged_goes_back_a_step_and_its_guests_follow(room):
    host, bob = people = room.start(1)
    room.play_until(lambda: len(host.state.plays) > 9)
    room.run(3000)
    host.power_off()
    copies = {name: content for name, content in host.flash.saves().items() if name.startswith("table")}
    assert all(len(content) <= 512 for content in copies.values())
    host.flash.put(max(copies, key=lambda name: len(copies[name])), b"damaged")
    host.power_on()
    host.await_start()
    assert host.reads("Damaged save")
    host.press("A", 500)
    assert_play_goes_on(room, people)
    room.run(3000)
    assert bob.session.view.table.plays == host.session.view.table.plays


def test_a_guest_whose_table_is_gone_asks_to_join_the_new_one_with_nothing_at_stake(room):
    host, bob = room.start(1, rated=True)
    bob.power_off()
    host.answer("An empty seat", "Find a new table")
    host.wait_for_text("Host on the network")
    host.choose("Host on the network")
    bob.power_on()
    bob.await_start()
    bob.wait_for_text("Asking to join")
    bob.press("B")
    bob.wait_for_text("New game")
    assert rating(bob) == FIRST_RATING
