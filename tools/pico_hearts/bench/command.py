"""Runs the benchmark, on two emulated Picos at once or on a real one."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed

from rich.console import Console
from rich.progress import Progress

from pico_hearts.bench import emulated, tour
from pico_hearts.bench.report import make_table
from pico_hearts.bench.runs import Reading, Run, take_baseline, take_tour
from pico_hearts.bench.starting_saves import late_game
from pico_hearts.boards import Board, board_source
from pico_hearts.building import file_list
from pico_hearts.building.build import device_files
from pico_hearts.errors import UserError
from pico_hearts.installing.pico import connect


def _check_installed(port: str, files: Mapping[str, bytes]) -> None:
    """The probe knows the game by its names in this build."""
    with connect(port) as pico:
        has_list = "firmware" in pico.list_folder() and file_list.PATH in pico.list_folder("firmware")
        if not has_list or file_list.decode(pico.read(file_list.PATH)) != file_list.describe(files):
            raise UserError(f"The Pico on {port} does not have this build for this board: flash it first.")


def _take_all(
    runs: Mapping[str, Run], take: Callable[[Run, Callable[[int], None]], list[Reading]], at_once: int
) -> list[list[Reading]]:
    called_off = threading.Event()

    def with_progress(title: str, run: Run) -> list[Reading]:
        task = progress.add_task(title, total=len(run.steps))

        def notice(step: int) -> None:
            if called_off.is_set():
                raise CancelledError
            progress.update(task, completed=step)

        notice(0)
        return take(run, notice)

    with Progress(transient=True) as progress, ThreadPoolExecutor(at_once) as pool:
        futures = [pool.submit(with_progress, title, run) for title, run in runs.items()]
        try:
            for done in as_completed(futures):
                done.result()
        finally:
            called_off.set()
    return [future.result() for future in futures]


def bench(board: Board, port: str | None, heap: int | None) -> None:
    """Without `heap`, each tour is squeezed into the heap of its budget."""
    files = device_files(board_source(board))
    lone, host = tour.lone_runs(heap), tour.host_runs(heap)
    if port:
        _check_installed(port, files)
        # A host's guests are stand-ins for `socket`, which only an emulated Pico is given.
        timed, squeezed = _take_all(lone, lambda run, notice: take_tour(port, run, notice), 1)
        baseline = take_baseline(port)
        with connect(port) as pico:
            pico.restart(0)
        results = [(f"The Pico on {port}, where power-on is timed from main.py", lone, timed, squeezed)]
    else:
        taken = _take_all(lone | host, lambda run, notice: emulated.take(board, files, run, notice), 2)
        from_outside, baseline = emulated.from_outside(board, files, late_game())
        timed = [each for each in taken[0] if each.kind not in ("boot", "idle")] + from_outside
        timed += emulated.on_batteries(board, files)
        results = [
            ("A lone game with three experts, on an emulated Pico", lone, timed, taken[1]),
            ("The host of a linked table, on an emulated Pico", host, taken[2], taken[3]),
        ]
    for title, runs, timed, squeezed in results:
        timing, squeezing = runs.values()
        after_games = [
            each.amount
            for each in timed
            if each.kind == "heap" and timing.steps[each.step] == tour.AFTER_A_GAME
        ]
        budget = tour.HOST_BUDGET if squeezing.guests else tour.LONE_BUDGET
        table = make_table(timed + baseline, squeezed, squeezing.heap, budget, after_games, board["SPI_HZ"])
        table.title = title
        Console().print(table)
