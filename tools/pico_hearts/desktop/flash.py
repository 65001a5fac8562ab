"""The Pico's filesystem, for the firmware's own data."""

import os
from pathlib import Path
from typing import IO, Any, Protocol


class Flash(Protocol):
    """The part of MicroPython's `os`, and `open`, that the firmware uses. Paths start at the root."""

    def open(self, path: str, mode: str) -> IO[Any]: ...
    def listdir(self, path: str) -> list[str]: ...
    def stat(self, path: str) -> tuple[Any, ...]: ...
    def mkdir(self, path: str) -> None: ...
    def rename(self, path: str, new_path: str) -> None: ...
    def remove(self, path: str) -> None: ...


class FolderFlash:
    """A folder on the PC that stands for the root of the flash."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _local(self, path: str) -> Path:
        return self._folder / path.lstrip("/")

    def open(self, path: str, mode: str) -> IO[Any]:
        return self._local(path).open(mode)

    def listdir(self, path: str) -> list[str]:
        return os.listdir(self._local(path))

    def stat(self, path: str) -> tuple[Any, ...]:
        return tuple(self._local(path).stat())

    def mkdir(self, path: str) -> None:
        self._local(path).mkdir()

    def rename(self, path: str, new_path: str) -> None:
        self._local(path).replace(self._local(new_path))

    def remove(self, path: str) -> None:
        self._local(path).unlink()
