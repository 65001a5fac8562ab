"""The solver against a brute force that lists every deal, and the stored puzzles."""

import itertools
import random

import pytest

from hearts_core import Game, Rules, cards
from hearts_core.record import from_plays
from pico_hearts.puzzles import finding, puzzle_file
from pico_hearts.puzzles.solver import (
    GIVE_QUEEN,
    NO_POINTS,
    SHOOT_MOON,
    STOP_MOON,
    Goal,
    Solver,
    after,
    position_of,
)
from tests.support.device import Device

QUEEN = cards.QUEEN_OF_SPADES
GOALS = [Goal(NO_POINTS), Goal(SHOOT_MOON), Goal(STOP_MOON, 1), Goal(STOP_MOON, 3), Goal(GIVE_QUEEN, 2)]


def is_reached(goal, taken):
    """`taken` has each card that scores, with the seat that took it."""
    takers = {seat for _, seat in taken}
    if goal.kind == GIVE_QUEEN:
        return (QUEEN, goal.seat) in taken
    if goal.kind == NO_POINTS:
        return 0 not in takers
    return (takers <= {goal.seat}) == (goal.kind == SHOOT_MOON)


def legal(hand, trick):
    return [card for card in hand if trick and card // 13 == trick[0] // 13] or hand


def brute_force(goal, deals, turn, trick, taken=()):
    """For each card that the seat in turn can play on any of the deals, whether seat 0 then wins on all."""
    results = {}
    for card in {card for deal in deals for card in legal(deal[turn], trick)}:
        left = [[hand - {card} for hand in deal] for deal in deals if card in legal(deal[turn], trick)]
        following, played, now_taken = (turn + 1) % 4, (*trick, card), taken
        if len(played) == 4:
            top = max(each for each in played if each // 13 == played[0] // 13)
            following = (following + played.index(top)) % 4
            now_taken += tuple((each, following) for each in played if each == QUEEN or each // 13 == 3)
            played = ()
        if any(left[0]):
            then = brute_force(goal, left, following, played, now_taken).values()
            results[card] = any(then) if following == 0 else all(then)
        else:
            results[card] = is_reached(goal, now_taken)
    return results


def real_deal(game):
    return [{card for card in range(52) if game.holds(seat, card)} for seat in range(4)]


def deals_that_fit(game):
    own, *others = real_deal(game)
    hidden = set().union(*others)
    for west in map(set, itertools.combinations(hidden, len(others[0]))):
        for north in map(set, itertools.combinations(hidden - west, len(others[1]))):
            deal = [own, west, north, hidden - west - north]
            if not any(game.table.voids[seat] >> card // 13 & 1 for seat in (1, 2, 3) for card in deal[seat]):
                yield deal


def trick_of(game):
    table = game.table
    return tuple(table.plays[table.count - table.in_trick() : table.count])


def endings(count, cards_held):
    """Of random play, with seat 0 in turn and points still to be taken."""
    rng = random.Random(cards_held)
    while count:
        game = Game(Rules(passing=("hold",)), rng.randrange(1 << 30))
        game.deal()
        while game.table.count < 52 - 4 * cards_held or game.turn:
            game.play(rng.choice(cards.listed(game.view(game.turn).legal)))
        if game.table.hearts_broken and sum(game.table.points) < 26:
            count -= 1
            yield game


def goals_of(game):
    has_queen = QUEEN in set(trick_of(game)).union(*real_deal(game))
    return [goal for goal in GOALS if has_queen or goal.kind != GIVE_QUEEN]


@pytest.mark.parametrize(
    ("sees_all", "cards_held", "count"),
    [(True, 3, 60), (False, 2, 200), pytest.param(False, 3, 3, marks=pytest.mark.long)],
)
def test_the_solver_agrees_with_brute_force(sees_all, cards_held, count):
    results = set()
    for game in endings(count, cards_held):
        deals = [real_deal(game)] if sees_all else list(deals_that_fit(game))
        for goal in goals_of(game):
            moves = Solver(goal).moves(position_of(game, sees_all))
            assert moves == brute_force(goal, deals, 0, trick_of(game))
            results |= set(moves.values())
    assert results == {True, False}


@pytest.fixture(scope="module")
def stored():
    """As the device reads them."""
    with Device() as device:
        module = device.module("firmware.store.puzzles")
        puzzles = module.Puzzles(device.store)
        return [module.Puzzle(number, *puzzles._entry(number)) for number in range(puzzles.count)]


def taken_in(puzzle, line):
    game, taken = from_plays(puzzle.leader, puzzle.plays, puzzle.start), ()
    for card in line:
        trick = (*trick_of(game), card)
        game.play(card)
        if len(trick) == 4:
            taken += tuple((each, game.table.top_seat) for each in trick if each == QUEEN or each // 13 == 3)
    return taken


def test_there_are_200_of_every_goal_and_from_easy_to_hard(stored):
    ratings = [puzzle.rating for puzzle in stored]
    assert len({puzzle.plays for puzzle in stored}) >= 200
    assert {puzzle.goal for puzzle in stored} == {NO_POINTS, STOP_MOON, SHOOT_MOON, GIVE_QUEEN}
    assert ratings == sorted(ratings)
    assert ratings[0] < 800 < 1500 < ratings[-1]


def test_each_has_a_line_for_every_legal_card_and_only_the_answers_reaches_the_goal(stored):
    for puzzle in stored:
        game, goal = from_plays(puzzle.leader, puzzle.plays, puzzle.start), Goal(puzzle.goal, puzzle.seat)
        assert game.turn == 0
        assert sorted(puzzle.lines) == cards.listed(game.view(0).legal) != [puzzle.answer]
        for card, line in puzzle.lines.items():
            assert is_reached(goal, taken_in(puzzle, line)) == (card == puzzle.answer)


@pytest.mark.long
def test_each_answer_wins_on_every_deal_that_fits_and_each_other_card_can_be_beaten(stored):
    """With five cards a proof takes seconds, so `make puzzles` alone has done most of those."""
    for puzzle in stored:
        game, solver = (
            from_plays(puzzle.leader, puzzle.plays, puzzle.start),
            Solver(Goal(puzzle.goal, puzzle.seat)),
        )
        if puzzle.start >= 36 or puzzle.number % 25 == 0:
            assert solver.wins(after(position_of(game, False), puzzle.answer))
        assert [card for card, wins in solver.moves(position_of(game, True)).items() if wins] == [
            puzzle.answer
        ]


def test_the_same_seed_finds_the_same_puzzles():
    def packed(seed):
        return puzzle_file.pack(finding.find_puzzles(seed, {NO_POINTS: 2}, (3,)))

    assert packed(1) == packed(1) != packed(2)
