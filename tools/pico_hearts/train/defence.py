"""Hands against a shooter, in which its moon costs a defender more than the points.

For points alone it often pays to leave the stop to another seat, and a table of such players can be milked.
The pass learns nothing here: it cannot tell a shooter, so caution in it costs much and stops few moons.
"""

from typing import NamedTuple

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.cards import DECK_SIZE, SEATS
from pico_hearts.train.decisions import choose, play_backward, score_cards, thin_out
from pico_hearts.train.desk import TRIED, Desk, deal, decide, make_pass, play_chosen, start_play
from pico_hearts.train.device import find_choices, kernel, play
from pico_hearts.train.exploiter import SHOOTER, moon_chance
from pico_hearts.train.league import OWN
from pico_hearts.train.network import Ints, Layers
from pico_hearts.train.self_play import Networks
from pico_hearts.train.trials import begin_trial, end_trial, favour_best, play_on, share_out

# Steps of the tapes.
_DECISION, _IN_TRIAL = 0, 1


class Threat(NamedTuple):
    player: int  # of the league
    critic: Layers  # the exploiter's
    aversion: float  # points


@kernel
def _shoot_on(playing: Layers, desk: Desk) -> None:
    trial, choices, step = desk.other, desk.other_choices, np.int64(_IN_TRIAL)
    count = find_choices(trial, choices)
    score_cards(playing, desk.play_tape, step, trial, desk.clues, choices, count, desk.values)
    play(trial, choices[choose(desk.play_tape, step, True)])


@kernel
def _try_cards(nets: Networks, threat: Threat, desk: Desk, pull: float) -> None:
    trial, step = desk.other, np.int64(_DECISION)
    share_out(desk, step)
    for index in range(desk.play_tape.counts[step]):
        if desk.shares[index]:
            end = begin_trial(desk, desk.choices[index])
            while trial[slots.PLAYED] < end:
                if trial[slots.TURN] == SHOOTER and trial[slots.SHOOTERS] >> SHOOTER & 1:
                    _shoot_on(nets.policies[threat.player].playing, desk)
                else:
                    play_on(nets.playouts[OWN], desk)
            chance = moon_chance(threat.critic, desk, np.int64(TRIED), trial)
            desk.results[index] = end_trial(nets.critic, desk) - threat.aversion * chance
    favour_best(desk, step, pull)


@kernel
def defend(
    nets: Networks,
    threat: Threat,
    gradient: Layers,
    desk: Desk,
    situations: Ints,
    pull: float,
    hands: int,
    seed: int,
) -> None:
    """Each hand is played for as long as the moon lasts."""
    np.random.seed(seed)
    position, step = desk.position, np.int64(_DECISION)
    for seat in range(SEATS):
        desk.players[seat] = threat.player if seat == SHOOTER else OWN
    for _ in range(hands):
        deal(situations, position)
        for seat in range(SEATS if position[slots.PASS_OFFSET] else 0):
            make_pass(nets.policies[desk.players[seat]].passing, desk, step, position, seat, False)
        start_play(position, desk.clues)
        while position[slots.SHOOTERS] >> SHOOTER & 1 and position[slots.PLAYED] < DECK_SIZE:
            seat = position[slots.TURN]
            policy = nets.policies[desk.players[seat]]
            defends = not position[slots.SIDES + SHOOTER] >> seat & 1
            if decide(policy.playing, desk, step, False) and defends:
                _try_cards(nets, threat, desk, pull)
                thin_out(desk.play_tape, step)
                play_backward(nets.policies[OWN].playing, desk.play_tape, step, gradient)
            play_chosen(desk, step)
