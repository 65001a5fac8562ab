"""Presses buttons at random under desktop MicroPython.

Arguments: a folder for the flash, a seed, and the number of presses.
"""

import random
import sys

from bare_chip import DOWN, HINT, LEFT, RIGHT, UP, A, B, run

FLASH, SEED, PRESSES = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
PLAYING = [A] * 12 + [LEFT, RIGHT, HINT]
POKING = [A] * 4 + [DOWN] * 7 + [UP] * 3 + [B] * 2 + [LEFT, RIGHT]
MOOD_PRESSES = 150


class Monkey:
    next_press_at = presses = 0

    def press(self, now, buttons):
        if now >= self.next_press_at:
            if self.presses == PRESSES:
                sys.exit()
            if self.presses % MOOD_PRESSES == 0:
                self.mood = random.choice((PLAYING, POKING))
            self.presses += 1
            self.next_press_at = now + random.choice((60, 200, 900, 900))
            buttons.enqueue(random.choice(self.mood))


random.seed(SEED)
run(FLASH, Monkey().press, lambda count: bytes(random.getrandbits(8) for _ in range(count)))
