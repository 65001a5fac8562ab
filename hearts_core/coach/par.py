"""Par: what the expert expects to take with a hand, at a given table. Amounts are in tenths of a point."""

from hearts_core.rules import Rules
from hearts_core.scoring import JACK_BONUS, NO_TRICK_BONUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_EVEN_SHARE = 65
# The rest are what tools/measure/par.py finds that the expert takes on top of its forecast.
_JACK_SHARE, _NO_TRICK_SHARE = -28, -4
_BY_OPPONENT = {"easy": -10, "classic": -9, "strong": 0, "expert": 6}
# And on top of that when moons are subtracted. They are commoner against weak players.
_SUBTRACTED_BY_OPPONENT = {"easy": -17, "classic": -17, "strong": -11, "expert": -8}


def par(expected: int, rules: Rules, opponents: "Sequence[str]") -> int:
    """`expected` is the coach's forecast of the score less the table's mean."""
    score = expected + _EVEN_SHARE + sum(_BY_OPPONENT[level] for level in opponents)
    score += rules.jack_bonus * _JACK_SHARE + rules.no_trick_bonus * _NO_TRICK_SHARE
    if rules.moon == "subtract":
        return score + sum(_SUBTRACTED_BY_OPPONENT[level] for level in opponents)
    # However good the hand, an added moon scores no less than a clean one.
    return max(score, 10 * (rules.jack_bonus * JACK_BONUS + rules.no_trick_bonus * NO_TRICK_BONUS))
