"""The hint, the warning, par, the review and practice, by their buttons."""

import pytest

from hearts_core import card_name, parse_card
from tests.support.device import MIXED, QUEEN_ON_OFFER, SETTLE_MS, SOUTH_SHOOTS, TO_THE_QUEEN, Device

PAR, MISTAKES, UNKNOWN = 8, 9, -32768


@pytest.fixture
def device(device):
    device.has_coach = True
    return device


@pytest.fixture
def tempted(device):
    """It is south's turn, with 8D under the top card and JD over it."""
    device.sit_at(QUEEN_ON_OFFER, TO_THE_QUEEN)
    device.wait_for_turn()
    return device


def to_the_scores(device):
    device.press_a_until(lambda: device.reads("Review"))
    device.run(2000)


def test_the_hint_gives_a_reason_and_the_cost_of_each_legal_card(tempted, looks_like):
    tempted.press("HINT", 300)
    assert (tempted.cursor, tempted.prompt) == ("8D", "Ducks under the 10")
    notes = {card_name(sprite.number): sprite.note for sprite in tempted.scene.hand.sprites if sprite.note}
    assert (notes.keys(), notes["8D"], int(notes["JD"]) > 5) == ({"8D", "JD"}, "0", True)
    looks_like(tempted, "hint")
    tempted.press("RIGHT")
    assert tempted.prompt.startswith("J\x02 costs ")
    tempted.press("A", 300)
    assert not any(sprite.note for sprite in tempted.scene.hand.sprites if sprite.visible)


def test_a_hint_that_is_not_ready_plays_no_card_and_the_d_pad_calls_it_off(device, monkeypatch):
    monkeypatch.setattr(device.module("hearts_core.coach.coach").Coach, "step", lambda _: True)
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    device.presses("HINT A A")
    assert (device.prompt, device.played_by_person()) == ("The coach is thinking", [])
    device.presses("RIGHT")
    assert (device.prompt, device.scene.legend.a) == ("Your turn: follow clubs", "Play")


def test_an_impatient_a_does_not_play_a_hint_that_was_waited_for(device, monkeypatch):
    monkeypatch.setattr(device.module("hearts_core.coach.coach").Coach, "step", lambda _: True)
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    device.presses("HINT A")
    monkeypatch.undo()
    device.presses("A A A")
    assert device.cursor == "KC"
    assert device.played_by_person() == []


def test_the_warning_is_off_by_default(tempted):
    tempted.play("JD")
    assert tempted.played_by_person()[-1] == "JD"


def test_the_warning_asks_before_a_blunder_and_not_before_a_good_card(tempted, looks_like):
    tempted.settings["warn"] = True
    tempted.presses("B RIGHT B")  # the setting is read when the turn is put
    tempted.run(SETTLE_MS)
    tempted.play("JD")
    tempted.press("A", 2 * SETTLE_MS)  # a second press, too soon to be an answer
    assert (tempted.scene.legend.a, tempted.played_by_person()[-1]) == ("Play it", "4D")
    looks_like(tempted, "warning")
    tempted.press("B", SETTLE_MS)
    assert tempted.cursor == "JD"
    tempted.play("8D")
    assert tempted.played_by_person()[-1] == "8D"


@pytest.mark.parametrize(("rated", "presses"), [(True, 1), (False, 2)])
def test_a_blunder_can_be_played_and_a_rated_game_has_no_warning(device, rated, presses):
    device.settings["warn"] = True
    device.sit_at(QUEEN_ON_OFFER, TO_THE_QUEEN, rated=rated)
    device.wait_for_turn()
    device.move_to("JD")
    for _ in range(presses):
        assert device.played_by_person()[-1] == "4D"
        device.press("A", 2 * SETTLE_MS)
    assert device.played_by_person()[-1] == "JD"


def test_the_review_opens_at_the_blunder_and_practice_leaves_the_game_as_it_was(tempted, looks_like):
    cost = tempted.module("hearts_core.coach").advise(tempted.session.view).cost(parse_card("JD"))
    tempted.play("JD")
    to_the_scores(tempted)
    match, console = tempted.match, list(tempted.console)
    row = match.sheet.row(0)
    assert UNKNOWN not in row
    assert tempted.reads(f"Par {(row[PAR] + 5) // 10}, {row[MISTAKES]} mistake")
    tempted.press("RIGHT", SETTLE_MS)
    assert tempted.reads("Trick 3")
    assert tempted.reads("Max 0 Ivy 0 Zoe 0 You 13")
    assert tempted.reads(f"8\x02 was better: {cost:.1f} on average Ducks under the 10 The expert scores")
    looks_like(tempted, "review")

    saves = tempted.flash.saves()
    tempted.presses("A .")
    assert tempted.reads("Max 0 Ivy 0 Zoe 13 You 0")
    looks_like(tempted, "line")
    tempted.press("A")
    tempted.wait_for_turn()
    assert (tempted.reads("Practice"), tempted.session.match.game.table.count) == (True, 11)
    tempted.play("8D")
    tempted.press_a_until(lambda: tempted.reads("Practice over"))
    looks_like(tempted, "practice")
    tempted.press_a_until(lambda: tempted.reads("Hand 1 over"))
    assert (tempted.match, match.sheet.row(0), tempted.flash.saves()) == (match, row, saves)
    assert [line for line in tempted.console[len(console) :] if line != "your turn"] == []


