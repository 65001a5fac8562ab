import re
import subprocess
import sys
from importlib.metadata import version

import pytest

from pico_hearts.cli import main
from tests.support.fake_pico import write_tree
from tests.support.saved_settings import saved_settings


@pytest.mark.long
def test_headless_autoplay_plays_one_game_that_its_seed_repeats(capsys, tmp_path):
    outputs = []
    for folder in ("first", "second"):
        write_tree(tmp_path / folder, saved_settings(rules={"target": 50}))
        assert (
            main(["play", "--headless", "--autoplay", "--seed", "4", "--data", str(tmp_path / folder)]) == 0
        )
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert re.fullmatch(r"ready\n((your turn\n)+hand \d+:( \d+){4}\n)+game over:( \d+){4}\n", outputs[0])


def test_version_is_printed_also_through_python_m():
    command = [sys.executable, "-m", "pico_hearts", "--version"]
    assert subprocess.check_output(command, text=True) == f"pico-hearts {version('pico-hearts')}\n"


@pytest.mark.parametrize("command", ["play", "build", "flash", "uf2", "backup", "restore", "arena", "bench"])
def test_each_command_is_listed_and_has_help(command, capsys):
    for arguments, expected in (
        (["--help"], f"    {command} "),
        ([command, "-h"], f"usage: pico-hearts {command}"),
    ):
        with pytest.raises(SystemExit, match="0"):
            main(arguments)
        assert expected in capsys.readouterr().out


def test_headless_alone_is_refused(capsys):
    assert main(["play", "--headless"]) == 1
    assert "--autoplay" in capsys.readouterr().err


def test_build_writes_the_filesystem(tmp_path):
    assert main(["build", "--out", str(tmp_path)]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "begin.stamp",
        "board.py",
        "firmware",
        "hearts_core",
        "last.stamp",
        "main.py",
    ]
