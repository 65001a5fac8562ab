"""Par: what the expert expects to take with a hand, at a given table. Amounts are in tenths of a point."""

from hearts_core.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# What the expert takes on top of its forecast for each opponent of a level, as tools/measure/par.py finds.
_BY_OPPONENT = {"easy": -10, "classic": -9, "strong": 0, "expert": 0}
_EVEN_SHARE = 65
_JACK_SHARE = -25
_NO_TRICK_SHARE = -6
# A moon that is subtracted leaves the table 104 points lighter than one that is added.
_SUBTRACTED_MOONS = -20


def par(expected: int, rules: Rules, opponents: "Sequence[str]") -> int:
    """`expected` is the coach's forecast of the score less the table's mean."""
    score = expected + _EVEN_SHARE + sum(_BY_OPPONENT[level] for level in opponents)
    score += rules.jack_bonus * _JACK_SHARE + rules.no_trick_bonus * _NO_TRICK_SHARE
    if rules.moon == "subtract":
        return score + _SUBTRACTED_MOONS
    # However good the hand, an added moon scores no less than a clean one.
    return max(score, rules.jack_bonus * 4 * _JACK_SHARE + rules.no_trick_bonus * 4 * _NO_TRICK_SHARE)
