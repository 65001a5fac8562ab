"""One UF2 file that holds official MicroPython and the game."""

from pathlib import Path

from pico_hearts.building import file_list
from pico_hearts.building.build import device_files
from pico_hearts.errors import UserError
from pico_hearts.installing import filesystem, uf2
from pico_hearts.installing.official import image_path, micropython_image

_SUFFIX = ".uf2"

# The blocks of the filesystem that the file leaves alone. All others stay taken, so the saves of a Pico that
# any release's UF2 set up are in these, and they can never change.
SPARE_BLOCKS = range(123, 263)
# The saves that the game never erases. The rest are rescued only if they were surely still there.
_LASTING: tuple[str, ...] = ("settings", "records", "history", "puzzles", "challenges")
_LASTING += tuple(
    slot + part for slot in ("", "friends-", "short-", "challenge-") for part in ("game", "sheet")
)
# MicroPython runs this before main.py. It removes itself, so no later start pays for it.
_FIRST_START = f"""\
from firmware.memory import importer

importer.install()

from lib.rescue import run

run({SPARE_BLOCKS}, {_LASTING})
"""


def write_bundle(out: Path, board_source: str) -> None:
    if out.suffix.lower() != _SUFFIX:
        raise UserError(f"{out} is not the name of a UF2 file: give one that ends in {_SUFFIX}.")
    if out.resolve() == image_path().resolve():
        raise UserError(f"{out} is MicroPython's image, which would be lost: give another --out.")
    content = bundle(device_files(board_source))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(content)


def bundle(game: dict[str, bytes]) -> bytes:
    """From the files of the game and its board."""
    micropython, files = micropython_image(), file_list.with_list(game)
    image = filesystem.pack_around(files | {"boot.py": _FIRST_START.encode()}, SPARE_BLOCKS)
    # Blocks that are taken but blank are written too. littlefs keeps a folder in two blocks and trusts the
    # later one, so a block left over from an earlier filesystem could pass for part of this one.
    start, stop = SPARE_BLOCKS.start * uf2.SECTOR_BYTES, SPARE_BLOCKS.stop * uf2.SECTOR_BYTES
    return uf2.encode(
        {0: micropython, filesystem.START: image[:start], filesystem.START + stop: image[stop:]}
    )
