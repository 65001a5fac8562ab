"""The scores of the hands played so far."""

from hearts_core.cards import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# A row is a byte for each seat's score, then one for the seat that shot the moon.
_SHOOTER = SEATS
ROW_SIZE = SEATS + 1
_BIAS = 128  # scores and NO_SEAT can be negative


class ScoreSheet:
    def __init__(self) -> None:
        self.rows = bytearray()

    def __len__(self) -> int:
        return len(self.rows) // ROW_SIZE

    def add(self, scores: "Sequence[int]", shooter: int) -> None:
        self.rows.extend(bytes([score + _BIAS for score in scores] + [shooter + _BIAS]))

    def score(self, row: int, seat: int) -> int:
        return self.rows[row * ROW_SIZE + seat] - _BIAS

    def shooter(self, row: int) -> int:
        return self.rows[row * ROW_SIZE + _SHOOTER] - _BIAS
