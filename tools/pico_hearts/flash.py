"""Installs the game on a Pico and sees it start."""

import math
from collections.abc import Iterator, Mapping

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from pico_hearts import manifest
from pico_hearts.backup import back_up_before_install
from pico_hearts.build import device_files
from pico_hearts.compiler import MPY_FORMAT
from pico_hearts.errors import UserError
from pico_hearts.official import OLDEST_MICROPYTHON
from pico_hearts.pico import Pico, Runtime, connect
from pico_hearts.plan import Plan, make_plan
from pico_hearts.ports import MICROPYTHON_DOWNLOADS, find_pico

# The numbers in `sys.implementation._mpy` of armv6m and the later Thumb sets, which all run its code.
_THUMB_ARCHITECTURES = range(4, 9)

# Each file is written here and then renamed, so that none is ever left half written under its own name.
_SCRATCH = "firmware/pico-hearts.part"

_START_SECONDS = 90
_READY = "ready"
_TRACEBACK = "Traceback (most recent call last):"
_PROMPT_BANNER = 'Type "help()" for more information.'

_console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def flash(board_source: str, port: str | None) -> None:
    """Install on the Pico at `port`, or on the only one plugged in."""
    port = port or find_pico()
    files = device_files(board_source)
    with connect(port) as pico:
        runtime = pico.runtime()
        _check_runtime(runtime)
        _console.print(f"Found MicroPython {_dotted(runtime.version)} on {port}.")
        back_up_before_install(pico)
        with _console.status("Comparing files"):
            plan = make_plan(pico, files)
        _check_room(pico, plan)
        _clear_the_way(pico, plan)
        _install(pico, plan, files)
        with _console.status("Starting the game"):
            _await_ready(pico.restart(_START_SECONDS))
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


def _check_room(pico: Pico, plan: Plan) -> None:
    space = pico.space()
    missing_blocks = plan.blocks_needed(space.block_bytes) - space.free_blocks
    if missing_blocks > 0:
        kilobytes = math.ceil(missing_blocks * space.block_bytes / 1024)
        raise UserError(f"The Pico has no room for the game: delete {kilobytes} KB of files from it.")


def _clear_the_way(pico: Pico, plan: Plan) -> None:
    for path in plan.stale_files:
        pico.remove(path)
        _console.print(f"Removed {path}, which the game no longer uses.")
    for folder in plan.stale_folders:
        pico.remove_folder(folder)
    for path, new_path in plan.set_aside.items():
        # Said first, so that a cable pulled now cannot leave the move untold.
        _console.print(f"Keeping your {path} as {new_path}, because it is in the game's way.")
        pico.rename(path, new_path)
    for folder in plan.new_folders:
        pico.make_folder(folder)


def _install(pico: Pico, plan: Plan, files: Mapping[str, bytes]) -> None:
    wanted = manifest.describe(files)
    # While files of both versions are there, the manifest lists both, in case this is interrupted.
    both = plan.listed | wanted
    if both != plan.listed:
        _write_manifest(pico, both)
    if plan.to_copy:
        _copy(pico, plan.to_copy)
    if both != wanted:
        _write_manifest(pico, wanted)
    _console.print(f"Files copied: {len(plan.to_copy)}, unchanged: {len(files) - len(plan.to_copy)}.")


def _write_manifest(pico: Pico, entries: set[manifest.Entry]) -> None:
    pico.write(_SCRATCH, manifest.encode(entries))
    pico.rename(_SCRATCH, manifest.PATH)


def _copy(pico: Pico, files: Mapping[str, bytes]) -> None:
    columns = ("Copying", BarColumn(), DownloadColumn(), "{task.description}")
    with Progress(*columns, console=_console) as progress:
        task = progress.add_task("", total=sum(map(len, files.values())))
        for path, content in files.items():
            progress.update(task, description=path)
            pico.write(_SCRATCH, content, lambda sent: progress.advance(task, sent))
            pico.rename(_SCRATCH, path)
        progress.update(task, description="")


def _await_ready(console_lines: Iterator[str]) -> None:
    printed = []
    for line in console_lines:
        if line == _READY:
            return
        # A traceback ends at its first line that is not indented.
        traceback_ended = _TRACEBACK in printed and not line.startswith(" ")
        printed.append(line)
        if traceback_ended or line == _PROMPT_BANNER:
            break
    advice = "The game was copied but did not start: check that you named the right board, and replug it."
    output = "\n".join(printed).strip()
    raise UserError(f"{advice} It printed:\n{output}" if output else advice)


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
