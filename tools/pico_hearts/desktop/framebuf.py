"""The part of MicroPython's `framebuf` that the firmware uses."""

from array import array

import numpy as np

RGB565 = 1


class FrameBuffer:
    def __init__(self, buffer: "array[int]", width: int, height: int, pixel_format: int) -> None:
        if pixel_format != RGB565:
            raise ValueError("the stand-in for framebuf has only RGB565")
        if width < 1 or height < 1:
            raise ValueError("a frame buffer is at least one pixel wide and high")
        self._pixels = np.frombuffer(buffer, np.uint16, width * height).reshape(height, width)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = colour & 0xFFFF
