import errno
import re
import shutil
from pathlib import Path

import pytest
import serial
from littlefs import LittleFS

from pico_hearts.boards import board_source, load_board
from pico_hearts.building import file_list
from pico_hearts.building.build import device_files
from pico_hearts.cli import main
from pico_hearts.errors import UserError
from pico_hearts.installing import flash
from tests.support.fake_pico import ARMV6M_MPY, BLOCK_BYTES, FakePico, read_tree, write_tree
from tests.support.sample_saves import OLD_SAVES

PORT = "fake-port"
GAME = {
    "main.py": b"import firmware.app",
    "firmware/app.mpy": b"app",
    "firmware/screens/title.mpy": b"title",
    "lib/buttons.mpy": b"buttons",
    "display/font.bin": bytes(range(256)) * 30,
    "display/empty.bin": b"",
}
# `firmware/screens` was a package and is now a module.
NEXT_GAME = {
    "main.py": b"import firmware.screens",
    "firmware/app.mpy": b"a better app",
    "firmware/screens.mpy": b"screens",
    "lib/buttons.mpy": b"buttons",
}
USER_FILES = {"saves/game": b"a save", "lib/neopixel.py": b"a library", "notes.txt": b"notes"}
TRACEBACK = 'Traceback (most recent call last):\n  File "main.py", line 1\nImportError: no module\n'
PROMPT = 'MicroPython v1.28.0\nType "help()" for more information.\n>>> '


@pytest.fixture(autouse=True)
def pico(tmp_path, monkeypatch):
    fake = FakePico(tmp_path)
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: fake)
    monkeypatch.setattr("serial.tools.list_ports.grep", lambda _: [])
    monkeypatch.setattr(flash, "find_pico", lambda: "found-port")
    return fake


@pytest.fixture
def install(monkeypatch):
    def run(files=GAME, port=PORT):
        monkeypatch.setattr(flash, "game_files", lambda: files)
        flash.flash(load_board(), port)

    return run


def installed(files, board=None):
    return file_list.with_list(files | {"board.py": board_source(board or load_board()).encode()})


def test_a_blank_pico_gets_the_game_with_main_last_and_starts_it(pico, install, capsys):
    install()
    assert read_tree(pico.root) == installed(GAME)
    assert pico.changes[-1] == "main.py"
    assert pico.starts == 1
    assert not pico.is_open
    assert "Pico Hearts is running." in capsys.readouterr().out


def test_the_saves_are_backed_up_before_anything_changes_and_restore_takes_that_folder(pico, install, capsys):
    write_tree(pico.root, OLD_SAVES)
    pico.write_error = errno.EIO
    folders = []
    for _ in range(2):
        with pytest.raises(UserError, match="OSError"):
            install()
        folders += re.findall("Backed up the saves in (.+), which", capsys.readouterr().out)
    assert [read_tree(Path(folder)) for folder in set(folders)] == [OLD_SAVES] * 2
    pico.write_error = None
    shutil.rmtree(pico.root / "saves")
    assert main(["restore", folders[0], "--port", PORT]) == 0
    assert read_tree(pico.root) == OLD_SAVES


def test_without_a_backup_nothing_is_installed(pico, install, monkeypatch):
    write_tree(pico.root, OLD_SAVES)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: Path(__file__))
    with pytest.raises(UserError, match="cannot be backed up"):
        install()
    assert pico.changes == []


def test_without_a_port_the_pico_is_searched_for(install, capsys):
    install(port=None)
    assert "MicroPython 1.28.0 on found-port" in capsys.readouterr().out


def test_a_copied_build_needs_no_writing_even_on_a_full_flash(pico, install):
    write_tree(pico.root, installed(GAME))
    pico.free_blocks = 0
    install()
    assert pico.changes == []
    assert pico.starts == 1


