"""Feeds what crossed the emulated wires to the model of the panel, and times each window of pixels."""

import base64
from dataclasses import dataclass
from typing import Any

from pico_hearts.boards import Board
from pico_hearts.desktop.panel import WRITE_PIXELS, PanelModel

_PIXEL_BYTES = 2


@dataclass
class PixelWindow:
    """From the first bit of a write-pixels command to the last bit of its data so far."""

    start_ms: float
    end_ms: float
    hz: float
    pixels: int = 0


class Lcd:
    def __init__(self, board: Board) -> None:
        self._event_ms = 0.0
        self.panel = PanelModel(board, lambda: self._event_ms)
        self.windows: list[PixelWindow] = []
        self._taking_pixels = False
        self._half_pixel = b""

    def take(self, event: dict[str, Any], booted_at_ms: float) -> None:
        """One event of node/lcd_wires.cjs, whose times count from the chip's last reset."""
        self._event_ms = booted_at_ms + event["startMs"]
        if "resetLevel" in event:
            self.panel.set_reset_line(event["resetLevel"])
            return
        content, end_ms = base64.b64decode(event["bytes"]), booted_at_ms + event["endMs"]
        self.panel.set_spi_mode(event["polarity"], event["phase"])
        if not event["isData"]:
            self._begin_command(content[-1], end_ms, event["hz"])
        elif self._taking_pixels:
            content = self._whole_pixels(content)
            self.windows[-1].end_ms = end_ms
            self.windows[-1].pixels += len(content) // _PIXEL_BYTES
        self.panel.receive(content, event["isData"], event["hz"])

    def _begin_command(self, command: int, end_ms: float, hz: float) -> None:
        if self._half_pixel:
            self.panel.faults.add("a command came in the middle of a pixel")
        self._half_pixel = b""
        self._taking_pixels = command == WRITE_PIXELS
        if self._taking_pixels:
            self.windows.append(PixelWindow(self._event_ms, end_ms, hz))

    def _whole_pixels(self, content: bytes) -> bytes:
        """A run can end between a pixel's two bytes."""
        content = self._half_pixel + content
        whole = len(content) - len(content) % _PIXEL_BYTES
        self._half_pixel = content[whole:]
        return content[:whole]
