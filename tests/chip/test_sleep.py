"""The processor's sleep, from outside."""

from pico_hearts.bench.emulated import put_to_sleep, unlock
from pico_hearts.boards import board_source, load_board
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.installing.pico import connect


def test_on_batteries_it_sleeps_and_wakes_with_its_clocks_as_they_were(game_files):
    """The Sprig's panel would not take the clock that waking leaves."""
    board = load_board("sprig")
    files = game_files | {"board.py": board_source(board).encode()}
    with Emulator(board, flash_with(files), on_usb=False) as pico:
        title = put_to_sleep(pico)
        first = pico.windows[0]
        pico.run(3000)
        assert (pico.picture().max(), pico.deep_sleep_ms > 3000) == (0, True)
        unlock(pico)
        last = pico.windows[-1]
        assert (pico.picture() == title).all()
        assert (last.pixels, last.hz, pico.faults) == (first.pixels, first.hz, [])


def test_on_usb_it_stays_awake_for_mpremote(board, game_files):
    with Emulator(board, flash_with(game_files)) as pico:
        put_to_sleep(pico)
        pico.run(2000)
        assert (pico.picture().max(), pico.deep_sleep_ms) == (0, 0)
        with serial_port(pico) as port, connect(port) as prompt:
            assert prompt.run("print(6 * 7)") == "42"
