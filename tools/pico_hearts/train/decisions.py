"""One decision at a time: describing it to a network, choosing, and the slopes of the choice."""

import numpy as np

from hearts_core.brain import detail_features, guess_features, pass_features, play_features, value_features
from hearts_core.brain.position import TURN
from hearts_core.cards import SEATS
from pico_hearts.train.device import (
    describe_acts,
    describe_card,
    describe_gifts,
    describe_hand,
    describe_holders,
    describe_in_detail,
    describe_pass,
    describe_seat,
    describe_seats,
    describe_suits,
    describe_trick,
    kernel,
)
from pico_hearts.train.league import OWN, PLAYERS
from pico_hearts.train.network import Ints, Layers, Shape, Tape

# The features of each network, and the units in its two layers.
PLAY = Shape(detail_features.sizes, 64, 32)
PLAYOUT = Shape(play_features.sizes, 24, 16)
PASS = Shape(pass_features.sizes, 32, 16)
VALUE = Shape(value_features.sizes, 32, 16)
GUESS = Shape(guess_features.sizes, 32, 16)
SHIPPED = (PLAY, PLAYOUT, PASS, VALUE, GUESS)  # in the device's order

# The critic's features of a seat, after those of `value`.
_PLAYER = value_features.EACH
_GUESTS = _PLAYER + 1  # the table's guest, by how many of the other seats it has
CRITIC_EACH = _GUESTS + 1


def _critic_sizes() -> tuple[dict[int, int], dict[int, int]]:
    shared, each = value_features.sizes()
    return shared, each | {_PLAYER: len(PLAYERS), _GUESTS: len(PLAYERS) * SEATS}


# A wider value network, which also knows who plays. It judges play in training and is then thrown away.
CRITIC = Shape(_critic_sizes, 96, 32)

play_forward, play_backward = PLAY.forward, PLAY.backward
playout_forward, playout_backward = PLAYOUT.forward, PLAYOUT.backward
pass_forward, pass_backward = PASS.forward, PASS.backward
value_forward, value_backward = VALUE.forward, VALUE.backward
guess_forward, guess_backward = GUESS.forward, GUESS.backward
critic_forward, critic_backward = CRITIC.forward, CRITIC.backward

# Most slopes of a confident choice are smaller than this, in points.
_FAINT = 0.2


@kernel
def score_cards(
    weights: Layers,
    tape: Tape,
    step: int,
    position: Ints,
    clues: Ints,
    choices: Ints,
    count: int,
    values: Ints,
) -> None:
    describe_hand(position, position[TURN], values, np.int64(0))
    describe_trick(position, values)
    describe_seats(position, clues, values)
    for index in range(count):
        at = detail_features.SHARED + index * detail_features.EACH
        describe_card(position, choices[index], values, at)
        describe_in_detail(position, clues, choices[index], values, at)
    play_forward(weights, tape, step, values, count)


@kernel
def score_for_playout(
    weights: Layers, tape: Tape, position: Ints, choices: Ints, count: int, values: Ints
) -> None:
    describe_hand(position, position[TURN], values, np.int64(0))
    describe_trick(position, values)
    for index in range(count):
        describe_card(position, choices[index], values, play_features.SHARED + index * play_features.EACH)
    playout_forward(weights, tape, np.int64(0), values, count)


@kernel
def score_picks(
    weights: Layers, tape: Tape, step: int, position: Ints, seat: int, choices: Ints, values: Ints
) -> None:
    describe_hand(position, seat, values, np.int64(0))
    pass_forward(weights, tape, step, values, describe_pass(position, seat, choices, values))


@kernel
def describe_deal(position: Ints, values: Ints) -> None:
    for seat in range(SEATS):
        describe_hand(position, seat, values, seat * value_features.EACH)
        describe_suits(position, seat, values)
    for seat in range(SEATS):
        describe_seat(position, seat, values)


@kernel
def describe_players(values: Ints, players: Ints, critic_values: Ints) -> None:
    """Add to the `values` of `describe_deal`."""
    guest = guests = 0
    for seat in range(SEATS):
        guest = max(guest, players[seat])
        guests += players[seat] != OWN
    for seat in range(SEATS):
        at = seat * CRITIC_EACH
        for slot in range(value_features.EACH):
            critic_values[at + slot] = values[seat * value_features.EACH + slot]
        critic_values[at + _PLAYER] = players[seat]
        critic_values[at + _GUESTS] = guest * SEATS + guests - (players[seat] != OWN)


@kernel
def score_holders(weights: Layers, tape: Tape, position: Ints, clues: Ints, card: int, values: Ints) -> None:
    """For the seat that is to play."""
    viewer = position[TURN]
    describe_holders(position, clues, viewer, card, values)
    describe_acts(position, clues, viewer, card, values)
    describe_gifts(position, viewer, card, values)
    guess_forward(weights, tape, np.int64(0), values, np.int64(SEATS - 1))


@kernel
def choose(tape: Tape, step: int, greedy: bool) -> int:
    """Draw a candidate, or take the best. The chance of each is left in its slope."""
    scores, chances, count = tape.scores[step], tape.slopes[step], tape.counts[step]
    best = 0
    for index in range(count):
        if scores[index] > scores[best]:
            best = index
    total = np.float32(0)
    for index in range(count):
        chances[index] = np.exp(max(scores[index] - scores[best], np.float32(-30)))
        total += chances[index]
    draw, drawn = np.random.random(), best
    for index in range(count):
        chances[index] /= total
        if 0 <= draw < chances[index]:
            drawn = index
        draw -= chances[index]
    return best if greedy else drawn


@kernel
def reinforce(tape: Tape, step: int, chosen: int, advantage: float, pull: float) -> None:
    """Turn the chances into slopes: towards the choice by its advantage, and a little towards all alike."""
    slopes, count = tape.slopes[step], tape.counts[step]
    for index in range(count):
        slopes[index] = advantage * ((index == chosen) - slopes[index]) + pull * (1 / count - slopes[index])


@kernel
def thin_out(tape: Tape, step: int) -> None:
    """Drop most faint slopes and enlarge the rest. The mean is the same, for a fraction of the work."""
    slopes = tape.slopes[step]
    for index in range(tape.counts[step]):
        if abs(slopes[index]) < _FAINT:
            slopes[index] = np.copysign(_FAINT, slopes[index]) * (
                np.random.random() * _FAINT < abs(slopes[index])
            )
