"""`pico-hearts arena`: measures players against each other.

worker.py, seat.py and imports.py run under MicroPython too, so they and this file import only what it has.
"""
