import pytest

from pico_hearts.boards import board_source, load_board
from pico_hearts.build import device_files


@pytest.fixture(scope="session")
def board():
    return load_board()


@pytest.fixture(scope="session")
def game_files(board):
    return device_files(board_source(board))
