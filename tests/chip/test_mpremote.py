"""The lines of docs/install.md that need only stock mpremote, run as they stand there."""

import re
import shlex
import subprocess
import sys
import zipfile

import pytest

from pico_hearts.boards import find_board, load_board
from pico_hearts.building import file_list
from pico_hearts.building.build import game_files
from pico_hearts.building.package import ZIP, write_package
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.cli import main
from pico_hearts.sources import source_path

MANUAL = source_path("docs/install.md").read_text(encoding="utf-8")
SAVES = {"saves/note": b"a save"}


@pytest.fixture(scope="module")
def game():
    return game_files()


@pytest.fixture(scope="module")
def release(game, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    write_package(folder, game)
    with zipfile.ZipFile(folder / ZIP) as archive:
        archive.extractall(folder)
    return folder


def run_documented(words, pico, folder):
    (line,) = re.findall(rf"^mpremote (.*{re.escape(words)}.*)$", MANUAL, re.MULTILINE)
    arguments = shlex.split(line.replace("RELEASE", str(folder)), comments=True)
    pico.output.clear()
    with serial_port(pico) as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def await_words(pico, words):
    """They may follow the raw prompt on its line."""
    pico.run_until(lambda: words.encode() in pico.output, step_ms=100)


def test_mip_installs_for_any_board_and_flash_then_takes_over(game, release, capsys):
    with Emulator(load_board("sprig"), flash_with(SAVES)) as pico:
        pico.run(500)
        for words in ("package.json", "sprig.json"):
            done = run_documented(words, pico, release)
            assert done.returncode == 0, done.stderr
            await_words(pico, "ready")
        board = {"board.py": find_board("sprig").read_bytes()}
        assert pico.files() == SAVES | file_list.with_list(game) | board
        assert pico.picture().max() == 255
        with serial_port(pico) as port:
            assert main(["flash", "--port", port]) == 0
        assert "Files copied: 0," in capsys.readouterr().out
        assert pico.files() == SAVES | file_list.with_list(game) | board


def test_an_upgrade_by_cp_that_loses_its_power_says_so_and_is_mended_by_running_it_again(game, release):
    earlier = game | dict.fromkeys(("begin.stamp", "last.stamp"), b"of an earlier release")
    earlier |= {path: game[path] + b"\0" for path in ("firmware/art.bin.1", "firmware/names.bin.1")}
    with Emulator(load_board("sprig"), flash_with(earlier | SAVES)) as pico:
        pico.await_line("ready")
        pico.cut_power_during(8)
        assert run_documented("cp -r", pico, release).returncode
        pico.power_cycle()
        await_words(pico, "the game was only partly copied: install it again")
        for words in ("cp -r", "boards/sprig.py"):
            done = run_documented(words, pico, release)
            assert done.returncode == 0, done.stderr
            await_words(pico, "ready")
        assert pico.files() == SAVES | file_list.with_list(game) | {
            "board.py": find_board("sprig").read_bytes()
        }
        assert pico.picture().max() == 255


def test_an_edited_source_runs_until_flash_sets_it_aside(board, game, tmp_path, capsys):
    path = "firmware/screens/title.py"
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_bytes(source_path(path).read_bytes() + b"print('my own title')\n")
    with Emulator(board, flash_with(file_list.with_list(game))) as pico:
        pico.await_line("ready")
        for words in ("mkdir", "title.py"):
            assert run_documented(words, pico, tmp_path).returncode == 0
        await_words(pico, "my own title\r\nready")
        with serial_port(pico) as port:
            assert main(["flash", "--port", port]) == 0
        assert f"Keeping your {path} as {path}.bak" in capsys.readouterr().out
