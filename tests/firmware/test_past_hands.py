"""The last 20 hands, and the records that come from their verdicts."""

import pytest

from lib.storage import seal
from tests.support.device import MIXED, QUEEN_ON_OFFER, SETTLE_MS, SOUTH_SHOOTS, TO_THE_QUEEN, Device
from tests.support.littlefs_flash import LittleFlash
from tests.support.sample_saves import files_of

QUEEN = 3  # the kind of mistake


@pytest.fixture
def device(device):
    device.has_coach = True
    return device


def history(device):
    return device.module("firmware.store.history").History(device.store)


def finish_hand(device):
    device.press_a_until(lambda: device.reads("Review"))
    device.run(3000)


def take_the_queen(device, hinted=False, **options):
    device.sit_at(QUEEN_ON_OFFER, TO_THE_QUEEN, **options)
    device.wait_for_turn()
    device.presses("HINT . " * hinted)
    device.play("JD")
    finish_hand(device)


def test_review_opens_the_highlighted_hand_and_comes_back_to_it(device):
    take_the_queen(device)
    device.press("A")
    finish_hand(device)
    device.presses("UP RIGHT .")
    assert device.reads("8\x02 was better")
    device.press("B")
    assert device.reads("Hand 2 over")
    device.presses("RIGHT .")
    assert device.reads("8\x02 was better")


def test_a_hand_is_reviewed_and_practised_after_another_game_and_a_power_cut(device, looks_like):
    take_the_queen(device)
    sheet_line = next(text for text in device.texts() if text.startswith("Par"))
    device.press("A")
    device.sit_at(MIXED)
    device.power_cycle()
    device.has_coach = False  # so the verdicts are the stored ones
    device.choose("Past hands")
    assert device.value_of("Hand 1") == sheet_line.partition(", ")[2]
    looks_like(device, "past-hands")
    device.presses("A .")
    assert device.reads("8\x02 was better")
    saves = device.flash.saves()
    device.presses("A . A")
    device.wait_for_turn()
    assert (device.reads("Practice"), device.session.view.table.count) == (True, 11)
    device.press_a_until(lambda: device.reads("Practice over"))
    device.presses(". A B")
    assert (device.reads("Continue"), device.flash.saves()) == (True, saves)


def test_a_hand_left_unjudged_is_judged_by_its_review_and_counted_once(device):
    device.has_coach = False
    take_the_queen(device)
    device.press("B")
    device.choose("Title screen")
    device.choose("Past hands")
    assert (device.value_of("Hand 1"), sum(history(device).kinds)) == ("? mistakes", 0)
    device.has_coach = True
    device.press("A")
    device.wait_for_text("was better")
    device.press("B")
    kinds = history(device).kinds
    assert kinds[QUEEN] > 0
    assert device.value_of("Hand 1").startswith(f"{sum(kinds)} mistake")
    device.press("B")
    device.choose("Continue")
    device.presses(". . . A")
    assert (device.game.hand_number, history(device).kinds) == (2, kinds)


def test_the_sheet_learns_the_mistakes_of_a_hand_that_its_review_judged(device, monkeypatch):
    coach = device.module("hearts_core.coach.coach").Coach
    monkeypatch.setattr(coach, "_judge_card", lambda *_: iter(int, 1))  # it never gets there
    take_the_queen(device)
    device.press_a_until(lambda: device.game.hand_number == 2)
    monkeypatch.undo()
    finish_hand(device)
    device.press("UP")
    assert device.reads("? mistakes")
    device.press("RIGHT")
    device.wait_for_text("was better")
    device.press("B")
    count = sum(verdict.is_mistake() for verdict in history(device).hand(0).verdicts())
    assert device.reads(f", {count} mistake")


def test_only_the_last_20_hands_are_kept_in_one_block_and_the_counts_go_on(device):
    take_the_queen(device)
    device.press("A")
    past, kept = device.module("firmware.store.history").PastHand, history(device)
    hand, once = kept.hand(0), sum(kept.kinds)
    for serial in range(2, 26):
        kept.keep(past(bytes([serial]) + hand.packed[1:]))
    kept = history(device)
    assert [kept.hand(index).serial for index in range(len(kept))] == list(range(6, 26))
    assert (sum(kept.kinds), len(kept.games)) == (25 * once, 20)
    assert max(len(device.flash.saves()[f"history.{copy}"]) for copy in "ab") <= 4096


@pytest.mark.parametrize("hinted", [False, True])
def test_the_records_tell_a_helped_game_apart(device, hinted, looks_like):
    take_the_queen(device, hinted, totals=(0, 99, 99, 99), levels=(0, 0, 0))
    device.press_a_until(lambda: device.reads("Play again"))
    _, choices, mistakes, is_helped = history(device).games[0]
    assert (is_helped, 0 < mistakes <= choices) == (hinted, True)
    device.leave_result()
    device.choose("Player and records")
    device.choose("Accuracy")
    percent = round(100 * (choices - mistakes) / choices)
    assert device.reads(
        f"Unaided: none Helped: {percent}%" if hinted else f"Unaided: {percent}% Helped: none"
    )
    device.press("B")
    device.choose("Kinds of mistake")
    counts = [int(device.value_of(row)) for row in device.rows()]
    assert (counts, sum(counts)) == (sorted(counts, reverse=True), mistakes)
    device.press("B")
    device.choose("Records")
    assert [device.value_of(f"Against {level}") for level in ("mixed", "easy")] == ["0 of 0", "1 of 1"]
    assert device.reads(f"Wins with help: {hinted:d} of {hinted:d}.")


def test_an_undo_is_help_even_after_a_power_cut(device):
    device.sit_at(MIXED, "2C 4C 5C KC")
    device.wait_for_turn()
    device.open_menu("Undo")
    device.power_cycle()
    assert (device.match.is_helped, device.match.people) == (True, 1)


def test_a_visitors_hand_has_its_review_and_is_not_kept(device):
    device.choose("Visitor game")
    finish_hand(device)
    assert device.reads("Par is what")
    device.presses("A .")
    device.press("RIGHT", SETTLE_MS)
    assert device.reads("Hands")
    assert not any("history" in name for name in device.flash.saves())


def test_erasing_the_records_erases_the_past_hands(device):
    device.sit_at(SOUTH_SHOOTS)
    finish_hand(device)
    device.power_cycle()
    device.choose("Settings")
    device.choose("Erase records")
    device.presses("DOWN A B")
    device.choose("Past hands")
    assert device.reads("No hand is kept yet.")


def test_format_1_of_the_history_opens_whole():
    with Device(flash=LittleFlash(files=files_of("5"))) as device:
        kept = history(device)
        verdict = kept.hand(0).verdicts()[3]
        assert (len(kept), kept.games[0][3], verdict.best, verdict.kind) == (1, 1, [19], QUEEN)
        assert (device.match.is_helped, device.match.sheet.row(0)[-1]) == (True, sum(kept.kinds))


@pytest.mark.parametrize("content", [b"", bytes(200), b"\xff" * 191, bytes(191) + b"\xff" * 191])
def test_a_damaged_history_is_told_and_kept_aside(content):
    files = files_of("5") | {"history.a": seal(1, 99, content)}
    with Device(flash=LittleFlash(files=files)) as device:
        assert device.reads("damaged (history)")
        device.press("A")
        assert (len(history(device)), device.flash.saves()["history.a.damaged1"]) == (1, files["history.a"])
