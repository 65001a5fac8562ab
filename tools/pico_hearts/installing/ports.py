"""Finds the Pico's serial port, and says what to do when there is none or it will not open."""

import errno
import getpass
import os
import stat
import string
import sys
from pathlib import Path

import serial
from serial.tools.list_ports import comports

from pico_hearts.errors import UserError

MICROPYTHON_DOWNLOADS = "https://micropython.org/download/"

_RASPBERRY_PI_VENDOR = 0x2E8A
_MICROPYTHON_PRODUCT = 0x0005
# Raspberry Pi lends the numbers from here up to other makers' boards. Its debug probes are below.
_FIRST_THIRD_PARTY_PRODUCT = 0x1000
_BOOTSEL_PRODUCTS = (0x0003, 0x000F)  # RP2040, RP2350
_BOOTSEL_BOARD_IDS = (b"Board-ID: RPI-RP2", b"Board-ID: RP2350")

_LINUX_USB_DEVICES = Path("/sys/bus/usb/devices")
_MACOS_VOLUMES = Path("/Volumes")
_WINDOWS_DRIVES = [Path(f"{letter}:/") for letter in string.ascii_uppercase]


def find_pico() -> str:
    """The port of the one Pico that is plugged in."""
    picos = sorted(port.device for port in comports() if _is_pico(port.vid, port.pid))
    if len(picos) == 1:
        return picos[0]
    if picos:
        raise UserError(
            f"Several Picos are plugged in ({', '.join(picos)}): "
            f"choose one by adding --port {picos[0]}, or PORT={picos[0]} to make."
        )
    if _bootsel_board_present():
        raise UserError(
            f"The Pico is in BOOTSEL mode: copy MicroPython's .uf2 file from {MICROPYTHON_DOWNLOADS} to its "
            "drive, or replug it without holding the button if it has MicroPython already."
        )
    raise UserError(
        "No Pico with MicroPython was found: plug it in with a USB cable that carries data, "
        f"and install MicroPython from {MICROPYTHON_DOWNLOADS} if it has none."
    )


def why_not_open(port: str) -> str:
    """Advice on a port that mpremote could not open. It drops the reason, so this tries once more."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        return _advice(port, error)
    return f"{port} was busy for a moment: try again."


def _advice(port: str, error: Exception) -> str:
    code = error.errno if isinstance(error, OSError) else None
    # On Windows pyserial gives the cause only as text, and a port in use is "Access is denied".
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{port} is busy: close the program that is using it, such as Thonny or a serial monitor."
    if code in (errno.EACCES, errno.EPERM):
        return f"You have no permission to use {port}: {_way_in(port)}."
    return f"There is no serial port at {port}: check the name, or leave it out to search for the Pico."


def _way_in(port: str) -> str:
    if sys.platform != "win32" and os.path.exists(port):
        import grp

        status = os.stat(port)
        # Joining root's group would give away far more than a port.
        if status.st_gid and status.st_mode & stat.S_IRGRP and status.st_mode & stat.S_IWGRP:
            try:
                group = grp.getgrgid(status.st_gid)
            except KeyError:  # as in a container
                return f"run this as a member of its group, which has the number {status.st_gid} and no name"
            if getpass.getuser() in group.gr_mem:
                return f"you have joined its group, {group.gr_name}, so log out and in again"
            return f"join its group with `sudo usermod -aG {group.gr_name} $USER`, then log out and in again"
    return f"no group that you could join may use it, so take it with `sudo chown $USER {port}`"


def _is_pico(vendor: int | None, product: int | None) -> bool:
    if vendor != _RASPBERRY_PI_VENDOR or product is None:
        return False
    return product == _MICROPYTHON_PRODUCT or product >= _FIRST_THIRD_PARTY_PRODUCT


def _bootsel_board_present() -> bool:
    """Such a board is a drive with no serial port. Linux may not mount it, so there the USB bus is asked."""
    system = sys.platform
    if system == "linux":
        return any(_is_bootsel_device(path.parent) for path in _LINUX_USB_DEVICES.glob("*/idVendor"))
    drives = _WINDOWS_DRIVES if system == "win32" else _MACOS_VOLUMES.glob("*")
    return any(map(_is_bootsel_drive, drives))


def _is_bootsel_device(device: Path) -> bool:
    vendor, product = (int((device / name).read_text(), 16) for name in ("idVendor", "idProduct"))
    return vendor == _RASPBERRY_PI_VENDOR and product in _BOOTSEL_PRODUCTS


def _is_bootsel_drive(drive: Path) -> bool:
    info = drive / "INFO_UF2.TXT"
    # Unlike Path.is_file, this does not raise for a drive that is locked or empty.
    return os.path.isfile(info) and any(board_id in info.read_bytes() for board_id in _BOOTSEL_BOARD_IDS)
