"""Playing at a linked table."""

import pytest

from hearts_core import card_name, cards, parse_card
from tests.support.device import MIXED, SOUTH_SHOOTS

BEFORE_THE_RESULT = ("Hurry", "Pick", "Pass", "OK", "Play", "Next hand", "Scores", "Result")


@pytest.mark.long
def test_a_rated_game_is_counted_once_by_each_and_the_table_goes_on_to_another(room):
    host, guest = people = room.start(1, rated=True, levels=[0, 0, 2])
    room.play_until(
        lambda: all(person.reads("Stay at the table") for person in people), verbs=BEFORE_THE_RESULT
    )
    assert host.results == guest.results
    totals = list(map(int, host.results[-1].split()[2:]))
    assert totals == [sum(int(line.split()[2 + seat]) for line in host.results[:-1]) for seat in range(4)]
    guest.power_cycle()
    room.play_until(lambda: host.reads("Ready to start"), verbs=(*BEFORE_THE_RESULT, "Stay at the table"))
    for seat, person in enumerate(people):
        others = [
            (rating, total)
            for other, (rating, total) in enumerate(zip((1200, 1200, 1020, 1290), totals, strict=True))
            if other != seat
        ]
        scores = [
            (totals[seat] < total) + (totals[seat] == total) / 2 - 1 / (1 + 10 ** ((rating - 1200) / 400))
            for rating, total in others
        ]
        assert person.records["ratings"] == [1200, 1200 + round(32 * sum(scores) / 3)]
        assert sum(person.records["places"]) == 1
        assert host.reads(f"{person.settings['name']} {person.records['ratings'][-1]}")
    room.run(500)
    host.choose("Start")
    guest.run_until(lambda: guest.verb == "Pick")
    assert (guest.state.hand_number, guest.state.totals, len(guest.session.sheet)) == (1, [0, 0, 0, 0], 0)


def test_each_sees_its_own_cards_from_its_own_seat(room):
    people = room.start(3)
    game = people[0].session.host.hosted.game
    for seat, person in enumerate(people):
        assert sorted(sprite.number for sprite in person.scene.hand.sprites) == cards.listed(
            game.view(seat).hand
        )
        assert person.scene.place(seat) == 0
        assert person.reads(f"Pass left to {people[(seat + 1) % 4].settings['name']}")


def test_there_is_no_hint_and_no_undo(room):
    host, _ = room.start(1)
    host.press("B")
    assert (host.reads("Chat"), host.reads("Hint")) == (True, False)
    host.press("DOWN")
    assert host.rows() == [
        "Back to the game",
        "Players",
        "Options",
        "How to play",
        "Settings",
        "Leave the table",
    ]


def test_the_game_goes_on_while_the_host_is_in_a_menu_or_idle(room):
    host, guest = room.start(1)
    host.presses("A A A . A")
    host.open_menu("Settings")
    room.skip(4000)
    host.run(130_000)
    assert host.chip.panel.awake
    guest.press("LEFT")
    room.play_until(lambda: guest.verb == "OK", [guest])
    assert host.reads("Settings")


def test_picked_cards_outlast_a_menu_and_a_pass_outlasts_a_power_cut(room):
    _, guest = room.start(1)
    guest.presses("A A")
    picked = list(guest.scene.hand.picked)
    guest.open_menu("Back to the game")
    guest.run(900)
    assert guest.scene.hand.picked == picked
    guest.presses("A . A")
    picked = sorted(guest.scene.hand.picked)
    guest.wait_for_text("Waiting for Ann")
    guest.power_cycle()
    guest.wait_for_text("Waiting for Ann")
    assert guest.scene.hand.picked == picked


