"""What stock mpremote installs: a package for `mip`, and a zip for `cp`. Both serve every board.

A release's files lie side by side, with no folders, and so do these.
"""

import json
import zipfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from pico_hearts.boards import board_names, find_board
from pico_hearts.building import file_list
from pico_hearts.building.build import BOARD

PACKAGE, ZIP = "package.json", "pico-hearts.zip"

_PREFIX = "mip."  # of the files that a package names


def write_package(out: Path, game: Mapping[str, bytes]) -> None:
    """`game` has no board.py."""
    files = dict(sorted(file_list.with_list(game).items()))
    boards = {name: find_board(name).read_bytes() for name in board_names()}
    out.mkdir(parents=True, exist_ok=True)
    for earlier in out.glob(_PREFIX + "*"):
        earlier.unlink()
    _write_for_mip(out / PACKAGE, files, _PREFIX)
    for name, source in boards.items():
        _write_for_mip(out / f"{name}.json", {BOARD: source}, f"{_PREFIX}{name}.")
    with zipfile.ZipFile(out / ZIP, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(f"pico-hearts/{path}", content)
        for name, source in boards.items():
            archive.writestr(f"boards/{name}.py", source)


def _write_for_mip(package: Path, files: Mapping[str, bytes], prefix: str) -> None:
    sources = {path: prefix + path.replace("/", ".") for path in files}
    for path, source in sources.items():
        package.with_name(source).write_bytes(files[path])
    listing = {"version": version("pico-hearts"), "urls": list(sources.items())}
    package.write_text(json.dumps(listing, indent=2) + "\n")
