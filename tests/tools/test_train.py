"""The trainer against the device, and against arithmetic."""

from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random

import numpy as np
import pytest

from hearts_core.brain import judgement as device
from hearts_core.brain import position as slots
from hearts_core.brain.judgement import VALUES_SIZE
from hearts_core.brain.network import SCORE_ONE
from hearts_core.brain.position import find_choices
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from pico_hearts.errors import UserError
from pico_hearts.train import checkpoint, decisions, guessing, league, trials
from pico_hearts.train.decisions import GUESS, PASS, PLAY, PLAYOUT, SHIPPED, VALUE
from pico_hearts.train.desk import Policy, make_desk, margin
from pico_hearts.train.device import kernel
from pico_hearts.train.situations import situations
from pico_hearts.train.trainer import Schedule, Trainer
from pico_hearts.train.weights_file import pack, unpack
from tests.support.games import parse, varied_turns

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
    weights = dict(zip(("play", "playout", "pass", "value", "guess"), shipped(), strict=True))
    desk, search, compared = make_desk(), Search(), dict.fromkeys(weights, 0)
    judgement, guess_tape = search.judgement, GUESS.tape()

    def compare(name, tape, network, shape, count):
        slots = shape.shared_slots + count * shape.each_slots
        assert list(judgement._values[:slots]) == list(desk.values[:slots])
        theirs, ours = tape.scores[0, :count], np.array(network.scores[:count]) / SCORE_ONE
        assert ours == pytest.approx(theirs, abs=ROUNDING)
        if np.ptp(np.sort(theirs)[-2:]) > ROUNDING:
            assert ours.argmax() == theirs.argmax()
            compared[name] += 1

    for game, seat in chain(
        varied_turns(Random(1), 30), varied_turns(Random(2), 10, partners=True, sun=True)
    ):
        view = game.view(seat)
        search.look_at(view, BEFORE_PASS if view.must_pass() else view.table.count, 1)
        search.weigh_stakes(view, view.totals)
        desk.position[:] = list(search.root)
        desk.clues[:] = list(search.clues)
        if view.must_pass():
            decisions.score_picks(
                weights["pass"], desk.pass_tape, 0, desk.position, seat, desk.choices, desk.values
            )
            judgement.pick_for_pass(search.root, seat)
            compare("pass", desk.pass_tape, judgement._passing, PASS, 13)
        elif (count := find_choices(search.root, judgement.choices)) > 1:
            assert find_choices(desk.position, desk.choices) == count
            choices = (desk.choices, count, desk.values)
            decisions.score_cards(weights["play"], desk.play_tape, 0, desk.position, desk.clues, *choices)
            judgement.score_cards(search.root, search.clues, count)
            compare("play", desk.play_tape, judgement._playing, PLAY, count)
            decisions.score_for_playout(weights["playout"], desk.playout_tape, desk.position, *choices)
            judgement.score_quickly(search.root, count)
            compare("playout", desk.playout_tape, judgement._playout, PLAYOUT, count)
            if search.guess():
                guessed = (search._guessed - 1, desk.values)
                decisions.score_holders(weights["guess"], guess_tape, desk.position, desk.clues, *guessed)
                compare("guess", guess_tape, judgement._guessing, GUESS, 3)
            if not view.table.in_trick():
                search.next_deal()
                desk.position[:] = list(search.deal)
                decisions.describe_deal(desk.position, desk.values)
                VALUE.forward(weights["value"], desk.value_tape, 0, desk.values, 4)
                judgement.forecast(search.deal)
                compare("value", desk.value_tape, judgement._value, VALUE, 4)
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


SHORT = Schedule(batches=100, hands=64, hands_with_trials=32, lessons=64, lesson_rounds=2, watched_hands=64)


def test_a_short_run_learns_the_same_on_two_threads_and_when_stopped_halfway(tmp_path):
    whole, stopped, resumed = (Trainer(SHORT, seed=1) for _ in range(3))
    for trainer in (whole, stopped):
        trainer.copy_opponents()
    before = whole.margin_over("classic", 100)
    assert max(whole.run(threads=1)) == SHORT.batches
    assert whole.margin_over("classic", 100) > before + 1

    for batches in stopped.run(threads=2):
        if batches == SHORT.batches // 2:
            break
    curve = [[batches, 0.5, stopped.exploiters_moons(10)]]
    checkpoint.save(stopped, curve, tmp_path / "run")
    assert checkpoint.resume(resumed, tmp_path / "run") == curve
    assert list(resumed.run(threads=2)) == list(range(batches + 1, SHORT.batches + 1))
    for trainer in (whole, resumed):
        trainer.learn_to_guess()
    for player in ("own", "exploiter"):
        assert pack(whole.networks(player)) == pack(resumed.networks(player))

    playing, _, passing, *_ = shipped()
    first_hands = situations(4, 1, varied=False)
    assert margin(Policy(playing, passing), whole.policy(), make_desk(), first_hands, 100, 1) > 2


