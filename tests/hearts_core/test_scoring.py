"""What a hand scores, and how a game ends. Scores and totals are south, west, north, east."""

import pytest

from hearts_core import Game, Rules
from tests.support.games import (
    DEAL_A,
    EAST,
    NORTH,
    SEATS,
    SOUTH,
    WEST,
    finish_hand,
    parse,
    scores_of,
    started,
    totals_of,
)
from tests.support.whole_hands import (
    MOON_WITHOUT_JACK,
    SOUTH_TRICKLESS,
    SPLIT,
    hands_behind,
    played,
    south_sweeps,
)

JACK = {"jack_bonus": True}
NEEDS_JACK = {"jack_bonus": True, "moon_needs_jack": True}
NO_TRICK = {"no_trick_bonus": True}


def winners(game):
    return [seat for seat in SEATS if game.wins(seat)]


@pytest.mark.parametrize(
    ("script", "options", "scores"),
    [
        (SPLIT, {}, (0, 9, 16, 1)),
        (SPLIT, JACK, (0, -1, 16, 1)),
        (SPLIT, NO_TRICK, (0, 9, 16, 1)),
        (SOUTH_TRICKLESS, {}, (0, 0, 4, 22)),
        (SOUTH_TRICKLESS, NO_TRICK, (-5, 0, 4, 22)),
        (SOUTH_TRICKLESS, JACK | NO_TRICK, (-5, -10, 4, 22)),
        (MOON_WITHOUT_JACK, {}, (0, 26, 26, 26)),
        (MOON_WITHOUT_JACK, JACK, (0, 26, 16, 26)),
        (MOON_WITHOUT_JACK, JACK | {"moon": "subtract"}, (-26, 0, -10, 0)),
        (MOON_WITHOUT_JACK, NO_TRICK, (0, 26, 26, 26)),
        (MOON_WITHOUT_JACK, NEEDS_JACK, (26, 0, -10, 0)),
        (MOON_WITHOUT_JACK, NEEDS_JACK | NO_TRICK, (26, -5, -10, 0)),
    ],
)
def test_hand_scores(script, options, scores):
    game = played(script, **options)
    assert scores_of(game) == totals_of(game) == scores
    assert game.turn == -1


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ({}, (0, 26, 26, 26)),
        (JACK, (-10, 26, 26, 26)),
        (NEEDS_JACK, (-10, 26, 26, 26)),
        (NO_TRICK, (0, 26, 26, 26)),
        (JACK | NO_TRICK | {"moon": "subtract"}, (-36, 0, 0, 0)),
    ],
)
def test_taking_every_trick(options, scores):
    assert scores_of(south_sweeps(**options)) == scores


def test_only_the_52nd_card_changes_the_totals():
    game = started(hands_behind(SPLIT), totals=(1, 2, 3, 4))
    for card in parse(SPLIT[1]):
        assert totals_of(game) == (1, 2, 3, 4)
        game.play(card)
    assert totals_of(game) == (1, 11, 19, 5)


def test_during_a_hand_the_score_is_what_has_been_taken():
    first_seven_tricks = " ".join(SPLIT[1].split()[:28])
    assert scores_of(started(hands_behind(SPLIT), first_seven_tricks)) == (0, 0, 13, 0)


def test_subtracting_is_applied_once_and_may_go_below_zero():
    game = south_sweeps(moon="subtract", totals=(10, 10, 20, 30))
    assert totals_of(game) == (-16, 10, 20, 30)
    game.deal()
    assert totals_of(game) == (-16, 10, 20, 30)
    assert scores_of(game) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("options", "before", "after"),
    [
        pytest.param({}, (60, 10, 20, 73), (60, 36, 46, 99), id="adding does not end the game"),
        pytest.param({}, (30, 10, 20, 74), (30, 36, 46, 100), id="adding wins"),
        pytest.param({}, (36, 10, 20, 74), (36, 36, 46, 100), id="adding shares the win"),
        pytest.param({}, (37, 10, 20, 74), (11, 10, 20, 74), id="adding loses"),
        pytest.param({"target": 50}, (37, 10, 20, 24), (11, 10, 20, 24), id="adding loses a short game"),
        pytest.param(JACK, (46, 10, 20, 74), (36, 36, 46, 100), id="the jack makes adding win"),
        pytest.param({"play_off_ties": True}, (60, 10, 10, 74), (60, 36, 36, 100), id="adding ties others"),
    ],
)
def test_auto_subtracts_only_when_adding_would_lose_the_game(options, before, after):
    assert totals_of(south_sweeps(moon="auto", totals=before, **options)) == after


@pytest.mark.parametrize(
    ("totals", "play_off_ties", "won_by"),
    [
        ((106, 45, 45, 20), False, [EAST]),
        ((106, 45, 20, 20), False, [NORTH, EAST]),
        ((106, 45, 45, 20), True, [EAST]),
        ((106, 45, 20, 20), True, []),
    ],
)
def test_the_lowest_total_wins(totals, play_off_ties, won_by):
    game = Game(Rules(play_off_ties=play_off_ties), totals=totals)
    assert winners(game) == won_by
    assert game.over == bool(won_by)


def test_a_play_off_goes_on_until_one_seat_is_lowest():
    game = started(hands_behind(SPLIT), totals=(106, 45, 20, 20), play_off_ties=True)
    assert not game.over
    for card in parse(SPLIT[1]):
        game.play(card)
    assert game.over
    assert winners(game) == [EAST]


def test_a_play_off_needs_someone_at_the_target_still():
    game = south_sweeps(totals=(106, 45, 20, 20), play_off_ties=True, moon="subtract")
    assert totals_of(game) == (80, 45, 20, 20)
    assert not game.over


@pytest.mark.parametrize("target", [50, 75, 100, 150, 200, 250])
def test_the_game_ends_on_reaching_the_target(target):
    short = played(SPLIT, target=target, totals=(20, 0, target - 17, 20))
    assert not short.over
    assert winners(short) == []
    exact = played(SPLIT, target=target, totals=(20, 0, target - 16, 20))
    assert exact.over
    assert winners(exact) == [WEST]


def test_passing_the_target_in_mid_hand_does_not_end_the_game():
    game = south_sweeps(totals=(99, 0, 0, 0))
    assert totals_of(game) == (99, 26, 26, 26)
    assert not game.over


def test_a_game_may_outlast_every_byte_sized_counter():
    game = Game(Rules(passing=("hold",), moon="subtract"), seed=1)
    plays = finish_hand(started(DEAL_A)).table.plays
    for _ in range(1300):
        game.deal(DEAL_A)
        for card in plays:
            game.play(card)
    assert totals_of(game) == (-26 * 1300, 0, 0, 0)
    game.deal()
    assert game.view(SOUTH).hand_number == 1301
    assert game.view(SOUTH).totals[SOUTH] == -26 * 1300
