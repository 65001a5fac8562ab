"""Challenges: the same for everyone, beside the expert, and counted once."""

import re
from datetime import date

import pytest

from hearts_core import Game, Rules, card_name, cards
from hearts_core.players import SEAT_HABITS
from pico_hearts.cli import main
from pico_hearts.playing.daily import challenge_of
from tests.support.device import Device
from tests.support.fake_pico import read_tree
from tests.support.fit import misfits
from tests.support.five_minutes import finish_challenge, open_arm, start_challenge
from tests.support.shortcuts import QuickHandheld

# The hands of seat 0. A release that fails this has changed every challenge.
DEALS = {
    1: [
        "5C 6C 8D TD 4S 6S 7S 9S JS 2H 4H 5H KH",
        "8C JC AC 2D 4D KD 2S 7S 8S TS AS 2H 5H",
        "5C 9C TC QC 3D 9D JD AD 9S KS 9H TH JH",
        "4C 7C 8C 9C 3D 5D TD AD 3S TS KS 5H 8H",
    ],
    9999: [
        "2C 4C 5C 7C TC 4D 7D 8D KD 2S 4S 6H KH",
        "2C 3C 5C 6C 8C KC AC 2D 5D TD AD 2S 3H",
        "TC JC 9D JD KD 3S 7S QS 4H 5H 7H QH KH",
        "3C 5C KC TD JD 6S 9S KS 4H 5H 6H QH KH",
    ],
}


def results(device):
    return device.module("firmware.store.challenges").Challenges(device.store)


@pytest.mark.parametrize("number", DEALS)
def test_its_deals_rules_and_opponents_never_change(device, number):
    start_challenge(device, number)
    assert (device.match.level_names(), device.game.rules.options()) == (["strong"] * 3, Rules().options())
    assert device.game.rules.passing == ("left", "right", "across", "hold")
    dealt = []
    for index in range(4):
        game = Game(Rules(), device.game.seed)
        game.hand_number = index
        game.deal()
        dealt.append(" ".join(map(card_name, cards.listed(game.view(0).hand))))
    assert dealt == DEALS[number]


def experts_scores(device, seed):
    """At a table of its own, with nothing of the session's."""
    core, players = device.module("hearts_core"), device.module("hearts_core.players")
    game, scores = core.Game(core.Rules(), seed), []
    computers = device.module("firmware.session.computers")
    seats = [computers.make_computer(3, 0, seed).player]
    seats += [players.make_player("strong", 0, habit) for habit in SEAT_HABITS]
    for _ in range(4):
        game.deal()
        for seat in range(4 if game.pass_offset else 0):
            game.pass_cards(seat, seats[seat].choose_pass(game.view(seat)))
        while game.turn >= 0:
            game.play(seats[game.turn].choose_card(game.view(game.turn)))
        scores.append(game.hand_score(0))
    return scores


@pytest.mark.long
def test_a_first_try_is_set_beside_the_experts_round_and_counts_once(device):
    device.has_coach = True
    start_challenge(device, 7)
    device.press_a_until(lambda: device.verb == "Play")
    device.presses("B")
    assert "No hints" in device.rows()
    device.presses("DOWN")
    assert "Undo" not in device.rows()
    device.presses("B")
    device.press_a_until(lambda: device.game.hand_number == 3)
    device.power_cycle()
    device.choose("Continue")
    finish_challenge(device)
    scores, experts = (
        [row[0] for row in device.match.sheet.all_rows()],
        experts_scores(device, device.game.seed),
    )
    line = f"#7: {sum(scores)}, expert {sum(experts)} (v2)"
    assert (device.reads(line), misfits(device)) == (True, [])
    for hand in range(4):
        assert device.value_of(f"Hand {hand + 1}") == f"You {scores[hand]}, expert {experts[hand]}"
    device.choose("Hand 2")
    device.wait_for_text("Your lines part here")
    device.press("B", 1000)
    device.power_cycle()
    device.choose("Continue")
    finish_challenge(device)
    device.presses(". A")
    assert results(device).rows("results") == [[7, sum(scores), sum(experts), 2]]
    assert (device.store.records.games(), device.records["ratings"]) == (0, [1200])

    device.press_a_until(lambda: "New game" in device.rows())
    start_challenge(device, 7)
    device.run_until(lambda: device.verb == "Pick")
    device.presses("B")
    assert "Hint" in device.rows()
    device.presses("B")
    finish_challenge(device)
    assert device.reads("Only a first try counts")
    assert len(results(device).rows("results")) == 1


