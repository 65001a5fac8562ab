"""What the commands do with the folder that they are given."""

import os
import subprocess
import sys

import pytest

from pico_hearts.cli import main
from pico_hearts.desktop.flash import FolderFlash
from tests.support.fake_pico import read_tree, write_tree
from tests.support.room import LOOPBACK, free_port
from tests.support.sample_saves import OLD_SAVES, newer, saves_of, without_lock

AUTOPLAY = ("play", "--headless", "--autoplay")
COMMANDS = ((*AUTOPLAY, "--data"), ("backup", "--port", "no-port"), ("restore", "--port", "no-port"))
HOST, JOIN = ("--guests", "1", "--host"), ("--join",)


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 1
        return capsys.readouterr().err

    return run


@pytest.fixture
def hurried_calls(monkeypatch):
    ticks = iter(range(0, 10**9, 20))
    monkeypatch.setattr("pico_hearts.desktop.network.Network.now_ms", lambda _: next(ticks))


def address():
    return f"{LOOPBACK}:{free_port()}"


def test_a_window_keeps_every_command_out_until_it_is_killed(tmp_path, refusal):
    write_tree(tmp_path, OLD_SAVES)
    command = [sys.executable, "-m", "pico_hearts", "play", "--data", tmp_path]
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=unseen) as window:
        try:
            assert window.stdout.readline() == "ready\n"
            for arguments in (*COMMANDS, (*AUTOPLAY, *JOIN, address(), "--data")):
                for folder in (tmp_path, tmp_path / "saves"):
                    assert f"in use by `pico-hearts play`, process {window.pid}" in refusal(
                        *arguments, folder
                    )
        finally:
            window.kill()
    assert "rated game under way" in refusal(*AUTOPLAY, "--data", tmp_path)
    assert without_lock(tmp_path) == OLD_SAVES


def test_a_save_has_its_old_content_until_it_is_closed(tmp_path):
    write_tree(tmp_path, {"saves/game.a": b"old"})
    with FolderFlash(tmp_path).open("/saves/game.a", "wb") as file:
        file.write(b"new")
        file.flush()
        assert read_tree(tmp_path) == {"saves/game.a": b"old"}
    assert read_tree(tmp_path) == {"saves/game.a": b"new"}


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("place", "named"),
    [("mine/saves", "mine"), ("mine", "mine"), ("saves/saves", "saves"), ("a/b/saves", "a/b")],
)
def test_saves_further_in_are_named(tmp_path, refusal, command, place, named):
    write_tree(tmp_path, saves_of("2", place))
    assert f"give {tmp_path / named}," in refusal(*command, tmp_path)
    assert read_tree(tmp_path) == saves_of("2", place)


@pytest.mark.parametrize("command", COMMANDS)
def test_an_archive_is_no_folder(tmp_path, refusal, command):
    write_tree(tmp_path, {"saves.tar": b"PK"})
    assert "is a file" in refusal(*command, tmp_path / "saves.tar")


@pytest.mark.parametrize(
    ("saves", "role", "message"),
    [
        (saves_of("link-1-host"), JOIN, "a table that you host"),
        (saves_of("link-1-guest"), HOST, "a seat at the table at 127.0.0.1:4278"),
        (saves_of("link-1-guest"), JOIN, "a seat at the table at 127.0.0.1:4278"),
        (saves_of("link-1-host") | {"saves/ticket.a": b"", "saves/ticket.b": b""}, HOST, "is damaged"),
    ],
)
def test_a_flag_never_ends_a_saved_table(tmp_path, refusal, saves, role, message):
    write_tree(tmp_path, saves)
    complaint = refusal(*AUTOPLAY, *role, address(), "--data", tmp_path)
    assert message in complaint
    assert f'`pico-hearts play --data "{tmp_path}"`' in complaint
    assert without_lock(tmp_path) == saves


def test_a_call_that_was_broken_off_is_no_saved_table(tmp_path, refusal, monkeypatch, hurried_calls):
    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("pico_hearts.playing.command.time.sleep", interrupt)
        assert main([*AUTOPLAY, *JOIN, address(), "--data", str(tmp_path)]) == 130
    assert "saves/ticket.a" in read_tree(tmp_path)
    assert "The host does not answer." in refusal(*AUTOPLAY, *JOIN, address(), "--data", tmp_path)


@pytest.mark.parametrize("role", [HOST, JOIN])
@pytest.mark.parametrize(
    "name", ["game", "sheet", "guest-game", "guest-sheet", "settings", "records", "ticket", "table", "puzzle"]
)
def test_no_table_is_saved_beside_a_newer_save(tmp_path, refusal, role, name):
    write_tree(tmp_path, newer(name))
    assert "newer release" in refusal(*AUTOPLAY, *role, address(), "--data", tmp_path)
    assert read_tree(tmp_path) == newer(name)