def test_a_moon_is_shown_to_all_and_the_next_deal_waits_for_each(room):
    host, guest = room.seat(1, rules={"passing": ["hold"]})
    deal = [[parse_card(name) for name in hand.split()] for hand in SOUTH_SHOOTS]
    host.module("firmware.link.hosted_game").secret_deal = lambda: deal
    host.choose("Start")
    room.play_until(
        lambda: guest.reads("Ann shot the moon") and host.reads("You shot the moon"), verbs=("Hurry", "Play")
    )
    assert guest.results == ["hand 1: 0 26 26 26"]
    room.play_until(lambda: host.reads("Hand 1 over") and not host.verb, [host])
    room.run(3000)
    assert (host.reads("Waiting for Bob"), host.state.hand_number) == (True, 1)
    room.play_until(lambda: host.state.hand_number == 2, [guest])


def test_a_card_marked_off_turn_is_played_when_the_turn_comes(room):
    host, guest = room.seat(1, rules={"passing": ["hold"]})
    deal = [[parse_card(name) for name in hand.split()] for hand in SOUTH_SHOOTS]
    deal[1], deal[3] = deal[3], deal[1]
    host.module("firmware.link.hosted_game").secret_deal = lambda: deal
    host.choose("Start")
    guest.wait_for_text("Ann to lead")
    guest.presses("RIGHT RIGHT")
    marked = guest.cursor
    guest.press("A")
    room.play_until(lambda: len(host.state.plays) > 1, [host])
    assert card_name(host.state.plays[1]) == marked


@pytest.mark.parametrize("while_waiting", ["RIGHT", "RIGHT A"])
def test_the_cursor_and_the_mark_leave_a_card_whose_play_a_slow_host_confirms(room, while_waiting):
    host, guest = room.seat(1, rules={"passing": ["hold"]})
    deal = [[parse_card(name) for name in hand.split()] for hand in MIXED]
    host.module("firmware.link.hosted_game").secret_deal = lambda: deal
    host.choose("Start")
    guest.wait_for_text("lead the 2 of clubs")
    host.is_on = False
    guest.presses("A " + while_waiting)
    assert guest.cursor == "2C"
    host.is_on = True
    room.run(1000)
    assert (guest.cursor, guest.verb) == (None, "Hurry")
    guest.press("RIGHT")
    assert guest.cursor == "6C"


def test_the_host_saves_between_slides_and_never_in_one(room):
    host, _ = room.start(1, levels=[1, 1, 1])
    store, was_sliding = host.session.host._store, []
    save = store.save

    def note_and_save(content):
        was_sliding.append(host.app.navigator.wait == host.module("firmware.ui.waits").MOTION)
        save(content)

    store.save = note_and_save
    room.play_until(lambda: len(host.state.plays) >= 16, verbs=("Pick", "Pass", "OK", "Play"))
    assert len(was_sliding) >= 16
    assert not any(was_sliding)


def test_the_link_is_served_under_more_that_was_opened_in_a_slide(room):
    host, guest = room.seat(1)
    host.choose("Start")
    host.wait_for_text("Dealing")
    host.press("B")
    room.run(7000)
    assert host.reads("Chat")
    assert guest.verb == "Pick"


@pytest.mark.parametrize("level", [2, 3])
def test_a_computers_card_is_the_same_if_people_are_sent_their_hands_while_it_thinks(room, level):
    host, _ = room.start(1)
    core, hosting = host.module("hearts_core"), host.module("firmware.link.hosted_game")
    messages, computers = host.module("firmware.link.messages"), host.module("firmware.session.computers")
    hosting.secret_deal = lambda: [list(range(seat, 52, 4)) for seat in range(4)]
    seats = [messages.SeatInfo(level) for _ in range(4)]
    for info in seats:
        info.kind = messages.COMPUTER

    def plays(sends):
        hosted = hosting.HostedGame(core.Rules())
        hosted.is_deal_due = True
        hosted.work()
        hosted.seat_computers(seats, lambda level, seat, _: computers.make_computer(level, seat, 1))
        while hosted.work():
            if sends:
                hosted.hand_for((hosted.game.turn + 1) % 4)
        return list(hosted.game.table.plays[: hosted.game.table.count])

    undisturbed = plays(sends=False)
    assert (len(undisturbed), plays(sends=True)) == (52, undisturbed)
