"""Playing hands, and the gradients that they give: actor-critic, with a critic that sees all four hands."""

from typing import NamedTuple

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.brain.judgement import POINTS_PER_SCORE, VALUES_SIZE
from hearts_core.brain.stakes import EVEN, STAKE_BIAS
from hearts_core.cards import DECK_SIZE, HAND_SIZE, PASS_SIZE, SEATS
from pico_hearts.train.decisions import (
    CRITIC,
    PASS,
    PLAY,
    VALUE,
    choose,
    critic_backward,
    critic_forward,
    describe_deal,
    pass_backward,
    play_backward,
    reinforce,
    score_cards,
    score_picks,
    value_backward,
    value_forward,
)
from pico_hearts.train.device import (
    copy,
    count_suits,
    exchange,
    find_choices,
    kernel,
    pick,
    play,
    score_so_far,
)
from pico_hearts.train.network import Floats, Ints, Layers, Tape
from pico_hearts.train.situations import EVERY_SEAT

# The critic's forecasts are kept by trick. After those come the result, and the forecast after another pass.
_RESULT, _OTHER_PASS = HAND_SIZE, HAND_SIZE + 1
_OTHER_PICKS = SEATS * PASS_SIZE
# The last trick plays itself.
_FORECAST_TRICKS = HAND_SIZE - 1


class Policy(NamedTuple):
    playing: Layers
    passing: Layers


class Networks(NamedTuple):
    policy: Policy
    critic: Layers
    value: Layers


class Tuning(NamedTuple):
    pull: float  # towards uniform play, in points
    patience: float  # how much of a trick's credit waits for later tricks: lambda
    sparring: float  # the share of tables at which some seats are a partner
    trains_value: bool


class Desk(NamedTuple):
    """One thread's buffers."""

    position: Ints
    other: Ints
    choices: Ints
    values: Ints
    chosen: Ints  # by step of the play tape, as are the next two
    seats: Ints
    tricks: Ints
    picked: Ints  # by step of the pass tape
    so_far: Floats
    forecasts: Floats
    returns: Floats
    play_tape: Tape
    pass_tape: Tape
    critic_tape: Tape
    value_tape: Tape


def make_desk() -> Desk:
    lengths = (slots.SIZE, slots.SIZE, HAND_SIZE, VALUES_SIZE, *[DECK_SIZE] * 4)
    by_trick = np.zeros((3, _OTHER_PASS + 1, SEATS), np.float32)
    tapes = (shape.tape() for shape in (PLAY, PASS, CRITIC, VALUE))
    return Desk._make([*(np.zeros(length, np.int32) for length in lengths), *by_trick, *tapes])


@kernel
def deal(situations: Ints, position: Ints) -> None:
    copy(situations[np.random.randint(len(situations))], position, np.int64(slots.SIZE))
    for card in range(DECK_SIZE):
        other = np.random.randint(card + 1)
        position[card] = position[other]
        position[other] = card // HAND_SIZE
    count_suits(position)


@kernel
def make_pass(weights: Layers, desk: Desk, first_step: int, position: Ints, seat: int, greedy: bool) -> None:
    for step in range(first_step, first_step + PASS_SIZE):
        score_picks(weights, desk.pass_tape, step, position, seat, desk.choices, desk.values)
        desk.picked[step] = choose(desk.pass_tape, step, greedy)
        pick(position, seat, desk.choices[desk.picked[step]])


@kernel
def play_card(weights: Layers, desk: Desk, step: int, greedy: bool) -> bool:
    """Says whether there was a choice."""
    count = find_choices(desk.position, desk.choices)
    desk.chosen[step] = 0
    if count > 1:
        score_cards(weights, desk.play_tape, step, desk.position, desk.choices, count, desk.values)
        desk.chosen[step] = choose(desk.play_tape, step, greedy)
    play(desk.position, desk.choices[desk.chosen[step]])
    return bool(count > 1)


@kernel
def _centre(so_far: Floats, scores: Floats, points_per_score: float, results: Floats) -> None:
    mean = 0.0
    for seat in range(SEATS):
        results[seat] = so_far[seat] + scores[seat] * points_per_score
        mean += results[seat] / SEATS
    for seat in range(SEATS):
        results[seat] -= mean


@kernel
def _forecast(critic: Layers, desk: Desk, step: int, position: Ints) -> None:
    for seat in range(SEATS):
        desk.so_far[step, seat] = score_so_far(position, seat)
    if step != _RESULT:
        describe_deal(position, desk.values)
        critic_forward(critic, desk.critic_tape, step, desk.values, np.int64(SEATS))
    _centre(desk.so_far[step], desk.critic_tape.scores[step], POINTS_PER_SCORE, desk.forecasts[step])


@kernel
def _gain(position: Ints, seat: int, after: Floats, before: Floats) -> float:
    """How much better `after` is for this seat, in points."""
    gain = 0.0
    for rival in range(SEATS):
        stake = position[slots.STAKES + seat * SEATS + rival] - STAKE_BIAS
        gain += stake * (after[rival] - before[rival] - after[seat] + before[seat])
    return gain / (SEATS * EVEN)


