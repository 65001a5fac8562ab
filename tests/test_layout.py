"""The shape that docs/architecture.md describes, and what the Pico has room for."""

import ast
import graphlib
from pathlib import Path

import pytest

from firmware.memory import manifest
from pico_hearts.boards import board_source, load_board
from pico_hearts.building import file_list
from pico_hearts.building.build import device_files, device_sources
from pico_hearts.building.compiler import compile_modules
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.installing import filesystem
from pico_hearts.sources import PACKAGES, module_name
from tests.support.fake_pico import read_tree
from tests.support.sample_saves import FORMATS
from tests.support.used_pico import Flash, Volume

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_bytes()
    for package in PACKAGES
    for path in (ROOT / package).rglob("*.py")
}
TREES = {module_name(path): ast.parse(source) for path, source in SOURCES.items()}
OPENERS = "firmware.screens"

MAY_IMPORT = {
    "hearts_core": {"hearts_core"},
    "display": {"display"},
    "lib": {"lib"},
    "firmware": {"firmware", "hearts_core", "display", "lib"},
}
ONLY_ON_A_PICO = ("hearts_core.brain.network", "firmware.memory.pages")
# Each imports only those after it.
FIRMWARE_ORDER = (
    "main",
    "start",
    "app",
    "screens",
    "table",
    "ui",
    "session",
    "link",
    "store",
    "device",
    "memory",
)


def imports(name, trees=TREES):
    """The modules that it names, also for annotations."""
    for node in ast.walk(trees[name]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                member = f"{node.module}.{alias.name}"
                yield member if member in TREES else node.module


def functions(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def modules_that_call(*spellings):
    return {
        name
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in spellings
    }


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_between_packages_point_one_way(package):
    edges = {(name, each) for name in TREES if name.startswith(package) for each in imports(name)}
    used = {each.partition(".")[0] for _, each in edges - {ONLY_ON_A_PICO}}
    assert used & {*PACKAGES, "tools", "pico_hearts", "tests"} == MAY_IMPORT[package]


def test_imports_within_the_firmware_point_one_way():
    def rank(name):
        return FIRMWARE_ORDER.index(name.split(".")[1])

    upward = [
        (name, each)
        for name in TREES
        for each in imports(name)
        if name.startswith("firmware.") and each.startswith("firmware.") and rank(each) < rank(name)
    ]
    assert [(name, each) for name, each in upward if each != OPENERS] == []


def test_no_import_circle_but_through_the_openers():
    graph = {name: {each for each in imports(name) if each in TREES} for name in TREES if name != OPENERS}
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(TREES)


def test_few_imports_hide_in_functions():
    hidden = {
        node
        for tree in TREES.values()
        for function in functions(tree)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert len(hidden) <= 12


@pytest.mark.parametrize(("folder", "most"), [("firmware", 6), ("tools/pico_hearts", 8)])
def test_few_files_lie_loose(folder, most):
    assert len(list((ROOT / folder).glob("*.py"))) <= most


def test_only_the_loop_collects_and_sleeps():
    assert modules_that_call("gc.collect") == {"firmware.app"}
    # At power-on the panel's reset and the buttons' pull-ups take a few milliseconds.
    assert modules_that_call("time.sleep", "time.sleep_ms") == {
        "firmware.start",
        "firmware.app",
        "display.panel",
        "lib.buttons",
    }


def test_no_screen_is_given_the_app():
    assert [name for name in TREES if "firmware.app" in imports(name)] == ["firmware.start"]


def test_each_opener_opens_the_screen_that_mypy_is_shown():
    screens = Interpreter({}, {}).load(OPENERS)
    shown = [node for node in ast.walk(TREES[OPENERS]) if isinstance(node, ast.ImportFrom)]
    shown = {alias.name: node.module for node in shown for alias in node.names if alias.asname}
    assert len(shown) > 40
    assert {function: next(getattr(screens, function)()).module for function in shown} == shown


def test_the_manifest_names_modules_that_exist():
    for key, value in vars(manifest).items():
        if key.isupper():
            listed = [*value, *map(" ".join, value.values())] if isinstance(value, dict) else value
            for start in (listed if isinstance(listed, str) else " ".join(listed)).split():
                assert any(name.startswith(start) for name in TREES), start


def test_no_module_that_stays_imports_from_one_that_is_emptied():
    emptied = set(manifest.EMPTIED.split())
    built = {module_name(path): ast.parse(source) for path, source in device_sources().items()}
    assert {name for name in built if emptied & set(imports(name, built))} - emptied == {OPENERS}  # for mypy


def test_every_file_compiles_for_the_pico_as_it_is_written():
    assert compile_modules(SOURCES).keys() == SOURCES.keys()


MOST_BLOCKS = 200  # a Pico W has 212, and so has the UF2


def test_the_game_and_its_saves_fit_the_flash():
    files = file_list.with_list(device_files(board_source(load_board())))
    for saves in ("8c33512-lone", "8c33512-host", "1-guest"):
        files |= {f"saves/{name}": content for name, content in read_tree(FORMATS / saves).items()}
    files |= {f"saves/history.{copy}": bytes(4096) for copy in "ab"}
    assert max(map(len, files.values())) <= 32 * 1024
    assert Volume(Flash(filesystem.pack(files))).used_block_count <= MOST_BLOCKS
