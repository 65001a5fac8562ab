"""Images of the littlefs filesystem that official MicroPython keeps on a Pico's flash."""

from collections.abc import Mapping

from littlefs import LittleFS, UserContext

from pico_hearts.building import file_list
from pico_hearts.errors import UserError
from pico_hearts.installing.uf2 import ERASED, PAGE_BYTES, SECTOR_BYTES

# Fixed in the image for the Pico, whatever the size of the flash chip that it finds itself on.
START, SIZE = 0xA0000, 1408 * 1024
BLOCKS = SIZE // SECTOR_BYTES
PADDING = "firmware/padding"

# MicroPython's own settings. The cache decides which files are small enough to be kept inside their folder.
_READ_BYTES, _CACHE_BYTES, _LOOKAHEAD_BYTES = 32, 4 * PAGE_BYTES, 32
_PADDING_FILE_BLOCKS = 8
_SCRATCH = "scratch"


def pack(files: Mapping[str, bytes]) -> bytes:
    """The image that holds these files, by their paths from the root."""
    image = bytearray(ERASED * SIZE)
    volume = _formatted(image)
    _add(volume, files)
    return bytes(image)


def pack_around(files: Mapping[str, bytes], spare: range) -> bytes:
    """As `pack`, but the blocks in `spare` are free, and padding takes all others that the files do not."""
    image = bytearray(ERASED * SIZE)
    volume = _formatted(image)
    _skip_to(volume, image, spare.stop)
    image[spare.start * SECTOR_BYTES : spare.stop * SECTOR_BYTES] = blank = ERASED * len(spare) * SECTOR_BYTES
    _add(volume, files)
    volume.makedirs(PADDING)
    wanted = BLOCKS - len(spare)
    if (excess := volume.used_block_count - wanted) > 0:
        raise UserError(f"The game is {excess * SECTOR_BYTES // 1024} KB too large for the UF2 file.")
    for number, left in enumerate(range(-excess, 0, -_PADDING_FILE_BLOCKS)):
        # Half a block short, for the pointers that littlefs puts between a file's blocks.
        size = min(left, _PADDING_FILE_BLOCKS) * SECTOR_BYTES - SECTOR_BYTES // 2
        _add(volume, {f"{PADDING}/{number}": ERASED * size})
    # Padding comes last, so a gap would have pushed it into `spare`.
    if volume.used_block_count != wanted or not image.startswith(blank, spare.start * SECTOR_BYTES):
        raise UserError("This littlefs-python lays files out in another way: install version 0.19.")
    return bytes(image)


def _formatted(image: bytearray) -> LittleFS:
    volume = _volume(image)
    volume.format()
    volume.mount()
    return volume


def _add(volume: LittleFS, files: Mapping[str, bytes]) -> None:
    for folder in file_list.folders(files):
        volume.makedirs(folder, exist_ok=True)
    for path, content in files.items():
        with volume.open(path, "wb") as file:
            file.write(content)


def _skip_to(volume: LittleFS, image: bytearray, block: int) -> None:
    """Make this the next to be used. littlefs goes round the blocks in order, from one that it chooses."""
    last = slice((block - 1) * SECTOR_BYTES, block * SECTOR_BYTES)
    with volume.open(_SCRATCH, "wb", buffering=0) as file:
        while 0 not in image[last]:
            file.write(bytes(_CACHE_BYTES))
            file.seek(0)
            file.truncate(0)  # or the block would be passed over when littlefs comes round again
    volume.remove(_SCRATCH)


def unpack(image: bytes) -> dict[str, bytes]:
    volume = _volume(bytearray(image))
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for path in (f"{folder}/{name}".lstrip("/") for name in names):
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files


def _volume(image: bytearray) -> LittleFS:
    return LittleFS(
        UserContext(buffer=image),
        mount=False,
        block_size=SECTOR_BYTES,
        block_count=BLOCKS,
        read_size=_READ_BYTES,
        prog_size=PAGE_BYTES,
        cache_size=_CACHE_BYTES,
        lookahead_size=_LOOKAHEAD_BYTES,
    )
