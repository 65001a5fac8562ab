"""Four real processes at one table, over loopback."""

import socket
import subprocess
import sys
import time

import pytest

from pico_hearts.cli import main
from tests.support.fake_pico import write_tree
from tests.support.micropython_game import SCRIPTS, write_slimmed_game
from tests.support.room import LOOPBACK, free_port
from tests.support.saved_settings import FAST, saved_settings

PATIENCE_SECONDS = 150
HOST, GUEST = 0, 1


class Table:
    def __init__(self, folder):
        self.folder, self.port, self.processes = folder, free_port(), {}
        for number in range(4):
            write_tree(folder / str(number), saved_settings(rules={"target": 50}, pace=FAST))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for number in self.processes:
            self.kill(number)

    def start(self, number, command=None, **options):
        role = ["--join"] if number else ["--guests", "3", "--host"]
        play = [sys.executable, "-m", "pico_hearts", "play", "--headless", "--autoplay"]
        command = command or [*play, "--data", self.folder / str(number), *role, f"{LOOPBACK}:{self.port}"]
        with (self.folder / f"{number}.log").open("a") as log:
            self.processes[number] = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options
            )

    def kill(self, number):
        self.processes[number].kill()
        self.processes[number].wait()

    def console(self, number):
        return (self.folder / f"{number}.log").read_text()

    def await_second_hand(self, number):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.console(number).partition("hand 1:")[2].count("your turn") < 3:
            assert self.processes[number].poll() is None, self.console(number)
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def assert_all_finish_alike(self):
        results = []
        for number, process in self.processes.items():
            assert process.wait(PATIENCE_SECONDS) == 0, self.console(number)
            # One that is restarted at a score sheet prints that hand again.
            lines = dict.fromkeys(self.console(number).splitlines())
            results.append([line for line in lines if line.startswith(("hand", "game over"))])
        assert results == [results[0]] * 4
        *hands, totals = ([int(word) for word in line.partition(":")[2].split()] for line in results[0])
        assert totals == [sum(scores) for scores in zip(*hands, strict=True)]
        assert max(totals) >= 50


@pytest.mark.long
def test_four_finish_a_game_and_one_is_real_micropython(micropython, tmp_path):
    write_slimmed_game(tmp_path / "game")
    with Table(tmp_path) as table:
        for number in (1, 2, 0):
            table.start(number)
        script = [micropython, SCRIPTS / "linked_script.py", tmp_path / "3"]
        table.start(3, [*script, LOOPBACK, str(table.port)], cwd=tmp_path / "game")
        table.assert_all_finish_alike()


@pytest.mark.long
@pytest.mark.parametrize("victim", [GUEST, HOST], ids=["guest", "host"])
def test_four_finish_a_game_in_which_one_is_killed_and_restarted(tmp_path, victim):
    with Table(tmp_path) as table:
        for number in range(4):
            table.start(number)
        table.await_second_hand(victim)
        table.kill(victim)
        table.start(victim)
        table.assert_all_finish_alike()
        assert table.console(victim).count("ready") == 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--join", "127.0.0.1:port"], "is no address"),
        (["--join", "127.0.0.1:70000"], "from 1 to 65535"),
        (["--join", ":4278"], "is no address"),
        (["--join", ""], "is no address"),
        (["--guests", "2"], "--guests is for the host"),
        (["--host", "127.0.0.1:4278"], "add --guests N"),
    ],
)
def test_a_mistake_on_the_command_line_is_named(arguments, complaint, capsys):
    assert main(["play", "--headless", "--autoplay", *arguments]) == 1
    assert complaint in capsys.readouterr().err


def test_a_port_that_is_taken_is_named(capsys):
    with socket.create_server((LOOPBACK, 0)) as taken:
        address = f"{LOOPBACK}:{taken.getsockname()[1]}"
        assert main(["play", "--headless", "--autoplay", "--guests", "1", "--host", address]) == 1
    assert f"Cannot host at {address}" in capsys.readouterr().err


def test_a_table_that_never_answers_is_named(capsys, monkeypatch):
    ticks = iter(range(0, 10**9, 20))
    monkeypatch.setattr("pico_hearts.desktop.network.Network.now_ms", lambda _: next(ticks))
    assert main(["play", "--headless", "--autoplay", "--join", f"{LOOPBACK}:{free_port()}"]) == 1
    assert "The host does not answer." in capsys.readouterr().err
