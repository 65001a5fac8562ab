"""The critic, which sees all four hands: its forecasts, and how it learns from the way that a hand went."""

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.brain.judgement import POINTS_PER_SCORE
from hearts_core.brain.stakes import EVEN, STAKE_BIAS
from hearts_core.cards import DECK_SIZE, HAND_SIZE, SEATS
from pico_hearts.train.decisions import critic_forward, describe_deal, describe_players
from pico_hearts.train.desk import RESULT, Desk
from pico_hearts.train.device import kernel, score_so_far
from pico_hearts.train.network import Floats, Ints, Layers, Tape

# The last trick plays itself.
FORECAST_TRICKS = HAND_SIZE - 1


@kernel
def _centre(so_far: Floats, scores: Floats, points_per_score: float, results: Floats) -> None:
    mean = 0.0
    for seat in range(SEATS):
        results[seat] = so_far[seat] + scores[seat] * points_per_score
        mean += results[seat] / SEATS
    for seat in range(SEATS):
        results[seat] -= mean


@kernel
def forecast(critic: Layers, desk: Desk, step: int, position: Ints) -> None:
    """Each seat's score less the table's mean, into `desk.forecasts[step]`."""
    for seat in range(SEATS):
        desk.so_far[step, seat] = score_so_far(position, seat)
    to_come = 0.0
    if position[slots.PLAYED] < DECK_SIZE:
        describe_deal(position, desk.values)
        describe_players(desk.values, desk.players, desk.critic_values)
        critic_forward(critic, desk.critic_tape, step, desk.critic_values, np.int64(SEATS))
        to_come = POINTS_PER_SCORE
    _centre(desk.so_far[step], desk.critic_tape.scores[step], to_come, desk.forecasts[step])


@kernel
def worth(position: Ints, seat: int, scores: Floats) -> float:
    """How good these scores are for the seat, in points."""
    total = 0.0
    for rival in range(SEATS):
        total += (position[slots.STAKES + seat * SEATS + rival] - STAKE_BIAS) * (scores[rival] - scores[seat])
    return total / (SEATS * EVEN)


@kernel
def look_back(desk: Desk, tricks: int, patience: float) -> None:
    """Fill `returns` for this many tricks: the next forecast, blended with later ones and the result."""
    forecasts, returns = desk.forecasts, desk.returns
    for trick in range(tricks - 1, -1, -1):
        for seat in range(SEATS):
            returns[trick, seat] = forecasts[RESULT, seat]
            if trick + 1 < tricks:
                later, expected = returns[trick + 1, seat], forecasts[trick + 1, seat]
                returns[trick, seat] = expected + patience * (later - expected)


@kernel
def fit(tape: Tape, step: int, so_far: Floats, returns: Floats, seats: int) -> None:
    """The slopes that bring a forecast for a mask of seats closer to their returns."""
    slopes = tape.slopes[step]
    _centre(so_far, tape.scores[step], POINTS_PER_SCORE, slopes)
    for seat in range(SEATS):
        slopes[seat] = (returns[seat] - slopes[seat]) * (seats >> seat & 1)
    _centre(slopes, slopes, 0.0, slopes)
