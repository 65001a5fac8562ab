"""Pico Hearts. MicroPython runs this file at power-on."""

import gc
from array import array

from firmware.memory import importer

ROW_BYTES, ROOM_TO_SPARE = 240 * 2, 210_000  # which a Pico has and a Pico W has not
has_room_to_spare = gc.mem_free() > ROOM_TO_SPARE
BAND_BYTES = ROW_BYTES * (13 if has_room_to_spare else 7)

# The largest buffers are claimed before the game can fragment the heap.
bands = (array("H", bytes(BAND_BYTES)), array("H", bytes(BAND_BYTES)))

importer.install()

from firmware.memory import names  # noqa: E402

names.install()  # before more modules bring theirs into the heap
del names

from firmware.memory.modules import load, save_heap  # noqa: E402

save_heap(has_room_to_spare)
is_run_by_pico = __name__ == "__main__"  # the window and the tests import this, and tick the app themselves
app = load("firmware.start").start(bands, has_prompt=is_run_by_pico)

if app and is_run_by_pico:
    try:
        while True:
            app.rest(app.tick())
    finally:
        app.stop()
