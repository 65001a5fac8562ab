"""The Pico's filesystem, for the firmware's own data."""

import errno
import io
import os
from pathlib import Path
from typing import IO, Any, Protocol

from pico_hearts.saved.contents import SAVES

_SCRATCH = ".part"  # one name, so that kills do not pile them up


class Flash(Protocol):
    """The part of MicroPython's `os`, and `open`, that the firmware uses. Paths start at the root."""

    def open(self, path: str, mode: str) -> IO[Any]: ...
    def listdir(self, path: str) -> list[str]: ...
    def mkdir(self, path: str) -> None: ...
    def rename(self, path: str, new_path: str) -> None: ...
    def remove(self, path: str) -> None: ...


def write_whole(path: Path, content: bytes) -> None:
    """After a kill or a power cut the file has its old content or the new, as on littlefs."""
    scratch = path.with_name(_SCRATCH)
    try:
        with scratch.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


class _WrittenOnClose(io.BytesIO):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def close(self) -> None:
        if not self.closed:
            content = self.getvalue()
            super().close()
            write_whole(self._path, content)


class FolderFlash:
    """A folder on the PC that stands for the root of the flash. `saves_name` is what `/saves` is called."""

    def __init__(self, folder: Path, saves_name: str = SAVES, is_read_only: bool = False) -> None:
        self._folder = folder
        self._saves_name = saves_name
        self._is_read_only = is_read_only

    def _local(self, path: str) -> Path:
        top, _, rest = path.lstrip("/").partition("/")
        return self._folder / (self._saves_name if top == SAVES else top) / rest

    def _to_change(self, path: str) -> Path:
        if self._is_read_only:
            raise OSError(errno.EROFS, os.strerror(errno.EROFS), path)
        return self._local(path)

    def open(self, path: str, mode: str) -> IO[Any]:
        """As "rb" or "wb", which are all that the firmware uses."""
        return _WrittenOnClose(self._to_change(path)) if mode == "wb" else self._local(path).open("rb")

    def listdir(self, path: str) -> list[str]:
        return os.listdir(self._local(path))

    def mkdir(self, path: str) -> None:
        self._to_change(path).mkdir(exist_ok=True)

    def rename(self, path: str, new_path: str) -> None:
        self._to_change(path).replace(self._local(new_path))

    def remove(self, path: str) -> None:
        self._to_change(path).unlink()