def test_a_missing_file_is_the_only_one_copied(pico, install):
    install()
    (pico.root / "lib/buttons.mpy").unlink()
    pico.changes.clear()
    install()
    assert pico.changes == ["lib/buttons.mpy"]


def test_an_upgrade_removes_stale_files_and_folders_and_leaves_the_users(pico, install):
    write_tree(pico.root, installed(GAME) | USER_FILES)
    install(NEXT_GAME)
    assert read_tree(pico.root) == installed(NEXT_GAME) | USER_FILES
    assert [path.name for path in (pico.root / "firmware").iterdir() if path.is_dir()] == []
    assert not (pico.root / "display").exists()


def test_a_stale_file_that_the_user_changed_stays(pico, install):
    theirs = {"display/font.bin": b"my font"}
    write_tree(pico.root, installed(GAME) | theirs)
    install(NEXT_GAME)
    assert read_tree(pico.root) == installed(NEXT_GAME) | theirs


def test_a_damaged_file_list_deletes_nothing(pico, install):
    write_tree(pico.root, GAME | {file_list.PATH: b"\xff\xfe notes.txt\n"} | USER_FILES)
    install()
    assert read_tree(pico.root) == installed(GAME) | USER_FILES


@pytest.mark.parametrize(
    ("theirs", "kept_as"),
    [
        ("main.py", "main.py.bak"),
        ("lib/buttons.mpy", "lib/buttons.mpy.bak"),
        ("lib/buttons.py", "lib/buttons.py.bak"),
        ("lib/buttons/__init__.py", "lib/buttons.bak/__init__.py"),
        ("display", "display.bak"),
        ("main.py/inside", "main.py.bak/inside"),
    ],
)
def test_what_is_in_the_way_is_kept_under_another_name(pico, install, capsys, theirs, kept_as):
    write_tree(pico.root, {theirs: b"mine"})
    install()
    assert read_tree(pico.root) == installed(GAME) | {kept_as: b"mine"}
    assert f" as {kept_as.partition('.bak')[0]}.bak," in capsys.readouterr().out


def test_a_main_written_over_ours_is_kept_beside_the_earlier_ones(pico, install):
    earlier = {"main.py.bak": b"first", "main.py.bak2": b"second"}
    write_tree(pico.root, installed(GAME) | earlier | {"main.py": b"third"})
    install()
    assert read_tree(pico.root) == installed(GAME) | earlier | {"main.py.bak3": b"third"}


@pytest.mark.parametrize("second_try", [GAME, NEXT_GAME], ids=["going back", "going on"])
@pytest.mark.long
def test_a_cable_pulled_at_any_command_is_put_right_by_another_install(pico, install, second_try):
    before = installed(GAME) | USER_FILES | {"main.py": b"mine"}
    write_tree(pico.root, before)
    install(NEXT_GAME)
    for command in range(1, pico.commands + 1):
        shutil.rmtree(pico.root)
        write_tree(pico.root, before)
        pico.commands, pico.unplug_at_command = 0, command
        with pytest.raises(UserError, match="was lost: check the cable"):
            install(NEXT_GAME)
        pico.unplug_at_command = None
        install(second_try)
        assert read_tree(pico.root) == installed(second_try) | USER_FILES | {"main.py.bak": b"mine"}


@pytest.mark.parametrize(
    ("implementation", "advice"),
    [
        ({"version": (1, 24, 1)}, "1.24.1 is too old: install 1.25 or later"),
        ({"name": "circuitpython"}, "runs circuitpython: install MicroPython"),
        ({"_mpy": ARMV6M_MPY + 1}, "cannot load the game's .mpy files"),
        ({"_mpy": 0x2F06}, "install the Arm build"),
    ],
)
def test_unfit_firmware_is_refused_untouched(pico, install, implementation, advice):
    vars(pico.implementation).update(implementation)
    with pytest.raises(UserError, match=advice):
        install()
    assert pico.changes == []