def test_the_review_steps_from_the_pass_to_the_last_trick_and_shows_every_hand(device, looks_like):
    device.sit_at(MIXED, passing=("left",))
    to_the_scores(device)
    device.presses("RIGHT" + " LEFT" * 14)
    assert device.reads("The pass")
    looks_like(device, "review-pass")
    for held in (13, *range(13, 0, -1)):
        seen = set()
        for _ in range(4):
            seen |= {
                widget.number for widget in device.widgets() if hasattr(widget, "paper") and widget.visible
            }
            device.press("UP")
        assert len(seen) == 4 * held
        device.press("RIGHT")
    assert device.reads("Trick 13")


def test_one_press_goes_round_the_mistakes_that_the_sheet_counts(device):
    device.sit_at(QUEEN_ON_OFFER, TO_THE_QUEEN + " JD")
    to_the_scores(device)
    count, steps = device.match.sheet.row(0)[MISTAKES], []
    device.press("RIGHT", SETTLE_MS)
    for _ in range(count + 1):
        assert device.reads("was better")
        steps.append(device.texts()[1])
        device.press("DOWN")
    assert (len(set(steps)), steps[0]) == (count, steps[-1])
    assert count > 1


@pytest.mark.parametrize("way_out", ["End practice", "power"])
def test_every_way_out_of_practice_leads_back_to_the_real_game(tempted, way_out):
    to_the_scores(tempted)
    tempted.press("RIGHT", SETTLE_MS)
    tempted.press_a_until(lambda: tempted.is_at_table)
    assert tempted.session.match.is_practice
    if way_out == "power":
        tempted.power_cycle()
    else:
        tempted.open_menu(way_out)
    tempted.run(SETTLE_MS)
    if way_out != "End practice":
        tempted.choose("Continue")
    tempted.wait_for_text("Hand 1 over")


def test_a_card_that_is_undone_is_not_held_against_the_player(tempted):
    tempted.play("JD")
    tempted.run(300)
    tempted.open_menu("Undo")
    tempted.wait_for_turn()
    tempted.play("8D")
    tempted.run(1000)
    assert tempted.session.coaching.coach.verdicts[3].cost == 0


def test_the_score_sheet_does_not_wait_for_the_coach(tempted, monkeypatch):
    monkeypatch.setattr(tempted.module("hearts_core.coach.coach").Coach, "step", lambda _: True)
    to_the_scores(tempted)
    assert tempted.reads("... mistakes")
    tempted.press_a_until(lambda: tempted.game.hand_number == 2)
    tempted.run(100)
    tempted.presses("B RIGHT")
    assert tempted.reads("? mistakes")


def test_a_power_cut_at_the_scores_changes_none_of_the_coachs_figures(tempted):
    to_the_scores(tempted)
    row = tempted.match.sheet.row(0)
    tempted.power_cycle()
    tempted.choose("Continue")
    tempted.run(3000)
    assert tempted.match.sheet.row(0) == row


def test_the_coach_rests_once_it_is_done(tempted, monkeypatch):
    tempted.run(1000)
    monkeypatch.setattr(tempted.module("hearts_core.coach.coach").Coach, "step", lambda _: 1 / 0)
    tempted.run(1000)
    assert tempted.problems() == []


def test_the_records_plot_points_against_par(looks_like):
    with Device(coach=True) as device:
        device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0))
        device.press_a_until(lambda: device.reads("Play again"))
        assert (device.records["game_points"], device.records["game_pars"]) == ([0], [device.match.par])
        device.records.update(game_points=[95, 71, 80, 52, 60, 44], game_pars=[48, 55, 39, 50, 44, 41])
        device.leave_result()
        device.choose("Player and records")
        device.choose("Points and par")
        assert device.reads("You: 6.7 a hand Par: 4.6 a hand")
        looks_like(device, "par")
