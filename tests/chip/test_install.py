"""Both ways of getting the game onto a Pico."""

import subprocess
import sys

import pytest

from pico_hearts.building import file_list
from pico_hearts.chip import Emulator, flash_with, serial_port
from pico_hearts.cli import main
from pico_hearts.installing import filesystem
from tests.support.boot_rom import dropped
from tests.support.used_pico import Flash, Volume, saves_on

USERS_FILES = {"saves/note": b"a save", "lib/neopixel.py": b"a library"}


def flash(pico):
    with serial_port(pico) as port:
        return main(["flash", "--port", port])


def test_flash_installs_through_mpremote_beside_the_users_files(board, game_files, capsys):
    with Emulator(board, flash_with(USERS_FILES)) as pico:
        assert flash(pico) == 0
        assert "Pico Hearts is running." in capsys.readouterr().out
        assert pico.files() == USERS_FILES | file_list.with_list(game_files)
        assert pico.faults == []


def test_a_boot_py_that_raises_is_named_and_the_remedy_starts_the_game(board, game_files, capsys):
    boot = b"import wifi_secrets"
    with Emulator(board, flash_with(file_list.with_list(game_files) | {"boot.py": boot})) as pico:
        with serial_port(pico) as port:
            assert main(["flash", "--port", port]) == 1
            _, cause, _, remedy, _ = capsys.readouterr().err.split("`")
            assert cause == "ImportError: no module named 'wifi_secrets'"
            subprocess.run([sys.executable, "-m", *remedy.split()], check=True)
        # It follows the raw prompt on the same line.
        pico.run_until(lambda: any(line.endswith("ready") for line in pico.console))
        assert pico.files()["boot.py.bak"] == boot


@pytest.fixture(scope="module")
def uf2(tmp_path_factory):
    path = tmp_path_factory.mktemp("uf2") / "game.uf2"
    assert main(["uf2", "--out", str(path)]) == 0
    return path.read_bytes()


def without_padding(files):
    return {path: content for path, content in files.items() if not path.startswith(filesystem.PADDING)}


def test_the_uf2_boots_on_a_used_pico_and_flash_then_finds_nothing_to_do(board, game_files, uf2, capsys):
    used = flash_with(USERS_FILES | {"main.py": b"print('the old program')"})
    with Emulator(board, dropped(uf2, used)) as pico:
        pico.await_line("ready")
        assert without_padding(pico.files()) == file_list.with_list(game_files)
        assert flash(pico) == 0
        assert "Files copied: 0," in capsys.readouterr().out
        assert pico.faults == []


def test_the_uf2_keeps_the_saves_through_a_power_cut_in_its_first_start(board, uf2):
    with Emulator(board, dropped(uf2, flash_with({}))) as pico:
        pico.await_line("ready")
        while "saves/game.a" not in pico.files():
            assert pico.now_ms < 20_000
            pico.press("A", then_ms=1500)
        played, before = pico.flash(), pico.files()
    with Emulator(board, dropped(uf2, played)) as pico:
        pico.cut_power_during(4)
        pico.run_until(lambda: pico.stopped)
        assert "boot.py" in pico.files()
        pico.power_cycle()
        pico.await_line("ready")
        assert pico.files() == before
        assert pico.faults == []


def test_the_heap_holds_the_rescue_when_years_of_play_have_left_logs_all_over_the_flash(board, uf2):
    flash = dropped(uf2, flash_with({}))
    worn = Flash(flash[filesystem.START :])
    volume = Volume(worn, block_cycles=1)
    for name, size in (("settings", 100), ("records", 100), ("sheet", 6000), ("ticket", 45), ("table", 100)):
        volume.save(name, size)
    volume.save("game", 130, times=6000)
    with Emulator(board, dropped(uf2, flash[: filesystem.START] + worn)) as pico:
        pico.run_until(lambda: "boot.py" not in pico.files(), step_ms=500)
        assert saves_on(pico.flash()[filesystem.START :]) == saves_on(worn)