def test_another_kind_of_board_is_refused(pico, install):
    pico.platform = "esp32"
    with pytest.raises(UserError, match="not a Pico but esp32"):
        install()


@pytest.mark.parametrize(
    ("mpy", "filesystem_kb"),
    [(ARMV6M_MPY, 848), (0x1F06, 3072), (0x1F06, 2560)],
    ids=["Pico W", "Pico 2", "Pico 2 W"],
)
@pytest.mark.long
def test_the_whole_game_goes_on_the_other_picos_with_the_oldest_release(pico, mpy, filesystem_kb):
    vars(pico.implementation).update(version=(1, 25, 0, ""), _mpy=mpy)
    # The root folder has two.
    pico.blocks = filesystem_kb * 1024 // BLOCK_BYTES
    pico.free_blocks = pico.blocks - 2
    flash.flash(load_board(), PORT)
    files = device_files(board_source(load_board()))
    assert read_tree(pico.root) == installed(files)
    assert pico.starts == 1


@pytest.mark.long
def test_a_pico_w_has_room_for_an_upgrade_in_which_every_file_changes(pico, install):
    files = device_files(board_source(load_board()))
    pico.blocks = 848 * 1024 // BLOCK_BYTES
    install(files)
    used = LittleFS(block_size=BLOCK_BYTES, block_count=pico.blocks, prog_size=256, read_size=32)
    for path, content in (files | {f"saves/{number}": bytes(600) for number in range(4)}).items():
        if "/" in path:
            used.makedirs(path.rpartition("/")[0], exist_ok=True)
        with used.open(path, "wb") as file:
            file.write(content)
    pico.free_blocks = used.block_count - used.used_block_count
    newer = {path: content[::-1] for path, content in files.items()} | {"main.py": files["main.py"]}
    install(newer)
    assert read_tree(pico.root) == installed(newer)


def test_a_pico_without_room_is_refused_untouched(pico, install):
    pico.free_blocks = 5
    with pytest.raises(UserError, match=r"no room for the game: delete \d+ KB"):
        install()
    assert pico.changes == []


def test_an_upgrade_counts_the_room_that_it_frees(pico, install):
    old, new = ({f"display/{number}.bin": fill * 8192 for number in range(10)} for fill in (b"o", b"n"))
    write_tree(pico.root, installed(old))
    pico.free_blocks = 16
    install(new)
    assert read_tree(pico.root) == installed(new)


@pytest.mark.parametrize(("code", "advice"), [(errno.ENOSPC, "flash is full"), (errno.EIO, "`OSError: 5`")])
def test_a_failed_write_is_explained(pico, install, code, advice):
    pico.write_error = code
    with pytest.raises(UserError, match=advice):
        install()


def test_a_board_that_does_not_answer(pico, install, monkeypatch, capsys):
    monkeypatch.setattr("pico_hearts.installing.pico._GREETING_SECONDS", 0)
    pico.answers = False
    with pytest.raises(UserError, match="does not answer"):
        install()
    assert capsys.readouterr().out == ""
    assert not pico.is_open


