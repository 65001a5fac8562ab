"""Runs the firmware under desktop MicroPython, on a chip that does nothing. Time passes with no waiting."""

import builtins
import os
import sys

UP, DOWN, LEFT, RIGHT, A, B, HINT = range(7)
real_open = open


class Part:
    IN = OUT = PULL_UP = IRQ_FALLING = IRQ_RISING = 0

    def __init__(self, *_, **__):
        pass

    def value(self, *_, **__):
        return 1

    def active(self):
        return False

    any = deinit = active
    irq = init = write = freq = duty_u16 = config = pack_ctrl = mount = value


class Machine:
    Pin = SPI = PWM = UART = ADC = Timer = Part

    def freq(self, *_):
        return 125_000_000

    def soft_reset(self):
        sys.exit()


class Rp2:
    DMA = Part

    def Flash(self):  # noqa: N802
        raise OSError


class Time:
    now = 0

    def ticks_ms(self):
        return self.now

    ticks_us = ticks_ms

    def ticks_add(self, ticks, delta):
        return ticks + delta

    def ticks_diff(self, end, start):
        return end - start

    def sleep_ms(self, ms):
        self.now += ms


class Os:
    def __init__(self, flash, urandom):
        self.flash, self.urandom = flash, urandom

    def __getattr__(self, name):
        return lambda *paths: getattr(os, name)(*[self.flash + path for path in paths])


def run(flash, after_tick, urandom=os.urandom, link_request=None):
    """From the current folder. `after_tick` is given the time and the buttons."""
    time = Time()
    sys.modules.update(
        {"machine": Machine(), "time": time, "os": Os(flash, urandom), "rp2": Rp2(), "vfs": Part()}
    )
    builtins.open = lambda path, mode: real_open((flash if path.startswith("/saves") else "./") + path, mode)
    sys.path.insert(0, ".")
    app = __import__("firmware.main").main.app
    app.link_request = link_request
    while not app.has_crashed:
        time.sleep_ms(min(max(app.tick(), 1), 20))
        after_tick(time.now, app.hardware.buttons)
    sys.exit("the firmware crashed")
