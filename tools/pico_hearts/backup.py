"""Copies the saves between a Pico and a folder that the window can play from."""

import itertools
from collections.abc import Container
from pathlib import Path

from pico_hearts.errors import UserError
from pico_hearts.pico import connect
from pico_hearts.ports import find_pico

SAVES = "saves"
# The two copies of each stored thing, and any that the firmware has kept aside as damaged.
SAVE_PATTERNS = ("*.[ab]", "*.[ab].damaged*")
_STAGING = "saves.new"
_LARGEST_FILE_BYTES = 64 * 1024


def _unused_name(taken: Container[str]) -> str:
    return next(name for number in itertools.count(1) if (name := f"{SAVES}.old{number}") not in taken)


def backup(folder: Path, port: str | None) -> None:
    with connect(port or find_pico()) as pico:
        listing = pico.list_folder(SAVES) if SAVES in pico.list_folder() else {}
        files = {Path(path).name: pico.read(path) for path, node in listing.items() if not node.is_folder}
        pico.restart(seconds=0)
    if not files:
        raise UserError("The Pico has no saves yet, so there is nothing to back up.")
    saves = folder / SAVES
    try:
        if saves.exists():
            kept = saves.rename(folder / _unused_name([path.name for path in folder.iterdir()]))
            print(f"Kept the saves that were there as {kept}.")
        saves.mkdir(parents=True)
        for name, content in files.items():
            (saves / name).write_bytes(content)
    except OSError as error:
        raise UserError(f"{saves} cannot be written ({error.strerror}): give another folder.") from error
    print(f"Copied {len(files)} files to {saves}.")


def _read_backup(folder: Path) -> dict[str, bytes]:
    paths = [path for pattern in SAVE_PATTERNS for path in sorted((folder / SAVES).glob(pattern))]
    if not paths:
        raise UserError(f"There are no saves in {folder / SAVES}: give the folder that `backup` was given.")
    try:
        if large := [path for path in paths if path.stat().st_size > _LARGEST_FILE_BYTES]:
            raise UserError(f"{large[0]} is over 64 KB, so it is no save: move it out of the folder.")
        return {path.name: path.read_bytes() for path in paths}
    except OSError as error:
        raise UserError(f"{error.filename} cannot be read ({error.strerror}).") from error


def restore(folder: Path, port: str | None) -> None:
    """The files depend on each other, so they are copied aside first and take over as one folder."""
    files = _read_backup(folder)
    with connect(port or find_pico()) as pico:
        root = pico.list_folder()
        if _STAGING in root:  # from a restore that was interrupted
            for path in pico.list_folder(_STAGING):
                pico.remove(path)
        else:
            pico.make_folder(_STAGING)
        for name, content in files.items():
            pico.write(f"{_STAGING}/{name}", content)
        if SAVES in root:
            kept = _unused_name(root)
            print(f"Keeping the Pico's own saves on it as {kept}.")
            pico.rename(SAVES, kept)
        pico.rename(_STAGING, SAVES)
        pico.restart(seconds=0)
    print(f"Copied {len(files)} files to the Pico.")
