"""Puzzles on the device. tests/tools/test_solver.py proves them."""

import pytest

from hearts_core import parse_card
from pico_hearts.boards import load_board
from tests.support.device import QUEEN_ON_OFFER, TO_THE_QUEEN, Device
from tests.support.fit import misfits
from tests.support.five_minutes import answer, await_choice, open_arm


def try_next(device, is_right):
    """From the menu of puzzles, and back to it."""
    device.choose("Next puzzle")
    await_choice(device)
    puzzle = device.session._puzzle
    assert (device.prompt, misfits(device)) == (device.session.goal, [])
    card = next(card for card in puzzle.lines if (card == puzzle.answer) == is_right)
    table = answer(device, card).view.table
    assert table.plays[puzzle.start : table.count] == puzzle.lines[card]
    assert (device.reads("Solved!" if is_right else "That card fails"), misfits(device)) == (True, [])
    device.press("A", 1500)
    return puzzle


def figures(device):
    return [int(device.value_of(label)) for label in ("Rating", "Streak", "Solved")]


def test_solving_raises_the_rating_and_brings_harder_ones_and_outlasts_the_power(device):
    open_arm(device, "Puzzles")
    assert figures(device) == [800, 0, 0]
    solved = [try_next(device, True) for _ in range(6)]
    device.power_cycle()
    open_arm(device, "Puzzles")
    rating, *counts = figures(device)
    assert (rating > 880, counts, len({puzzle.number for puzzle in solved})) == (True, [6, 6], 6)
    assert solved[-1].rating > solved[0].rating


def test_a_failed_one_shows_its_refutation_and_comes_back_but_is_rated_once(device):
    open_arm(device, "Puzzles")
    try_next(device, True)
    failed = try_next(device, False)
    assert figures(device)[1:] == [0, 1]
    assert failed.number not in [try_next(device, True).number for _ in range(5)]
    rating = figures(device)[0]
    assert try_next(device, True).number == failed.number
    assert figures(device) == [rating, 6, 7]


def test_a_power_cut_after_a_wrong_card_does_not_take_it_back(device):
    open_arm(device, "Puzzles")
    device.choose("Next puzzle")
    await_choice(device)
    puzzle = device.session._puzzle
    device.session.play(next(card for card in puzzle.lines if card != puzzle.answer))
    device.session.advance()
    device.power_cycle()
    open_arm(device, "Puzzles")
    assert figures(device)[0] < 800


def test_when_all_have_been_tried_there_is_still_a_next(device):
    puzzles = device.module("firmware.store.puzzles").Puzzles(device.store)
    numbers = []
    for _ in range(puzzles.count + 2):
        numbers.append((puzzle := puzzles.next_puzzle()).number)
        puzzles.note_answer(puzzle, True)
    assert (len(set(numbers)), puzzles.values["solved"]) == (puzzles.count, puzzles.count)
    assert numbers[-1] != numbers[-2]


@pytest.mark.parametrize("board", ["sprig", "waveshare_lcd_114"])
def test_every_goal_fits_a_small_screen(board):
    with Device(board=load_board(board)) as device:
        module, seen = device.module("firmware.store.puzzles"), set()
        puzzles = module.Puzzles(device.store)
        for number in range(puzzles.count):
            puzzle = module.Puzzle(number, *puzzles._entry(number))
            if (puzzle.goal, puzzle.seat) not in seen:
                seen.add((puzzle.goal, puzzle.seat))
                cast = device.module("firmware.session.cast").compass_cast(device.settings)
                session = device.module("firmware.session.puzzle").PuzzleSession(cast, device.store, puzzle)
                device.open(
                    device.module("firmware.screens").show_exercise(device.app.ui, device.store, session)
                )
                await_choice(device)
                assert (device.prompt, misfits(device)) == (session.goal, [])
                device.open_menu("Leave the puzzle")


def test_a_mistake_comes_back_until_the_better_card_is_found():
    with Device(coach=True) as device:
        open_arm(device, "Puzzles")
        device.choose("Your mistakes")
        assert device.reads("None is waiting")
        device.sit_at(QUEEN_ON_OFFER, TO_THE_QUEEN)
        device.wait_for_turn()
        device.play("JD")
        device.press_a_until(lambda: device.reads("Review"))
        device.run(3000)
        device.power_cycle()
        open_arm(device, "Puzzles")
        tries = []
        while device.presses(".") or device.choose("Your mistakes") or not device.reads("None is waiting"):
            await_choice(device)
            assert device.prompt == "Find the better card"
            session = device.session
            device.run_until(lambda session=session: not session.is_waiting())
            card = session._coach.verdicts[session._decision].best[0]
            if session.view.table.count == len(TO_THE_QUEEN.split()):
                card = parse_card("8D" if tries else "JD")
                tries.append(answer(device, card).is_right)
            else:
                assert answer(device, card).is_right
            device.press("A", 1500)
        assert (tries, device.problems()) == ([False, True], [])


def test_records_that_are_erased_during_a_puzzle_stay_erased(device):
    open_arm(device, "Puzzles")
    try_next(device, True)
    device.presses(". A")
    await_choice(device)
    device.open_menu("Settings")
    device.choose("Erase records")
    device.presses(". DOWN A B B")
    await_choice(device)
    answer(device, device.session._puzzle.answer)
    device.press("A", 1500)
    assert figures(device)[1:] == [1, 1]
