"""Par: what the expert expects to take with a hand, at a given table. Amounts are in tenths of a point."""

from hearts_core.rules import Rules
from hearts_core.scoring import JACK_BONUS, NO_TRICK_BONUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# All are fitted to what tools/measure/par.py finds. By the opponents' level: the expert's score with an even
# hand, the percentage of a forecast that comes true, and what it changes when moons are subtracted.
_ALONE = {"easy": (31, 63, -23), "classic": (44, 80, -13), "strong": (56, 100, -16), "expert": (71, 102, -31)}
# The same for its pair, when the other three are of that level.
_IN_A_PAIR = {
    "easy": (94, 20, -30),
    "classic": (98, 58, -22),
    "strong": (110, 80, -22),
    "expert": (134, 82, -22),
}
# What a player of each level adds to its own pair's score, and so takes off the other's.
_PARTNER_HANDICAP = {"easy": 39, "classic": 20, "strong": 13, "expert": 0}
_JACK_SHARE, _NO_TRICK_SHARE = -26, -5


def par(expected: int, rules: Rules, opponents: "Sequence[str]") -> int:
    """`expected` is the coach's forecast of the side's score less the table's mean."""
    # A bad hand costs more than its forecast, and a good one saves less, since no score is below zero.
    expected += abs(expected) // 4
    left, partner, right = opponents
    rivals, fitted = ((left, right), _IN_A_PAIR) if rules.partners else (opponents, _ALONE)
    score = 0
    for level in rivals:
        even, percent, subtracted = fitted[level]
        score += even + expected * percent // 100 + subtracted * (rules.moon == "subtract")
        score += rules.partners * (_PARTNER_HANDICAP[partner] - _PARTNER_HANDICAP[level])
    score //= len(rivals)
    score += (1 + rules.partners) * (rules.jack_bonus * _JACK_SHARE + rules.no_trick_bonus * _NO_TRICK_SHARE)
    if rules.moon == "subtract":
        return score
    # However good the hand, an added moon scores no less than a clean one.
    return max(score, 10 * (rules.jack_bonus * JACK_BONUS + rules.no_trick_bonus * NO_TRICK_BONUS))
