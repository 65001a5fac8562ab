"""Finding the saves in the folder that a command was given, and keeping other commands out of them."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import filelock
import platformdirs

from pico_hearts.errors import UserError
from pico_hearts.saved.contents import COPIES, SAVES, Saves, read_saves

SET_ASIDE = f"{SAVES}.old"  # and a number
# Where unpacking an archive can leave the saves.
_NEAR_MISSES = ("*", "*/*", f"*/*/{SAVES}")
_MOST_NAMED = 5


class Claim(NamedTuple):
    """The saves, for as long as one command has them."""

    saves: Saves
    read_only: str  # why nothing may be written, or ""


def default_data_folder() -> Path:
    return platformdirs.user_data_path("pico-hearts", appauthor=False)


def _holds_saves(folder: Path) -> bool:
    if not any(folder.glob(COPIES)):
        return False
    saves = read_saves(folder)
    # In any other folder, a damaged `table.a` may be no save at all.
    return bool(saves.good or saves.is_newer or (saves.damaged and folder.name.startswith(SAVES)))


def find_saves(given: Path) -> Path:
    """The folder of the files themselves, which need not exist yet."""
    given = Path(os.path.abspath(given))
    usual = given / SAVES
    try:
        for folder in (given, usual):
            if folder.exists() and not folder.is_dir():
                raise UserError(f"{folder} is a file: give a folder, and unpack an archive first.")
            if folder.exists():
                os.listdir(folder)  # `glob` would take one that may not be read for empty
        for folder in (usual, given):
            if _holds_saves(folder):
                return folder
        # Only the user knows whether these are the ones meant, or somebody else's.
        deeper = {path.parent for place in _NEAR_MISSES for path in given.glob(f"{place}/{COPIES}")}
        misses = [
            str(folder.parent if folder.name == SAVES else folder)
            for folder in sorted(deeper)
            if not folder.name.startswith(SET_ASIDE) and _holds_saves(folder)
        ]
    except OSError as error:
        raise UserError(
            f"{error.filename} cannot be read ({error.strerror}): give another folder."
        ) from error
    if misses:
        raise UserError(
            f"{given} has no saves of its own, but there are some further in: "
            f"give {' or '.join(misses[:_MOST_NAMED])}, or a new folder."
        )
    return usual


@contextmanager
def claim(folder: Path, command: str) -> Iterator[Claim]:
    """Lock what `find_saves` gave. Where nothing may be written there is no lock, since that is a file."""
    with ExitStack() as stack:
        saves, read_only = read_saves(folder), ""
        if not saves.is_newer:
            try:
                _check_writable(folder)
                stack.enter_context(_lock(folder, command))
            except OSError as error:
                read_only = (
                    f"{folder if folder.exists() else folder.parent} cannot be written ({error.strerror})"
                )
            saves = read_saves(folder)  # the last holder may have been writing
        if saves.is_newer:
            read_only = f"{folder} has saves from a newer release"
        yield Claim(saves, read_only)


def _check_writable(folder: Path) -> None:
    """The lock lies beside the folder, so taking it shows nothing of the folder itself."""
    if folder.exists() and not os.access(folder, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


@contextmanager
def _lock(folder: Path, command: str) -> Iterator[None]:
    """The system frees the lock when its process ends, however it ends."""
    # Beside the folder, because `backup` renames that. Windows lets nobody read the locked file itself.
    lock, note = (Path(f"{folder.resolve()}.{ending}") for ending in ("lock", "holder"))
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = filelock.FileLock(lock, blocking=False).acquire()
    except filelock.Timeout as error:
        holder = ""
        with suppress(OSError):
            holder = note.read_text(errors="replace")
        raise UserError(
            f"The saves in {folder} are in use by {holder or 'another pico-hearts'}: close that first, "
            f"or give this one a folder of its own{' with --data DIR' * (command == 'play')}."
        ) from error
    with held:
        try:
            note.write_text(f"`pico-hearts {command}`, process {os.getpid()}")
            yield
        finally:
            note.unlink(missing_ok=True)
