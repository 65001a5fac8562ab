"""The one shape of network that all three have, in whole numbers.

It scores each of several candidates: cards, or seats. The value of each feature picks a row of weights, and
the rows add up to the first layer. Those of the shared features are added only once. A second, dense layer
leads to the score. Both are rectified.

A file of weights is bytes with WEIGHT_BIAS added: the rows; the second layer, as a row for each first unit
and one of biases; and the weights of the score. They are read four to a word, and added two at a time in the
halves of one, so each four units of a row are stored in the order 0, 2, 1, 3.
"""

from array import array

from hearts_core.viper import const, micropython, ptr8, ptr16, ptr32

WEIGHT_BIAS = const(128)
FIRST_ONE = const(128)  # the weight that stands for 1, in the rows
LATER_ONE = const(64)  # and after them
SCORE_ONE = const(256)
MOST_CANDIDATES = const(13)

# The slots of `layout`.
_FIRST_UNITS = const(0)  # a multiple of 8
_SECOND_UNITS = const(1)  # a multiple of 4
_DENSE_AT = const(2)  # in words
_FEATURES = const(3)  # from here, for each feature in use:
_SLOT = const(0)
_LARGEST = const(1)
_ROWS_AT = const(2)
_FEATURE_SIZE = const(3)

# The parts of `work`, which starts with a list of rows, or of units that are above zero.
_AMOUNTS = const(64)
_NOTHING = const(120)  # then the sums of no rows, of the shared ones, and of a candidate's, two to a word
_SHARED_SUMS = const(144)
_SUMS = const(168)
_WORK_SIZE = const(192)

_HALVES = const(0x00FF00FF)

_work = array("I", bytes(4 * _WORK_SIZE))
_FOLDER = __file__.replace("\\", "/").rsplit("/", 1)[0]


# In the inner loops a sum comes last in its line: with `+=`, viper spills it to the stack and is slower.


@micropython.viper
def _add_rows(
    weights: ptr32, work: ptr32, layout: ptr16, feature: int, count: int, values: ptr8, at: int, start: int
) -> object:
    """Add the rows of some features to the sums at `start`, into the sums that come after those."""
    words = layout[_FIRST_UNITS] >> 2
    row = 0
    while row < count:
        value = values[at + layout[feature + _SLOT]]
        if value > layout[feature + _LARGEST]:
            value = layout[feature + _LARGEST]
        work[row] = layout[feature + _ROWS_AT] + value * words
        feature += _FEATURE_SIZE
        row += 1
    column = 0
    while column < words:
        first = work[start]
        second = work[start + 1]
        third = work[start + 2]
        fourth = work[start + 3]
        row = count
        while row:
            row -= 1
            at = work[row] + column
            word = weights[at]
            first = (word & _HALVES) + first
            second = (word >> 8 & _HALVES) + second
            word = weights[at + 1]
            third = (word & _HALVES) + third
            fourth = (word >> 8 & _HALVES) + fourth
        at = start + _SUMS - _SHARED_SUMS
        work[at] = first
        work[at + 1] = second
        work[at + 2] = third
        work[at + 3] = fourth
        start += 4
        column += 2


@micropython.viper
def _finish(weights: ptr32, work: ptr32, layout: ptr16, rows: int) -> int:
    """From the sums of this many rows to the score."""
    units = layout[_FIRST_UNITS]
    words = layout[_SECOND_UNITS] >> 2
    zero = rows * WEIGHT_BIAS
    at = layout[_DENSE_AT]
    count = unit = total = 0
    while unit <= units:
        amount = (
            (work[_SUMS + (unit >> 1)] >> ((unit & 1) << 4) & 0xFFFF) - zero if unit < units else FIRST_ONE
        )
        if amount > 0:
            work[count] = at
            work[_AMOUNTS + count] = amount
            total += amount
            count += 1
        at += words
        unit += 1
    zero = total * WEIGHT_BIAS
    score = column = 0
    while column < words:
        first = second = third = fourth = 0 - zero
        unit = count
        while unit:
            unit -= 1
            word = weights[work[unit] + column]
            amount = work[_AMOUNTS + unit]
            first = (word & 255) * amount + first
            second = (word >> 8 & 255) * amount + second
            third = (word >> 16 & 255) * amount + third
            fourth = (word >> 24 & 255) * amount + fourth
        # Two shifts, of 5 and 6 bits, keep this in 32 bits and end at SCORE_ONE.
        word = weights[at + column]
        if first > 0:
            score += (first >> 5) * ((word & 255) - WEIGHT_BIAS)
        if second > 0:
            score += (second >> 5) * ((word >> 8 & 255) - WEIGHT_BIAS)
        if third > 0:
            score += (third >> 5) * ((word >> 16 & 255) - WEIGHT_BIAS)
        if fourth > 0:
            score += (fourth >> 5) * ((word >> 24 & 255) - WEIGHT_BIAS)
        column += 1
    return score >> 6


class Network:
    def __init__(
        self, name: str, sizes: tuple[dict[int, int], dict[int, int]], first_units: int, second_units: int
    ) -> None:
        shared, each = sizes
        layout = [first_units, second_units, 0]
        words = 0
        for group in sizes:
            for slot in sorted(group):
                if group[slot]:
                    layout += [slot, group[slot] - 1, words]
                    words += group[slot] * first_units // 4
        layout[_DENSE_AT] = words
        self._layout = array("H", layout)
        self._shared_slots, self._each_slots = len(shared), len(each)
        self._shared_rows = sum(1 for size in shared.values() if size)
        self._each_rows = sum(1 for size in each.values() if size)
        if max(self._shared_rows, self._each_rows) > _AMOUNTS or first_units > 2 * (_SUMS - _SHARED_SUMS):
            raise ValueError(f"{name} has more features or units than `work` has room for")
        self.scores = array("i", [0] * MOST_CANDIDATES)
        # A range only gives it its length: anything else would be a second copy on the heap.
        self._weights = array("I", range(words + (first_units + 2) * second_units // 4))
        with open(f"{_FOLDER}/{name}.bin", "rb") as file:
            if file.readinto(self._weights) != 4 * len(self._weights) or file.read(1):
                raise ValueError(f"{name}.bin does not fit the features: run `make train`")

    def score(self, values: bytearray, count: int) -> int:
        """Fill `scores` for the candidates that `values` describes, and give the index of the highest."""
        weights, layout, scores = self._weights, self._layout, self.scores  # a fourth would allocate
        shared_rows, each_rows = self._shared_rows, self._each_rows
        _add_rows(weights, _work, layout, _FEATURES, shared_rows, values, 0, _NOTHING)
        feature = _FEATURES + shared_rows * _FEATURE_SIZE
        at = self._shared_slots
        best = 0
        for index in range(count):
            _add_rows(weights, _work, layout, feature, each_rows, values, at, _SHARED_SUMS)
            scores[index] = _finish(weights, _work, layout, shared_rows + each_rows)
            if scores[index] > scores[best]:
                best = index
            at += self._each_slots
        return best
