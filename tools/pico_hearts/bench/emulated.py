"""The benchmark's runs on an emulated Pico, and what only an emulator can measure."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from pico_hearts.bench.runs import SCRIPTS, Reading, Run, take_baseline, take_tour
from pico_hearts.bench.starting_saves import guest_tokens
from pico_hearts.boards import Board
from pico_hearts.building.compiler import compile_modules
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.errors import UserError

_READING_MS = 1000  # the title
_COACH_MS = 60_000  # to judge the eleven tricks before the save
_IDLE_MS, _ASLEEP_MS = 10_000, 20_000
_LOADED_MS, _SETTLE_MS = 5000, 500


def guests_module(guests: int) -> dict[str, bytes]:
    source = (SCRIPTS / "guests.py").read_text() + f"GUESTS = {guest_tokens(guests)}\n"
    return {"socket.mpy": compile_modules({"socket.py": source.encode()})["socket.py"]} if guests else {}


def take(
    board: Board, files: Mapping[str, bytes], run: Run, notice: Callable[[int], None] = lambda _: None
) -> list[Reading]:
    installed = {**files, **guests_module(run.guests)}
    with Emulator(board, flash_with(installed)) as pico:
        pico.await_line("ready")  # a Ctrl-C at power-on would come before anything could hear it
        with serial_port(pico) as port:
            readings = take_tour(port, run, notice)
        if pico.faults or pico.files() != installed:
            raise UserError(f"The tour changed the Pico's files, or made these faults: {pico.faults}.")
        return readings


def from_outside(
    board: Board, files: Mapping[str, bytes], saves: Mapping[str, bytes]
) -> tuple[list[Reading], list[Reading]]:
    """Power-on with MicroPython's own start, and the waiting CPU with what sleep costs. Then the baseline."""
    with Emulator(board, flash_with({**files, **{f"saves/{name}": saves[name] for name in saves}})) as pico:
        pico.await_line("ready", step_ms=1)
        readings = [Reading("boot", 0, round(pico.now_ms * 1000), 0)]
        pico.run(_READING_MS)
        pico.press("A")
        pico.await_line("your turn")
        pico.press("LEFT", _COACH_MS)
        busy_ms = pico.busy_ms
        pico.run(_IDLE_MS)
        readings.append(Reading("idle", 0, round((pico.busy_ms - busy_ms) * 1000 / _IDLE_MS), 0))
        with serial_port(pico) as port:
            return readings, take_baseline(port)


def put_to_sleep(pico: Emulator) -> NDArray[np.uint8]:
    """From power-on, by the last row of the title's menu. Gives the picture that it will wake to."""
    pico.run(_LOADED_MS)
    pico.press("UP", _SETTLE_MS)
    title = pico.picture()
    pico.press("A", _SETTLE_MS)
    return title


def unlock(pico: Emulator) -> float:
    """Gives the milliseconds from the gesture's last press until the game has been drawn."""
    for button in ("B", "UP", "DOWN", "LEFT"):
        pico.press(button, _SETTLE_MS)
    pressed_at = pico.now_ms
    pico.press("RIGHT", 2 * _SETTLE_MS)
    return pico.windows[-1].end_ms - pressed_at


def on_batteries(board: Board, files: Mapping[str, bytes]) -> list[Reading]:
    with Emulator(board, flash_with(files), on_usb=False) as pico:
        put_to_sleep(pico)
        began_ms, slept_ms = pico.now_ms, pico.deep_sleep_ms
        pico.run(_ASLEEP_MS)
        awake = 1 - (pico.deep_sleep_ms - slept_ms) / (pico.now_ms - began_ms)
        return [
            Reading("awake", 0, round(awake * 1e6), 0),
            Reading("waking", 0, round(unlock(pico) * 1000), 0),
        ]
