"""Compares par with what the expert really takes. From the repository's root, best under MicroPython:

micropython -X heapsize=16M tools/measure/par.py HANDS SEED LEVEL LEVEL LEVEL [OPTION=VALUE...]

The levels are the opponents'.
"""

import gc
import sys

sys.path.insert(0, ".")

from hearts_core import Game, Rules
from hearts_core.cards import SEATS
from hearts_core.coach.coach import Coach
from hearts_core.coach.par import par
from hearts_core.players import make_player
from hearts_core.rules import CHOICES

EXPERT = 0


def mean_and_error(values: list[float]) -> str:
    mean = sum(values) / len(values)
    error = (sum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values)) ** 0.5
    return f"{mean:+.2f} +- {error:.2f}"


hands, seed, opponents = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:6]
named = dict(argument.split("=") for argument in sys.argv[6:])
rules = Rules(**{name: {str(value): value for value in CHOICES[name]}[named[name]] for name in named})
players = [make_player(level, seed + seat) for seat, level in enumerate(["expert"] + opponents)]
coach = Coach()
pars, scores = [], []
for number in range(hands):
    gc.collect()  # or the results would lie all through the heap, and leave no room to sort them
    game = Game(rules, seed * hands + number)
    game.hand_number = number % SEATS
    game.deal()
    coach.follow(game.view(EXPERT), game.opening_totals)
    while coach.expected is None:
        coach.step()
    pars.append(par(coach.expected, rules, opponents) / 10)
    for seat in range(SEATS if game.pass_offset else 0):
        game.pass_cards(seat, players[seat].choose_pass(game.view(seat)))
    while game.turn >= 0:
        game.play(players[game.turn].choose_card(game.view(game.turn)))
    scores.append(float(game.hand_score(EXPERT)))

print(f"{hands} hands: par {mean_and_error(pars)}, score {mean_and_error(scores)}")
# By par alone: a tie must not be broken by the score.
ranked, third = sorted(range(hands), key=lambda number: (pars[number], number)), hands // 3
for name, part in (
    ("all", ranked),
    ("best third", ranked[:third]),
    ("middle third", ranked[third : 2 * third]),
    ("worst third", ranked[2 * third :]),
):
    print(f"score less par, {name}: {mean_and_error([scores[number] - pars[number] for number in part])}")
