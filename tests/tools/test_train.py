"""The trainer against the device, and against arithmetic."""

from pathlib import Path
from random import Random

import numpy as np
import pytest

from hearts_core.brain import judgement as device
from hearts_core.brain import play_features
from hearts_core.brain.judgement import VALUES_SIZE
from hearts_core.brain.network import SCORE_ONE
from hearts_core.brain.position import find_choices
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from pico_hearts.train import decisions
from pico_hearts.train.decisions import GUESS, PASS, PLAY, SHIPPED, VALUE
from pico_hearts.train.device import describe_holders
from pico_hearts.train.self_play import Policy, make_desk, margin
from pico_hearts.train.situations import situations
from pico_hearts.train.trainer import Schedule, Trainer
from pico_hearts.train.weights_file import pack, unpack
from tests.support.games import varied_turns

# One worker compiles for all of them.
pytestmark = [pytest.mark.xdist_group("numba"), pytest.mark.long]

# The device rounds its sums down, which may turn a tie closer than this.
ROUNDING = 0.04


def shipped():
    content = Path(device.__file__).with_name("weights.bin").read_bytes()
    networks = unpack(content)
    assert pack(networks) == content
    return [shape.layers(flat) for shape, flat in zip(SHIPPED, networks, strict=True)]


def test_the_trainer_and_the_device_compute_the_same_features_and_pick_the_same_cards():
    weights = dict(zip(("play", "pass", "value", "guess"), shipped(), strict=True))
    desk, search, compared = make_desk(), Search(), dict.fromkeys(weights, 0)
    judgement, guess_tape = search.judgement, GUESS.tape()

    def compare(name, tape, network, slots, count):
        assert list(judgement._values[:slots]) == list(desk.values[:slots])
        theirs, ours = tape.scores[0, :count], np.array(network.scores[:count]) / SCORE_ONE
        assert ours == pytest.approx(theirs, abs=ROUNDING)
        if np.ptp(np.sort(theirs)[-2:]) > ROUNDING:
            assert ours.argmax() == theirs.argmax()
            compared[name] += 1

    for game, seat in varied_turns(Random(1), hands=40):
        view = game.view(seat)
        search.look_at(view, BEFORE_PASS if view.must_pass() else view.table.count, 1)
        search.weigh_stakes(view, view.totals)
        desk.position[:] = list(search.root)
        arguments = (desk.position, desk.choices)
        if view.must_pass():
            decisions.score_picks(
                weights["pass"], desk.pass_tape, 0, desk.position, seat, desk.choices, desk.values
            )
            judgement.pick_for_pass(search.root, seat)
            compare("pass", desk.pass_tape, judgement._passing, PASS.shared_slots + 13 * PASS.each_slots, 13)
        elif (count := find_choices(search.root, judgement.choices)) > 1:
            assert find_choices(*arguments) == count
            decisions.score_cards(weights["play"], desk.play_tape, 0, *arguments, count, desk.values)
            judgement.score_cards(search.root, count)
            compare(
                "play",
                desk.play_tape,
                judgement._playing,
                play_features.SHARED + count * play_features.EACH,
                count,
            )
            if search.guess():
                clues = np.array(list(search._clues), np.int32)
                describe_holders(desk.position, clues, seat, search._guessed - 1, desk.values)
                GUESS.forward(weights["guess"], guess_tape, 0, desk.values, 3)
                compare("guess", guess_tape, judgement._guessing, 3 * GUESS.each_slots, 3)
            if not view.table.in_trick():
                search.next_deal()
                desk.position[:] = list(search.deal)
                decisions.describe_deal(desk.position, desk.values)
                VALUE.forward(weights["value"], desk.value_tape, 0, desk.values, 4)
                judgement.forecast(search.deal)
                compare("value", desk.value_tape, judgement._value, 4 * VALUE.each_slots, 4)
    assert min(compared.values()) > 50


def test_the_gradient_is_the_slope_of_the_scores():
    generator, tape = np.random.default_rng(1), PLAY.tape()
    flat, gradient = PLAY.random_weights(generator), np.zeros(PLAY.size, np.float32)
    values = generator.integers(0, 5, VALUES_SIZE).astype(np.int32)
    tape.slopes[0, :3] = slopes = (1, -2, 0.5)

    def objective(weights):
        PLAY.forward(PLAY.layers(weights), tape, 0, values, 3)
        return tape.scores[0, :3] @ slopes

    objective(flat)
    PLAY.backward(PLAY.layers(flat), tape, 0, PLAY.layers(gradient))
    for _ in range(5):
        nudge = generator.standard_normal(PLAY.size, np.float32) * np.float32(1e-4)
        assert (objective(flat + nudge) - objective(flat - nudge)) / 2 == pytest.approx(
            gradient @ nudge, rel=0.05
        )


def test_a_short_run_learns_and_does_not_depend_on_the_threads():
    schedule = Schedule(hands=6000, batch=64, lessons=200, lesson_rounds=2, watched_hands=64)
    trainers = [Trainer(schedule, seed=1) for _ in range(2)]
    before = trainers[0].margin_over(trainers[0].partners[0], 100)
    for threads, trainer in enumerate(trainers, 1):
        assert max(trainer.run(threads)) >= schedule.hands
    assert trainers[0].margin_over(trainers[0].partners[0], 100) > before + 1
    assert np.array_equal(trainers[0].playing.flat, trainers[1].playing.flat)
    assert np.array_equal(*(trainer.learn_to_guess().flat for trainer in trainers))

    policy = Policy(*shipped()[:2])
    assert margin(policy, trainers[0].policy, make_desk(), situations(4, 1, varied=False), 100, 1) > 2
