"""Builds the Pico's filesystem from the repository's sources."""

import ast
from collections.abc import Iterator
from pathlib import Path

from pico_hearts.building import archive, code_copies, file_list, pages
from pico_hearts.building.compiler import compile_modules
from pico_hearts.building.slimming import slim
from pico_hearts.errors import UserError
from pico_hearts.sources import PACKAGES, source_path

MAIN = "main.py"

_MAIN_SOURCE = "firmware/main.py"
_BOARD_SOURCE = "firmware/board.py"
_BOARDS_FOLDER = "firmware/boards/"


def build(out: Path, board_source: str) -> None:
    """Write the Pico's filesystem to `out`, in place of an earlier build. Other files there stay."""
    files = device_files(board_source)
    _remove_earlier_build(out, files)
    # The file list goes first, so that the next build recognises an interrupted one.
    for name, content in {file_list.PATH: file_list.encode(file_list.describe(files)), **files}.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def device_files(board_source: str) -> dict[str, bytes]:
    """The content of each file of the game, by its path on the Pico."""
    sources = device_sources() | {_BOARD_SOURCE: board_source.encode()}
    modules = {name.removesuffix(".py") + ".mpy": code for name, code in compile_modules(sources).items()}
    data = {name: source_path(name).read_bytes() for name in _package_files("*.bin")}
    data[code_copies.PATH] = code_copies.pack(modules)
    files = archive.archived(modules)
    for path, content in data.items():
        files |= pages.in_parts(path, content)
    # MicroPython starts main.py only as source.
    return files | {MAIN: source_path(_MAIN_SOURCE).read_bytes()}


def module_paths() -> list[str]:
    """On the Pico, a `.py` file at any of these paths would be imported in place of the game's module."""
    return [name for name in _package_files("*.py") if _has_code(name)]


def _has_code(name: str) -> bool:
    """MicroPython needs no `__init__.py`, and looking for one that only has a docstring takes time."""
    return not name.endswith("__init__.py") or len(ast.parse(source_path(name).read_bytes(), name).body) > 1


def device_sources() -> dict[str, bytes]:
    """The game's modules as they are compiled, but for the board's."""
    try:
        return slim(
            {name: source_path(name).read_bytes() for name in module_paths() if name != _BOARD_SOURCE}
        )
    except SyntaxError as error:
        raise UserError(f"Correct line {error.lineno} of {error.filename}: {error.msg}.") from error


def _package_files(pattern: str) -> Iterator[str]:
    for package in PACKAGES:
        folder = source_path(package)
        for path in sorted(folder.rglob(pattern)):
            name = f"{package}/{path.relative_to(folder).as_posix()}"
            if name != _MAIN_SOURCE and not name.startswith(_BOARDS_FOLDER):
                yield name


def _remove_earlier_build(out: Path, files: dict[str, bytes]) -> None:
    present = {path.relative_to(out).as_posix() for path in out.rglob("*")}
    if not present:
        return
    if file_list.PATH not in present:
        raise UserError(f"{out} holds files that are not a build of Pico Hearts: use an empty or new folder.")
    built = present & {entry.path for entry in file_list.decode((out / file_list.PATH).read_bytes())}
    if in_the_way := (present - built) & files.keys():
        raise UserError(
            f"The build would overwrite {out / min(in_the_way)}, which it did not write: move it."
        )
    for name in built:
        (out / name).unlink()
    # An emptied folder would be imported in place of a module of the same name.
    for folder in reversed(file_list.folders(built)):
        if not any((out / folder).iterdir()):
            (out / folder).rmdir()
