"""Every lesson, by its right and its wrong moves."""

import itertools

import pytest

from hearts_core import card_name, cards, parse_card
from pico_hearts.boards import load_board
from tests.support.device import MIXED, Device
from tests.support.fit import misfits
from tests.support.five_minutes import answer, await_choice, open_arm

LESSONS = 9
# For each step: the points that the player takes from the choice on, after a right and after a wrong move.
POINTS = {
    "Points, and the aim": [(0, 2), (0, 4)],
    "The pass": [(0, 13)],
    "The queen": [(0, 13), (0, 13)],
    "Ducking": [(0, 14)],
}


def choices(view):
    if view.must_pass():
        return list(itertools.combinations(cards.listed(view.hand), 3))
    return [(card,) for card in cards.listed(view.legal)]


def is_right(fields, chosen):
    return any(parse_card(name) in chosen for name in fields["Right"].split())


def played_out(device, fields, chosen):
    cast = device.module("firmware.session.cast").compass_cast(device.settings)
    step = device.module("firmware.session.lesson").LessonStep(cast, fields, True)
    before = list(step.view.table.points)
    step.pass_cards(chosen) if len(chosen) > 1 else step.play(*chosen)
    while not step.is_hand_over():
        step.advance()
    return step, [now - then for now, then in zip(step.view.table.points, before, strict=True)]


def outcomes(device, title, step_number=0):
    """Of every legal choice: those that the lesson calls right, and the others."""
    lessons = device.module("firmware.store.lessons")
    fields = lessons.steps(lessons.titles().index(title))[step_number]
    cast = device.module("firmware.session.cast").compass_cast(device.settings)
    view = device.module("firmware.session.lesson").LessonStep(cast, fields, True).view
    found = {True: [], False: []}
    for chosen in choices(view):
        step, points = played_out(device, fields, chosen)
        assert step.is_right == is_right(fields, chosen)
        found[step.is_right].append((step.view.table, points, chosen))
    assert all(found.values())
    return found[True], found[False]


def test_the_tricks_of_the_first_lesson_go_as_it_says(device):
    for step, should_win in enumerate((True, False)):
        right, wrong = outcomes(device, "Following suit", step)
        assert {table.top_seat == 0 for table, *_ in right} == {should_win}
        assert {table.top_seat == 0 for table, *_ in wrong} == {not should_win}


@pytest.mark.parametrize("title", POINTS)
def test_every_right_move_takes_nothing_and_every_wrong_one_what_the_lesson_says(device, title):
    for step, expected in enumerate(POINTS[title]):
        for found, points in zip(outcomes(device, title, step), expected, strict=True):
            assert {taken[0] for _, taken, _ in found} == {points}


@pytest.mark.parametrize("title", ["Making a void", "Flushing the queen"])
def test_the_queen_goes_to_west_only_after_a_right_move(device, title):
    right, wrong = outcomes(device, title)
    assert all(taken[1] >= 13 for _, taken, _ in right)
    assert all(taken[0] >= 13 for _, taken, _ in wrong)


def test_the_moons_of_the_last_two_lessons_go_as_they_say(device):
    right, wrong = outcomes(device, "Stopping a moon")
    assert {table.points[0] for table, *_ in right} == {3}
    assert {table.points[1] for table, *_ in wrong} == {26}
    right, wrong = outcomes(device, "Shooting the moon")
    assert {table.points[0] for table, *_ in right} == {26}
    assert all(table.points[2] for table, *_ in wrong)


@pytest.mark.parametrize("board", ["waveshare_lcd_13", "sprig", "waveshare_lcd_114"])
@pytest.mark.long
def test_each_is_played_by_the_buttons_and_a_wrong_move_is_explained_and_taken_back(board):
    with Device(board=load_board(board), tips=True) as device:
        device.choose("Learn to play")
        lessons = device.module("firmware.store.lessons")
        assert device.rows()[:2] == lessons.titles()[:2]
        assert len(lessons.titles()) == LESSONS
        for number in range(LESSONS):
            assert device.selected() == lessons.titles()[number]
            device.presses(". A")
            for fields in lessons.steps(number):
                device.wait_for_text(fields["Intro"])
                for should_be_right, last_word in ((False, "Wrong"), (True, "Well done")):
                    assert misfits(device) == []
                    await_choice(device)
                    assert (device.reads(fields.get("Goal", "")), misfits(device)) == (True, [])
                    every = choices(device.session.view)
                    answer(device, *next(each for each in every if is_right(fields, each) == should_be_right))
                    assert (device.reads(fields[last_word]), misfits(device)) == (True, [])
                    device.press("A", 1000)
        device.power_cycle()
        assert (device.settings["lessons_done"], device.problems()) == ((1 << LESSONS) - 1, [])


def test_a_lesson_leaves_the_long_game_as_it_was_and_can_be_left(device):
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    device.open_menu("Title screen")
    before = {name: content for name, content in device.flash.saves().items() if "settings" not in name}
    open_arm(device, "Lessons")
    device.press("A")
    await_choice(device)
    device.open_menu("Leave the lesson")
    device.presses("B")
    assert device.flash.saves().items() >= before.items()
    assert device.settings["lessons_done"] == 0
    device.choose("Continue")
    await_choice(device)
    assert [card_name(card) for card in cards.listed(device.session.view.legal)] == ["3C", "9C", "KC"]


def test_on_a_first_start_a_alone_leads_into_a_game(device):
    assert device.rows()[:2] == ["Play", "Learn to play"]
    device.press("A")
    device.run_until(lambda: device.verb == "Pick")
    device.power_cycle()
    assert device.rows()[:2] == ["Continue", "New game"]
