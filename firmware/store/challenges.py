"""What a challenge is, and how the owner has done at them."""

from firmware.store import saves
from firmware.store.achievements import Achievements
from firmware.store.settings import STRONG
from firmware.store.store import Store
from hearts_core.players import PLAYERS_VERSION

# None of these may ever change, or a challenge would not be the same on every device.
HANDS, LEVELS, LAST_NUMBER = 4, (STRONG, STRONG, STRONG), 9999
_FIRST_SEED = 0x2C000000

NUMBER, SCORE, EXPERTS_SCORE, VERSION, RESULT_SIZE = range(5)  # of a result
_RESULTS_KEPT = 30


def seed_of(number: int) -> int:
    return _FIRST_SEED + number


def number_of(seed: int) -> int:
    return seed - _FIRST_SEED


def result_of(number: int, score: int, experts_score: int) -> list[int]:
    return [number, score, experts_score, PLAYERS_VERSION]


def margin(result: list[int]) -> int:
    """Points more than the expert, so less is better."""
    return result[SCORE] - result[EXPERTS_SCORE]


def result_line(result: list[int]) -> str:
    return f"#{result[NUMBER]}: {result[SCORE]}, expert {result[EXPERTS_SCORE]} (v{result[VERSION]})"


class Challenges(Achievements):
    def __init__(self, store: Store) -> None:
        defaults = {"streak": 0, "best_streak": 0, "results": [], "best": []}
        super().__init__(
            store.file(saves.CHALLENGES), defaults, {"results": RESULT_SIZE, "best": RESULT_SIZE}
        )

    def next_number(self) -> int:
        """The first that is unplayed."""
        return next((number for number in range(1, LAST_NUMBER) if not self.has_tried(number)), LAST_NUMBER)

    def note_first_try(self, number: int) -> None:
        if not self.has_tried(number):
            self.note_tried(number)
            self.save()

    def count(self, result: list[int]) -> None:
        """Of a first try. A second call does nothing. A streak is of numbers in a row."""
        results, best = self.rows("results"), self.rows("best")
        last = results[-1][NUMBER] if results else None
        if result[NUMBER] != last:
            self.note_tried(result[NUMBER])
            self.note_streak(result[NUMBER] - 1 == last, 1)
            self.set_rows("results", (results + [result])[-_RESULTS_KEPT:])
            self.set_rows("best", [min(best + [result], key=margin)])
            self.save()
