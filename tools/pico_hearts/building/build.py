"""Builds the Pico's filesystem from the repository's sources."""

import ast
from collections.abc import Iterator
from pathlib import Path

from pico_hearts.building import archive, file_list, name_pool, pages
from pico_hearts.building.compiler import compile_modules
from pico_hearts.building.load_order import in_load_order
from pico_hearts.building.slimming import slim
from pico_hearts.errors import UserError
from pico_hearts.sources import PACKAGES, device_constants, module_name, source_path

MAIN, BOARD = "main.py", "board.py"

_MAIN_SOURCE = "firmware/main.py"
_LESSONS = "firmware/lessons.txt"
_BOARDS_PACKAGE = "firmware.boards."
# So that `import hearts_core` works at the prompt, it has a file too, which first opens the archive.
_CORE_SOURCE = "hearts_core/__init__.py"
_OPEN_ARCHIVE = b"from firmware.memory import importer; importer.install()\n"
_NOT_LOADED_IN_PLAY = (
    "firmware/memory/constants",
    "firmware/store/survey",
    "lib/rescue",
    "lib/remains",
    "lib/littlefs_log",
)


def build(out: Path, files: dict[str, bytes]) -> None:
    """Write the Pico's filesystem to `out`, in place of an earlier build. Other files there stay."""
    _remove_earlier_build(out, files)
    # The file list goes first, so that the next build recognises an interrupted one.
    for name, content in file_list.with_list(files).items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def device_files(board_source: str) -> dict[str, bytes]:
    """The content of each file of the game and its board, by its path on the Pico."""
    return game_files() | {BOARD: board_source.encode()}


def game_files() -> dict[str, bytes]:
    """Those that are the same for every board."""
    sources = device_sources()
    modules = _compiled(in_load_order(sources))
    data = {name: source_path(name).read_bytes() for name in _package_files("*.bin")}
    data[name_pool.PATH] = name_pool.pack(
        {path: code for path, code in modules.items() if not path.startswith(_NOT_LOADED_IN_PLAY)}
    )
    importer = device_constants("firmware.memory.manifest").IMPORTER.replace(".", "/") + ".mpy"
    # It is in the archive too, so that its code can run from there.
    files = {importer: modules[importer]} | archive.archived(modules)
    files |= _compiled({_CORE_SOURCE: _OPEN_ARCHIVE + sources[_CORE_SOURCE]})
    files[_LESSONS] = source_path(_LESSONS).read_bytes()
    for path, content in data.items():
        files |= pages.in_parts(path, content)
    # MicroPython starts main.py only as source.
    return files | archive.stamps(files) | {MAIN: source_path(_MAIN_SOURCE).read_bytes()}


def _compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    return {name.removesuffix(".py") + ".mpy": code for name, code in compile_modules(sources).items()}


def module_paths() -> list[str]:
    """On the Pico, a `.py` file at any of these paths would be imported in place of the game's module."""
    return [name for name in _package_files("*.py") if _has_code(name)]


def _has_code(name: str) -> bool:
    """MicroPython needs no `__init__.py`, and looking for one that only has a docstring takes time."""
    return not name.endswith("__init__.py") or len(ast.parse(source_path(name).read_bytes(), name).body) > 1


def device_sources() -> dict[str, bytes]:
    """The game's modules as they are compiled."""
    try:
        return slim({name: source_path(name).read_bytes() for name in module_paths()})
    except SyntaxError as error:
        raise UserError(f"Correct line {error.lineno} of {error.filename}: {error.msg}.") from error


def _package_files(pattern: str) -> Iterator[str]:
    reference = device_constants("firmware.memory.manifest").REFERENCE_BOARD
    for package in PACKAGES:
        folder = source_path(package)
        for path in sorted(folder.rglob(pattern)):
            name = f"{package}/{path.relative_to(folder).as_posix()}"
            is_other_board = module_name(name).startswith(_BOARDS_PACKAGE) and module_name(name) != reference
            if name != _MAIN_SOURCE and not is_other_board:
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
