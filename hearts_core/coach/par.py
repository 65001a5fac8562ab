"""Par: what the expert expects to take with a hand, at a given table. Amounts are in tenths of a point."""

from hearts_core.rules import Rules
from hearts_core.scoring import JACK_BONUS, NO_TRICK_BONUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_EVEN_SHARE = 65
# The rest are what tools/measure/par.py finds that the expert takes on top of its forecast.
_JACK_SHARE, _NO_TRICK_SHARE = -28, -4
_BY_OPPONENT = {"easy": -12, "classic": -5, "strong": 0, "expert": 6}
# And on top of that when moons are subtracted. They are commoner against weak players.
_SUBTRACTED_BY_OPPONENT = {"easy": -17, "classic": -8, "strong": -10, "expert": -8}
# With partners: what a player of each level adds to its pair's score, and what subtracting moons does.
_PAIR_HANDICAP = {"easy": 44, "classic": 25, "strong": 24, "expert": 0}
_PAIR_SUBTRACTED = -45


def par(expected: int, rules: Rules, opponents: "Sequence[str]") -> int:
    """`expected` is the coach's forecast of the side's score less the table's mean."""
    seats = 2 if rules.partners else 1
    bonuses = rules.jack_bonus * _JACK_SHARE + rules.no_trick_bonus * _NO_TRICK_SHARE
    score = expected + seats * (_EVEN_SHARE + bonuses)
    if rules.partners:
        left, partner, right = [_PAIR_HANDICAP[level] for level in opponents]
        score += partner - left - right
        subtracted = _PAIR_SUBTRACTED
    else:
        score += sum(_BY_OPPONENT[level] for level in opponents)
        subtracted = sum(_SUBTRACTED_BY_OPPONENT[level] for level in opponents)
    if rules.moon == "subtract":
        return score + subtracted
    # However good the hand, an added moon scores no less than a clean one.
    return max(score, 10 * (rules.jack_bonus * JACK_BONUS + rules.no_trick_bonus * NO_TRICK_BONUS))
