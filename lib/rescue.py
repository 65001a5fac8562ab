"""Finds the saves again at the first start after the UF2 has replaced the filesystem around them.

Only the `boot.py` that the UF2 brings calls this, and it is removed at the end. The power may go at any
moment, and the UF2 may then even be copied again: the old saves stay untouched until the new are whole.
"""

import gc
import struct

import machine
import rp2
import vfs

from lib import storage
from lib.littlefs_log import FOLDER, Log
from lib.remains import File, Remains, Trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

_CALLER = "/boot.py"
_STAGING = "/saves.found"
_ROOT_PAIR = (0, 1)
_PROGRAM_SIZE = 256  # as the port mounts it
_BYTES_BETWEEN_COLLECTIONS = 40_000  # or what stays alive is scattered all through the heap
_ERASE = 6  # of a block device's `ioctl`
_BAD_BLOCK = -84  # at which littlefs takes another


class _Guarded:
    """The flash as a block device on which some blocks cannot be erased, and so are never written."""

    def __init__(self, flash: rp2.Flash, kept: "Container[int]") -> None:
        self._flash, self._kept = flash, kept
        self.readblocks, self.writeblocks = flash.readblocks, flash.writeblocks

    def ioctl(self, operation: int, block: int) -> int | None:
        if operation == _ERASE and block in self._kept:
            return _BAD_BLOCK
        return self._flash.ioctl(operation, block)


def run(spare: range, lasting: "Container[str]") -> None:
    """`spare` are the blocks that the UF2 leaves alone. `lasting` are the things that are never erased."""
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS)
    flash = rp2.Flash()
    memory = memoryview(flash)  # type: ignore[arg-type]
    roots = [Log(memory, block) for block in _ROOT_PAIR]
    root = max((log for log in roots if log.end), key=lambda log: log.revision)
    remains = Remains(memory, spare, lasting)
    _forget_ours(remains, root)
    folders = remains.ranked()
    source, is_final = (folders[-1].traces, folders[-1].is_final) if folders else ([], False)
    evidence = [partner for trace in source for partner in remains.partners(trace)] + source
    needed = [trace.block for trace in evidence]

    # In this order, the same source is chosen from whatever is left.
    rivals = [folder.traces[0].block for folder in folders if folder.holds_saves]
    others = [block for block in remains.traces if block not in rivals]
    _wipe(flash, [block for block in rivals + others if block not in needed])

    found = (file for trace in source for file in remains.files(Log(memory, trace.block)))
    files = [file for file in found if _is_wanted(file, is_final)]
    # What counts as progress comes last, so that a copy that is cut short ranks below its source.
    files.sort(key=lambda file: file.is_lasting and file.sequence > 0)
    kept = needed + [block for file in files for block in file.blocks]
    kept += [block for trace in evidence for block in trace.tail]  # a new log there would seem to belong
    volume = vfs.VfsLfs2(_Guarded(flash, kept), progsize=_PROGRAM_SIZE)  # type: ignore[abstract, arg-type]
    if files and storage.FOLDER[1:] not in root.entries:
        if _STAGING[1:] not in root.entries:
            volume.mkdir(_STAGING)
        for file in files:
            _write(volume, f"{_STAGING}/{file.name}", file.pieces)
        volume.rename(_STAGING, storage.FOLDER)

    _wipe(flash, needed)  # or the next UF2 could take them for the saves
    volume.remove(_CALLER)
    machine.soft_reset()  # MicroPython's own mount is out of date, and the game needs the whole heap


def _forget_ours(remains: Remains, root: Log) -> None:
    """Leave alone the logs of the folder that an interrupted start has made.

    While littlefs moves a pair, the root's tail and its entry name different blocks, and it needs both.
    """
    entries = [struct.unpack("<2I", data) for kind, data in root.entries.values() if kind == FOLDER]
    ours: set[Trace] = set()
    for pair in [root.tail] + entries:
        while (traces := remains.written(pair)) and traces[-1] not in ours:
            ours.update(traces)
            pair = traces[-1].tail
    for trace in ours:
        remains.forget(trace)


def _wipe(flash: rp2.Flash, blocks: list[int]) -> None:
    """Spoil each one's first commit. Clearing bits takes a fiftieth of the time of an erase."""
    zeros = bytearray(_PROGRAM_SIZE)
    for block in blocks:
        flash.writeblocks(block, zeros, 0)


def _is_wanted(file: File, is_final: bool) -> bool:
    if is_final:
        return file.is_lasting or file.is_small
    # In a later state that is lost, the others may have been erased, and blocks used again.
    return file.is_lasting and file.sequence > 0


def _write(volume: vfs.VfsLfs2, path: str, pieces: list[memoryview]) -> None:
    try:
        with volume.open(path, "rb") as file:
            if file.read(1):
                return  # littlefs gives a file all of its content at once
    except OSError:
        pass
    with volume.open(path, "wb") as file:
        for piece in pieces:
            file.write(bytes(piece))  # the flash cannot be read while it is written
