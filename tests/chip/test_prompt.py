"""What someone who tinkers finds at the Pico's prompt."""

import re

import pytest

from pico_hearts.chip import Emulator, flash_with
from pico_hearts.sources import source_path

CTRL_A, CTRL_C, CTRL_D, CTRL_E = b"\x01", b"\x03", b"\x04", b"\x05"
LOADING_MS = 4000

# A function has its module in its second word, and its code in its fourth. The flash is mapped below the RAM.
COUNT_MOVED = """
import sys, machine
def count(package, *more_kinds):
    kinds = (type(count),) + more_kinds
    modules = [module for name, module in sys.modules.items() if name.startswith(package)]
    owners = modules + [each for module in modules for each in module.__dict__.values() if type(each) is type]
    found = {id(each) for owner in owners for each in owner.__dict__.values() if type(each) in kinds}
    found = [at for at in found if machine.mem32[at + 4] in map(id, modules)]
    return sum(machine.mem32[at + 12] < 0x20000000 for at in found), len(found)
viper = type(sys.modules["display.damage"].touches)  # which the display keeps in RAM
load("firmware.screens.review")
load("firmware.screens.scores")
counts = count("display.") + count("firmware.table.", viper) + count("hearts_core.game", viper)
counts += count("firmware.screens.")
closure = sys.modules["firmware.screens"].show_title  # which has its function in its second word
print("moved", machine.mem32[machine.mem32[id(closure) + 4] + 12] < 0x20000000, *counts)
"""


def interrupted(pico):
    pico.await_line("ready")
    pico.run(LOADING_MS)
    pico.send(CTRL_C)
    pico.await_line("MicroPython")


def paste(pico, source, answer):
    pico.send(CTRL_E + source.replace("\n", "\r").encode() + CTRL_D)
    return pico.await_line(answer).split()[1:]


def test_functions_run_from_the_flash(board, game_files):
    """The move fails in silence, and then the game only needs more heap."""
    with Emulator(board, flash_with(game_files)) as pico:
        interrupted(pico)
        is_inner_moved, *counts = paste(pico, COUNT_MOVED, "moved")
    assert is_inner_moved == "True"
    assert counts[::2] == counts[1::2]
    assert min(map(int, counts)) > 20


@pytest.mark.parametrize(("taken", "is_in_ram"), [(0, True), (40_000, False)])
def test_hot_machine_code_stays_in_ram_only_with_room_to_spare(board, game_files, taken, is_in_ram):
    where = "import sys, machine; print('in RAM', machine.mem32[id(sys.modules[%r].%s) + 12] >= 0x20000000)"
    with Emulator(board, flash_with(game_files | {"boot.py": b"taken = bytearray(%d)" % taken})) as pico:
        interrupted(pico)
        for function in (("display.blend", "draw_images"), ("hearts_core.brain.network", "_add_rows")):
            assert paste(pico, where % function, "in RAM") == ["RAM", str(is_in_ram)]


def test_nearly_every_name_is_in_the_flash_and_none_is_there_twice(board, game_files):
    """A name that MicroPython has too would get a second number, and then not be found in its modules."""
    count = (
        "import micropython; micropython.qstr_info(); print('found', getattr([], 'app' + 'end') is not None)"
    )
    with Emulator(board, flash_with(game_files)) as pico:
        interrupted(pico)
        assert paste(pico, count, "found") == ["True"]
        names = int(re.search(r"n_qstr=(\d+)", pico.console[-2])[1])
    in_flash = int.from_bytes(game_files["firmware/names.bin"][:2], "little")
    assert in_flash < names < 1.25 * in_flash


def test_after_ctrl_c_the_buttons_interrupt_nothing(board, game_files):
    with Emulator(board, flash_with(game_files)) as pico:
        interrupted(pico)
        pico.press("A")
        assert paste(pico, "print('heard', app.hardware.buttons.has_press())", "heard") == ["False"]


def test_ctrl_c_is_heard_behind_any_amount_of_text(board, game_files):
    with Emulator(board, flash_with(game_files)) as pico:
        pico.await_line("ready")
        pico.send(b"x" * 600 + b"a line \xff\r\n" * 300 + CTRL_C + CTRL_A)
        pico.await_line("raw REPL", patience_ms=5000)


IMPORT_FOR_EVER = b"""
import sys
from firmware.memory import importer
importer.install()
while True:
    try:
        print("importing")
        while True:
            __import__("lib.stopwatch")
            del sys.modules["lib.stopwatch"]
    except KeyboardInterrupt:
        sys.modules.pop("lib.stopwatch", None)
"""


def test_ctrl_c_is_heard_at_any_moment_of_an_import(board, game_files):
    with Emulator(board, flash_with(game_files | {"main.py": IMPORT_FOR_EVER})) as pico:
        pico.await_line("importing")
        for moment in range(60):
            pico.run(1 + 0.37 * moment)
            pico.send(CTRL_C)
            pico.await_line("importing", patience_ms=200, step_ms=1)


def test_an_edited_source_is_imported_in_place_of_its_module_with_its_real_names(board, game_files):
    path = "firmware/ui/chrome.py"
    edit = b"\nfrom lib.buttons import A\nprint('edited', A, Legend.draw.__name__)\n"
    with Emulator(board, flash_with(game_files | {path: source_path(path).read_bytes() + edit})) as pico:
        pico.await_line("ready")
        assert pico.console == ["edited 4 draw", "ready"]
