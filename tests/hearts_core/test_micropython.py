"""The core under real MicroPython."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from pico_hearts.building.build import device_sources
from tests.support.fake_pico import write_tree
from tests.support.games import HOUSE_RULES, random_switches, skewed_deal

SCRIPT = Path(__file__).with_name("play_games.py")
ROOT = SCRIPT.parents[2]
# Around the ends of a small integer on the Pico, and on a 64-bit PC.
SEEDS = [*range(12), -1, 2**30 - 1, 2**30, 2**62, -(2**70), 10**30]


def described_games(seeds):
    random = Random(1)
    for seed in seeds:
        options = random_switches(random)
        options["moon_needs_jack"] = options["jack_bonus"] and random.random() < 0.5
        options["moon"] = random.choice(("add", "subtract", "auto"))
        options["play_off_ties"] = random.random() < 0.5
        options |= {name: random.random() < 0.4 for name in HOUSE_RULES}
        # After these given deals the game shuffles its own.
        levels = ["classic"] * 4
        if seed == 0:  # one short game, because the expert is slow under CPython
            options["target"], levels = 50, ["classic", "easy", "strong", "expert"]
        yield options, seed, [skewed_deal(random) for _ in range(2)], levels


def transcript(python, folder, seeds, *flags, root=ROOT):
    games = folder / "games.json"
    games.write_text(json.dumps(list(described_games(seeds))))
    paths = {"PYTHONPATH": str(root), "MICROPYPATH": str(root)}
    run = subprocess.run(
        [python, SCRIPT, games, *flags], env=os.environ | paths, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr or run.stdout
    return run.stdout.splitlines()


@pytest.mark.long
def test_both_pythons_play_the_same_games_move_for_move(micropython, tmp_path):
    moves = transcript(micropython, tmp_path, SEEDS)
    assert moves.count("game over") == len(SEEDS)
    assert moves == transcript(sys.executable, tmp_path, SEEDS)


def test_whole_hands_run_with_the_heap_locked(micropython, tmp_path):
    seeds = [*SEEDS, None]
    assert transcript(micropython, tmp_path, seeds, "locked").count("game over") == len(seeds)


@pytest.fixture
def slimmed(tmp_path):
    weights = {
        path.relative_to(ROOT).as_posix(): path.read_bytes() for path in ROOT.glob("hearts_core/brain/*.bin")
    }
    write_tree(tmp_path / "slim", device_sources() | weights)
    return tmp_path / "slim"


@pytest.mark.long
def test_the_core_as_slimmed_for_the_pico_plays_the_same_and_allocates_nothing(
    micropython, tmp_path, slimmed
):
    moves = transcript(micropython, tmp_path, SEEDS, "locked", root=slimmed)
    assert moves == transcript(micropython, tmp_path, SEEDS)


TRIALS = """
import micropython
from hearts_core import Game, Rules
from hearts_core.brain.search import Search
from hearts_core.cards import TWO_OF_CLUBS

game, search = Game(Rules(passing=("hold",)), seed=1), Search()
game.deal()
search.look_at(game.view(game.turn), 0, 1)
cards = before = after = 0
before = micropython.mem_total()
search.next_deal()
search.begin_trial(TWO_OF_CLUBS)
while search.play_on():
    cards += 1
search.end_trial()
search.judgement.pick_for_pass(search.deal, 0)
after = micropython.mem_total()
print(cards, after - before)
"""


def test_a_trial_takes_not_even_a_frame_from_the_heap(micropython, slimmed):
    """With the heap locked, MicroPython would put a large frame on the stack and say nothing."""
    run = subprocess.run([micropython, "-c", TRIALS], cwd=slimmed, capture_output=True, text=True)
    assert run.stdout.split() == ["7", "0"], run.stderr
