"""The board that this firmware drives: the reference device."""

from firmware.boards.waveshare_lcd_13 import *  # noqa: F403
