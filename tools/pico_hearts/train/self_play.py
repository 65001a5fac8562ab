"""Playing hands, and the gradients that they give: actor-critic, with a critic that sees all four hands."""

from typing import NamedTuple

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.cards import HAND_SIZE, PASS_SIZE, SEATS
from pico_hearts.train.critic import FORECAST_TRICKS, fit, forecast, look_back, worth
from pico_hearts.train.decisions import (
    critic_backward,
    pass_backward,
    play_backward,
    reinforce,
    thin_out,
    value_backward,
    value_forward,
)
from pico_hearts.train.desk import (
    RESULT,
    TRIED,
    Desk,
    Policy,
    deal,
    decide,
    make_pass,
    play_chosen,
    start_play,
)
from pico_hearts.train.device import copy, kernel
from pico_hearts.train.league import OWN, seat_players
from pico_hearts.train.network import Floats, Ints, Layers
from pico_hearts.train.situations import EVERY_SEAT
from pico_hearts.train.trials import teach_playout, try_cards

_OTHER_PICKS = SEATS * PASS_SIZE
# The forecasts of one hand are much alike, and so are its decisions, so only these shares are learnt from.
_FITTED, _TAUGHT = 0.5, 0.2


class Networks(NamedTuple):
    policies: tuple[Policy, ...]  # by player of the league
    playouts: tuple[Layers, ...]  # the same
    critic: Layers
    value: Layers


class Tuning(NamedTuple):
    pull: float  # towards uniform play, in points
    patience: float  # how much of a trick's credit waits for later tricks: lambda
    tables: Floats  # by player
    trials: bool
    trains_search: bool  # whether `value` and `playout` learn


@kernel
def _pass_twice(nets: Networks, desk: Desk) -> None:
    """Seat 0 passes twice. Comparing the two on one deal removes the luck of the other three passes."""
    position = desk.position
    for seat in range(SEATS - 1, -1, -1):
        passing = nets.policies[desk.players[seat]].passing
        if seat == 0:
            copy(position, desk.other, np.int64(slots.SIZE))
            make_pass(passing, desk, np.int64(_OTHER_PICKS), desk.other, seat, False)
        make_pass(passing, desk, seat * PASS_SIZE, position, seat, seat > 0)
    start_play(desk.other, desk.clues)
    forecast(nets.critic, desk, np.int64(TRIED), desk.other)


@kernel
def _learn_from_hand(nets: Networks, gradient: Networks, desk: Desk, tuning: Tuning) -> None:
    own, own_gradient = nets.policies[OWN], gradient.policies[OWN]
    position, forecasts, returns = desk.position, desk.forecasts, desk.returns
    passes, other_pass = position[slots.PASS_OFFSET] > 0, 0.0
    if passes:
        _pass_twice(nets, desk)
        other_pass = worth(position, 0, forecasts[TRIED])
    start_play(position, desk.clues)

    steps = fitted = learners = 0
    for seat in range(SEATS):
        learners |= (desk.players[seat] == OWN) << seat
    for trick in range(HAND_SIZE):
        if trick < FORECAST_TRICKS:
            forecast(nets.critic, desk, trick, position)
            if np.random.random() < _FITTED:
                fitted |= 1 << trick
                if tuning.trains_search:
                    value_forward(nets.value, desk.value_tape, trick, desk.values, np.int64(SEATS))
        for _ in range(SEATS):
            seat, step = position[slots.TURN], steps
            player = desk.players[seat]
            if decide(nets.policies[player].playing, desk, step, False):
                if tuning.trains_search and np.random.random() < _TAUGHT:
                    teach_playout(nets.playouts[player], gradient.playouts[player], desk, step, tuning.pull)
                if player == OWN and tuning.trials:
                    try_cards(nets.playouts, nets.critic, desk, step, tuning.pull)
                desk.seats[step], desk.tricks[step] = seat, trick
                steps += player == OWN
            play_chosen(desk, step)
    forecast(nets.critic, desk, np.int64(RESULT), position)

    look_back(desk, np.int64(FORECAST_TRICKS), tuning.patience)
    for trick in range(FORECAST_TRICKS):
        if fitted >> trick & 1:
            fit(desk.critic_tape, trick, desk.so_far[trick], returns[trick], np.int64(EVERY_SEAT))
            critic_backward(nets.critic, desk.critic_tape, trick, gradient.critic)
            if tuning.trains_search:
                fit(desk.value_tape, trick, desk.so_far[trick], returns[trick], learners)
                value_backward(nets.value, desk.value_tape, trick, gradient.value)
    for step in range(steps):
        if not tuning.trials:
            seat, trick = desk.seats[step], desk.tricks[step]
            gain = worth(position, seat, returns[trick]) - worth(position, seat, forecasts[trick])
            reinforce(desk.play_tape, step, desk.chosen[step], gain, tuning.pull)
        thin_out(desk.play_tape, step)
        play_backward(own.playing, desk.play_tape, step, own_gradient.playing)
    if passes:
        made = worth(position, 0, returns[0]) - other_pass
        not_made = other_pass - worth(position, 0, forecasts[0])
        for first_step, gain in ((0, made), (_OTHER_PICKS, not_made)):
            for step in range(first_step, first_step + PASS_SIZE):
                reinforce(desk.pass_tape, step, desk.picked[step], gain, tuning.pull)
                thin_out(desk.pass_tape, step)
                pass_backward(own.passing, desk.pass_tape, step, own_gradient.passing)


@kernel
def learn(
    nets: Networks, gradient: Networks, desk: Desk, situations: Ints, tuning: Tuning, hands: int, seed: int
) -> None:
    np.random.seed(seed)
    for _ in range(hands):
        seat_players(tuning.tables, desk.players)
        deal(situations, desk.position)
        _learn_from_hand(nets, gradient, desk, tuning)
