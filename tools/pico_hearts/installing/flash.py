"""Installs the game on a Pico and sees it start."""

import math
from collections.abc import Mapping

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from pico_hearts.boards import Board, MistakeError, board_source, for_pico_w, is_pico_w, load_board
from pico_hearts.building import file_list
from pico_hearts.building.build import BOARD, game_files
from pico_hearts.building.compiler import MPY_FORMAT
from pico_hearts.errors import UserError
from pico_hearts.installing.backup import back_up_before_install
from pico_hearts.installing.changes import Changes, find_changes
from pico_hearts.installing.pico import Pico, Runtime, connect
from pico_hearts.installing.ports import MICROPYTHON_DOWNLOADS, find_pico
from pico_hearts.installing.starting import BOOT, await_ready
from pico_hearts.sources import OLDEST_MICROPYTHON

# The numbers in `sys.implementation._mpy` of armv6m and the later Thumb sets, which all run its code.
_THUMB_ARCHITECTURES = range(4, 9)

# Each file is written here and then renamed, so that none is ever left half written under its own name.
_SCRATCH = "firmware/pico-hearts.part"

_START_SECONDS = 90

_console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def flash(board: Board | None, port: str | None) -> None:
    """Install on the Pico at `port`, or on the only one plugged in. With no board, it keeps its own."""
    port = port or find_pico()
    files = game_files()
    with connect(port) as pico:
        runtime = pico.runtime()
        _check_runtime(runtime)
        if board and is_pico_w(runtime.machine):
            _check_radio_pins(pico, board)
        _console.print(f"Found MicroPython {_dotted(runtime.version)} on {port}.")
        if board or BOARD not in pico.list_folder():
            files = files | {BOARD: board_source(board or load_board()).encode()}
        else:
            _console.print(f"Keeping the Pico's {BOARD}.")
        back_up_before_install(pico)
        with _console.status("Comparing files"):
            changes = find_changes(pico, files)
        _check_room(pico, changes)
        _clear_the_way(pico, changes)
        _install(pico, changes, files)
        with _console.status("Starting the game"):
            await_ready(pico.restart(_START_SECONDS), port, has_boot=BOOT in changes.found)
    _console.print("Pico Hearts is running.")


def _check_runtime(runtime: Runtime) -> None:
    oldest = _dotted(OLDEST_MICROPYTHON)
    remedy = f"from {MICROPYTHON_DOWNLOADS} and try again"
    if runtime.name != "micropython":
        raise UserError(f"This board runs {runtime.name}: install MicroPython {oldest} or later {remedy}.")
    if runtime.platform != "rp2":
        raise UserError(
            f"This board is not a Pico but {runtime.platform}: connect an RP2040 or RP2350 board."
        )
    version = _dotted(runtime.version)
    if runtime.version < OLDEST_MICROPYTHON:
        raise UserError(f"MicroPython {version} is too old: install {oldest} or later {remedy}.")
    # The bit fields are laid out in MicroPython's docs/reference/mpyfiles.rst.
    major, minor, architecture = runtime.mpy & 0xFF, runtime.mpy >> 8 & 0x3, runtime.mpy >> 10 & 0xF
    if (major, minor) != MPY_FORMAT:
        raise UserError(f"MicroPython {version} cannot load the game's .mpy files: install 1.28 {remedy}.")
    if architecture not in _THUMB_ARCHITECTURES:
        raise UserError(f"This MicroPython cannot run Arm code: install the Arm build, not RISC-V, {remedy}.")


def _check_radio_pins(pico: Pico, board: Board) -> None:
    try:
        for_pico_w(board)
    except MistakeError as mistake:
        pico.restart(seconds=0)
        raise UserError(f"Nothing was installed, because {mistake}.") from mistake


def _check_room(pico: Pico, changes: Changes) -> None:
    space = pico.space()
    missing_blocks = changes.blocks_needed(space.block_bytes) - space.free_blocks
    if missing_blocks > 0:
        kilobytes = math.ceil(missing_blocks * space.block_bytes / 1024)
        raise UserError(f"The Pico has no room for the game: delete {kilobytes} KB of files from it.")


def _clear_the_way(pico: Pico, changes: Changes) -> None:
    for path in changes.stale_files:
        pico.remove(path)
        _console.print(f"Removed {path}, which the game no longer uses.")
    for folder in changes.stale_folders:
        pico.remove_folder(folder)
    for path, new_path in changes.set_aside.items():
        # Said first, so that a cable pulled now cannot leave the move untold.
        _console.print(f"Keeping your {path} as {new_path}, because it is in the game's way.")
        pico.rename(path, new_path)
    for folder in changes.new_folders:
        pico.make_folder(folder)


def _install(pico: Pico, changes: Changes, files: Mapping[str, bytes]) -> None:
    wanted = file_list.describe(files)
    if BOARD not in files:
        wanted |= {entry for entry in changes.listed if entry.path == BOARD}
    # While files of both versions are there, the file list lists both, in case this is interrupted.
    both = changes.listed | wanted
    if both != changes.listed:
        _write_file_list(pico, both)
    if changes.to_copy:
        _copy(pico, changes.to_copy)
    if both != wanted:
        _write_file_list(pico, wanted)
    _console.print(f"Files copied: {len(changes.to_copy)}, unchanged: {len(files) - len(changes.to_copy)}.")


def _write_file_list(pico: Pico, entries: set[file_list.Entry]) -> None:
    pico.write(_SCRATCH, file_list.encode(entries))
    pico.rename(_SCRATCH, file_list.PATH)


def _copy(pico: Pico, files: Mapping[str, bytes]) -> None:
    columns = ("Copying", BarColumn(), DownloadColumn(), "{task.description}")
    with Progress(*columns, console=_console) as progress:
        task = progress.add_task("", total=sum(map(len, files.values())))
        for path, content in files.items():
            progress.update(task, description=path)
            pico.write(_SCRATCH, content, lambda sent: progress.advance(task, sent))
            pico.rename(_SCRATCH, path)
        progress.update(task, description="")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
