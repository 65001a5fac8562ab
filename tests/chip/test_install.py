"""Both ways of getting the game onto a Pico."""

from pico_hearts import manifest
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.cli import main
from tests.tools.boot_rom import dropped

USERS_FILES = {"saves/note": b"a save", "lib/neopixel.py": b"a library"}


def flash(pico):
    with serial_port(pico) as port:
        return main(["flash", "--port", port])


def with_manifest(files):
    return files | {manifest.PATH: manifest.encode(manifest.describe(files))}


def test_flash_installs_through_mpremote_beside_the_users_files(board, game_files, capsys):
    with Emulator(board, flash_with(USERS_FILES)) as pico:
        assert flash(pico) == 0
        assert "Pico Hearts is running." in capsys.readouterr().out
        assert pico.files() == USERS_FILES | with_manifest(game_files)
        assert pico.faults == []


def test_the_uf2_boots_on_a_used_pico_and_flash_then_finds_nothing_to_do(board, game_files, tmp_path, capsys):
    path = tmp_path / "game.uf2"
    assert main(["uf2", "--out", str(path)]) == 0
    used = flash_with(USERS_FILES | {"main.py": b"print('the old program')"})
    with Emulator(board, dropped(path.read_bytes(), used)) as pico:
        pico.await_line("ready")
        assert pico.files() == with_manifest(game_files)
        assert flash(pico) == 0
        assert "Files copied: 0," in capsys.readouterr().out
        assert pico.faults == []
