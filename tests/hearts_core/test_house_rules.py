"""Partners, the sun and the exact target. Scores and totals are south, west, north, east."""

import pytest

from hearts_core import Game, Rules, claim, scoring
from hearts_core.record import replay, write_record
from tests.support.games import DEAL_A, NORTH, SEATS, parse, scores_of, started, totals_of
from tests.support.whole_hands import (
    MOON_WITHOUT_JACK,
    PAIR_MOON,
    PAIR_SPLIT,
    PAIR_SUN,
    QUEEN_ALONE,
    SOUTH_TRICKLESS,
    SPLIT,
    SUN_LOST,
    hands_behind,
    played,
    south_sweeps,
)

PARTNERS, SUN, EXACT = {"partners": True}, {"sun": True}, {"exact_target_resets": True}
JACK, NO_TRICK = {"jack_bonus": True}, {"no_trick_bonus": True}
NEEDS_JACK = JACK | {"moon_needs_jack": True}
SUBTRACT, AUTO = {"moon": "subtract"}, {"moon": "auto"}


def after_tricks(script, tricks, **options):
    return started(hands_behind(script), " ".join(script[1].split()[: 4 * tricks]), **options)


@pytest.mark.parametrize(
    ("script", "options", "scores"),
    [
        (PAIR_SPLIT, PARTNERS, (15, 11, 15, 11)),
        (PAIR_SPLIT, PARTNERS | NO_TRICK, (15, 6, 15, 6)),
        (SPLIT, PARTNERS | JACK, (16, 0, 16, 0)),
        (SOUTH_TRICKLESS, PARTNERS | JACK | NO_TRICK, (-1, 12, -1, 12)),
        (PAIR_MOON, {}, (8, 0, 18, 0)),
        (PAIR_MOON, PARTNERS, (0, 26, 0, 26)),
        (PAIR_MOON, PARTNERS | SUBTRACT, (-26, 0, -26, 0)),
        (PAIR_MOON, PARTNERS | NO_TRICK, (0, 26, 0, 26)),
        (PAIR_MOON, PARTNERS | NEEDS_JACK, (-10, 26, -10, 26)),
        (PAIR_MOON, PARTNERS | SUN, (0, 26, 0, 26)),
        (MOON_WITHOUT_JACK, PARTNERS | NEEDS_JACK, (-10, 26, -10, 26)),
        (SUN_LOST, PARTNERS | JACK, (0, 16, 0, 16)),
        (SUN_LOST, PARTNERS | NEEDS_JACK | NO_TRICK, (21, -15, 21, -15)),
        (SUN_LOST, SUN, (0, 26, 26, 26)),
        (PAIR_SUN, SUN, (9, 0, 17, 0)),
        (PAIR_SUN, PARTNERS | SUN, (0, 52, 0, 52)),
        (PAIR_SUN, PARTNERS | SUN | SUBTRACT | JACK, (-62, 0, -62, 0)),
    ],
)
def test_hand_scores(script, options, scores):
    game = played(script, **options)
    assert scores_of(game) == totals_of(game) == scores


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        (PARTNERS, (0, 26, 0, 26)),
        (SUN, (0, 52, 52, 52)),
        (SUN | SUBTRACT, (-52, 0, 0, 0)),
        (SUN | JACK | NO_TRICK, (-10, 52, 52, 52)),
        (SUN | PARTNERS | NO_TRICK, (0, 52, 0, 52)),
    ],
)
def test_taking_every_trick(options, scores):
    assert scores_of(south_sweeps(**options)) == scores


def test_during_a_hand_partners_have_what_both_have_taken():
    game = after_tricks(SPLIT, 12, **PARTNERS)
    assert scores_of(game) == (16, 8, 16, 8)
    assert [scoring.points_taken(game.table, seat) for seat in SEATS] == [0, 7, 16, 1]


def test_of_two_shooters_the_one_with_more_points_is_named():
    assert scoring.moon_shooter(played(PAIR_MOON, **PARTNERS).table) == NORTH


@pytest.mark.parametrize("totals", [(1, 0, 0, 0), (5, 7, 5, 8), (5, 5, 7, 7)])
def test_partners_cannot_start_from_different_totals(totals):
    with pytest.raises(ValueError, match="partners share one score"):
        Game(Rules(**PARTNERS), totals=totals)


