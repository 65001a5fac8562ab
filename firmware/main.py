"""Pico Hearts. MicroPython runs this file at power-on."""

from array import array

BAND_PIXELS = 240 * 32

# The largest buffer is claimed before any import can fragment the heap. A range only gives it its length.
band = array("H", range(BAND_PIXELS))

from firmware.boot import run  # noqa: E402

run(band)
