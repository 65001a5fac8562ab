"""The core's own random numbers, the same under every Python.

This is Chris Doty-Humphrey's sfc16. Its words are 16 bits, so no step leaves the Pico's small integers.
"""

import os

from hearts_core.integers import as_int

SEED_MASK = (1 << 30) - 1
_WORD_BITS = 16
_WORD_MASK = (1 << _WORD_BITS) - 1
# Neighbouring seeds start in neighbouring states; this many steps part them.
_WARM_UP_STEPS = 16


def checked_seed(seed: int | None) -> int:
    """Any whole number folded into 30 bits, or for None a fresh seed from the system."""
    if seed is None:
        return int.from_bytes(os.urandom(4), "little") & SEED_MASK
    number = int(seed) if isinstance(seed, bool) else as_int(seed)
    if number is None:
        raise ValueError(f"a seed is a whole number, not {seed!r}")
    return number if 0 <= number <= SEED_MASK else number % SEED_MASK


class Generator:
    def __init__(self, seed: int = 0, stream: int = 0) -> None:
        self.start(seed, stream)

    def start(self, seed: int, stream: int) -> None:
        """Begin the sequence that these two 30-bit numbers name."""
        self._a = seed & _WORD_MASK
        self._b = seed >> _WORD_BITS
        self._c = stream & _WORD_MASK
        self._counter = (stream >> _WORD_BITS) + 1
        for _ in range(_WARM_UP_STEPS):
            self._word()

    def _word(self) -> int:
        b = self._b
        c = self._c
        word = (self._a + b + self._counter) & _WORD_MASK
        self._counter = (self._counter + 1) & _WORD_MASK
        self._a = b ^ (b >> 5)
        self._b = (c + (c << 3)) & _WORD_MASK
        self._c = ((c << 6 | c >> 10) + word) & _WORD_MASK
        return word

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, for a limit of at most 65,536."""
        # Words from the last, incomplete run of `limit` values would favour small results.
        fair_words = _WORD_MASK + 1 - (_WORD_MASK + 1) % limit
        while True:
            word = self._word()
            if word < fair_words:
                return word % limit

    def shuffle(self, items: bytearray) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
