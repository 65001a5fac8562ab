"""The emulator itself, with small programs in place of the game."""

import subprocess
import sys
import textwrap
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest

from pico_hearts.chip import Emulator, StalledError, flash_with, serial_port
from pico_hearts.chip.engine import start_node

SIDE, SPI_HZ = 100, 62_500_000
RED = (255, 0, 0)
WAIT_FOR_USB = "import time; time.sleep_ms(20)\n"
OPEN_WINDOW = f"""
import machine, rp2, time
from array import array
from machine import SPI, Pin, mem32
SPI1_CONTROL, SPI1_DATA, SPI1_STATUS, SPI1_TX_REQUEST, BUSY = 0x40040000, 0x40040008, 0x4004000C, 18, 16
machine.freq(125_000_000, 125_000_000)
spi = SPI(1, {SPI_HZ}, sck=Pin(10), mosi=Pin(11), miso=None)
cs, dc = Pin(9, Pin.OUT, value=0), Pin(8, Pin.OUT)
def command(code, *parameters):
    dc(0)
    spi.write(bytes([code]))
    dc(1)
    spi.write(bytes(parameters))
time.sleep_ms(130)
command(0x11)
time.sleep_ms(10)
for step in (0x3A, 5), (0x36, 0x70), (0x21,), (0x29,):
    command(*step)
for code in 0x2A, 0x2B:
    command(code, 0, 0, 0, {SIDE - 1})
high_first, words = b"\\xf8\\0" * {SIDE * SIDE}, array("H", b"\\0\\xf8" * {SIDE * SIDE})
dma = rp2.DMA()
control = dma.pack_ctrl(size=1, inc_write=False, treq_sel=SPI1_TX_REQUEST)
def send_words():
    mem32[SPI1_CONTROL] |= 15
    dma.config(read=words, write=SPI1_DATA, count=len(words), ctrl=control, trigger=True)
command(0x2C)
"""


@pytest.fixture
def start(board):
    with ExitStack() as stack:

        def start(program, seed=0):
            files = {"main.py": (WAIT_FOR_USB + textwrap.dedent(program)).encode()}
            return stack.enter_context(Emulator(board, flash_with(files), seed))

        yield start


@pytest.mark.parametrize(
    "sending",
    ["spi.write(high_first)", "send_words()\nwhile dma.active() or mem32[SPI1_STATUS] & BUSY: pass"],
    ids=["SPI.write", "16-bit DMA"],
)
def test_pixels_reach_the_glass_in_their_time_on_the_wire(start, sending):
    pico = start(f"{OPEN_WINDOW}{sending}\ncs(1)\nprint('sent')")
    # Steps that end in the middle of a pixel.
    pico.await_line("sent", step_ms=0.3331)
    (window,) = pico.windows
    wire_ms = SIDE * SIDE * 16 / SPI_HZ * 1000
    assert window.pixels == SIDE * SIDE
    assert wire_ms < window.end_ms - window.start_ms < wire_ms + 1
    assert np.all(pico.picture()[:SIDE, :SIDE] == RED)
    assert pico.faults == []


def test_deselecting_the_panel_before_the_last_frame_is_a_fault(start):
    pico = start(f"{OPEN_WINDOW}send_words()\ncs(1)\nprint('sent')")
    pico.await_line("sent")
    assert "CS changed while a frame was on the wire" in pico.faults


@pytest.mark.parametrize("access", ["ptr16(odd)[0] = 1", "return ptr32(odd)[0]"])
def test_a_misaligned_access_locks_up(start, access):
    pico = start(f"""
        import micropython
        @micropython.viper
        def touch(buffer) -> int:
            odd = int(ptr8(buffer)) + 1
            {access}
            return 0
        print("survived", touch(bytearray(8)))
    """)
    with pytest.raises(StalledError, match=r"lock-up\na misaligned"):
        pico.await_line("survived")


def test_the_fast_core_runs_most_opcodes_and_each_as_rp2040js_does():
    node = start_node(Path(__file__).with_name("both_cores.cjs"))
    taken, _ = node.communicate()
    assert node.returncode == 0
    assert int(taken) > 0.7 * 2**16


def test_only_work_counts_as_busy(start):
    pico = start("""
        import time
        print("asleep")
        time.sleep_ms(100)
        print("awake")
        while True: pass
    """)
    shares = []
    for line in ("asleep", "awake"):
        pico.await_line(line)
        before = pico.busy_ms
        pico.run(50)
        shares.append((pico.busy_ms - before) / 50)
    assert shares == pytest.approx([0, 1], abs=0.02)


