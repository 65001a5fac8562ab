"""A network in training, stepped by Adam."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pico_hearts.train.device import kernel
from pico_hearts.train.network import Floats, Shape
from pico_hearts.train.vectors import aligned_zeros

# A batch is split this many ways whatever the number of cores, so that a seed gives one result.
SHARDS = 4

_MOMENTUM, _SMOOTHING, _FLOOR = 0.9, 0.999, 1e-4


class Learner:
    def __init__(self, shape: Shape, generator: np.random.Generator) -> None:
        self.shape = shape
        self.flat = shape.random_weights(generator)
        self.weights = shape.layers(self.flat)
        self._gradients = aligned_zeros(SHARDS, shape.size)
        self.gradients = [shape.layers(flat) for flat in self._gradients]
        self._means, self._squares = np.zeros((2, shape.size), np.float32)
        self._steps = np.zeros(1, np.int64)

    def state(self) -> dict[str, NDArray[Any]]:
        """The arrays themselves: to resume, fill them."""
        return {"weights": self.flat, "means": self._means, "squares": self._squares, "steps": self._steps}

    def forget_gradients(self) -> None:
        self._gradients[:] = 0

    def step(self, rate: float) -> None:
        """Climb the shards' gradients and clear them. No weight leaves the range of a byte."""
        self._steps += 1
        rate *= (1 - _SMOOTHING ** self._steps[0]) ** 0.5 / (1 - _MOMENTUM ** self._steps[0])
        _adam(self.flat, self._gradients, self._means, self._squares, self.shape.limits, np.float32(rate))


@kernel
def _adam(
    flat: Floats, gradients: Floats, means: Floats, squares: Floats, limits: Floats, rate: float
) -> None:
    for at in range(len(flat)):
        # Not quite zero: an unused weight's averages would decay into denormal floats, which are slow.
        slope = np.float32(1e-12)
        for shard in range(SHARDS):
            slope += gradients[shard, at]
            gradients[shard, at] = 0
        means[at] += np.float32(1 - _MOMENTUM) * (slope - means[at])
        squares[at] += np.float32(1 - _SMOOTHING) * (slope * slope - squares[at])
        moved = flat[at] + rate * means[at] / (np.sqrt(squares[at]) + np.float32(_FLOOR))
        flat[at] = min(max(moved, -limits[at]), limits[at])
