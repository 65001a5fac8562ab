import re
import subprocess

import pytest

from pico_hearts.building import compiler, file_list
from pico_hearts.building.build import build, device_files
from pico_hearts.cli import main
from pico_hearts.errors import UserError
from tests.support.fake_pico import read_tree, write_tree

BOARD = "NAME = 'the chosen board'"
SOURCES = {
    "hearts_core/__init__.py": b"import sys\nimport os",
    "hearts_core/players/classic.py": b"def choose(): pass",
    "display/blend.py": b"@micropython.viper\ndef twice(x: int) -> int:\n    return x + x\ntwice(1)",
    "display/fonts/small.bin": b"\x00\r\n\xff",
    "display/fonts/OFL.txt": b"a licence",
    "lib/buttons.py": b"",
    "lib/__pycache__/buttons.cpython-311.pyc": b"",
    "firmware/lessons.txt": b"",
    "firmware/main.py": b"print('ready')",
    "firmware/memory/importer.py": b"",
    "firmware/boards/other.py": b"",
}
ARMV6M = 4


@pytest.fixture(autouse=True)
def sources(tmp_path, monkeypatch):
    write_tree(tmp_path / "sources", SOURCES)
    monkeypatch.setattr("pico_hearts.building.build.source_path", lambda name: tmp_path / "sources" / name)
    return tmp_path / "sources"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "dist" / "device"


@pytest.fixture
def built(out):
    build(out, device_files(BOARD))
    return read_tree(out)


def test_the_filesystem_is_main_the_compiled_packages_and_their_data(built):
    assert built.keys() == {
        "main.py",
        "board.py",
        "begin.stamp",
        "last.stamp",
        "hearts_core/__init__.mpy",
        "firmware/memory/importer.mpy",
        "firmware/names.bin",
        "firmware/small.bin",
        "firmware/lessons.txt",
        "firmware/modules0.bin",
        file_list.PATH,
    }
    assert built["main.py"] == SOURCES["firmware/main.py"]
    assert built["firmware/small.bin"] == SOURCES["display/fonts/small.bin"]


def test_the_file_list_lists_every_other_file(built):
    listed = file_list.decode(built.pop(file_list.PATH))
    assert listed == file_list.describe(built)


def test_the_chosen_board_is_a_plain_file(built):
    assert built["board.py"] == BOARD.encode()


def test_the_stamps_are_copied_before_and_after_every_part_and_change_with_any(sources, built):
    parts = sorted(path for path in built if path not in ("main.py", "board.py"))
    assert (parts[0], parts[-1]) == ("begin.stamp", "last.stamp")
    write_tree(sources, {"display/fonts/small.bin": b"another"})
    assert built["begin.stamp"] == built["last.stamp"] != device_files(BOARD)["last.stamp"]


def test_the_firmwares_modules_are_packed_into_files_of_at_most_32_kb(sources, out):
    texts = [f"<{number}>".encode() * 2000 for number in range(12)]
    write_tree(sources, {f"firmware/screens/s{at}.py": b"print(%r)" % text for at, text in enumerate(texts)})
    build(out, device_files(BOARD))
    parts = [path.read_bytes() for path in out.glob("firmware/modules*.bin")]
    assert max(map(len, parts)) <= 32 * 1024
    assert [sum(text in part for part in parts) for text in texts] == [1] * len(texts)


def test_a_module_that_fits_no_such_file_is_named(sources, out):
    write_tree(sources, {"firmware/huge.py": b"print(%r)" % (b"x" * 33_000)})
    with pytest.raises(UserError, match=r"firmware/huge\.mpy is too large"):
        build(out, device_files(BOARD))


def test_modules_carry_their_name_for_tracebacks(built):
    assert b"hearts_core.players.classic\0" in built["firmware/modules0.bin"]


def test_viper_is_compiled_for_the_rp2040(built):
    major, minor = compiler.MPY_FORMAT
    assert bytes([ord("M"), major, ARMV6M << 2 | minor]) in built["firmware/modules0.bin"]


def test_a_rebuild_drops_stale_files_and_folders_and_keeps_the_users(out):
    build(out, device_files(BOARD) | {"display/old.bin": b""})
    built = read_tree(out)
    write_tree(out, {"saves/game": b"a save", "lib/mine.py": b"mine"})
    build(out, device_files(BOARD))
    assert read_tree(out).keys() ^ built.keys() == {
        "saves/game",
        "lib/mine.py",
        "display/old.bin",
    }
    assert not (out / "display").exists()


def test_a_file_list_cannot_delete_outside_its_folder(out, built):
    write_tree(out, {"../keep": b"keep", file_list.PATH: built[file_list.PATH] + b"0" * 64 + b"  ../keep\n"})
    build(out, device_files(BOARD))
    assert (out.parent / "keep").read_bytes() == b"keep"


def test_a_folder_that_is_not_a_build_is_refused(out):
    write_tree(out, {"thesis.tex": b"years of work"})
    with pytest.raises(UserError, match="not a build of Pico Hearts"):
        build(out, device_files(BOARD))
    assert read_tree(out) == {"thesis.tex": b"years of work"}


def test_a_users_file_in_a_build_is_not_overwritten(sources, out, built):
    write_tree(out, {"firmware/sound.bin": b"mine"})
    write_tree(sources, {"firmware/sound.bin": b"ours"})
    with pytest.raises(UserError, match=r"would overwrite .*sound\.bin"):
        build(out, device_files(BOARD))
    assert read_tree(out) == built | {"firmware/sound.bin": b"mine"}


def test_a_file_in_place_of_the_folder_is_refused(sources, capsys):
    assert main(["build", "--out", str(sources / "firmware/main.py")]) == 1
    assert re.fullmatch(r"Cannot use .*main\.py.* \(.+\)\.\n", capsys.readouterr().err)


def test_a_syntax_error_is_located_and_leaves_the_earlier_build(sources, out, built):
    write_tree(sources, {"lib/buttons.py": b"A = 1\nB = = 2"})
    with pytest.raises(UserError, match=r"line 2 of lib/buttons\.py"):
        build(out, device_files(BOARD))
    assert read_tree(out) == built


@pytest.mark.parametrize(
    ("banner", "advice"),
    [
        ("MicroPython v1.26.1 on 2025-09-11; mpy-cross emitting mpy v6.3", "1.26 miscompiles viper"),
        ("MicroPython v1.27.0 on 2025-12-09; mpy-cross emitting mpy v6.3", "1.27 miscompiles viper"),
        ("MicroPython v1.22.2 on 2024-02-22; mpy-cross emitting mpy v6.2", "does not write the .mpy format"),
    ],
)
def test_an_unfit_compiler_is_refused(out, monkeypatch, banner, advice):
    monkeypatch.setattr(
        compiler, "_run", lambda *arguments: subprocess.CompletedProcess(arguments, 0, banner)
    )
    with pytest.raises(UserError, match=advice):
        build(out, device_files(BOARD))
