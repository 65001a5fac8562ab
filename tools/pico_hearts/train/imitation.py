"""Networks that copy other players, to spar with. Self-play alone never meets one who thinks by rules."""

import random
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from hearts_core import Game
from hearts_core.brain import position as slots
from hearts_core.brain.setup import set_rules
from hearts_core.brain.stakes import Stakes
from hearts_core.cards import DECK_SIZE, PASS_SIZE, RANKS, SEATS
from hearts_core.players import Player
from pico_hearts.train.decisions import (
    choose,
    pass_backward,
    play_backward,
    reinforce,
    score_cards,
    score_picks,
)
from pico_hearts.train.desk import Desk, Policy, start_play
from pico_hearts.train.device import copy, count_suits, find_choices, kernel, note_clues, pick, play
from pico_hearts.train.network import Ints
from pico_hearts.train.situations import EVERY_SEAT, random_rules, random_totals

# A lesson is the position as dealt, then the cards passed, the cards played, and the seats to be copied.
_PASSES_AT = slots.SIZE
_PLAYS_AT = _PASSES_AT + SEATS * PASS_SIZE
_TEACHERS_AT = _PLAYS_AT + DECK_SIZE


def take_lessons(teachers: Sequence[Player], foil: Player | None, hands: int, seed: int) -> Ints:
    """The teachers take turns. With a `foil`, that plays three of the seats, and is not copied."""
    generator, stakes = random.Random(seed), Stakes()
    lessons = np.zeros((hands, _TEACHERS_AT + 1), np.int32)
    position = bytearray(slots.SIZE)
    for lesson, teacher in zip(lessons, cycle(teachers)):
        players = [teacher, *[foil or teacher] * (SEATS - 1)]
        lesson[_TEACHERS_AT] = 1 if foil else EVERY_SEAT
        rules = random_rules(generator)
        game = Game(rules, generator.getrandbits(30), random_totals(generator, rules))
        game.hand_number = generator.randrange(SEATS)
        game.deal()
        set_rules(position, rules, game.pass_offset)
        stakes.write(position, rules, game.opening_totals, EVERY_SEAT)
        position[:DECK_SIZE] = game.dealt_to
        lesson[:_PASSES_AT] = list(position)
        for seat in range(SEATS if game.pass_offset else 0):
            chosen = players[seat].choose_pass(game.view(seat))
            lesson[_PASSES_AT + seat * PASS_SIZE :][:PASS_SIZE] = chosen
            game.pass_cards(seat, chosen)
        while game.turn >= 0:
            game.play(players[game.turn].choose_card(game.view(game.turn)))
        lesson[_PLAYS_AT:_TEACHERS_AT] = list(game.table.plays)
    return lessons


@kernel
def _index_of(card: int, choices: Ints, count: int) -> int:
    """The choice that stands for this card: the lowest of its suit that is not below it."""
    found, nearest = 0, RANKS
    for index in range(count):
        if choices[index] // RANKS == card // RANKS and 0 <= choices[index] - card < nearest:
            found, nearest = index, choices[index] - card
    return found


@kernel
def imitate(lessons: Ints, policy: Policy, gradient: Policy, desk: Desk) -> None:
    position, choices, values, step = desk.position, desk.choices, desk.values, np.int64(0)
    for number in range(len(lessons)):
        lesson = lessons[number]
        copy(lesson, position, np.int64(slots.SIZE))
        count_suits(position)
        for at in range(SEATS * PASS_SIZE if position[slots.PASS_OFFSET] else 0):
            seat, card, tape = at // PASS_SIZE, lesson[_PASSES_AT + at], desk.pass_tape
            if lesson[_TEACHERS_AT] >> seat & 1:
                score_picks(policy.passing, tape, step, position, seat, choices, values)
                choose(tape, step, True)
                reinforce(tape, step, _index_of(card, choices, tape.counts[step]), 1.0, 0.0)
                pass_backward(policy.passing, tape, step, gradient.passing)
            pick(position, seat, card)
        start_play(position, desk.clues)
        for at in range(DECK_SIZE):
            card, count, tape = lesson[_PLAYS_AT + at], find_choices(position, choices), desk.play_tape
            if count > 1 and lesson[_TEACHERS_AT] >> position[slots.TURN] & 1:
                score_cards(policy.playing, tape, step, position, desk.clues, choices, count, values)
                choose(tape, step, True)
                reinforce(tape, step, _index_of(card, choices, count), 1.0, 0.0)
                play_backward(policy.playing, tape, step, gradient.playing)
            note_clues(position, card, desk.clues)
            play(position, card)
