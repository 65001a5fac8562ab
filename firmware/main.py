"""Pico Hearts. MicroPython runs this file at power-on."""

from array import array

from firmware.memory import importer

BAND_PIXELS = 240 * 13

# The largest buffers are claimed before the game can fragment the heap. A range only gives them their length.
bands = (array("H", range(BAND_PIXELS)), array("H", range(BAND_PIXELS)))

importer.install()

from firmware.memory.modules import load  # noqa: E402

app = load("firmware.app").App(bands)

if __name__ == "__main__":
    try:
        while True:
            app.rest(app.tick())
    finally:
        app.stop()