def test_the_experts_hand_waits_for_par_and_a_hint_but_not_for_other_verdicts(device, monkeypatch):
    device.has_coach = True
    monkeypatch.setattr(device.module("firmware.app"), "_MOST_THOUGHTS", 0)  # only this test thinks
    start_challenge(device, 7)
    session, view = device.session, device.session.view
    coach = session.coaching.coach
    session.pass_cards(cards.listed(view.hand)[:3])
    while view.table.count < 12 or not view.must_play():
        if view.must_play():
            session.play(cards.listed(view.legal)[0])
        while session.is_waiting():
            session.think()
        session.advance()
    session.coaching.catch_up()
    while coach.expected is None:
        assert session.think()
    coach.hurry()
    while not coach.verdicts[4]:
        assert session.think()
    assert session.expert_scores == []
    while not session.expert_scores:
        assert session.think()
    assert coach.verdicts[1:4] == [None] * 3
    while not all(coach.verdicts[:5]):
        assert session.think()
    assert len(session.expert_scores) == 1


def test_the_step_that_ends_the_experts_round_counts_as_work_so_that_the_result_is_shown(device, monkeypatch):
    monkeypatch.setattr(device.module("firmware.app"), "_MOST_THOUGHTS", 0)  # only this test thinks
    start_challenge(device, 7)
    session = device.session
    while len(session.expert_scores) < 4:
        assert session.step_expert()
    assert not session.step_expert()


def test_a_pico_offers_the_next_unplayed_number_or_any_that_is_entered(device):
    open_arm(device, "Challenge")
    assert device.selected() == "Challenge 1"
    device.press("A", 500)
    device.power_cycle()
    open_arm(device, "Challenge")
    assert (device.selected(), device.verb) == ("Challenge 1", "Continue")
    device.choose("Another number")
    device.presses("UP A")
    device.choose("Challenge 1001")
    assert device.reads("Your try at number 1 will be lost, and no later one counts")
    device.presses(". DOWN A .")
    assert (device.session.number, results(device).next_number()) == (1001, 2)


def test_the_streak_is_of_numbers_in_a_row_and_the_best_is_by_the_margin(device):
    for result in ([3, 30, 20, 1], [4, 40, 45, 1], [5, 2, 3, 1], [5, 2, 3, 1], [9, 0, 0, 1]):
        results(device).count(result)
    values = results(device).values
    assert (values["streak"], values["best_streak"], values["best"]) == (1, 3, [4, 40, 45, 1])


def test_the_date_gives_the_number():
    days = (date(2026, 1, 1), date(2026, 12, 31), date(2027, 1, 1))
    assert [challenge_of(day) for day in days] == [1, 365, 366]
    with Device(daily_challenge=lambda: 365) as device:
        open_arm(device, "Challenge")
        assert device.selected() == "Daily challenge 365"


@pytest.mark.long
def test_autoplay_prints_four_hands_and_records_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("pico_hearts.playing.command.Handheld", QuickHandheld)
    printed = []
    for _ in range(2):
        assert main(["play", "--challenge", "12", "--headless", "--autoplay", "--data", str(tmp_path)]) == 0
        printed.append(re.findall(r"^(?:hand \d|game over).*", capsys.readouterr().out, re.MULTILINE))
    assert [line.partition(":")[0] for line in printed[0]] == [
        "hand 1",
        "hand 2",
        "hand 3",
        "hand 4",
        "game over",
    ]
    assert (printed[0], read_tree(tmp_path)) == (printed[1], {})


@pytest.mark.parametrize("number", ["0", "10000", "first"])
def test_a_number_that_is_no_challenge_is_refused(number, capsys):
    with pytest.raises(SystemExit):
        main(["play", "--challenge", number, "--headless"])
    assert "9999" in capsys.readouterr().err.replace(",", "")


@pytest.mark.long
def test_a_finished_try_is_counted_before_another_can_start(device):
    start_challenge(device, 3)
    device.press_a_until(lambda: device.reads("Hand 4 over"))
    device.press("B")
    device.choose("Title screen")
    open_arm(device, "Challenge")
    assert device.reads("Hand 4 over")
    finish_challenge(device)
    assert [result[0] for result in results(device).rows("results")] == [3]


def test_damaged_results_are_reported_and_kept_when_a_challenge_is_continued(device):
    start_challenge(device, 3)
    for copy in "ab":
        device.flash.put(f"challenges.{copy}", b"torn")
    device.power_cycle()
    device.choose("Continue")
    device.wait_for_text("Damaged save")
    device.press("A")
    assert device.flash.saves()["challenges.a.damaged1"] == b"torn"
