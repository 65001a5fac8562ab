"""The benchmark's probe at a linked table's host. To print its readings, from the repository's root:

.venv/bin/python -m tests.chip.host_tour GUESTS LEVEL HEAP

LEVEL is the computer players'. With a HEAP of 0 it has all there is, and the times are true.
"""

import sys
from pathlib import Path

from rich.console import Console
from rich.table import Table

from hearts_core.players import LEVELS
from pico_hearts.bench import runs
from pico_hearts.bench.late_game import late_game
from pico_hearts.boards import board_source, load_board
from pico_hearts.build import device_files
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.compiler import compile_modules
from tests.link.room import Room


def visit(label, *steps):
    return [f"choose {label}", *steps, "weigh", "B"]


def from_the_menu(label, *steps):
    return ["await Play", "B", "DOWN", *visit(label, *steps)]


# The chat and then the score sheet, over the table: the most that a host holds at once.
FULLEST = ["await Play", "weigh", "B", "UP", "weigh", "DOWN", "A", "await Play", "B", "RIGHT", "weigh", "B"]
HOST_TOUR = [
    *FULLEST,
    *from_the_menu("Players", "choose Vote to boot Bob"),
    *[*from_the_menu("Options"), *from_the_menu("Settings")],
    *["hurry Result", "weigh", "A", "await Stay at the table", "weigh", "A", "await Select"],
    *[*visit("Seats"), *visit("Options"), "choose Start", "hurry Pick", "weigh", "hurry Play", "weigh"],
]


def near_the_end(guests, levels):
    """A host's saves, two tricks from a game's end and with a lone game put by, and its guests' tokens."""
    with Room() as room:
        host, *_ = room.start(guests, rated=True, levels=levels)
        game = host.session.host.dealer.game
        for seat in range(4):
            game.opening_totals[seat] = game._totals[seat] = 49
        room.play_until(lambda: len(host.state.plays) >= 44)
        lone_game = {
            name: content for name, content in late_game().items() if not name.startswith("settings")
        }
        return lone_game | host.flash.saves(), [
            chair.token for chair in host.session.host.party.chairs[1 : guests + 1]
        ]


def tour_as_host(board, game_files, guests, level, heap, steps):
    saves, tokens = near_the_end(guests, [LEVELS.index(level)] * 3)
    source = f"GUESTS = {tokens}\n" + Path(__file__).with_name("three_guests.py").read_text()
    sockets = {"socket.mpy": compile_modules({"socket.py": source.encode()})["socket.py"]}
    with Emulator(board, flash_with(game_files | sockets)) as pico:
        pico.await_line("ready")
        with serial_port(pico) as port:
            readings = runs.take_tour(port, steps, saves, heap)
        assert pico.faults == []
        if "hurry Result" in steps:
            assert any(line.startswith("game over") for line in pico.console)
        return readings


if __name__ == "__main__":
    guests, level, heap = sys.argv[1:]
    board = load_board()
    trick = [*["RIGHT cursor"] * 6, "A", "wait 100", "fidget Play"]
    steps = HOST_TOUR + 3 * trick
    readings = tour_as_host(board, device_files(board_source(board)), int(guests), level, int(heap), steps)
    table = Table("Reading", "Worst", "Median", "Of", caption="In microseconds, or bytes")
    for kind in ("cursor", "fidget", "sliding", "stalled", "screen", "frame", "heap", "collected"):
        if amounts := sorted(each.amount for each in readings if each.kind == kind):
            table.add_row(
                kind, *(f"{value:,}" for value in (amounts[-1], amounts[len(amounts) // 2], len(amounts)))
            )
    Console().print(table)
