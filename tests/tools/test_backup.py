import pytest
import serial

from pico_hearts.boards import for_window, load_board
from pico_hearts.cli import main
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import Handheld
from tests.firmware.test_saves import files_of
from tests.tools.fake_pico import FakePico, read_tree, write_tree

SAVES = {f"saves/{name}": content for name, content in files_of("1").items()}


@pytest.fixture
def pico(tmp_path, monkeypatch):
    (tmp_path / "pico").mkdir()
    fake = FakePico(tmp_path / "pico")
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: fake)
    return fake


def run(command, folder):
    return main([command, str(folder), "--port", "fake-port"])


def test_a_backup_is_a_folder_that_the_window_plays_from(pico, tmp_path):
    write_tree(pico.root, SAVES | {"main.py": b"code"})
    assert run("backup", tmp_path / "copy") == 0
    assert read_tree(tmp_path / "copy") == SAVES
    assert pico.starts == 1
    with Handheld(for_window(load_board()), FolderFlash(tmp_path / "copy")) as window:
        while not (hands := [line for line in window.console if line.startswith("hand")]):
            assert window.clock.now_ms < 200_000, window.console
            window.press("A", 500)
    assert hands[0].startswith("hand 3:")


def test_neither_direction_overwrites_saves(pico, tmp_path):
    folder = tmp_path / "copy"
    write_tree(pico.root, {"saves/game.a": b"on the pico", "saves.new/game.b": b"from a broken restore"})
    write_tree(folder, SAVES | {"saves/.DS_Store": b"not a save"})
    assert run("restore", folder) == 0
    assert read_tree(pico.root) == SAVES | {"saves.old1/game.a": b"on the pico"}
    assert run("backup", folder) == 0
    assert read_tree(folder / "saves.old1") == files_of("1") | {".DS_Store": b"not a save"}


@pytest.mark.parametrize(
    ("command", "files", "message"),
    [
        ("backup", {}, "no saves yet"),
        ("restore", {}, "There are no saves in"),
        ("restore", {"saves/game.a": bytes(100_000)}, "over 64 KB"),
    ],
)
def test_refusals_name_the_cause_and_change_nothing(pico, tmp_path, capsys, command, files, message):
    write_tree(tmp_path / "copy", files)
    assert run(command, tmp_path / "copy") == 1
    assert message in capsys.readouterr().err
    assert read_tree(pico.root) == {}
