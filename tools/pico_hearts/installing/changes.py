"""Works out what an install has to change on a Pico, without changing anything."""

import itertools
import math
from collections.abc import Container, Mapping
from dataclasses import dataclass

from pico_hearts.building import file_list
from pico_hearts.building.build import BOARD, module_paths
from pico_hearts.installing.pico import Node, Pico

_SMALL_FILE = 1 / 8  # of a block
# littlefs keeps each folder in a pair of blocks.
_BLOCKS_PER_FOLDER = 2
_SPARE_BLOCKS = 1 + _BLOCKS_PER_FOLDER  # for the file list, and a folder that outgrows its pair
_SAVES_BLOCKS = 8


@dataclass(frozen=True)
class Changes:
    """The changes, in the order in which they are safe to make."""

    found: Mapping[str, Node]
    listed: set[file_list.Entry]
    """What the Pico's own file list lists."""
    stale_files: list[str]
    stale_folders: list[str]
    set_aside: dict[str, str]
    """The user's files and folders that are in the game's way, with a new name for each."""
    new_folders: list[str]
    to_copy: dict[str, bytes]

    def blocks_needed(self, block_bytes: int) -> int:
        """An estimate on the safe side of the free blocks that the changes take."""
        if not self.to_copy:
            return 0

        def blocks(size: int) -> float:
            """littlefs keeps a small file in its folder's own pair of blocks."""
            return math.ceil(size / block_bytes) if size > block_bytes * _SMALL_FILE else 2 * _SMALL_FILE

        replaced = (self.to_copy.keys() & self.found.keys()) - self.set_aside.keys()
        written = sum(blocks(len(content)) for content in self.to_copy.values())
        freed = sum(blocks(self.found[path].size) for path in {*replaced, *self.stale_files})
        growth = max(0, written - freed) + _BLOCKS_PER_FOLDER * len(self.new_folders)
        # A file's old and new contents exist together for a moment. Afterwards that room is the saves'.
        overlap = max((blocks(self.found[path].size) for path in replaced), default=0)
        return math.ceil(growth + max(overlap, _SAVES_BLOCKS)) + _SPARE_BLOCKS


def find_changes(pico: Pico, files: Mapping[str, bytes]) -> Changes:
    found = pico.list_folder()
    folders = file_list.folders([*files, file_list.PATH])
    _explore(pico, file_list.folders([*files, file_list.PATH, *module_paths()]), found)
    listed = file_list.decode(pico.read(file_list.PATH)) if _is_file(found, file_list.PATH) else set()
    listed_paths = {entry.path for entry in listed}
    old_folders = [folder for folder in file_list.folders(listed_paths) if folder not in folders]
    _explore(pico, old_folders, found)

    wanted = file_list.describe(files)
    present = {
        file_list.Entry(path, pico.digest(path))
        for path in listed_paths | files.keys()
        if _is_file(found, path)
    }
    ours = {entry.path for entry in present & (listed | wanted)}
    unchanged = {entry.path for entry in present & wanted}
    stale_files = sorted(ours - files.keys() - {BOARD})
    stale_folders = _emptied(old_folders, found, stale_files)

    gone = {*stale_files, *stale_folders}
    theirs = {path: node for path, node in found.items() if path not in ours and path not in gone}
    # In this order the stamps are round the parts, and main.py is last: only a whole install starts.
    changed = sorted(files.keys() - unchanged)
    return Changes(
        found=found,
        listed=listed,
        stale_files=stale_files,
        stale_folders=stale_folders,
        set_aside={path: _unused_name(path, found) for path in _in_the_way(theirs, files, folders)},
        new_folders=[folder for folder in folders if not _is_folder(found, folder)],
        to_copy={path: files[path] for path in changed},
    )


def _explore(pico: Pico, folders: list[str], found: dict[str, Node]) -> None:
    for folder in folders:
        if _is_folder(found, folder):
            found.update(pico.list_folder(folder))


def _emptied(folders: list[str], found: Mapping[str, Node], removed: list[str]) -> list[str]:
    """Those of `folders` that have nothing left in them, innermost first."""
    left = found.keys() - removed
    emptied = []
    for folder in reversed(folders):
        if _is_folder(found, folder) and not any(path.startswith(f"{folder}/") for path in left):
            emptied.append(folder)
            left.remove(folder)
    return emptied


def _in_the_way(theirs: Mapping[str, Node], files: Mapping[str, bytes], folders: list[str]) -> list[str]:
    modules = [path.removesuffix(".py") for path in module_paths()]
    # `import x` prefers a folder x, and then x.py, to x.mpy.
    shadows = [module for module in modules if _is_folder(theirs, module)]
    shadows += [f"{module}.py" for module in modules if _is_file(theirs, f"{module}.py")]
    not_folders = [folder for folder in folders if _is_file(theirs, folder)]
    return sorted({*shadows, *not_folders, *(theirs.keys() & files.keys())})


def _unused_name(path: str, taken: Container[str]) -> str:
    names = itertools.chain([f"{path}.bak"], (f"{path}.bak{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)


def _is_file(nodes: Mapping[str, Node], path: str) -> bool:
    return path in nodes and not nodes[path].is_folder


def _is_folder(nodes: Mapping[str, Node], path: str) -> bool:
    return path in nodes and nodes[path].is_folder
