"""The arena's arithmetic, against worked examples and simulations."""

from collections import Counter
from math import log10

import numpy as np
import pytest

from hearts_core import Rules
from pico_hearts.arena.contest import Contest
from pico_hearts.arena.elo import fit_ratings
from pico_hearts.arena.estimates import mean, percentage
from pico_hearts.arena.measures import measure

NO_MOON = -1


def figures(line_up, rounds, whole_games):
    contest = Contest(line_up.split(), Rules(), seed=1, rounds=len(rounds), whole_games=whole_games)
    return {title.partition(",")[0]: rows for title, _, rows, _ in measure(contest, rounds)}


def test_a_mean_has_the_textbook_error_and_interval():
    assert mean(np.array([1.0, 2, 3, 6])) == pytest.approx((3, 1.0801, 0.8830, 5.1170), abs=1e-4)


def test_a_share_of_nothing_still_has_an_interval():
    # Wilson's upper bound for 0 of n is z² / (n + z²).
    assert percentage(np.zeros(100)) == pytest.approx((0, 0, 0, 3.699), abs=1e-3)


def test_a_share_of_independent_trials_has_wilsons_interval():
    _, _, low, high = percentage(np.repeat([1.0, 0.0], [100, 900]))
    assert (low, high) == pytest.approx((8.29, 12.02), abs=0.01)


def test_two_ratings_differ_by_the_odds():
    scored = np.array([[[0, won], [1 - won, 0]] for won in (1, 1, 1, 0.5, 0.5, 0)])
    better, anchor = fit_ratings(scored, anchor=1, anchor_rating=1200)
    assert better.value == pytest.approx(1200 + 400 * log10(2))
    assert anchor == (1200, 0, 1200, 1200)


def test_a_clean_sweep_has_no_rating():
    assert fit_ratings(np.array([[[0, 1], [0, 0]]] * 5), anchor=1, anchor_rating=1200) is None


def test_rating_intervals_cover_the_truth_although_a_games_results_are_related():
    random = np.random.default_rng(1)
    true = np.array([1000, 1200, 1350, 1500])
    covered = []
    for _ in range(200):
        # With Gumbel noise, each pair's result follows Elo's formula exactly.
        form = true * np.log(10) / 400 + random.gumbel(size=(200, 4))
        ratings = fit_ratings((form[:, :, None] > form[:, None, :]) * 1.0, anchor=1, anchor_rating=1200)
        covered += [ratings[player].low < true[player] < ratings[player].high for player in (0, 2, 3)]
    assert 0.92 < np.mean(covered) < 0.98


def test_deals_are_scored_for_whoever_sat_in_each_seat():
    seatings = Contest(["classic", "easy"], Rules(), seed=1, rounds=2, whole_games=False).seatings(0)
    ordinary = [[*((3, 10)[entrant] for entrant in seating), NO_MOON] for seating in seatings]
    moons = [
        [*(26 * (seat != seating.index(1)) for seat in range(4)), seating.index(1)] for seating in seatings
    ]
    found = figures("classic easy", [ordinary, moons], whole_games=False)
    assert found["Margin"]["classic over easy"][:2] == pytest.approx(((7 - 13) / 2, 10))
    assert [row.value for row in found["Score"].values()] == [14.5, 11.5]
    assert [row.value for row in found["Moons"].values()] == [0, 25]


def test_a_tie_is_a_shared_win_and_a_draw():
    # `easy` sits south, then east.
    games = [[[20, 20, 50, 100, NO_MOON]], [[10, 30, 100, 40, NO_MOON]]]
    found = figures("easy classic classic classic", games, whole_games=True)
    assert [row.value for row in found["Games won"].values()] == pytest.approx([25, 25])
    assert found["Elo"]["easy"].value == pytest.approx(1200 + 400 * log10(3.5 / 2.5))


def test_four_players_hold_every_seat_of_a_deal_and_in_time_sit_in_every_order(tmp_path):
    files = [tmp_path / f"{name}.py" for name in "abcd"]
    for file in files:
        file.touch()
    contest = Contest(list(map(str, files)), Rules(), seed=1, rounds=24, whole_games=False)
    for deal in range(24):
        assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*contest.seatings(deal), strict=True))
    orders = Counter(seating for deal in range(24) for seating in contest.seatings(deal))
    assert list(orders.values()) == [4] * 24
