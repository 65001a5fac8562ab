"""Means and rates with their uncertainty. Each sample is one round, and rounds are independent."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    error: float  # the standard error
    low: float  # the ends of the 95% interval
    high: float


def normal(value: float, error: float) -> Estimate:
    return Estimate(value, error, value - _Z_95 * error, value + _Z_95 * error)


def mean(samples: Floats) -> Estimate:
    return normal(float(samples.mean()), float(samples.std(ddof=1)) / sqrt(len(samples)))


def percentage(shares: Floats) -> Estimate:
    """With Wilson's interval, which stays within 0 to 100 and has a width even if nothing happened."""
    rate, error, _, _ = mean(shares)
    # A round holds several related trials: this many independent ones would give the same error.
    trials = rate * (1 - rate) / error**2 if np.ptp(shares) else len(shares)
    pull = _Z_95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(100 * rate, 100 * error, 100 * max(0, centre - reach), 100 * min(1, centre + reach))
