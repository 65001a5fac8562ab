"""Sets each of our shooters against three of a level. From the repository's root, best under MicroPython:

micropython -X heapsize=16M tools/measure/moons.py HANDS SEED LEVEL [EXPLOITER.bin]

A LEVEL such as `classic+` is the handheld's table, with its habits.
"""

import sys

sys.path.insert(0, ".")
sys.path.insert(0, "tools")

from hearts_core import Game
from hearts_core.cards import SEATS
from hearts_core.players import SEAT_HABITS, make_player
from hearts_core.scoring import moon_shooter
from pico_hearts.train.shooters import SHOOTERS, Trained

SHOOTER = 0

hands, seed, level = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
habits = SEAT_HABITS if level.endswith("+") else ("",) * len(SEAT_HABITS)
for shooter in [each() for each in SHOOTERS] + [Trained(path) for path in sys.argv[4:]]:
    players = [shooter] + [
        make_player(level.rstrip("+"), seed + seat, habit) for seat, habit in enumerate(habits, 1)
    ]
    moons = behind = 0
    for number in range(hands):
        game = Game(seed=seed * hands + number)
        game.hand_number = number % SEATS
        game.deal()
        for seat in range(SEATS if game.pass_offset else 0):
            game.pass_cards(seat, players[seat].choose_pass(game.view(seat)))
        while game.turn >= 0:
            game.play(players[game.turn].choose_card(game.view(game.turn)))
        moons += moon_shooter(game.table) == SHOOTER
        behind += sum(game.hand_score(SHOOTER) - game.hand_score(seat) for seat in range(SEATS))
    print(
        f"{type(shooter).__name__}: moons in {100 * moons / hands:.1f}% of hands, "
        f"and {behind / hands / (SEATS - 1):+.1f} points a hand more than a defender"
    )
