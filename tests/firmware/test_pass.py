import pytest

from hearts_core import card_name, cards
from tests.support.device import MIXED


@pytest.fixture
def passing(device):
    device.has_coach = True
    device.sit_at(MIXED, passing=("left",))
    device.wait_for_turn()
    return device


def picked(device):
    return [card_name(card) for card in device.scene.hand.picked]


def test_a_picks_and_moves_on_and_ends_on_the_pass_button(passing, looks_like):
    assert passing.prompt == "Pass left to Max: pick 3"
    passing.presses("A A")
    assert (picked(passing), passing.cursor) == (["3C", "9C"], "KC")
    looks_like(passing, "pass-picking")
    passing.press("A")
    assert (passing.cursor, passing.scene.legend.a) == (None, "Pass")
    looks_like(passing, "pass-ready")
    passing.presses(". A")
    assert [card_name(card) for card in cards.listed(passing.game.passed[0])] == ["3C", "9C", "KC"]


def test_a_on_a_picked_card_puts_it_back(passing):
    passing.presses("A LEFT")
    assert passing.scene.legend.a == "Put back"
    passing.press("A")
    assert picked(passing) == []


def test_a_fourth_card_is_refused_with_the_reason(passing):
    passing.presses("A A A LEFT A")
    assert picked(passing) == ["3C", "9C", "KC"]
    assert passing.prompt == "Only three: put one back first"


def test_left_and_right_run_through_both_rows_and_up_and_down_change_row(passing):
    visited = []
    for _ in range(14):
        visited.append(passing.cursor)
        passing.press("RIGHT")
    assert visited == [*MIXED[0].split(), "3C"]
    passing.presses("LEFT DOWN")
    assert passing.cursor == "9S"
    passing.presses("UP")
    assert passing.cursor in ("3C", "9C")


@pytest.mark.parametrize("there_and_back", ["LEFT RIGHT", "RIGHT LEFT", "DOWN UP", "UP DOWN"])
def test_the_pass_button_can_be_left_and_reached_again(passing, there_and_back):
    there, back = there_and_back.split()
    passing.presses(f"A A A {there}")
    assert passing.cursor is not None
    passing.press(back)
    assert passing.cursor is None


def test_the_cards_received_stay_until_a_and_keep_their_corner(passing, looks_like):
    passing.presses("A A A . A")
    passing.run(20_000)
    assert passing.prompt == "Zoe passed you these three"
    assert passing.game.table.count == 0
    looks_like(passing, "received")
    passing.press("A")
    passing.wait_for_turn()
    eared = [sprite.number for sprite in passing.scene.hand.sprites if sprite.dog_eared]
    assert eared == cards.listed(passing.game.passed[3])


@pytest.mark.parametrize(("direction", "name"), [("right", "Zoe"), ("across", "Ivy")])
def test_the_prompt_names_the_direction(device, direction, name):
    device.sit_at(MIXED, passing=(direction,))
    device.wait_for_turn()
    assert device.prompt == f"Pass {direction} to {name}: pick 3"


def test_the_hint_picks_three_and_says_why_of_each(passing):
    passing.has_coach = True
    advice = passing.module("hearts_core.coach").advise(passing.session.view)
    passing.presses("B UP")
    assert (passing.scene.hand.picked, passing.prompt) == (sorted(advice.cards), advice.reasons[0])
    passing.move_to(card_name(advice.cards[2]))
    assert passing.prompt == advice.reasons[2]


def test_picks_and_the_cursor_outlast_a_visit_to_the_menu(passing):
    passing.presses("A A RIGHT B DOWN B")
    assert (picked(passing), passing.cursor) == (["3C", "9C"], "4D")


def test_picks_outlast_a_screen_that_puts_the_table_out_of_memory(passing):
    passing.presses("A A")
    passing.open_menu("How to play")
    passing.presses("B B")
    assert picked(passing) == ["3C", "9C"]


def test_the_cards_received_are_not_announced_again_after_the_scores(passing):
    passing.presses("A A A . A")
    passing.wait_for_text("passed you")
    passing.presses("A B RIGHT B")
    assert (passing.game.table.count, passing.prompt) == (0, "Max to lead")