CACHE_BYTES, LINE_BYTES, MISS_US = 16 * 1024, 8, 56 / 125
# Viper runs from RAM, so between its two readings of the timer nothing else goes through the cache.
TIME_READS = """
import machine, micropython, rp2
FLASH, UNCACHED_FLASH, RAM, TIMER = 0x10100000, 0x13100000, 0x20000000, 0x40054028
machine.freq(125_000_000)
@micropython.viper
def time_reads(start: int, step: int, count: int, rounds: int) -> int:
    timer, memory = ptr32(int(TIMER)), ptr8(start)
    began = timer[0]
    while rounds:
        rounds -= 1
        at = step * count
        while at:
            at -= step
            byte = memory[at]
    return timer[0] - began
"""


def test_a_read_of_the_flash_stalls_only_when_it_misses_the_cache(start):
    lines, rounds, one_way = CACHE_BYTES // LINE_BYTES, 4, CACHE_BYTES // 2
    misses = {
        ("FLASH", LINE_BYTES, lines, rounds): lines,  # what fits is read once
        ("FLASH + 0x10000", 1, CACHE_BYTES, 1): lines,  # a line at a time
        ("FLASH + 0x20000", LINE_BYTES, 2 * lines, rounds): 2 * lines * rounds,
        ("FLASH + 0x30000", one_way, 2, 500): 2,  # two ways
        ("FLASH + 0x40000", one_way, 3, 500): 3 * 500,
        ("UNCACHED_FLASH", 1, 1, 500): 500,
    }
    pico = start(
        TIME_READS
        + "".join(
            f"state = machine.disable_irq()\n"
            f"extra = time_reads({place}, *{sweep}) - time_reads(RAM, *{sweep})\n"
            f"machine.enable_irq(state)\nprint('extra', extra)\n"
            for place, *sweep in misses
        )
    )
    for expected in misses.values():
        assert int(pico.await_line("extra").split()[1]) == pytest.approx(expected * MISS_US, abs=3)
    assert pico.cache_misses > sum(misses.values())


def test_writing_to_the_flash_empties_the_cache(start):
    lines = 256
    sweep = f"time_reads(FLASH, {LINE_BYTES}, {lines}, 1)"
    pico = start(f"""{TIME_READS}
def sweeps(flash):
    {sweep}
    warm = {sweep}
    flash.ioctl(6, 300)  # erases a block
    return {sweep} - warm
print("extra", sweeps(rp2.Flash()))
""")
    assert int(pico.await_line("extra").split()[1]) == pytest.approx(lines * MISS_US, rel=0.15)


def test_a_button_is_low_while_it_is_held(start, board):
    pico = start(f"""
        from machine import Pin
        Pin({board["A"]}, Pin.IN, Pin.PULL_UP).irq(lambda pin: print("level", pin()))
        print("watching")
        time.sleep(1)
    """)
    pico.await_line("watching")
    pico.press("B")
    pico.press("A")
    assert [line for line in pico.console if line.startswith("level")] == ["level 0", "level 1"]


def test_a_reset_starts_the_program_again_with_its_files(start):
    pico = start("""
        import machine, os
        if "mark" in os.listdir():
            print("second run")
        else:
            open("mark", "w").close()
            machine.reset()
    """)
    pico.await_line("second run")
    assert pico.resets == 1


@pytest.mark.parametrize(
    ("operation", "left"),
    [(1, b"\xff" * 2048 + bytes(2048)), (2, b"x" * 128 + b"\xff" * 3968)],
    ids=["erase", "program"],
)
def test_a_power_cut_leaves_half_an_operation(start, operation, left):
    pico = start("""
        import rp2
        flash = rp2.Flash()
        last = flash.ioctl(4, 0) - 1
        flash.writeblocks(last, bytes(4096))
        input("zeroed\\n")
        flash.ioctl(6, last)
        flash.writeblocks(last, b"x" * 256, 0)
    """)
    pico.await_line("zeroed")
    pico.cut_power_during(operation)
    pico.send(b"\r")
    pico.run(200)
    assert pico.stopped == "power cut"
    assert pico.flash().endswith(left)


def test_the_seed_decides_the_random_bytes(start):
    program = "import os; print('random', os.urandom(8).hex())"
    first, again, other = (start(program, seed).await_line("random") for seed in (1, 1, 2))
    assert first == again != other


def test_mpremote_copies_a_file_to_it(start, tmp_path):
    content = bytes(range(256)) * 4
    (tmp_path / "note").write_bytes(content)
    pico = start("")
    with serial_port(pico) as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, "cp", tmp_path / "note", ":note"]
        subprocess.run(command, check=True)
    assert pico.files()["note"] == content
