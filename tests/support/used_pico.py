"""A Pico's flash on the PC: real littlefs as MicroPython sets it up, and the UF2's own `boot.py`."""

import binascii
import struct
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

from littlefs import LittleFS, UserContext

from pico_hearts.installing import filesystem
from tests.support.littlefs_flash import as_os_error

BLOCK, ERASE = 4096, 6
BLANK = b"\xff" * filesystem.SIZE


def sealed(sequence, content):
    body = struct.pack("<4sBI", b"PHrt", 3, sequence) + content
    return body + struct.pack("<I", binascii.crc32(body))


class Flash(bytearray):
    """`rp2.Flash`. `cuts` gets what a power cut in or after each change would have left."""

    cuts = None

    def readblocks(self, block, buffer, offset):
        buffer[:] = self[block * BLOCK + offset : block * BLOCK + offset + len(buffer)]

    def writeblocks(self, block, data, offset):
        at = block * BLOCK + offset
        self._change(
            at, (int.from_bytes(data) & int.from_bytes(self[at : at + len(data)])).to_bytes(len(data))
        )

    def ioctl(self, operation, block):
        assert operation == ERASE
        self._change(block * BLOCK, b"\xff" * BLOCK)
        return 0

    def _change(self, at, data):
        for done in (16, len(data)):
            self[at : at + done] = data[:done]
            if self.cuts is not None:
                self.cuts.append(bytes(self))


class _Wires(UserContext):
    def __init__(self, device):
        self.device = device

    def read(self, cfg, block, off, size):
        self.device.readblocks(block, buffer := bytearray(size), off)
        return buffer

    def prog(self, cfg, block, off, data):
        self.device.writeblocks(block, data, off)
        return 0

    def erase(self, cfg, block):
        return self.device.ioctl(ERASE, block)


class Volume(LittleFS):
    """`vfs.VfsLfs2`."""

    def __init__(self, device, progsize=256, block_cycles=100):
        geometry = {
            "block_size": BLOCK,
            "block_count": filesystem.BLOCKS,
            "read_size": 32,
            "cache_size": 1024,
        }
        super().__init__(_Wires(device), False, prog_size=progsize, block_cycles=block_cycles, **geometry)
        self.mount()

    @contextmanager
    def open(self, path, mode):
        with as_os_error(), super().open(path, mode) as file:
            yield file

    def put(self, path, content):
        with self.open(path, "wb") as file:
            file.write(content)

    def save(self, name, size, times=2, folder="saves"):
        """As the game does: the two copies in turn, each with the next sequence number."""
        self.makedirs(folder, exist_ok=True)
        sequences = {}
        for copy in (f"{name}.a", f"{name}.b"):
            sequences[copy] = 0
            if copy in self.listdir(folder):
                with self.open(f"{folder}/{copy}", "rb") as file:
                    sequences[copy] = struct.unpack_from("<5xI", file.read())[0]
        for _ in range(times):
            older = min(sequences, key=sequences.get)
            sequences[older] = max(sequences.values()) + 1
            self.put(
                f"{folder}/{older}", sealed(sequences[older], (f"{folder}/{name} ".encode() * size)[:size])
            )

    def erase(self, name):
        for copy in {f"{name}.a", f"{name}.b"} & {*self.listdir("saves")}:
            self.remove(f"saves/{copy}")


def start(image, cuts=None):
    """The filesystem's part of the flash after power-on, as far as main.py."""
    flash = Flash(image)
    volume = Volume(flash)
    if "boot.py" in volume.listdir("/"):
        flash.cuts = cuts
        chip = {
            "firmware.memory": SimpleNamespace(importer=mock.Mock()),  # on a PC the modules are files
            "rp2": SimpleNamespace(Flash=lambda: flash),
            "gc": SimpleNamespace(threshold=lambda _: None),
            "vfs": SimpleNamespace(VfsLfs2=Volume),
            "machine": SimpleNamespace(soft_reset=mock.Mock()),
        }
        with volume.open("boot.py", "rb") as file:
            source = file.read()
        with mock.patch.dict(sys.modules, chip):
            exec(source, {})
        chip["machine"].soft_reset.assert_called_once()
    return Flash(flash)


def saves_on(image):
    volume = Volume(Flash(image))
    found = {}
    for name in volume.listdir("saves") if "saves" in volume.listdir("/") else ():
        with volume.open(f"saves/{name}", "rb") as file:
            found[name] = file.read()
    return found
