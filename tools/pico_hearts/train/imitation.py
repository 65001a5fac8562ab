"""Networks that copy other players, to spar with. Self-play alone never meets one who thinks by rules."""

import random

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
from pico_hearts.train.device import copy, count_suits, exchange, find_choices, kernel, pick, play
from pico_hearts.train.network import Ints
from pico_hearts.train.self_play import Desk, Policy
from pico_hearts.train.situations import EVERY_SEAT, random_rules

# A lesson is the position as dealt, then the cards passed, then the cards played.
_PASSES_AT = slots.SIZE
_PLAYS_AT = _PASSES_AT + SEATS * PASS_SIZE


def take_lessons(player: Player, hands: int, seed: int) -> Ints:
    generator, stakes = random.Random(seed), Stakes()
    lessons = np.zeros((hands, _PLAYS_AT + DECK_SIZE), np.int32)
    position = bytearray(slots.SIZE)
    for lesson in lessons:
        game = Game(random_rules(generator), generator.getrandbits(30))
        game.hand_number = generator.randrange(SEATS)
        game.deal()
        set_rules(position, game.rules, game.pass_offset)
        totals = game.view(0).totals
        for seat in range(SEATS):  # the player ignores the totals, and so must its copy
            totals[seat] = generator.randrange(game.rules.target)
        stakes.write(position, game.rules, totals, EVERY_SEAT)
        position[:DECK_SIZE] = game.dealt_to
        lesson[:_PASSES_AT] = list(position)
        for seat in range(SEATS if game.pass_offset else 0):
            chosen = player.choose_pass(game.view(seat))
            lesson[_PASSES_AT + seat * PASS_SIZE :][:PASS_SIZE] = chosen
            game.pass_cards(seat, chosen)
        while game.turn >= 0:
            game.play(player.choose_card(game.view(game.turn)))
        lesson[_PLAYS_AT:] = list(game.table.plays)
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
            score_picks(policy.passing, tape, step, position, seat, choices, values)
            choose(tape, step, True)
            reinforce(tape, step, _index_of(card, choices, tape.counts[step]), 1.0, 0.0)
            pass_backward(policy.passing, tape, step, gradient.passing)
            pick(position, seat, card)
        exchange(position)
        count_suits(position)
        for at in range(DECK_SIZE):
            card, count, tape = lesson[_PLAYS_AT + at], find_choices(position, choices), desk.play_tape
            if count > 1:
                score_cards(policy.playing, tape, step, position, choices, count, values)
                choose(tape, step, True)
                reinforce(tape, step, _index_of(card, choices, count), 1.0, 0.0)
                play_backward(policy.playing, tape, step, gradient.playing)
            play(position, card)
