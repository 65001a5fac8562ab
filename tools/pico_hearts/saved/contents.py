"""What a folder of saves holds. The firmware's own code reads it, so no format is repeated here."""

import errno
import os
import stat
import time
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from types import SimpleNamespace
from typing import IO, Any, NamedTuple

from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.table_address import USUAL_PORT

SAVES = "saves"
COPIES = "[!.]*.[ab]"  # the pattern of a thing's two files


class SavedGame(NamedTuple):
    """One that the title screen offers to continue."""

    is_rated: bool
    is_over: bool
    has_friends: bool


class SavedTable(NamedTuple):
    """A place at a linked table."""

    is_host: bool
    is_on_network: bool  # and not by a Pico's cable or radio
    address: str
    port: int


class Saves(NamedTuple):
    good: frozenset[str]  # this and the next are names of files
    damaged: frozenset[str]
    is_newer: bool  # some are from a newer release
    has_visitor: bool
    owners_game: SavedGame | None  # the first that waits
    next_game: SavedGame | None  # the visitor's while the device is lent, and otherwise the owner's
    new_game_has_friends: bool
    new_game_is_rated: bool
    table: SavedTable | None

    def lost(self) -> set[str]:
        """The things that have no good copy."""
        return _things(self.damaged) - _things(self.good)


def _things(files: Iterable[str]) -> set[str]:
    return {PurePosixPath(name).stem for name in files}


def read_saves(folder: Path) -> Saves:
    """`folder` has the files themselves, or is missing. The firmware is given no way to write."""
    opened = set()

    def local(path: str) -> Path:
        return folder / PurePosixPath(path).relative_to(f"/{SAVES}")

    def open_to_read(path: str, _mode: str) -> IO[bytes]:
        opened.add(local(path).name)
        if not stat.S_ISREG(local(path).stat().st_mode):  # a pipe would never open
            raise OSError(errno.EINVAL, "Not an ordinary file", str(local(path)))
        return local(path).open("rb")

    files = SimpleNamespace(listdir=lambda path: os.listdir(local(path)), urandom=os.urandom)
    stand_ins = {"os": files, "time": time}
    load = Interpreter(stand_ins, {"open": open_to_read}).load
    formats, seats = load("firmware.store.saves"), load("firmware.store.saved_seat")
    survey = load("firmware.store.survey").Survey()
    store, storage, seat = survey.store, survey.store.storage, survey.seat
    owners_game = _game(store.game_in([*store.waiting(), formats.LONG][0]))
    store.lend_if_lent()
    good = frozenset(opened.difference(storage.damaged))
    # The firmware takes a file that it may not open for a damaged one, and would set it aside.
    for name in storage.damaged:
        open_to_read(f"/{SAVES}/{name}", "rb").close()

    unknown = {path.name for path in folder.glob(COPIES)} - good
    # A guest who has only asked to join has no place to lose.
    has_place = seat.is_host or seat.status != seats.NOT_SEATED or seat.result.game_id
    is_on_network = seat.way == load("firmware.device.transports").NETWORK
    table = SavedTable(bool(seat.is_host), is_on_network, seat.address, seat.port or USUAL_PORT)
    return Saves(
        good=good,
        damaged=frozenset(storage.damaged),
        is_newer=survey.has_newer(unknown),
        has_visitor=store.has_visitor,
        owners_game=owners_game,
        next_game=_game(store.match),
        new_game_has_friends=store.settings.values["people"] > 1,
        new_game_is_rated=store.settings.values["rated"] and store.settings.values["people"] == 1,
        table=table if seat.is_valid and has_place else None,
    )


def _game(match: Any) -> SavedGame | None:  # noqa: ANN401
    return SavedGame(match.rated, match.is_over, match.is_shared) if match and not match.closed else None
