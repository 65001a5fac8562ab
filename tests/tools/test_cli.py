import re

from pico_hearts.cli import main


def test_headless_autoplay_plays_one_game_that_its_seed_repeats(capsys, tmp_path):
    outputs = []
    for folder in ("first", "second"):
        assert (
            main(["play", "--headless", "--autoplay", "--seed", "4", "--data", str(tmp_path / folder)]) == 0
        )
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert re.fullmatch(r"ready\n((your turn\n)+hand \d+:( \d+){4}\n)+game over:( \d+){4}\n", outputs[0])


def test_headless_alone_is_refused(capsys):
    assert main(["play", "--headless"]) == 1
    assert "--autoplay" in capsys.readouterr().err


def test_build_writes_the_filesystem(tmp_path):
    assert main(["build", "--out", str(tmp_path)]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "display",
        "firmware",
        "hearts_core",
        "lib",
        "main.py",
    ]
