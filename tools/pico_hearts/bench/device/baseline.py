"""Runs on the Pico: the usual way to draw, with a whole frame buffer sent at the default SPI clock."""

import gc
import time

import framebuf
import machine

from firmware.memory import importer

importer.install()

from firmware.device.board_checks import spi_bus  # noqa: E402
from firmware.device.board_file import read_board  # noqa: E402

board = read_board()

machine.freq(machine.freq())  # which puts the peripheral clock back as it starts
if "CS" in board:
    machine.Pin(board["CS"], machine.Pin.OUT, value=1)  # the panel is to ignore this
pins = {"sck": machine.Pin(board["SCK"]), "mosi": machine.Pin(board["MOSI"]), "miso": None}
spi = machine.SPI(spi_bus(board["SCK"]), board["SPI_HZ"], **pins)  # type: ignore[call-overload]
gc.collect()
before = gc.mem_alloc()
pixels = bytearray(2 * board["WIDTH"] * board["HEIGHT"])
frame = framebuf.FrameBuffer(pixels, board["WIDTH"], board["HEIGHT"], framebuf.RGB565)
print("bench usual_heap 0", gc.mem_alloc() - before, 0)
start = time.ticks_us()
frame.fill(0)
spi.write(pixels)
print("bench usual_frame 0", time.ticks_diff(time.ticks_us(), start), 0)
