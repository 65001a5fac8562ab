"""The list of the files that an install consists of, in the format of `sha256sum`.

A file counts as ours only if its path and its content are both listed, so one that the user has
since replaced is theirs.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

# Not in the root, where each file slows every import.
PATH = "firmware/pico-hearts.sha256"

_LINE = re.compile(r"([0-9a-f]{64})  (\S.*)")


class Entry(NamedTuple):
    path: str
    digest: str


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def describe(files: Mapping[str, bytes]) -> set[Entry]:
    return {Entry(path, digest(content)) for path, content in files.items()}


def encode(entries: Iterable[Entry]) -> bytes:
    return "".join(f"{entry.digest}  {entry.path}\n" for entry in sorted(entries)).encode()


def with_list(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """With it, `pico-hearts flash` knows these files for the game's, and can upgrade them."""
    return {PATH: encode(describe(files)), **files}


def decode(content: bytes) -> set[Entry]:
    """Damaged lines are passed over, which leaves their files to the user."""
    matches = map(_LINE.fullmatch, content.decode(errors="replace").splitlines())
    return {Entry(path=match[2], digest=match[1]) for match in matches if match}


def folders(paths: Iterable[str]) -> list[str]:
    """The folders that hold these files, without the root, each before those inside it."""
    return sorted({str(parent) for path in paths for parent in PurePosixPath(path).parents[:-1]})
