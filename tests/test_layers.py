import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
OURS = {"hearts_core", "display", "lib", "firmware", "tools", "pico_hearts", "tests"}
MAY_IMPORT = {
    "hearts_core": {"hearts_core"},
    "display": {"display"},
    "lib": {"lib"},
    "firmware": {"firmware", "hearts_core", "display", "lib"},
}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    used = {name for path in (ROOT / package).rglob("*.py") for name in imported_packages(path)}
    assert used & OURS == MAY_IMPORT[package]


def test_main_lists_every_package_on_the_pico():
    """Any other could not be imported there."""
    found = {
        f"/{path.parent.relative_to(ROOT).as_posix()}"
        for name in MAY_IMPORT
        for path in (ROOT / name).rglob("__init__.py")
    }
    listed = {
        node.value
        for node in ast.walk(ast.parse((ROOT / "firmware/main.py").read_text()))
        if isinstance(node, ast.Constant)
    }
    assert found - listed == {"/firmware/boards"}
