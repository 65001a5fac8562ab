"""`play --autoplay --data` on saves that are already there. Each game is short."""

import json

import pytest

from hearts_core import Game, Rules
from hearts_core.players import make_player
from lib.storage import seal, unseal
from pico_hearts.cli import main
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.interpreter import Interpreter
from tests.support.fake_pico import read_tree, write_tree
from tests.support.sample_saves import OLD_SAVES, newer, saves_of, without_lock
from tests.support.saved_settings import FAST, saved_settings
from tests.support.shortcuts import QuickHandheld

TARGET = 50
ALONE, TWO_PEOPLE = 0b0001, 0b0101
WHOLE_HAND, LATE = 52, 40
SETTINGS = saved_settings(rules={"target": TARGET}, pace=FAST)


@pytest.fixture(autouse=True)
def little_thought(monkeypatch):
    monkeypatch.setattr("pico_hearts.playing.command.Handheld", QuickHandheld)


def save_last_hand(folder, played, rated=False, people=ALONE):
    """With so many cards played, or for None before the pass."""
    game, player = (
        Game(Rules(target=TARGET, passing=("left",)), 1, (49, 40, 48, 47)),
        make_player("classic", 1),
    )
    game.deal()
    if played is not None:
        for seat in range(4):
            game.pass_cards(seat, player.choose_pass(game.view(seat)))
        for _ in range(played):
            game.play(player.choose_card(game.view(game.turn)))
    write_tree(folder, SETTINGS)
    flash = FolderFlash(folder)
    load = Interpreter({"os": flash}, {"open": flash.open, "print": lambda *_: None}).load
    formats = load("firmware.store.saves")
    files = formats.GameFiles(load("lib.storage").Storage(formats.upgrade), "")
    load("firmware.store.match").Match(files, game, 1, rated, (1, 1, 1), people).changed()


def autoplay(folder):
    return main(["play", "--headless", "--autoplay", "--seed", "4", "--data", str(folder)])


def newest(folder, name):
    copies = (unseal(path.read_bytes()) for path in folder.glob(f"saves/{name}.[ab]"))
    return max(copies, key=lambda copy: copy[1])[2]


@pytest.mark.parametrize(
    "beside", [{}, saves_of("1-guest"), saves_of("link-1-host")], ids=["", "guest", "table"]
)
def test_a_rated_game_under_way_is_refused(tmp_path, capsys, beside):
    write_tree(tmp_path, OLD_SAVES | beside)
    assert autoplay(tmp_path) == 1
    assert "rated game under way" in capsys.readouterr().err
    assert without_lock(tmp_path) == OLD_SAVES | beside


def test_after_a_rated_game_the_next_is_unrated_even_behind_a_notice(tmp_path):
    save_last_hand(tmp_path, WHOLE_HAND, rated=True)
    write_tree(tmp_path, {"saves/settings.b": b"damaged"})
    assert autoplay(tmp_path) == 0
    serial, flags = newest(tmp_path, "game")[0:5:4]
    assert (serial, flags & 1) == (2, 0)
    assert len(json.loads(newest(tmp_path, "records"))["ratings"]) == 2


def test_a_remembered_rated_is_turned_off(tmp_path):
    settings = json.loads(unseal(next(iter(SETTINGS.values())))[2]) | {"rated": True}
    write_tree(tmp_path, {"saves/settings.a": seal(5, 1, json.dumps(settings).encode())})
    assert autoplay(tmp_path) == 0
    assert json.loads(newest(tmp_path, "records"))["ratings"] == [1200]


def test_a_game_with_friends_is_finished(tmp_path, capsys):
    save_last_hand(tmp_path, None, people=TWO_PEOPLE)
    assert autoplay(tmp_path) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith("game over:")
    assert newest(tmp_path, "game")[0] == 1


def test_a_saved_table_is_left_alone(tmp_path):
    save_last_hand(tmp_path, LATE)
    write_tree(tmp_path, saves_of("link-1-host"))
    assert autoplay(tmp_path) == 0
    assert saves_of("link-1-host").items() <= read_tree(tmp_path).items()


@pytest.mark.parametrize("name", ["saves", "saves.old1"])
def test_the_folder_of_the_files_themselves_is_played_in(tmp_path, capsys, name):
    save_last_hand(tmp_path, LATE)
    (tmp_path / "saves").rename(tmp_path / name)
    assert autoplay(tmp_path / name) == 0
    assert capsys.readouterr().out.count("hand ") == 1
    assert "game.b" in read_tree(tmp_path / name)
    assert [path.name for path in tmp_path.rglob("*") if path.is_dir()] == [name]


@pytest.mark.parametrize("name", ["records", "table"])
def test_beside_a_newer_save_a_game_is_played_and_nothing_is_written(tmp_path, capsys, name):
    save_last_hand(tmp_path, LATE)
    write_tree(tmp_path, newer(name))
    before = read_tree(tmp_path)
    assert autoplay(tmp_path) == 0
    assert "newer release, so nothing will be saved" in capsys.readouterr().err
    assert read_tree(tmp_path) == before
