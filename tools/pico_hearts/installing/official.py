"""The official MicroPython image for the Pico, from micropython.org or from PICO_UF2."""

import os
import re
import struct
from pathlib import Path

import platformdirs
import pooch  # type: ignore[import-untyped]

from pico_hearts.errors import UserError
from pico_hearts.installing import filesystem, uf2
from pico_hearts.sources import OLDEST_MICROPYTHON
from pico_hearts.user_files import MB, read_limited

NAME = "RPI_PICO-20260406-v1.28.0.uf2"
URL = f"https://micropython.org/resources/firmware/{NAME}"
SHA256 = "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152"
VARIABLE = "PICO_UF2"

_LARGEST_FILE_BYTES = 32 * MB  # which fills the largest flash
_PICO = "Raspberry Pi Pico"
# Both are parts of the banner that MicroPython prints above its prompt.
_RELEASE = re.compile(rb"MicroPython v(\d+)\.(\d+)")
_MACHINE = re.compile(rb"([\w .+()-]+) with RP2040\0")
# As the image describes its filesystem to picotool.
_FILESYSTEM_ENTRY = struct.pack("<II", uf2.FLASH_ADDRESS + filesystem.START, filesystem.SIZE)


class _UnreachableError(UserError):
    pass


def cache_folder() -> Path:
    return platformdirs.user_cache_path("pico-hearts", appauthor=False)


def why_absent() -> str:
    """Nothing, if the image is at hand or can be downloaded, which it then is."""
    try:
        image_path()
    except _UnreachableError as error:
        return str(error)
    return ""


def image_path() -> Path:
    """The file is downloaded if need be."""
    return Path(os.path.expanduser(os.environ.get(VARIABLE) or _download()))


def micropython_image() -> bytes:
    """What the image puts at the start of the flash."""
    path = image_path()
    try:
        image = uf2.decode(read_limited(path, "a UF2 file", _LARGEST_FILE_BYTES))
        _check(image)
    except OSError as error:
        raise UserError(f"Cannot read {path} ({error.strerror}): correct {VARIABLE}, or unset it.") from error
    except uf2.UnusableError as error:
        raise UserError(
            f"{path} {error}: set {VARIABLE} to MicroPython's own image for the plain Pico (RPI_PICO), or "
            "unset it. On another board, install its MicroPython and then use `pico-hearts flash`."
        ) from error
    return image


def _download() -> str:
    try:
        return str(pooch.retrieve(URL, f"sha256:{SHA256}", NAME, cache_folder()))
    except OSError as error:
        raise _UnreachableError(
            f"Cannot download {URL} into {cache_folder()} ({error}): "
            f"try again, or fetch it by other means and set {VARIABLE} to its path."
        ) from error
    except ValueError as error:
        raise UserError(
            f"What came from {URL} has the wrong SHA-256, and was not kept: try again."
        ) from error


def _check(image: bytes) -> None:
    release, machine = _RELEASE.search(image), _MACHINE.search(image)
    if not (release and machine):
        raise uf2.UnusableError("is not MicroPython")
    if (board := machine[1].decode().strip()) != _PICO:
        raise uf2.UnusableError(f"is for the {board}")
    if (version := (int(release[1]), int(release[2]))) < OLDEST_MICROPYTHON:
        raise uf2.UnusableError(
            "is MicroPython {}.{}, older than {}.{}".format(*version, *OLDEST_MICROPYTHON)
        )
    if len(image) > filesystem.START:
        raise uf2.UnusableError("holds files as well as MicroPython")
    if _FILESYSTEM_ENTRY not in image:
        raise uf2.UnusableError("keeps its files in another part of the flash than the official image")
