"""Draws with framebuf and the viper loops, and prints a checksum of each result. Runs under either Python."""

import binascii
from array import array

import framebuf

from display.blend import draw_image, draw_text, text_width
from hearts_core.rng import Generator

WIDTH, HEIGHT = 37, 23
random = Generator(1)
band = array("H", [0] * (WIDTH * HEIGHT + 5))
area = array("H", (10, 10, WIDTH, HEIGHT))
frame = framebuf.FrameBuffer(band, WIDTH, HEIGHT, framebuf.RGB565)


def load(name):
    with open(f"display/art/{name}.bin", "rb") as file:
        return file.read()


def spot():
    return random.below(90) - 30


font, picture = load("large"), load("panda")
frame.fill(0xBEEF)
for _ in range(400):
    frame.fill_rect(spot(), spot(), spot(), spot(), random.below(1 << 16))
    print(binascii.crc32(band))
    text = bytes(random.below(256) for _ in range(3))
    draw_text(band, area, font, text, spot(), spot(), random.below(1 << 16))
    draw_image(band, area, picture, 0, spot(), spot(), 0)
    print(binascii.crc32(band), text_width(font, text))
