"""The benchmark's own tours, shortened: the game must play in its heap and its stack. No time is asserted."""

from pico_hearts.bench import emulated, runs, tour
from pico_hearts.bench.starting_saves import EXPERTS, late_game
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.installing.pico import connect

# A hint in practice is among the fullest moments, and the rules are the deepest screen.
LONE_STEPS = [*tour.END_OF_A_HAND, "B", "choose How to play", "choose The rules"]
HOST_STEPS = [*tour.FULLEST_AT_A_HOST, "await Play", "A", "wait 100", "await Play"]
# These tours need less than the whole ones. Each has some leeway, since where things come to lie in the heap
# varies from run to run, with the moment at which the script arrives.
LONE_HEAP, HOST_HEAP = 182_000, 193_000

# The RP2040's stack grows down from the end of these 8 KB, and MicroPython stops at 7,936 bytes.
STACK = range(0x20040000, 0x20042000, 4)
MOST_STACK_BYTES, MOST_STACK_BYTES_AT_A_HOST, IN_USE_AT_THE_PROMPT = 6500, 6800, 2048
PAINT = 0x2A5A5A5A


def take_tour(board, files, run):
    """Its readings, and the most bytes of the stack that it used."""
    with Emulator(board, flash_with(files)) as pico:
        pico.await_line("ready")
        with serial_port(pico) as port:
            with connect(port) as prompt:
                unused = STACK[: -IN_USE_AT_THE_PROMPT // 4]
                prompt.run(f"from machine import mem32\nfor at in {unused}: mem32[at] = {PAINT}")
            readings = runs.take_tour(port, run)
            with connect(port) as prompt:
                prompt.run("from machine import mem32")
                deepest = int(prompt.run(f"print(next(at for at in {STACK} if mem32[at] != {PAINT}))"))
        assert pico.faults == []
        assert pico.files() == files
    return readings, STACK.stop - deepest


def test_the_fullest_screens_fit_the_heap_and_the_stack(board, game_files):
    own_saves = {"saves/game.a": b"the player's"}
    run = runs.Run(LONE_STEPS, late_game(), LONE_HEAP)
    readings, stack = take_tour(board, game_files | own_saves, run)
    kinds = [reading.kind for reading in readings]
    assert kinds.count("frame") > 20
    assert "collected" not in kinds
    assert IN_USE_AT_THE_PROMPT < stack <= MOST_STACK_BYTES


def test_the_fullest_host_fits_the_heap_and_the_stack(board, game_files):
    guests = 2  # and an expert
    run = runs.Run(HOST_STEPS, late_game(EXPERTS, guests), HOST_HEAP, guests)
    _, stack = take_tour(board, game_files | emulated.guests_module(guests), run)
    assert IN_USE_AT_THE_PROMPT < stack <= MOST_STACK_BYTES_AT_A_HOST