@pytest.mark.parametrize(
    ("before", "play_off_ties", "winners"),
    [
        ((84, 20, 84, 20), False, []),
        ((85, 20, 85, 20), False, [1, 3]),
        ((85, 20, 85, 20), True, [1, 3]),
        ((85, 89, 85, 89), False, [0, 1, 2, 3]),
        ((85, 89, 85, 89), True, []),
    ],
)
def test_partners_win_together(before, play_off_ties, winners):
    game = played(PAIR_SPLIT, totals=before, play_off_ties=play_off_ties, **PARTNERS)
    assert [seat for seat in SEATS if game.wins(seat)] == winners
    assert game.over == bool(winners)


@pytest.mark.parametrize(
    ("options", "before", "after", "over"),
    [
        pytest.param({}, (87, 40, 40, 40), (50, 43, 46, 44), False, id="exactly"),
        pytest.param({}, (88, 40, 40, 40), (101, 43, 46, 44), True, id="one more"),
        pytest.param({}, (86, 40, 40, 40), (99, 43, 46, 44), False, id="one less"),
        pytest.param({"target": 75}, (62, 0, 0, 0), (37, 3, 6, 4), False, id="rounding down"),
        pytest.param({}, (87, 97, 40, 40), (50, 50, 46, 44), False, id="two seats"),
        pytest.param({}, (87, 98, 60, 60), (50, 101, 66, 64), True, id="another is beyond"),
        pytest.param(PARTNERS, (81, 40, 81, 40), (50, 47, 50, 47), False, id="a pair"),
        pytest.param(JACK | {"play_off_ties": True}, (9, 107, 9, 40), (22, 50, 15, 44), False, id="falling"),
    ],
)
def test_a_total_on_the_target_is_halved(options, before, after, over):
    game = played(QUEEN_ALONE, totals=before, **EXACT, **options)
    for same in (game, replay(write_record(game))):
        assert (totals_of(same), same.over) == (after, over)
        assert scores_of(same) == scores_of(played(QUEEN_ALONE, **options))


def test_a_halved_total_can_win_the_game_that_another_ends():
    game = played(QUEEN_ALONE, totals=(87, 98, 60, 60), **EXACT)
    assert [game.wins(seat) for seat in SEATS] == [True, False, False, False]


@pytest.mark.parametrize(
    ("options", "before", "after"),
    [
        pytest.param(EXACT, (60, 10, 20, 74), (60, 36, 46, 50), id="halving keeps the game going"),
        pytest.param(EXACT, (60, 74, 70, 80), (34, 74, 70, 80), id="a halved total would win"),
        pytest.param(SUN, (70, 10, 20, 48), (18, 10, 20, 48), id="52 would end it"),
        pytest.param(SUN, (62, 10, 20, 48), (62, 62, 72, 100), id="52 shares the win"),
        pytest.param(SUN | EXACT, (70, 10, 20, 48), (70, 62, 72, 50), id="52 is halved"),
        pytest.param(PARTNERS, (99, 74, 99, 74), (99, 100, 99, 100), id="a pair wins by adding"),
        pytest.param(PARTNERS | JACK, (90, 20, 90, 20), (80, 46, 80, 46), id="a pair plays on"),
    ],
)
def test_auto_judges_what_adding_would_really_do(options, before, after):
    assert totals_of(south_sweeps(totals=before, **AUTO, **options)) == after


@pytest.mark.parametrize("options", [SUN, SUN | PARTNERS])
def test_a_moon_is_not_claimed_while_the_sun_is_open(options):
    game = after_tricks(SUN_LOST, 12, **options)
    assert claim.find_claim(game) == claim.NO_CLAIM
    assert claim.find_claim(after_tricks(SUN_LOST, 12)) == claim.NOTHING_LEFT
    for card in parse(SUN_LOST[1])[48:]:
        game.play(card)
    assert max(scores_of(game)) == 26


def test_a_sun_that_cannot_be_lost_is_claimed():
    game = started(DEAL_A, **SUN)
    claim.play_out(game)
    assert scores_of(game) == (0, 52, 52, 52)


def test_a_pairs_moon_settles_the_no_trick_bonus():
    assert claim.find_claim(after_tricks(PAIR_SUN, 12, **NO_TRICK)) == claim.NO_CLAIM
    assert claim.find_claim(after_tricks(PAIR_SUN, 12, **NO_TRICK, **PARTNERS)) == claim.NOTHING_LEFT