def test_a_port_that_does_not_open(install, monkeypatch):
    def refuse(*_, **__):
        raise serial.SerialException(errno.EBUSY, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    with pytest.raises(UserError, match="fake-port is busy"):
        install()


@pytest.mark.parametrize("output", [TRACEBACK, "already\n" + PROMPT], ids=["traceback", "main returns"])
def test_a_game_that_fails_has_its_output_shown(pico, install, output):
    pico.startup_output = output + "ready\n"
    with pytest.raises(UserError, match="did not start") as failure:
        install()
    assert str(failure.value).endswith(output.removesuffix(">>> ").strip())


def test_a_game_that_stays_silent_is_given_up_on(pico, install, monkeypatch):
    monkeypatch.setattr(flash, "_START_SECONDS", 0.01)
    pico.startup_output = ""
    with pytest.raises(UserError, match="did not start"):
        install()


@pytest.mark.parametrize(
    ("machine", "is_refused"),
    [
        ("Raspberry Pi Pico W with RP2040", True),
        ("Raspberry Pi Pico 2 W with RP2350", True),
        ("Raspberry Pi Pico with RP2040", False),
        ("Raspberry Pi Pico2 with RP2350", False),
        ("W5500-EVB-Pico with RP2040", False),
    ],
)
@pytest.mark.parametrize("gpio", [23, 24, 25, 29])
def test_the_radios_pins_are_refused_only_on_a_pico_w(
    pico, monkeypatch, tmp_path_factory, capsys, machine, is_refused, gpio
):
    monkeypatch.setattr(flash, "game_files", lambda: GAME)
    pico.implementation._machine = machine
    board = tmp_path_factory.mktemp("board") / "mine.py"
    board.write_text(board_source(load_board() | {"NEW_GAME": gpio}))
    assert main(["flash", "--board", str(board)]) == is_refused
    assert (
        f"the radio's, and the board file has NEW_GAME = {gpio}:" in capsys.readouterr().err
    ) == is_refused
    assert read_tree(pico.root) == ({} if is_refused else installed(GAME, load_board(str(board))))
    assert pico.starts == 1


def test_a_pico_w_takes_a_board_that_spares_the_radio(pico, install):
    pico.implementation._machine = "Raspberry Pi Pico W with RP2040"
    install()
    assert read_tree(pico.root) == installed(GAME)


BOOT_TRACEBACK = TRACEBACK.replace(
    '"main.py", line 1', '"boot.py", line 1, in <module>\n  File "wifi.py", line 2'
)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("Connecting\n" + BOOT_TRACEBACK + PROMPT, "raises `ImportError: no module`"),
        (PROMPT, "keeps main.py from running"),
        (TRACEBACK.replace("ImportError", "MemoryError"), "may keep memory"),
    ],
)
def test_a_boot_py_that_stops_the_game_is_named_with_the_remedy(pico, install, output, cause):
    write_tree(pico.root, {"boot.py": b"theirs"})
    pico.startup_output = output
    with pytest.raises(UserError, match=f"boot.py {cause}.*mpremote connect {PORT} .*rm :boot.py") as failure:
        install()
    assert "board" not in str(failure.value)
    assert read_tree(pico.root) == installed(GAME) | {"boot.py": b"theirs"}


def test_a_boot_py_that_prints_a_traceback_and_goes_on_is_not_blamed(pico, install, capsys):
    write_tree(pico.root, {"boot.py": b"theirs"})
    pico.startup_output = BOOT_TRACEBACK + "ready\n"
    install()
    assert "is running" in capsys.readouterr().out
    pico.startup_output = BOOT_TRACEBACK + TRACEBACK + PROMPT
    with pytest.raises(UserError, match="right board"):
        install()


def test_a_boot_py_that_never_ends_is_named(pico, install, monkeypatch):
    monkeypatch.setattr("pico_hearts.installing.pico._GREETING_SECONDS", 0.3)
    pico.boot_ends = False
    with pytest.raises(UserError, match=r"boot\.py does not end.*rm :boot\.py"):
        install()


def test_with_no_board_named_the_picos_own_is_kept_and_with_one_it_is_set_aside(pico, install):
    install()
    write_tree(pico.root, {"board.py": b"edited"})
    flash.flash(None, PORT)
    assert read_tree(pico.root) == installed(GAME) | {"board.py": b"edited"}
    flash.flash(load_board("sprig"), PORT)
    assert read_tree(pico.root) == installed(GAME, load_board("sprig")) | {"board.py.bak": b"edited"}


def test_with_no_board_named_or_there_the_reference_board_is_written(pico, monkeypatch):
    monkeypatch.setattr(flash, "game_files", lambda: GAME)
    flash.flash(None, PORT)
    assert read_tree(pico.root) == installed(GAME)
