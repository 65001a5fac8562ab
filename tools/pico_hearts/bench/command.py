"""Runs the benchmark, on two emulated Picos at once or on a real one."""

import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

from pico_hearts import manifest
from pico_hearts.bench import tour
from pico_hearts.bench.late_game import late_game
from pico_hearts.bench.report import make_table
from pico_hearts.bench.runs import Reading, take_baseline, take_tour
from pico_hearts.boards import Board, board_source
from pico_hearts.build import device_files
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.errors import UserError
from pico_hearts.pico import connect

_GAMES_SQUEEZED = 2


def _check_installed(port: str, files: Mapping[str, bytes]) -> None:
    """The probe knows the game by its names in this build."""
    with connect(port) as pico:
        has_manifest = "firmware" in pico.list_folder() and manifest.PATH in pico.list_folder("firmware")
        if not has_manifest or manifest.decode(pico.read(manifest.PATH)) != manifest.describe(files):
            raise UserError(f"The Pico on {port} does not have this build for this board: flash it first.")


def _power_on(board: Board, files: Mapping[str, bytes], saves: Mapping[str, bytes]) -> Reading:
    """Only an emulator can time MicroPython's own start as well."""
    with Emulator(board, flash_with({**files, **{f"saves/{name}": saves[name] for name in saves}})) as pico:
        pico.await_line("ready", step_ms=1)
        return Reading("boot", 0, round(pico.now_ms * 1000), 0)


def bench(board: Board, port: str | None, heap: int) -> None:
    files, saves = device_files(board_source(board)), late_game()
    if port:
        _check_installed(port, files)

    @contextmanager
    def reach() -> Iterator[str]:
        if port:
            yield port
        else:
            with Emulator(board, flash_with(files)) as pico:
                pico.await_line("ready")  # a Ctrl-C at power-on would come before anything could hear it
                with serial_port(pico) as emulated:
                    yield emulated

    def run(title: str, steps: list[str], limit: int) -> list[Reading]:
        task = progress.add_task(title, total=len(steps))

        def notice(step: int) -> None:
            if called_off.is_set():
                raise CancelledError
            progress.update(task, completed=step)

        with reach() as reached:
            return take_tour(reached, steps, saves, limit, notice) + take_baseline(reached)

    steps, called_off = tour.steps(), threading.Event()
    with Progress(transient=True) as progress, ThreadPoolExecutor(1 if port else 2) as pool:
        timing = pool.submit(run, "Timing the tour", steps, 0)
        squeezing = pool.submit(run, f"The tour in {heap:,} bytes", tour.steps(_GAMES_SQUEEZED), heap)
        try:
            for done in as_completed((timing, squeezing)):
                done.result()
        finally:
            called_off.set()
    timed, squeezed = timing.result(), squeezing.result()
    if port:
        with connect(port) as pico:
            pico.restart(0)
    else:
        timed = [each for each in timed if each.kind != "boot"] + [_power_on(board, files, saves)]
    after_games = [
        each.amount for each in timed if each.kind == "heap" and steps[each.step] == tour.AFTER_A_GAME
    ]
    table = make_table(timed, squeezed, heap, after_games, board["SPI_HZ"])
    table.title = f"The Pico on {port}, where power-on is timed from main.py" if port else "An emulated Pico"
    Console().print(table)
