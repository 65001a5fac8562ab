import json
import zipfile

import pytest

from pico_hearts.boards import board_names, find_board
from pico_hearts.building import file_list
from pico_hearts.building.package import write_package

GAME = {"main.py": b"main", "last.stamp": b"1", "firmware/names.bin": b"names", "begin.stamp": b"1"}


@pytest.fixture
def out(tmp_path):
    write_package(tmp_path, GAME | {"firmware/names.bin.1": b"of an earlier build"})
    write_package(tmp_path, GAME)
    return tmp_path


def installed_by(package):
    return [
        (path, package.with_name(source).read_bytes())
        for path, source in json.loads(package.read_text())["urls"]
    ]


def test_the_package_holds_the_game_in_the_order_of_its_paths_and_no_board(out):
    assert installed_by(out / "package.json") == sorted(file_list.with_list(GAME).items())
    assert list(out.glob("*names.bin.1")) == []


@pytest.mark.parametrize("name", board_names())
def test_each_board_has_a_package_of_its_own_file(out, name):
    assert installed_by(out / f"{name}.json") == [("board.py", find_board(name).read_bytes())]


def test_the_zip_holds_the_same_game_and_the_boards_apart(out):
    with zipfile.ZipFile(out / "pico-hearts.zip") as archive:
        held = {name: archive.read(name) for name in archive.namelist()}
    game = {f"pico-hearts/{path}": content for path, content in file_list.with_list(GAME).items()}
    assert held == game | {f"boards/{name}.py": find_board(name).read_bytes() for name in board_names()}
