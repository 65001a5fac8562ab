"""Official MicroPython on an emulated RP2040, wired as a board file says. It needs Node and the `chip` extra.

    board = load_board()
    with Emulator(board, flash_with(device_files(board_source(board)))) as pico:
        pico.await_line("ready")
        pressed_at = pico.now_ms
        pico.press("A")
        print(pico.windows[-1].end_ms - pressed_at, pico.busy_ms, pico.faults)
        glass, saves = pico.picture(), pico.files()
        with serial_port(pico) as port:
            subprocess.run(["mpremote", "connect", port, "ls"])

Time is counted in the CPU's cycles, so it is the same on every PC. USB takes 15 ms to come up, and what
is printed before then is held back until the next print.
"""

from pico_hearts.chip.emulator import Emulator, StalledError, flash_with
from pico_hearts.chip.lcd import PixelWindow
from pico_hearts.chip.port import serial_port

__all__ = ["Emulator", "PixelWindow", "StalledError", "flash_with", "serial_port"]
