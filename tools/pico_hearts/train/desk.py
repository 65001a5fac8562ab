"""One thread's buffers, and the moves of a hand on them."""

from typing import NamedTuple

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.brain.clues import CLUES_SIZE
from hearts_core.brain.judgement import VALUES_SIZE
from hearts_core.cards import DECK_SIZE, HAND_SIZE, PASS_SIZE, SEATS
from pico_hearts.train.decisions import (
    CRITIC,
    CRITIC_EACH,
    PASS,
    PLAY,
    PLAYOUT,
    VALUE,
    choose,
    score_cards,
    score_picks,
)
from pico_hearts.train.device import (
    copy,
    count_suits,
    exchange,
    fill,
    find_choices,
    kernel,
    note_clues,
    pick,
    play,
    score_so_far,
)
from pico_hearts.train.network import Floats, Ints, Layers, Tape

# The critic's forecasts are kept by trick. After those come the result, and one for something else tried.
RESULT, TRIED = HAND_SIZE, HAND_SIZE + 1


class Policy(NamedTuple):
    playing: Layers
    passing: Layers


class Desk(NamedTuple):
    position: Ints
    other: Ints
    clues: Ints
    choices: Ints
    other_choices: Ints
    values: Ints
    critic_values: Ints
    players: Ints  # by seat: an index into the league's PLAYERS
    chosen: Ints  # by step of the play tape, as are the next two
    seats: Ints
    tricks: Ints
    picked: Ints  # by step of the pass tape
    so_far: Floats
    forecasts: Floats
    returns: Floats
    shares: Floats  # by choice: how much its trial counts
    results: Floats  # and what that was worth
    play_tape: Tape
    playout_tape: Tape
    pass_tape: Tape
    critic_tape: Tape
    value_tape: Tape


def make_desk() -> Desk:
    lengths: tuple[int, ...] = (slots.SIZE, slots.SIZE, CLUES_SIZE, HAND_SIZE, HAND_SIZE, VALUES_SIZE)
    lengths += (SEATS * CRITIC_EACH, SEATS, *[DECK_SIZE] * 4)
    by_trick = np.zeros((3, TRIED + 1, SEATS), np.float32)
    by_choice = np.zeros((2, HAND_SIZE), np.float32)
    tapes = (shape.tape() for shape in (PLAY, PLAYOUT, PASS, CRITIC, VALUE))
    return Desk._make([*(np.zeros(length, np.int32) for length in lengths), *by_trick, *by_choice, *tapes])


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
def start_play(position: Ints, clues: Ints) -> None:
    exchange(position)
    count_suits(position)
    fill(clues, 0, np.int64(CLUES_SIZE))


@kernel
def decide(weights: Layers, desk: Desk, step: int, greedy: bool) -> bool:
    """Choose a card for `play_chosen`, and say whether there was a choice."""
    count = find_choices(desk.position, desk.choices)
    desk.chosen[step] = 0
    if count > 1:
        score_cards(
            weights, desk.play_tape, step, desk.position, desk.clues, desk.choices, count, desk.values
        )
        desk.chosen[step] = choose(desk.play_tape, step, greedy)
    return bool(count > 1)


@kernel
def play_chosen(desk: Desk, step: int) -> None:
    card = desk.choices[desk.chosen[step]]
    note_clues(desk.position, card, desk.clues)
    play(desk.position, card)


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
            start_play(position, desk.clues)
            for _ in range(DECK_SIZE):
                decide((ours if seating >> position[slots.TURN] & 1 else theirs).playing, desk, step, True)
                play_chosen(desk, step)
            for seat in range(SEATS):
                total += score_so_far(position, seat) * (-1 if seating >> seat & 1 else 1)
    return total / (2 * len(seatings) * deals)
