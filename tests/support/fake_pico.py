"""A serial port with a pretend Pico behind it: MicroPython's raw prompt, over a folder for its flash."""

import builtins
import errno
import os
import struct
from types import SimpleNamespace

import serial

ARMV6M_MPY = 0x1306
BLOCK_BYTES = 4096

_CTRL_A, _CTRL_B, _CTRL_C, _CTRL_D, _CTRL_E = (bytes([code]) for code in range(1, 6))
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
_PASTE_WINDOW = 0xFFFF


def read_tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def write_tree(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class FakePico:
    """Answers within `write`, so nothing waits. The attributes set here are for tests to change."""

    def __init__(self, root):
        self.root = root
        self.implementation = SimpleNamespace(name="micropython", version=(1, 28, 0, ""), _mpy=ARMV6M_MPY)
        self.implementation._machine = "Raspberry Pi Pico with RP2040"
        self.platform = "rp2"
        self.blocks = 352
        self.free_blocks = 350
        self.write_error = None
        self.startup_output = "ready\n"
        self.answers = self.boot_ends = True
        self.unplug_at_command = None
        self.commands = 0
        self.starts = 0
        self.changes = []
        self.is_open = False
        self._open_files = []

    # The part of pyserial's interface that mpremote uses.

    def open(self):
        self.is_open = True
        self._output = bytearray()
        self._raw = False
        self._pasted = None

    def close(self):
        self.is_open = False
        for file in self._open_files:
            file.close()

    def isOpen(self):  # noqa: N802
        return self.is_open

    def inWaiting(self):  # noqa: N802
        self._check_cable()
        return len(self._output)

    def read(self, size):
        self._check_cable()
        data = bytes(self._output[:size])
        del self._output[:size]
        return data

    def write(self, data):
        self._check_cable()
        if self.answers:
            self._output += self._reply(data)

    def _check_cable(self):
        if self.commands == self.unplug_at_command:
            raise serial.SerialException("device disconnected")

    def _reply(self, data):
        if self._pasted is not None:
            if data != _CTRL_D:
                self._pasted += data
                return b""
            code, self._pasted = self._pasted, None
            return _CTRL_D + self._run(code) + b">"
        if data == _CTRL_E + b"A" + _CTRL_A:
            self._pasted = b""
            return b"R\x01" + struct.pack("<H", _PASTE_WINDOW)
        if data == _CTRL_D:
            return b"MPY: soft reboot\r\n" + self._soft_reset()
        self._raw = data.endswith(_CTRL_A)
        if data.endswith(_CTRL_B):
            return b'Type "help()" for more information.\r\n>>> '
        return _RAW_PROMPT if self._raw else b">>> "

    def _soft_reset(self):
        replaced = {"open": self._open, "print": self._print, "__import__": self._import}
        self._globals = {"__builtins__": vars(builtins) | replaced}
        if self._raw:
            return _RAW_PROMPT if self.boot_ends else b""
        self.starts += 1
        return self.startup_output.replace("\n", "\r\n").encode()

    def _run(self, code):
        self.commands += 1
        self._printed = traceback = ""
        try:
            exec(code, self._globals)
        except OSError as error:
            traceback = f"Traceback (most recent call last):\r\nOSError: {error.errno}\r\n"
        return self._printed.encode() + _CTRL_D + traceback.encode() + _CTRL_D

    def _print(self, value, end="\r\n"):
        self._printed += f"{value}{end}"

    def _import(self, name, *arguments):
        if name == "sys":
            return SimpleNamespace(implementation=self.implementation, platform=self.platform)
        if name == "os":
            return SimpleNamespace(
                chdir=lambda _: None,
                statvfs=lambda _: (BLOCK_BYTES, BLOCK_BYTES, self.blocks, self.free_blocks, self.free_blocks),
                ilistdir=self._list_folder,
                mkdir=self._changing(os.mkdir),
                rmdir=self._changing(os.rmdir),
                remove=self._changing(os.remove),
                rename=self._changing(os.replace),
            )
        return __import__(name, *arguments)

    def _path(self, path):
        resolved = (self.root / path.lstrip("/")).resolve()
        if not resolved.is_relative_to(self.root.resolve()):
            raise OSError(errno.ENOENT, path)
        return resolved

    def _changing(self, operation):
        def on_flash(*paths):
            operation(*map(self._path, paths))
            self.changes.append(paths[-1])

        return on_flash

    def _list_folder(self, path):
        for child in self._path(path).iterdir():
            yield child.name, 0x4000 if child.is_dir() else 0x8000, 0, child.stat().st_size

    def _open(self, path, mode):
        if "w" in mode and self.write_error:
            raise OSError(self.write_error, path)
        self._open_files.append(self._path(path).open(mode, buffering=0))
        return self._open_files[-1]
