"""The screen after an unexpected exception. It leans on as little of the app as it can."""

import gc
import time

import machine

from display.font import SMALL
from firmware import chrome, theme
from firmware.hardware import SLEEPY, Hardware
from lib.buttons import A

_MOST_LINES = 5
_POLL_MS = 20
# Long enough to stop drumming on A and notice the screen.
_NOTICE_MS = 800


def show_crash(hardware: Hardware, error: Exception) -> None:
    stage = hardware.stage
    stage.show((), theme.NIGHT)
    gc.collect()
    lines = SMALL.wrap(f"{type(error).__name__}: {error}", stage.width - 2 * chrome.MARGIN)
    stage.add(chrome.heading(stage, "Something broke", 16))
    stage.add(chrome.paragraph(stage, "\n".join(lines[:_MOST_LINES]), 54))
    stage.add(chrome.paragraph(stage, "The details are on the USB console.", 170, theme.SOFT))
    stage.add(chrome.footer(stage, "Restart", ""))
    hardware.light_up()
    time.sleep_ms(_NOTICE_MS)
    hardware.buttons.forget()
    while (press := hardware.take_press()) != A:
        if press == SLEEPY:
            hardware.sleep_until_pressed()
        time.sleep_ms(_POLL_MS)
    machine.soft_reset()