@kernel
def _fit(tape: Tape, step: int, so_far: Floats, returns: Floats, learners: int) -> None:
    """The slopes that bring a forecast for the learners' seats closer to their returns."""
    slopes = tape.slopes[step]
    _centre(so_far, tape.scores[step], POINTS_PER_SCORE, slopes)
    for seat in range(SEATS):
        slopes[seat] = (returns[seat] - slopes[seat]) * (learners >> seat & 1)
    _centre(slopes, slopes, 0.0, slopes)


@kernel
def _learn_from_hand(
    nets: Networks, partner: Policy, gradient: Networks, desk: Desk, tuning: Tuning, learners: int
) -> None:
    position, forecasts, returns = desk.position, desk.forecasts, desk.returns
    passes = position[slots.PASS_OFFSET] > 0
    if passes:
        # Seat 0 passes twice. Comparing the two on one deal removes the luck of the other three passes.
        for seat in range(SEATS - 1, -1, -1):
            if seat == 0:
                copy(position, desk.other, np.int64(slots.SIZE))
                make_pass(nets.policy.passing, desk, np.int64(_OTHER_PICKS), desk.other, seat, False)
            policy = nets.policy if learners >> seat & 1 else partner
            make_pass(policy.passing, desk, seat * PASS_SIZE, position, seat, seat > 0)
        for passed in (position, desk.other):
            exchange(passed)
            count_suits(passed)
        _forecast(nets.critic, desk, np.int64(_OTHER_PASS), desk.other)

    steps = 0
    for trick in range(HAND_SIZE):
        if trick < _FORECAST_TRICKS:
            _forecast(nets.critic, desk, trick, position)
            if tuning.trains_value:
                value_forward(nets.value, desk.value_tape, trick, desk.values, np.int64(SEATS))
        for _ in range(SEATS):
            seat = position[slots.TURN]
            learns = learners >> seat & 1
            if play_card(nets.policy.playing if learns else partner.playing, desk, steps, False) and learns:
                desk.seats[steps], desk.tricks[steps] = seat, trick
                steps += 1
    _forecast(nets.critic, desk, np.int64(_RESULT), position)

    for trick in range(_FORECAST_TRICKS - 1, -1, -1):
        for seat in range(SEATS):
            returns[trick, seat] = forecasts[_RESULT, seat]
            if trick + 1 < _FORECAST_TRICKS:
                later, expected = returns[trick + 1, seat], forecasts[trick + 1, seat]
                returns[trick, seat] = expected + tuning.patience * (later - expected)
        _fit(desk.critic_tape, trick, desk.so_far[trick], returns[trick], learners)
        critic_backward(nets.critic, desk.critic_tape, trick, gradient.critic)
        if tuning.trains_value:
            _fit(desk.value_tape, trick, desk.so_far[trick], returns[trick], learners)
            value_backward(nets.value, desk.value_tape, trick, gradient.value)
    for step in range(steps):
        trick = desk.tricks[step]
        gain = _gain(position, desk.seats[step], returns[trick], forecasts[trick])
        reinforce(desk.play_tape, step, desk.chosen[step], gain, tuning.pull)
        play_backward(nets.policy.playing, desk.play_tape, step, gradient.policy.playing)
    if passes:
        made = _gain(position, 0, returns[0], forecasts[_OTHER_PASS])
        not_made = _gain(position, 0, forecasts[_OTHER_PASS], forecasts[0])
        for first_step, gain in ((0, made), (_OTHER_PICKS, not_made)):
            for step in range(first_step, first_step + PASS_SIZE):
                reinforce(desk.pass_tape, step, desk.picked[step], gain, tuning.pull)
                pass_backward(nets.policy.passing, desk.pass_tape, step, gradient.policy.passing)


@kernel
def learn(
    nets: Networks,
    partners: tuple[Policy, ...],
    gradient: Networks,
    desk: Desk,
    situations: Ints,
    tuning: Tuning,
    hands: int,
    seed: int,
) -> None:
    np.random.seed(seed)
    for _ in range(hands):
        learners = EVERY_SEAT
        if np.random.random() < tuning.sparring:
            # Seat 0 always learns, and most often alone.
            learners = 1 | np.random.randint(1 << SEATS) & np.random.randint(1 << SEATS)
        deal(situations, desk.position)
        _learn_from_hand(nets, partners[np.random.randint(len(partners))], gradient, desk, tuning, learners)


@kernel
def margin(ours: Policy, theirs: Policy, desk: Desk, situations: Ints, deals: int, seed: int) -> float:
    """Points a hand fewer that each of two seats takes, with every deal played in all six seatings."""
    np.random.seed(seed)
    position, total, step = desk.position, 0.0, np.int64(0)
    seatings = (0b0011, 0b1100, 0b0101, 0b1010, 0b1001, 0b0110)
    for _ in range(deals):
        deal(situations, desk.other)
        for seating in seatings:
            copy(desk.other, position, np.int64(slots.SIZE))
            for seat in range(SEATS if position[slots.PASS_OFFSET] else 0):
                make_pass((ours if seating >> seat & 1 else theirs).passing, desk, step, position, seat, True)
            exchange(position)
            count_suits(position)
            for _ in range(DECK_SIZE):
                play_card((ours if seating >> position[slots.TURN] & 1 else theirs).playing, desk, step, True)
            for seat in range(SEATS):
                total += score_so_far(position, seat) * (-1 if seating >> seat & 1 else 1)
    return total / (2 * len(seatings) * deals)
