"""Runs the firmware under desktop MicroPython, on a chip that does nothing, and presses buttons at random.

Arguments: a folder for the flash, a seed, and the number of presses.
"""

import builtins
import os
import random
import sys

FLASH, SEED, PRESSES = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
UP, DOWN, LEFT, RIGHT, A, B, HINT = range(7)
PLAYING = [A] * 12 + [LEFT, RIGHT, HINT]
POKING = [A] * 4 + [DOWN] * 7 + [UP] * 3 + [B] * 2 + [LEFT, RIGHT]
MOOD_PRESSES = 150
real_open = open


class Part:
    IN = OUT = PULL_UP = IRQ_FALLING = IRQ_RISING = 0

    def __init__(self, *_, **__):
        pass

    def value(self, *_, **__):
        return 1

    def active(self):
        return False

    irq = init = write = freq = duty_u16 = config = pack_ctrl = mount = value


class Machine:
    Pin = SPI = PWM = Part

    def freq(self, *_):
        return 125_000_000

    def soft_reset(self):
        sys.exit("the firmware crashed")


class Rp2:
    DMA = Part

    def Flash(self):  # noqa: N802
        raise OSError


class Time:
    now = next_press_at = presses = 0

    def ticks_ms(self):
        return self.now

    def ticks_add(self, ticks, delta):
        return ticks + delta

    def ticks_diff(self, end, start):
        return end - start

    def sleep_ms(self, ms):
        self.now += ms
        if buttons and self.now >= self.next_press_at:
            if self.presses == PRESSES:
                sys.exit()
            if self.presses % MOOD_PRESSES == 0:
                self.mood = random.choice((PLAYING, POKING))
            self.presses += 1
            self.next_press_at = self.now + random.choice((60, 200, 500))
            buttons[0].enqueue(random.choice(self.mood))


class Os:
    def __getattr__(self, name):
        return lambda *paths: getattr(os, name)(*[FLASH + path for path in paths])

    def urandom(self, count):
        return bytes(random.getrandbits(8) for _ in range(count))


def note_buttons(self, *parts):
    set_up_hardware(self, *parts)
    buttons.append(self.buttons)


buttons = []
random.seed(SEED)
sys.modules.update({"machine": Machine(), "time": Time(), "os": Os(), "rp2": Rp2(), "vfs": Part()})
builtins.open = lambda path, mode: real_open((FLASH if path.startswith("/saves") else "./") + path, mode)
sys.path.insert(0, ".")
hardware = __import__("firmware.hardware").hardware
__import__("lib.quick_imports").quick_imports.install = lambda _: None  # these sources are not compiled
set_up_hardware, hardware.Hardware.__init__ = hardware.Hardware.__init__, note_buttons
__import__("firmware.main")