def test_a_network_that_is_blind_to_moons_scores_cards_as_if_none_could_be_shot():
    seeing = unpack(Path(device.__file__).with_name("weights.bin").read_bytes())[0]
    blind, desk, search, changed = seeing.copy(), make_desk(), Search(), 0
    league.blind_to_moons(PLAY, blind)

    def scores(flat, count):
        choices = (desk.choices, count, desk.values)
        decisions.score_cards(PLAY.layers(flat), desk.play_tape, 0, desk.position, desk.clues, *choices)
        return list(desk.play_tape.scores[0, :count])

    for game, seat in chain(varied_turns(Random(3), 10), varied_turns(Random(4), 5, sun=True)):
        view = game.view(seat)
        if view.must_pass():
            continue
        search.look_at(view, view.table.count, 1)
        search.weigh_stakes(view, view.totals)
        desk.position[:], desk.clues[:] = list(search.root), list(search.clues)
        count = find_choices(desk.position, desk.choices)
        with_moons, blindly = scores(seeing, count), scores(blind, count)
        desk.position[slots.SHOOTERS] = desk.position[slots.SUNS] = 0
        assert blindly == scores(seeing, count)
        changed += blindly != with_moons
    assert changed > 50


def test_each_guest_has_its_share_of_tables_and_a_shooter_only_one_seat():
    tables, players = np.array(league.Tables(), np.float32), np.zeros(4, np.int32)
    guests = np.zeros(len(tables))
    kernel(lambda: np.random.seed(1))()
    for _ in range(5000):
        league.seat_players(tables, players)
        guest, seats = players.max(), np.count_nonzero(players)
        guests[guest] += 1
        assert players[0] == league.OWN
        assert seats in ((0,) if guest == league.OWN else (2, 3) if guest < league.FIRST_SHOOTER else (1,))
    assert guests / guests.sum() == pytest.approx(tables, abs=0.02)


def test_a_cards_regret_is_read_back_from_the_chance_at_which_training_settles():
    losses, pull, scores = np.array([0, 0.1, 1, 5]), 0.02, np.zeros(4)
    for _ in range(20_000):
        chances = np.exp(scores) / np.exp(scores).sum()
        scores += chances * (chances @ losses - losses) + pull * (1 / 4 - chances)
    read = [trials.regret(chances.astype(np.float32), index, pull) for index in range(4)]
    assert read == pytest.approx(losses, abs=0.01)


def test_playout_is_taught_to_avoid_a_costly_card_and_not_one_that_is_nearly_as_good():
    slopes = np.full(3, 1 / 3, np.float32)
    trials.avoid_regret(slopes, np.array([0.9, 0.099, 0.001], np.float32), 0.02)
    best, near, costly = slopes
    assert best > near > 0 > costly
    assert near == pytest.approx(best, rel=0.1)
    assert slopes.sum() == pytest.approx(0, abs=1e-5)


def test_the_other_players_that_guess_learns_from_play_any_of_their_equals():
    position = np.full(slots.SIZE, 1, np.int32)
    position[slots.TURN] = position[slots.PLAYED] = position[slots.JACK_BONUS] = 0
    position[parse("2D 4D 5D 7D JS QS KS")] = 0
    position[parse("6D")] = slots.GONE

    def drawn(card):
        return {guessing._any_equal(position, *parse(card)) for _ in range(100)}

    assert drawn("7D") == set(parse("4D 5D 7D"))
    assert [drawn("KS"), drawn("QS")] == [set(parse("KS")), set(parse("QS"))]


@pytest.mark.parametrize(("schedule", "seed"), [(SHORT, 2), (replace(SHORT, batches=200), 1)])
def test_the_checkpoint_of_another_run_is_refused(tmp_path, schedule, seed):
    checkpoint.save(Trainer(SHORT, seed=1), [], tmp_path / "run")
    with pytest.raises(UserError, match=r"is of another run, with seed 1 and .*batches=100"):
        checkpoint.resume(Trainer(schedule, seed), tmp_path / "run")
