"""Pico Hearts. MicroPython runs this file at power-on."""

from array import array

from firmware.memory import importer

BAND_BYTES = 240 * 13 * 2  # 13 rows of the screen

# The largest buffers are claimed before the game can fragment the heap.
bands = (array("H", bytes(BAND_BYTES)), array("H", bytes(BAND_BYTES)))

importer.install()

from firmware.memory.modules import load  # noqa: E402

app = load("firmware.app").App(bands)

if __name__ == "__main__":
    try:
        while True:
            app.rest(app.tick())
    finally:
        app.stop()
