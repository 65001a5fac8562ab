"""Draws with framebuf and the viper loops, and prints a checksum of each result. Runs under either Python."""

import binascii
from array import array

import framebuf

from display import blend, sheets
from display.canvas import Canvas
from display.font import LARGE, SMALL
from hearts_core.rng import Generator

LEFT, TOP, WIDTH, HEIGHT = 10, 10, 37, 23
random = Generator(1)
band = array("H", [0] * (WIDTH * HEIGHT + 5))
frame = framebuf.FrameBuffer(band, WIDTH, HEIGHT, framebuf.RGB565)
with open("display/art.bin", "rb") as file:
    content = file.read()
blend.use_art(array("H", content), list(range(0, len(content), 4096)))


def spot():
    return random.below(90) - 30


def colour():
    return random.below(1 << 16)


canvas = Canvas()
for turn in range(500):
    canvas.start(0, 240)
    canvas.fill(spot(), spot(), spot(), spot(), colour())
    canvas.box(spot(), spot(), 16 + random.below(30), 16 + random.below(30), random.below(9), colour())
    text = bytes(random.below(256) for _ in range(3))
    canvas.text((SMALL, LARGE)[turn % 2], text, spot(), spot(), colour(), turn % 3)
    canvas.picture(sheets.picture("panda"), spot(), spot())
    canvas.paint(frame, band, LEFT, TOP, WIDTH, HEIGHT, colour())
    print(binascii.crc32(band), LARGE.width(text))
