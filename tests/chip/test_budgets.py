"""The benchmark's own tour, shortened: the game must play in its budget of heap. No time is asserted."""

from pico_hearts.bench import runs, tour
from pico_hearts.bench.late_game import late_game
from pico_hearts.bench.report import HEAP_BUDGET
from pico_hearts.chip import Emulator, flash_with, serial_port

# A hint in practice, with a seat of each kind of player, is the most that the game holds at once.
STEPS = [*tour.END_OF_A_HAND, "B", "choose How to play", "choose The rules"]
EASY_STRONG_EXPERT = (0, 2, 3)


def test_the_fullest_screens_fit_the_budget_with_no_collection_in_an_animation(board, game_files):
    own_saves = {"saves/game.a": b"the player's"}
    with Emulator(board, flash_with(game_files | own_saves)) as pico:
        pico.await_line("ready")
        with serial_port(pico) as port:
            saves = late_game(EASY_STRONG_EXPERT)
            kinds = [reading.kind for reading in runs.take_tour(port, STEPS, saves, HEAP_BUDGET)]
        assert kinds.count("frame") > 20
        assert "collected" not in kinds
        assert pico.faults == []
        assert pico.files() == game_files | own_saves
