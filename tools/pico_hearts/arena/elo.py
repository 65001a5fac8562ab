"""The Elo ratings that best explain a set of games: the Bradley-Terry model, with a draw as half a win."""

from math import log

import numpy as np

from pico_hearts.arena.estimates import Estimate, Floats, normal

_ELO_PER_LOG_ODDS = 400 / log(10)
_NEWTON_STEPS = 30


def _is_bounded(scored: Floats) -> bool:
    """False if some players never dropped a result to the rest: no finite gap would explain that."""
    reaches = np.linalg.matrix_power((scored > 0) + np.eye(len(scored)), len(scored))
    return bool(reaches.all())


def fit_ratings(scored: Floats, anchor: int, anchor_rating: float) -> list[Estimate] | None:
    """A rating for each player, where `scored[game, a, b]` is a's wins and half draws against b."""
    if not _is_bounded(scored.sum(axis=0)):
        return None
    games, players, _ = scored.shape
    met = scored + scored.transpose(0, 2, 1)
    free = np.arange(players) != anchor
    strength = np.zeros(players)
    for _ in range(_NEWTON_STEPS):
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        surprise = (scored - met * chance).sum(axis=2)[:, free]
        weight = met.sum(axis=0) * chance * (1 - chance)
        inverse = np.linalg.inv((np.diag(weight.sum(axis=1)) - weight)[np.ix_(free, free)])
        strength[free] += inverse @ surprise.sum(axis=0)
    # The results within one game are related, so the error comes from how whole games differ.
    error = np.zeros(players)
    error[free] = np.sqrt(((surprise @ inverse) ** 2).sum(axis=0) * games / (games - 1))
    return [
        normal(anchor_rating + _ELO_PER_LOG_ODDS * float(gap), _ELO_PER_LOG_ODDS * float(spread))
        for gap, spread in zip(strength, error, strict=True)
    ]
