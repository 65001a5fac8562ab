"""The one judgement of a choice, from which come the hint, the warning, the review and the records."""

from hearts_core.cards import HAND_SIZE

# A hand's decisions are numbered: the pass, then the tricks from 1.
PASS = 0
DECISIONS = HAND_SIZE + 1

# In tenths of a point. It is low enough to catch most cards that really cost 3: see docs/coach.md.
MISTAKE = 15

# What a choice was about. The numbers are saved.
NO_CHOICE, PASSING, MOON, QUEEN, LEADING, FOLLOWING, DISCARDING = range(7)
KINDS = 7


class Verdict:
    """Costs are in tenths of a point beyond `best`, which is one card, or three for a pass."""

    def __init__(self, best: list[int], costs: dict[int, int], kind: int, is_for_moon: bool = False) -> None:
        self.best = best
        self.costs = costs  # by legal card, until one is played
        self.kind = kind
        self.is_for_moon = is_for_moon  # the seat's own
        self.cost: int | None = None  # of what the seat did, once that is known

    def is_mistake(self) -> bool:
        return self.cost is not None and self.cost >= MISTAKE


def mistakes(verdicts: "list[Verdict | None]") -> list[int]:
    """Their decisions."""
    return [decision for decision, verdict in enumerate(verdicts) if verdict and verdict.is_mistake()]
