"""Linked tables on official MicroPython."""

from pathlib import Path

from pico_hearts import archive
from pico_hearts.bench import runs
from pico_hearts.bench.late_game import late_game
from pico_hearts.bench.report import HEAP_BUDGET
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.compiler import compile_modules
from pico_hearts.desktop.handheld import TAP_MS
from tests.link.room import Room
from tests.saved_settings import saved_settings

SLICE_MS = 20
PAUSE_MS = 460
MOST_PRESSES_IN_A_HAND = 200
FAST = 2


class Cabled:
    def __init__(self, *picos):
        self.picos = picos

    def run(self, ms):
        one, other = self.picos
        for _ in range(ms // SLICE_MS):
            for source, sink in ((one, other), (other, one)):
                source.run(SLICE_MS)
                sink.give_by_cable(source.take_from_cable())

    def press(self, button, picos, then_ms=PAUSE_MS):
        for down, ms in ((True, TAP_MS), (False, then_ms)):
            for pico in picos:
                pico.hold(button, down)
            self.run(ms)


def hands(pico):
    return [line for line in pico.console if line.startswith("hand")]


def test_two_picos_play_a_hand_over_their_uarts(board, game_files):
    settings = saved_settings(pace=FAST)
    with (
        Emulator(board, flash_with(game_files | settings), seed=1) as host,
        # As a Pico W has the game.
        Emulator(board, flash_with(archive.archived(game_files) | settings), seed=2) as guest,
    ):
        cable = Cabled(host, guest)
        for pico in cable.picos:
            pico.await_line("ready")
        cable.press("DOWN", cable.picos)
        cable.press("A", cable.picos, 1500)
        cable.press("DOWN", [guest])
        # From here A hosts or joins, lets the guest in, starts, and plays.
        for _ in range(MOST_PRESSES_IN_A_HAND):
            if not (hands(host) and hands(guest)):
                cable.press("A", cable.picos)
        assert hands(host) == hands(guest) != [], (host.console, guest.console)
        assert sum(map(int, hands(host)[0].split()[2:])) in (26, 78)
        assert min(pico.console.count("your turn") for pico in cable.picos) >= 10
        assert host.faults == guest.faults == []


def visit(label, *steps):
    return [f"choose {label}", *steps, "weigh", "B"]


def from_the_menu(label, *steps):
    return ["await Play", "B", "DOWN", *visit(label, *steps)]


HOST_TOUR = [
    *["await Play", "weigh", "B", "UP", "weigh", "DOWN", "A", "await Play", "B", "RIGHT", "weigh", "B"],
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


def tour_as_host(board, game_files, guests, levels, heap):
    saves, tokens = near_the_end(guests, levels)
    source = f"GUESTS = {tokens}\n" + Path(__file__).with_name("three_guests.py").read_text()
    sockets = {"socket.mpy": compile_modules({"socket.py": source.encode()})["socket.py"]}
    with Emulator(board, flash_with(archive.archived(game_files) | sockets)) as pico:
        pico.await_line("ready")
        with serial_port(pico) as port:
            readings = runs.take_tour(port, HOST_TOUR, saves, heap)
        assert pico.faults == []
        assert any(line.startswith("game over") for line in pico.console)
        return readings


def test_a_host_with_three_guests_fits_the_budget(board, game_files):
    readings = tour_as_host(board, game_files, 3, [1, 1, 1], HEAP_BUDGET)
    assert readings[-1].kind == "end"
