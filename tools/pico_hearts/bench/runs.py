"""Running the benchmark's scripts on a Pico that has the game, and reading what they print."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pico_hearts.errors import UserError
from pico_hearts.installing.pico import Pico, connect
from pico_hearts.sources import device_constants, source_path

# Not the player's own, which are left alone.
SAVES = "bench-saves"

SCRIPTS = Path(__file__).parent / "device"
_MARK = "bench"
_LINES_SHOWN = 20


class Reading(NamedTuple):
    kind: str
    step: int  # of the tour
    amount: int  # microseconds, bytes, or thousandths of the time; for "awake", millionths
    pixels: int


class Run(NamedTuple):
    steps: Sequence[str]
    saves: Mapping[str, bytes]
    heap: int = 0  # if not 0, the game is left only that many bytes
    guests: int = 0  # at the linked table that the saves host


class TourStoppedError(UserError):
    pass


def _readings(lines: Iterable[str], notice: Callable[[int], None]) -> tuple[list[Reading], list[str]]:
    """And the other lines."""
    readings, others = [], []
    for line in lines:
        if line.startswith(_MARK):
            _, kind, *numbers = line.split()
            readings.append(Reading(kind, *map(int, numbers)))
            notice(readings[-1].step)
            if kind in ("end", "stuck"):
                break
        else:
            others.append(line)
            if line.startswith("Traceback"):
                others += _rest_of_traceback(lines)
                break
    return readings, others


def _rest_of_traceback(lines: Iterable[str]) -> list[str]:
    """The game then waits at its screen for a crash, so nothing more will come."""
    rest = []
    for line in lines:
        rest.append(line)
        if not line.startswith(" "):
            break
    return rest


def _remove_saves(pico: Pico) -> None:
    if SAVES in pico.list_folder():
        for path in pico.list_folder(SAVES):
            pico.remove(path)
        pico.remove_folder(SAVES)


def take_tour(port: str, run: Run, notice: Callable[[int], None] = lambda _: None) -> list[Reading]:
    """`notice` is told which step it is at."""
    steps, saves, heap, guests = run
    with connect(port) as pico:
        _remove_saves(pico)
        pico.make_folder(SAVES)
        for name, content in saves.items():
            pico.write(f"{SAVES}/{name}", content)
    try:
        with connect(port) as pico:  # afresh, for an empty heap
            pico.run("import gc; gc.collect(); FRESH_BYTES = gc.mem_alloc()")
            pico.run(f"TOUR, SAVES, HEAP = {';'.join(steps) + ';'!r}, '/{SAVES}', {heap}")
            pico.run(f"MOTION = {device_constants('firmware.ui.waits').MOTION}")
            if guests:
                pico.run("import socket")  # now, so that the stand-ins count as the script's own bytes
            pico.run((SCRIPTS / "probe.py").read_text())
            if guests:
                pico.run("socket.note_work = presser.note_guests_work")
            main = source_path("firmware/main.py").read_text()
            script = f"__name__, ballast = 'main', start()\n{main}\ndrive(app)"
            readings, others = _readings(pico.follow(script), notice)
    finally:
        with connect(port) as pico:
            _remove_saves(pico)
    if not readings or readings[-1].kind != "end":
        where = f"at step {readings[-1].step}, `{steps[readings[-1].step]}`" if readings else "at the start"
        raise TourStoppedError(
            "\n".join([f"The tour stopped {where}. The console ended:", *others[-_LINES_SHOWN:]])
        )
    return readings


def take_baseline(port: str) -> list[Reading]:
    with connect(port) as pico:
        return _readings(pico.run((SCRIPTS / "baseline.py").read_text()).splitlines(), lambda _: None)[0]
