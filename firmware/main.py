"""Pico Hearts. MicroPython runs this file at power-on."""

import gc
from array import array

BAND_PIXELS = 240 * 16
# Left alone, the collector waits until the heap is full. By then what stays alive is scattered all through
# it, and with 80 KB free there may be no kilobyte in one piece to open a file with.
COLLECT_AFTER_BYTES = 10 * 1024

gc.threshold(COLLECT_AFTER_BYTES)

# The largest buffer is claimed before any import can fragment the heap. A range only gives it its length.
band = array("H", range(BAND_PIXELS))

from firmware.boot import run  # noqa: E402

run(band)
