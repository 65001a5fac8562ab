import pytest

from pico_hearts.boards import board_source, load_board
from pico_hearts.building.build import device_files

LONG_MODULES = ("test_mpremote", "test_link", "test_budgets", "test_install", "test_heap")


def pytest_collection_modifyitems(items):
    """The longest start first, so that no core waits for one at the end."""
    rank = {name: place - len(LONG_MODULES) for place, name in enumerate(LONG_MODULES)}
    items.sort(key=lambda item: rank.get(item.path.stem, 0))


@pytest.fixture(scope="session")
def board():
    return load_board()


@pytest.fixture(scope="session")
def game_files(board):
    return device_files(board_source(board))
