"""The one shape of network that all five have, in whole numbers.

It scores each of several candidates: cards, or seats. The value of each feature picks a row of weights, and
the rows add up to the first layer. Those of the shared features are added only once. A second, dense layer
leads to the score. Both are rectified.

The file of weights is in pages, so that the Pico can read it in place (firmware/memory/pages.py). Places
in it count words. It starts with a layout for each network. Weights are bytes with WEIGHT_BIAS added: each
feature's rows; and the second layer, as a row for each first unit, one of biases and one for the score. They
are read four to a word, and added two at a time in the halves of one, so each four units of a feature's row
are stored in the order 0, 2, 1, 3.
"""

import sys
from array import array

from hearts_core.viper import const, micropython, ptr8, ptr32

ON_PICO = " with RP2" in getattr(sys.implementation, "_machine", "")
if ON_PICO:
    from firmware.memory.pages import open_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    # The buffer and where its pages start, as one item, so that no thread sees one without the other.
    Weights: TypeAlias = tuple[array[int], list[int]]

WEIGHT_BIAS = const(128)
FIRST_ONE = const(128)  # the weight that stands for 1, in the rows
LATER_ONE = const(64)  # and after them
SCORE_ONE = const(256)
MOST_CANDIDATES = const(13)

PLAY, PLAYOUT, PASS, VALUE, GUESS = range(5)

# The slots of a layout.
_FIRST_UNITS = const(0)  # a multiple of 8
_SECOND_UNITS = const(1)  # a multiple of 4
_SHARED_SLOTS = const(2)
_EACH_SLOTS = const(3)
_SHARED_ROWS = const(4)  # fewer than the slots, if some are not in use
_EACH_ROWS = const(5)
_DENSE_AT = const(6)
_FEATURES_AT = const(7)  # a word for each: its slot, its largest value << 8, and where its rows are << 16
LAYOUT_SIZE = const(8)

_PAGE_BITS = const(10)
_IN_PAGE = const((1 << _PAGE_BITS) - 1)

# The parts of `work`, which starts with a list of rows, or of units that are above zero.
_AMOUNTS = const(84)
_NOTHING = const(168)  # then the sums of no rows, of the shared ones, and of a candidate's, two to a word
_SHARED_SUMS = const(208)
_SUMS = const(248)
_PAGES = const(288)  # where each page of the file starts
_WORK_SIZE = const(320)
MOST_PAGES = _WORK_SIZE - _PAGES
MOST_ROWS = _AMOUNTS
MOST_FIRST_UNITS = 2 * (_SUMS - _SHARED_SUMS)

_HALVES = const(0x00FF00FF)
_FROM_END = const(2)

# A Pico's heap has no room for them, so there they stay in the flash. Finding them takes much of the stack,
# which is why it is done now, and not deep inside the making of a player.
_weights: "list[Weights]" = [open_pages("/hearts_core/brain/weights.bin", "I")] if ON_PICO else []


def own_weights() -> "Weights":
    """Those of `weights.bin`."""
    if not _weights:
        _weights.append(load_weights(__file__.replace("\\", "/").rsplit("/", 1)[0] + "/weights.bin"))
    return _weights[0]


def load_weights(path: str) -> "Weights":
    with open(path, "rb") as file:
        size = file.seek(0, _FROM_END)
        file.seek(0)
        # A range only gives it its length: anything else would be a second copy on the heap.
        weights = array("I", range(size // 4))
        file.readinto(weights)
    return weights, list(range(0, size, 4 << _PAGE_BITS))


def make_work(weights: "Weights") -> "array[int]":
    """The scratch memory of networks that take turns."""
    work = array("I", bytes(4 * _WORK_SIZE))
    for page, start in enumerate(weights[1]):
        work[_PAGES + page] = start // 4
    return work


@micropython.viper
def _word(weights: ptr32, at: int) -> int:
    return weights[at]


# In the inner loops a sum comes last in its line: with `+=`, viper spills it to the stack and is slower.


@micropython.viper
def _add_rows(
    weights: ptr32, work: ptr32, layout: int, feature: int, count: int, values: ptr8, at: int, start: int
) -> object:
    """Add the rows of some features to the sums at `start`, into the sums that come after those."""
    words = weights[layout + _FIRST_UNITS] >> 2
    row = 0
    while row < count:
        word = weights[feature + row]
        value = values[(word & 255) + at]
        if value > word >> 8 & 255:
            value = word >> 8 & 255
        word >>= 16
        work[row] = work[(word >> _PAGE_BITS) + _PAGES] + (word & _IN_PAGE) + value * words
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
def _finish(weights: ptr32, work: ptr32, layout: int, rows: int) -> int:
    """From the sums of this many rows to the score."""
    units = weights[layout + _FIRST_UNITS]
    words = weights[layout + _SECOND_UNITS] >> 2
    zero = rows * WEIGHT_BIAS
    at = weights[layout + _DENSE_AT]
    at = work[_PAGES + (at >> _PAGE_BITS)] + (at & _IN_PAGE)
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
        self, source: "Weights", work: "array[int]", which: int, shared_slots: int, each_slots: int
    ) -> None:
        self._work = work
        self._weights = weights = source[0]
        first_page = work[_PAGES]
        self._layout = layout = first_page + which * LAYOUT_SIZE
        self._shared_slots = _word(weights, layout + _SHARED_SLOTS)
        self._each_slots = _word(weights, layout + _EACH_SLOTS)
        if self._shared_slots != shared_slots or self._each_slots != each_slots:
            raise ValueError("weights.bin does not fit the features: run `make train`")
        self._shared_rows = _word(weights, layout + _SHARED_ROWS)
        self._each_rows = _word(weights, layout + _EACH_ROWS)
        self._features = first_page + _word(weights, layout + _FEATURES_AT)
        self.scores = array("i", [0] * MOST_CANDIDATES)

    @micropython.viper
    def score(self, values: ptr8, count: int) -> int:
        """Fill `scores` for the candidates that `values` describes, and give the index of the highest."""
        weights, work, layout = self._weights, self._work, self._layout
        shared_rows, each_rows = int(self._shared_rows), int(self._each_rows)
        _add_rows(weights, work, layout, self._features, shared_rows, values, 0, _NOTHING)
        feature = int(self._features) + shared_rows
        at = int(self._shared_slots)
        best = best_score = 0
        for index in range(count):
            _add_rows(weights, work, layout, feature, each_rows, values, at, _SHARED_SUMS)
            score = int(_finish(weights, work, layout, shared_rows + each_rows))
            self.scores[index] = score
            if score > best_score or not index:
                best, best_score = index, score
            at += int(self._each_slots)
        return best
