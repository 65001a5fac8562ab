"""Real littlefs, set up as MicroPython does on the Pico, on a flash chip that can be watched."""

import errno
import io
from contextlib import contextmanager

from littlefs import LittleFS, LittleFSError, UserContext

BLOCK, BLOCKS = 4096, 24


class Chip(UserContext):
    def __init__(self, image):
        super().__init__(BLOCK * BLOCKS)
        self.buffer[:] = image or b"\xff" * len(self.buffer)
        self.erases = 0
        self.before_change = lambda at, data: None

    def prog(self, cfg, block, off, data):
        self.before_change(block * BLOCK + off, bytes(data))
        return super().prog(cfg, block, off, data)

    def erase(self, cfg, block):
        self.before_change(block * BLOCK, b"\xff" * BLOCK)
        self.erases += 1
        return super().erase(cfg, block)

    def torn(self, at, data, done):
        """The image if the power went after `done` bytes of this change."""
        return bytes(self.buffer[:at] + data[:done] + self.buffer[at + done :])


@contextmanager
def as_os_error():
    try:
        yield
    except LittleFSError as error:
        raise OSError(-error.code, error.name) from error


class LittleFlash:
    def __init__(self, image=None, files=None):
        self.chip = Chip(image)
        # littlefs keeps small files inside their folder, so it needs no free block to go on rewriting
        # them. This makes every write fail, as it does once the folder has to grow.
        self.full = False
        geometry = {"read_size": 32, "prog_size": 256, "cache_size": 1024, "lookahead_size": 32}
        self.fs = LittleFS(
            self.chip, mount=False, block_size=BLOCK, block_count=BLOCKS, block_cycles=100, **geometry
        )
        if not image:
            self.fs.format()
        self.fs.mount()
        for name, content in (files or {}).items():
            self.put(name, content)

    @contextmanager
    def open(self, path, mode):
        if self.full and "w" in mode:
            raise OSError(errno.ENOSPC, "full")
        with as_os_error(), self.fs.open(path, mode) as file:
            if "w" in mode:
                # Python's buffering would move a failure to the close, and then commit the empty file.
                yield (pending := io.BytesIO())
                file.raw.write(pending.getvalue())
            else:
                yield file

    @as_os_error()
    def listdir(self, path):
        return self.fs.listdir(path)

    @as_os_error()
    def mkdir(self, path):
        self.fs.mkdir(path)

    @as_os_error()
    def rename(self, path, new_path):
        self.fs.rename(path, new_path)

    @as_os_error()
    def remove(self, path):
        self.fs.remove(path)

    def put(self, name, content):
        self.fs.makedirs("/saves", exist_ok=True)
        with self.fs.open(f"/saves/{name}", "wb") as file:
            file.write(content)

    def saves(self):
        found = {}
        for name in self.listdir("/saves") if "saves" in self.listdir("/") else ():
            with self.open(f"/saves/{name}", "rb") as file:
                found[name] = file.read()
        return found

    def use_up_blocks(self):
        """Leave no free block, as a user's own large file would."""
        for number in range(BLOCKS):
            try:
                with self.open(f"/filler{number}", "wb") as file:
                    file.write(bytes(BLOCK // 2))
            except OSError:
                return
