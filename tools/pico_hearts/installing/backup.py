"""Copies the saves between a Pico and a folder that the window can play from."""

import itertools
import os
import tempfile
import time
from collections.abc import Container, Mapping
from pathlib import Path

import platformdirs

from pico_hearts.desktop.flash import write_whole
from pico_hearts.errors import UserError
from pico_hearts.installing.pico import Pico, connect
from pico_hearts.installing.ports import find_pico
from pico_hearts.saved.contents import COPIES, SAVES, Saves
from pico_hearts.saved.data_folder import SET_ASIDE, claim, find_saves
from pico_hearts.saved.zipped import read_zip
from pico_hearts.user_files import KB, read_limited

_KEPT_AS_DAMAGED = f"{COPIES}.damaged*"  # by the firmware
# The files depend on each other, so they are copied here first and take over as one folder.
_STAGING = f"{SAVES}.new"
_LARGEST_FILE_BYTES = 64 * KB


def _unused_name(stem: str, taken: Container[str]) -> str:
    return next(name for number in itertools.count(1) if (name := f"{stem}{number}") not in taken)


def _read_pico(pico: Pico, folder: str = SAVES) -> dict[str, bytes]:
    node = pico.list_folder().get(folder)
    listing = pico.list_folder(folder) if node and node.is_folder else {}
    return {Path(path).name: pico.read(path) for path, node in listing.items() if not node.is_folder}


def _write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Makes `folder`/saves."""
    folder.mkdir(parents=True, exist_ok=True)
    taken = os.listdir(folder)
    staging = folder / _unused_name(_STAGING, taken)
    staging.mkdir()
    for name, content in files.items():
        write_whole(staging / name, content)
    if (folder / SAVES).exists():
        kept = (folder / SAVES).rename(folder / _unused_name(SET_ASIDE, taken))
        print(f"Kept the saves that were there as {kept}, which `restore` and `play --data` take.")
    staging.rename(folder / SAVES)


def backup(given: Path, port: str | None) -> None:
    folder = find_saves(given)
    if folder.name != SAVES:
        raise UserError(f"{folder} has other saves lying directly in it: give another folder.")
    with claim(folder, "backup") as claimed:
        if claimed.read_only:
            raise UserError(f"{claimed.read_only}: give another folder.")
        with connect(port or find_pico()) as pico:
            files = _read_pico(pico)
            pico.restart(seconds=0)
        if not files:
            raise UserError("The Pico has no saves yet, so there is nothing to back up.")
        _write_folder(folder.parent, files)
    print(f"Copied {len(files)} files to {folder}.")


def back_up_before_install(pico: Pico) -> None:
    """To a new folder each time, so that it needs no lock and displaces nothing."""
    files = _read_pico(pico)
    if not files:
        print("The Pico has no saves to back up.")
        return
    backups = platformdirs.user_data_path("pico-hearts-backups", appauthor=False)
    try:
        backups.mkdir(parents=True, exist_ok=True)
        folder = backups / _unused_name(time.strftime("%Y-%m-%d-%H%M%S-"), os.listdir(backups))
        folder.mkdir()
        _write_folder(folder, files)
    except OSError as error:
        raise UserError(
            f"The saves cannot be backed up in {backups} ({error.strerror}), so the Pico is unchanged: "
            "make that a folder that can be written."
        ) from error
    print(f"Backed up the saves in {folder}, which `pico-hearts restore` takes.")


def _nothing_to_restore(folder: Path) -> UserError:
    kept = " or ".join(str(path) for path in sorted(folder.parent.glob(f"{SET_ASIDE}*")) if path != folder)
    return UserError(f"There are no saves in {folder}: give {kept or 'the folder that `backup` was given'}.")


def _read_backup(folder: Path, saves: Saves) -> dict[str, bytes]:
    """What the firmware would not open, such as `._game.a`, stays behind."""
    if saves.is_newer:
        raise UserError(f"{folder} has saves from a newer release: restore them with that release.")
    paths = [folder / name for name in sorted(saves.good | saves.damaged)]
    paths += sorted(folder.glob(_KEPT_AS_DAMAGED))
    files = {path.name: read_limited(path, "a save", _LARGEST_FILE_BYTES) for path in paths}
    if lost := sorted(name for name in saves.damaged if Path(name).stem in saves.lost()):
        remedy = "move them out to restore the rest" if saves.good else "give another backup"
        raise UserError(
            f"These files in {folder} are damaged, with no good copy: {', '.join(lost)}; {remedy}."
        )
    if not saves.good:
        raise _nothing_to_restore(folder)
    return files


def restore(given: Path, port: str | None) -> None:
    """From a folder, or a zip of one."""
    if given.suffix.lower() == ".zip" and not given.is_dir():
        with tempfile.TemporaryDirectory() as scratch:
            _write_folder(Path(scratch, given.name), read_zip(given, _LARGEST_FILE_BYTES))
            _restore_folder(Path(scratch, given.name), port)
    else:
        _restore_folder(given, port)


def _restore_folder(given: Path, port: str | None) -> None:
    folder = find_saves(given)
    if not folder.exists():
        raise _nothing_to_restore(folder)
    with claim(folder, "restore") as claimed:
        files = _read_backup(folder, claimed.saves)
        with connect(port or find_pico()) as pico:
            _replace_saves(pico, files)
            pico.restart(seconds=0)
    print(f"Copied {len(files)} files to the Pico.")


def bring_back(name: str, port: str | None) -> None:
    """The saves that were set aside on the Pico under this name."""
    with connect(port or find_pico()) as pico:
        root = pico.list_folder()
        kept = sorted(path for path, node in root.items() if node.is_folder and path.startswith(SET_ASIDE))
        if name not in kept:
            pico.restart(seconds=0)
            remedy = f"give {' or '.join(kept)}" if kept else "none have been set aside on it"
            raise UserError(f"The Pico has no saves called {name!r}: {remedy}.")
        # Copied, not renamed: a later UF2 would take the folder that was written last for the saves.
        _replace_saves(pico, _read_pico(pico, name))
        _empty(pico, name)
        pico.remove_folder(name)
        pico.restart(seconds=0)
    print(f"Brought back {name}.")


def _empty(pico: Pico, folder: str) -> None:
    for path in pico.list_folder(folder):
        pico.remove(path)


def _replace_saves(pico: Pico, files: Mapping[str, bytes]) -> None:
    root = pico.list_folder()
    if _STAGING in root:  # from a restore that was interrupted
        _empty(pico, _STAGING)
    else:
        pico.make_folder(_STAGING)
    for name, content in files.items():
        pico.write(f"{_STAGING}/{name}", content)
    if SAVES in root:
        kept = _unused_name(SET_ASIDE, root)
        # Said first, so that a cable pulled now cannot leave the move untold.
        print(f"Keeping the Pico's own saves on it: `pico-hearts restore --on-pico {kept}` brings them back.")
        pico.rename(SAVES, kept)
    pico.rename(_STAGING, SAVES)
