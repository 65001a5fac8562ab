"""Linked tables on official MicroPython."""

from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.desktop.handheld import TAP_MS
from pico_hearts.installing.pico import connect
from tests.support.cipher_vectors import PRINTED, SCRIPT
from tests.support.saved_settings import FAST, saved_settings

SLICE_MS = 20
PAUSE_MS = 900
ROWS_ABOVE_LINKED_TABLE = 4  # at a first start
MOST_PRESSES_IN_A_HAND = 200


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


def test_the_ciphers_give_the_vectors_with_32_bit_words(board, game_files):
    with Emulator(board, flash_with(game_files)) as pico:
        pico.await_line("ready")
        with serial_port(pico) as port, connect(port) as prompt:
            prompt.run("from firmware.memory import importer; importer.install()")
            assert prompt.run(SCRIPT.read_text()).split() == PRINTED


def test_two_picos_play_a_hand_over_their_uarts(board, game_files):
    settings = saved_settings(pace=FAST)
    with (
        Emulator(board, flash_with(game_files | settings), seed=1) as host,
        Emulator(board, flash_with(game_files | settings), seed=2) as guest,
    ):
        cable = Cabled(host, guest)
        for pico in cable.picos:
            pico.await_line("ready")
        for _ in range(ROWS_ABOVE_LINKED_TABLE):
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
