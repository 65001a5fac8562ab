"""Frames of the handheld in its case, saved as an animated GIF."""

from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from pico_hearts.boards import Board
from pico_hearts.desktop.case import Case

# A GIF counts time in hundredths of a second.
FRAME_MS = 40
_SCALE = 2
# One is left over, for the pixels that a frame does not change.
_COLOURS = 255
_PALETTE_FRAMES = 12


class Film:
    def __init__(self, board: Board) -> None:
        pygame.font.init()
        self._case = Case(board, _SCALE)
        self._frames: list[Image.Image] = []
        self._durations_ms: list[int] = []

    def add(self, glass: NDArray[np.uint8], held: frozenset[str]) -> None:
        case = self._case
        frame = Image.frombytes("RGB", case.size, pygame.image.tobytes(case.picture(held), "RGB"))
        frame.paste(
            Image.fromarray(glass).resize(case.screen.size, Image.Resampling.NEAREST), case.screen.topleft
        )
        if not self._frames or frame != self._frames[-1]:
            self._frames.append(frame)
            self._durations_ms.append(0)
        self._durations_ms[-1] += FRAME_MS

    def save(self, path: Path) -> None:
        # With one palette and no dithering, what stands still is stored once.
        samples = self._frames[:: max(1, len(self._frames) // _PALETTE_FRAMES)]
        strip = np.concatenate([np.asarray(frame) for frame in samples])
        palette = Image.fromarray(strip).quantize(_COLOURS, Image.Quantize.MAXCOVERAGE)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames)
        first.save(
            path, save_all=True, append_images=rest, duration=self._durations_ms, loop=0, optimize=True
        )
