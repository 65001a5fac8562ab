import re
import zipfile

import pytest
import serial

from pico_hearts.boards import for_window, load_board
from pico_hearts.cli import main
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import Handheld
from tests.support.fake_pico import FakePico, read_tree, write_tree
from tests.support.sample_saves import OLD_SAVES, newer, saves_of, without_lock

OTHER_SAVES = saves_of("2")
STRAYS = {"saves/._game.a": b"\0\5\26\7", "saves/libfoo.a": b"!<arch>\n", "saves/.DS_Store": b"Bud1"}


@pytest.fixture
def pico(tmp_path, monkeypatch):
    (tmp_path / "pico").mkdir()
    fake = FakePico(tmp_path / "pico")
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: fake)
    return fake


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "copy"


def run(*arguments):
    return main([*map(str, arguments), "--port", "fake-port"])


@pytest.mark.long
def test_a_backup_is_a_folder_that_the_window_plays_from(pico, folder):
    write_tree(pico.root, OLD_SAVES | {"main.py": b"code"})
    assert run("backup", folder) == 0
    assert without_lock(folder) == OLD_SAVES
    assert pico.starts == 1
    with Handheld(for_window(load_board()), FolderFlash(folder)) as window:
        while not (hands := [line for line in window.console if line.startswith("hand")]):
            assert window.clock.now_ms < 200_000, window.console
            window.press("A", 1000)
    assert hands[0].startswith("hand 3:")


def test_what_restore_sets_aside_comes_back_with_the_command_that_it_prints(pico, folder, capsys):
    write_tree(pico.root, OTHER_SAVES | {"saves.new/table.b": b"from a broken restore"})
    write_tree(folder, OLD_SAVES | STRAYS)
    assert run("restore", folder) == 0
    assert read_tree(pico.root) == OLD_SAVES | saves_of("2", "saves.old1")
    assert run(*re.search("`pico-hearts (.+)`", capsys.readouterr().out)[1].split()) == 0
    assert read_tree(pico.root) == OTHER_SAVES | saves_of("1", "saves.old2")
    assert run("restore", "--on-pico", "saves.old1") == 1
    assert "give saves.old2" in capsys.readouterr().err
    assert pico.starts == 3


@pytest.mark.parametrize("ending", ["", "saves"])
def test_what_backup_sets_aside_can_be_restored(pico, folder, ending):
    write_tree(pico.root, OTHER_SAVES)
    write_tree(folder, OLD_SAVES)
    assert run("backup", folder / ending) == 0
    assert without_lock(folder) == OTHER_SAVES | saves_of("1", "saves.old1")
    assert run("restore", folder / "saves.old1") == 0
    assert read_tree(pico.root) == OLD_SAVES | saves_of("2", "saves.old1")


def test_the_saves_folder_itself_is_restored_with_its_damage(pico, folder):
    saves = OLD_SAVES | {"saves/game.a": b"torn", "saves/records.b.damaged1": b"torn before"}
    write_tree(folder, saves)
    assert run("restore", folder / "saves") == 0
    assert read_tree(pico.root) == saves


@pytest.mark.parametrize(
    ("command", "files", "message"),
    [
        ("restore", {}, "There are no saves in"),
        ("restore", STRAYS, "There are no saves in"),
        ("restore", {"saves/game.a.damaged1": b"torn"}, "There are no saves in"),
        ("restore", saves_of("1", "saves.old1"), "saves.old1."),
        ("restore", {"saves/game.a": b"", "saves/game.b": b""}, "no good copy: game.a, game.b"),
        ("restore", OLD_SAVES | {"saves/records.a": b"", "saves/records.b": b"?"}, "records.a, records.b"),
        ("restore", {"saves/settings.a": OLD_SAVES["saves/game.a"]}, "no good copy: settings.a"),
        ("restore", {"saves/game.a": bytes(100_000)}, "over 64 KB"),
        ("restore", OLD_SAVES | newer("game"), "newer release"),
        ("backup", OLD_SAVES | newer("game"), "newer release"),
        ("backup", saves_of("1", "."), "lying directly in it"),
        ("backup", {"saves": b"a file"}, "is a file"),
    ],
)
def test_refusals_name_the_cause_and_change_nothing(pico, folder, capsys, command, files, message):
    write_tree(pico.root, OTHER_SAVES)
    write_tree(folder, files)
    before = read_tree(folder)
    assert run(command, folder) == 1
    assert message in capsys.readouterr().err
    assert (read_tree(pico.root), without_lock(folder)) == (OTHER_SAVES, before)


def test_a_pico_with_no_saves_displaces_none(pico, folder, capsys):
    write_tree(folder, OLD_SAVES)
    assert run("backup", folder) == 1
    assert "no saves yet" in capsys.readouterr().err
    assert without_lock(folder) == OLD_SAVES


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("inside", ["saves/", "my saves/saves/", "saves\\", ""])
def test_a_zip_of_the_folder_is_restored(pico, tmp_path, inside):
    files = {name.replace("saves/", inside): content for name, content in (OLD_SAVES | STRAYS).items()}
    assert run("restore", zip_of(tmp_path / "Saves.ZIP", files | {"saves.old1/game.a": b"other"})) == 0
    assert read_tree(pico.root) == OLD_SAVES


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (None, "cannot be read as a zip"),
        ({"notes.txt": b""}, "holds no saves"),
        (OLD_SAVES | {"other/saves/game.a": b""}, "more than one folder"),
        (OLD_SAVES | {"saves/history.a": bytes(1 << 20)}, "too much"),
        (OLD_SAVES | newer("game"), "saves.zip/saves has saves from a newer release"),
    ],
)
def test_a_bad_zip_is_refused_and_the_pico_is_untouched(pico, tmp_path, capsys, files, words):
    path = tmp_path / "saves.zip"
    zip_of(path, files) if files else path.write_text("no zip")
    write_tree(pico.root, OTHER_SAVES)
    assert run("restore", path) == 1
    assert words in capsys.readouterr().err.replace("\\", "/")
    assert read_tree(pico.root) == OTHER_SAVES
