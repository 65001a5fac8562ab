"""Pico Hearts. MicroPython runs this file at power-on."""

from array import array

from lib import quick_imports

BAND_PIXELS = 240 * 13
PACKAGES = (
    "/display",
    "/firmware",
    "/firmware/link",
    "/firmware/screens",
    "/firmware/table",
    "/hearts_core",
    "/hearts_core/brain",
    "/hearts_core/coach",
    "/hearts_core/players",
    "/lib",
)

# The largest buffers are claimed before the game can fragment the heap. A range only gives them their length.
bands = (array("H", range(BAND_PIXELS)), array("H", range(BAND_PIXELS)))

quick_imports.install(PACKAGES)

from firmware.boot import run  # noqa: E402

run(bands)
