"""Images of the littlefs filesystem that official MicroPython keeps on a Pico's flash."""

from collections.abc import Mapping

from littlefs import LittleFS, UserContext

from pico_hearts import manifest
from pico_hearts.uf2 import ERASED, PAGE_BYTES, SECTOR_BYTES

# Fixed in the image for the Pico, whatever the size of the flash chip that it finds itself on.
START, SIZE = 0xA0000, 1408 * 1024

# MicroPython's own settings. The cache decides which files are small enough to be kept inside their folder.
_READ_BYTES, _CACHE_BYTES = 32, 4 * PAGE_BYTES


def pack(files: Mapping[str, bytes]) -> bytes:
    """The image that holds these files, by their paths from the root."""
    image = bytearray(ERASED * SIZE)
    volume = _volume(image)
    volume.format()
    volume.mount()
    for folder in manifest.folders(files):
        volume.mkdir(folder)
    for path, content in files.items():
        with volume.open(path, "wb") as file:
            file.write(content)
    volume.unmount()
    return bytes(image)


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
        block_count=SIZE // SECTOR_BYTES,
        read_size=_READ_BYTES,
        prog_size=PAGE_BYTES,
        cache_size=_CACHE_BYTES,
    )
