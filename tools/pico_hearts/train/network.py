"""The device's shape of network in floating point, with its gradient."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts_core.brain.network import FIRST_ONE, LATER_ONE, MOST_CANDIDATES, WEIGHT_BIAS
from pico_hearts.train.device import kernel
from pico_hearts.train.vectors import aligned_zeros, row_operations

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]

# Decisions in one hand.
_TAPE_LENGTH = 52
_LARGEST_WEIGHT = 127
_STORED_ORDER = [0, 2, 1, 3]


class Layers(NamedTuple):
    """Weights, or their gradient, as views of one flat array."""

    rows: Floats
    dense: Floats  # by second unit, so that every inner loop runs along the first
    biases: Floats
    last: Floats


class Tape(NamedTuple):
    """What the gradient needs of each decision, by candidate. The shared features come after those."""

    counts: Ints
    rows: Ints
    first: Floats
    second: Floats
    scores: Floats
    slopes: Floats  # of the objective, by score: the caller fills these before `backward`
    scratch: Floats


class Shape:
    def __init__(
        self, sizes: Callable[[], tuple[dict[int, int], dict[int, int]]], first_units: int, second_units: int
    ) -> None:
        shared, each = sizes()
        used = [(slot, group[slot]) for group in (shared, each) for slot in sorted(group) if group[slot]]
        self.slots, self.sizes = np.array(used, np.int32).T.copy()
        self.shared_rows = sum(size > 0 for size in shared.values())
        self.shared_slots, self.each_slots = len(shared), len(each)
        self.first_units, self.second_units = first_units, second_units
        self._ends = np.cumsum([self.sizes.sum() * first_units, first_units * second_units, second_units])
        self.size = int(self._ends[-1]) + second_units
        self.ones = np.where(np.arange(self.size) < self._ends[0], FIRST_ONE, LATER_ONE)
        self.limits = (_LARGEST_WEIGHT / self.ones).astype(np.float32)
        self.forward = _make_forward(self)
        self.backward = _make_backward(self)

    def layers(self, flat: Floats) -> Layers:
        rows, dense, biases, last = np.split(flat, self._ends)
        return Layers(rows.reshape(-1, self.first_units), dense.reshape(-1, self.first_units), biases, last)

    def random_weights(self, generator: np.random.Generator) -> Floats:
        flat = aligned_zeros(self.size)
        flat[:] = generator.standard_normal(self.size)
        rows, dense, biases, last = self.layers(flat)
        rows *= 0.5 / np.sqrt(len(self.slots))
        dense *= np.sqrt(2 / self.first_units)
        biases[:] = 0.1
        last *= 0.1
        return flat

    def tape(self) -> Tape:
        each = (_TAPE_LENGTH, MOST_CANDIDATES + 1)
        return Tape(
            np.zeros(_TAPE_LENGTH, np.int32),
            np.zeros((*each, len(self.slots)), np.int32),
            aligned_zeros(*each, self.first_units),
            np.zeros((*each, self.second_units), np.float32),
            np.zeros(each, np.float32),
            np.zeros(each, np.float32),
            aligned_zeros(2, self.first_units),
        )

    def to_bytes(self, flat: Floats) -> bytes:
        stored = np.rint(flat * self.ones)[self._file_order()] + WEIGHT_BIAS
        return stored.astype(np.uint8).tobytes()

    def from_bytes(self, content: bytes) -> Floats:
        flat = np.zeros(self.size)
        flat[self._file_order()] = np.frombuffer(content, np.uint8)
        return ((flat - WEIGHT_BIAS) / self.ones).astype(np.float32)

    def _file_order(self) -> NDArray[np.int64]:
        rows, dense, biases, last = np.split(np.arange(self.size), self._ends)
        by_first_unit = dense.reshape(self.second_units, -1).T
        return np.concatenate([rows.reshape(-1, 4)[:, _STORED_ORDER], by_first_unit, biases, last], axis=None)


# Each shape gets kernels of its own, in which its sizes are constants.


def _make_forward(shape: Shape) -> Any:  # noqa: ANN401
    slots, largest = shape.slots, shape.sizes - 1
    first_rows = np.cumsum(shape.sizes) - shape.sizes
    shared_rows, all_rows = shape.shared_rows, len(slots)
    shared_slots, each_slots, second_units = shape.shared_slots, shape.each_slots, shape.second_units
    add, assign, gate, dot = row_operations(shape.first_units)

    def forward(weights: Layers, tape: Tape, step: int, values: Ints, count: int) -> None:
        tape.counts[step] = count
        shared = tape.first[step, MOST_CANDIDATES]
        assign(shared, shared, 0.0)
        for feature in range(shared_rows):
            row = first_rows[feature] + min(values[slots[feature]], largest[feature])
            tape.rows[step, MOST_CANDIDATES, feature] = row
            add(shared, weights.rows[row], 1.0)
        for index in range(count):
            first, second = tape.first[step, index], tape.second[step, index]
            at = shared_slots + index * each_slots
            assign(first, shared, 1.0)
            for feature in range(shared_rows, all_rows):
                row = first_rows[feature] + min(values[at + slots[feature]], largest[feature])
                tape.rows[step, index, feature] = row
                add(first, weights.rows[row], 1.0)
            gate(first, first)
            score = np.float32(0)
            for unit in range(second_units):
                second[unit] = max(weights.biases[unit] + dot(first, weights.dense[unit]), np.float32(0))
                score += second[unit] * weights.last[unit]
            tape.scores[step, index] = score

    return kernel(forward)


def _make_backward(shape: Shape) -> Any:  # noqa: ANN401
    shared_rows, all_rows, second_units = shape.shared_rows, len(shape.slots), shape.second_units
    add, assign, gate, _ = row_operations(shape.first_units)

    def backward(weights: Layers, tape: Tape, step: int, gradient: Layers) -> None:
        shared_slopes, first_slopes = tape.scratch[0], tape.scratch[1]
        assign(shared_slopes, shared_slopes, 0.0)
        is_touched = False
        for index in range(tape.counts[step]):
            first, second, slope = tape.first[step, index], tape.second[step, index], tape.slopes[step, index]
            if not slope:
                continue
            is_touched = True
            assign(first_slopes, first_slopes, 0.0)
            for unit in range(second_units):
                if second[unit] > 0:
                    unit_slope = slope * weights.last[unit]
                    gradient.last[unit] += slope * second[unit]
                    gradient.biases[unit] += unit_slope
                    add(gradient.dense[unit], first, unit_slope)
                    add(first_slopes, weights.dense[unit], unit_slope)
            gate(first_slopes, first)
            add(shared_slopes, first_slopes, 1.0)
            for feature in range(shared_rows, all_rows):
                add(gradient.rows[tape.rows[step, index, feature]], first_slopes, 1.0)
        for feature in range(shared_rows * is_touched):
            add(gradient.rows[tape.rows[step, MOST_CANDIDATES, feature]], shared_slopes, 1.0)

    return kernel(backward)
