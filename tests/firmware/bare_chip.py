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
    now = 0
    buttons = None

    def __init__(self, on_sleep):
        self.on_sleep = on_sleep

    def ticks_ms(self):
        return self.now

    def ticks_add(self, ticks, delta):
        return ticks + delta

    def ticks_diff(self, end, start):
        return end - start

    def sleep_ms(self, ms):
        self.now += ms
        if self.buttons:
            self.on_sleep(self.now, self.buttons)


class Os:
    def __init__(self, flash, urandom):
        self.flash, self.urandom = flash, urandom

    def __getattr__(self, name):
        return lambda *paths: getattr(os, name)(*[self.flash + path for path in paths])


def run(flash, on_sleep, urandom=os.urandom):
    """From the current folder. `on_sleep` is given the time and the buttons."""

    def note_buttons(self, *parts):
        set_up_hardware(self, *parts)
        time.buttons = self.buttons

    time = Time(on_sleep)
    sys.modules.update(
        {"machine": Machine(), "time": time, "os": Os(flash, urandom), "rp2": Rp2(), "vfs": Part()}
    )
    builtins.open = lambda path, mode: real_open((flash if path.startswith("/saves") else "./") + path, mode)
    sys.path.insert(0, ".")
    hardware = __import__("firmware.hardware").hardware
    __import__("lib.quick_imports").quick_imports.install = lambda _: None  # these sources are not compiled
    set_up_hardware, hardware.Hardware.__init__ = hardware.Hardware.__init__, note_buttons
    __import__("firmware.main")
