"""A process that plays its share of the rounds. A round is one deal in several seatings, or one game.

It reads its job as JSON, and reports each round at once: results kept would fragment MicroPython's heap.
"""

import json
import random
import sys

from hearts_core import Game, Rules
from hearts_core.cards import SEATS
from hearts_core.players import make_player
from hearts_core.rng import Generator, checked_seed
from hearts_core.scoring import moon_shooter
from pico_hearts.arena.habit_counts import HabitCounts
from pico_hearts.arena.imports import Imports
from pico_hearts.arena.seat import PlayerError, Seat, load_player_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hearts_core.players import Player

# Tells a report from whatever a player prints.
REPORT_MARK = "\x1earena "
DONE = "done\n"

_HALF_SEED_BITS = 15


def _derived_seed(seed: int, index: int) -> int:
    """Not `seed + index`: neighbouring seeds would share deals, and a player would have its game's seed."""
    generator = Generator(seed, index)
    return generator.below(1 << _HALF_SEED_BITS) << _HALF_SEED_BITS | generator.below(1 << _HALF_SEED_BITS)


def _built_in(name: str, seed: int) -> "Player":
    level, _, habit = name.partition("-")
    return make_player(level, seed, habit)


def _play_hand(game: Game, seats: list[Seat]) -> None:
    game.deal()
    if game.pass_offset:
        for seat in seats:
            seat.pass_cards()
    while game.turn >= 0:
        seats[game.turn].play_card()


class _Worker:
    def __init__(self, job: "dict[str, Any]") -> None:
        self._job = job
        self._rules = Rules(**job["rules"])
        self._seed = checked_seed(job["seed"])
        # A level remembers nothing, so one for each seat serves every round.
        self._levels = {
            name: [_built_in(name, self._seed + seat) for seat in range(SEATS)]
            for name in job["entrants"]
            if name not in job["sources"]
        }
        # MicroPython lists no built-in module there, and would prefer a player that is called random.py.
        sys.modules["random"] = random
        self._imports = Imports(job["folders"])
        self._classes = {
            path: load_player_class(self._imports, path, source) for path, source in job["sources"].items()
        }

    def _player(self, name: str, seat: int, seed: int) -> "Player":
        if name in self._levels:
            return self._levels[name][seat]
        return self._classes[name](_derived_seed(seed, seat))

    def _play(self, seed: int, hands_before: int, seating: list[int]) -> list[int]:
        """The four totals, then the seat that shot the moon in the last hand, and perhaps HabitCounts."""
        game = Game(self._rules, seed)
        game.hand_number = hands_before
        # So that a user's player that calls `random` does not depend on the rounds before this one.
        random.seed(seed)
        seats = []
        for seat, entrant in enumerate(seating):
            name = self._job["entrants"][entrant]
            seats.append(Seat(self._imports, game, seat, name, self._player(name, seat, seed)))
        counts = HabitCounts()
        while not counts.hands or (self._job["whole_games"] and not game.over):
            _play_hand(game, seats)
            counts.add(game)
        outcome = [game.total(seat) for seat in range(SEATS)]
        outcome.append(moon_shooter(game.table))
        return outcome + (counts.listed() if self._job["counts_habits"] else [])

    def play_round(self, index: int) -> list[list[int]]:
        cycle = self._job["cycle"]
        hands_before, seatings = cycle[index % len(cycle)]
        seed = _derived_seed(self._seed, index)
        return [self._play(seed, hands_before, seating) for seating in seatings]


def _report(message: "dict[str, Any]") -> None:
    # Unlike MicroPython's `print`, this raises once nobody is reading, which ends an orphaned worker.
    sys.stdout.write(REPORT_MARK + json.dumps(message) + "\n")


def main() -> None:
    job = json.loads(sys.stdin.read())
    try:
        worker = _Worker(job)
        for index in range(*job["share"]):
            _report({"index": index, "outcomes": worker.play_round(index)})
    except PlayerError as error:
        _report({"error": error.args[0]})
    sys.stdout.write(REPORT_MARK + DONE)
