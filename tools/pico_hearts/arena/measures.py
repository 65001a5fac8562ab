"""What the rounds say about each player."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from hearts_core.cards import SEATS
from hearts_core.players.ratings import RATINGS
from pico_hearts.arena.contest import Contest
from pico_hearts.arena.elo import fit_ratings
from pico_hearts.arena.estimates import Estimate, Floats, mean, percentage
from pico_hearts.arena.habit_counts import TITLES
from pico_hearts.arena.pool import Outcomes


class Measure(NamedTuple):
    title: str
    decimals: int
    rows: dict[str, Estimate]
    baseline: int = 0  # what the rows are to be compared with


def _by_entrant(contest: Contest, seated: Floats, by_seat: Floats) -> dict[str, Floats]:
    """For each entrant, its mean in each round over the seats that it had."""
    means = np.einsum("rtse,rts->er", seated, by_seat) / np.einsum("rtse->er", seated)
    return dict(zip(contest.labels, means, strict=True))


def _deal_measures(contest: Contest, seated: Floats, totals: Floats, shooters: Floats) -> list[Measure]:
    scores = _by_entrant(contest, seated, totals)
    sides = [
        [other for other in range(SEATS) if contest.rules.side(seat) >> other & 1] for seat in range(SEATS)
    ]
    moons = _by_entrant(contest, seated, np.stack([np.isin(shooters, side) for side in sides], axis=-1))
    margins = {
        f"{one} over {other}": mean(scores[other] - scores[one]) for one, other in combinations(scores, 2)
    }
    whose = "Pair's score" if contest.rules.partners else "Score"
    return [
        Measure("Margin, points a hand", 2, margins),
        Measure(f"{whose}, points a hand", 2, {name: mean(score) for name, score in scores.items()}),
        Measure("Moons, % of hands", 2, {name: percentage(shot) for name, shot in moons.items()}),
    ]


def _ratings(contest: Contest, seated: Floats, totals: Floats) -> Measure:
    beats = (1 + np.sign(totals[..., None, :] - totals[..., :, None])) / 2
    scored = np.einsum("rtsa,rtso,rtob->rab", seated, beats, seated)
    labels = contest.labels
    anchor, anchor_rating = ("classic", RATINGS["classic"]) if "classic" in labels else (labels[-1], 0)
    ratings = fit_ratings(scored, labels.index(anchor), anchor_rating)
    rows = dict(zip(labels, ratings, strict=True)) if ratings else {}
    return Measure(f"Elo, {anchor} = {anchor_rating}", 0, rows, anchor_rating)


def _game_measures(contest: Contest, seated: Floats, totals: Floats) -> list[Measure]:
    winners = totals == totals.min(axis=-1, keepdims=True)
    side, side_size = ("pair", 2) if contest.rules.partners else ("seat", 1)
    wins = _by_entrant(contest, seated, side_size * winners / winners.sum(axis=-1, keepdims=True))
    return [
        Measure(f"Games won, % a {side}", 1, {name: percentage(won) for name, won in wins.items()}),
        _ratings(contest, seated, totals),
    ]


def _habit_measures(contest: Contest, seated: Floats, counts: Floats) -> list[Measure]:
    rates = counts[..., 1:] / counts[..., :1]
    measures = []
    for at, (title, scale) in enumerate(TITLES):
        rows = _by_entrant(contest, seated, scale * rates[..., at * SEATS : (at + 1) * SEATS])
        measures.append(Measure(title, 2, {name: mean(rate) for name, rate in rows.items()}))
    return measures


def measure(contest: Contest, rounds: list[Outcomes]) -> list[Measure]:
    """A measure that these rounds cannot give has no rows."""
    # The axes are round, table and seat; `seated` adds the player or the pair, and is 1 where it sat.
    outcomes = np.array(rounds, dtype=np.float64)
    seated = np.eye(len(contest.labels))[
        np.array([contest.measured_seats(index) for index in range(len(rounds))])
    ]
    totals = outcomes[..., :SEATS]
    if contest.whole_games:
        habits = _habit_measures(contest, seated, outcomes[..., SEATS + 1 :]) if contest.has_habits else []
        return _game_measures(contest, seated, totals) + habits
    return _deal_measures(contest, seated, totals, outcomes[..., SEATS])
