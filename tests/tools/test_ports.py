import errno
import os
from types import SimpleNamespace

import pytest
import serial

from pico_hearts.errors import UserError
from pico_hearts.installing import ports
from tests.support.fake_pico import write_tree

PICO = (0x2E8A, 0x0005)
OTHER_MAKERS_RP2040 = (0x2E8A, 0x1002)
NOT_PICOS = {"probe": (0x2E8A, 0x000C), "arduino": (0x2341, 0x0005), "built-in": (None, None)}


@pytest.fixture(autouse=True)
def plugged_in(tmp_path, monkeypatch):
    """The machine's serial ports, by name. `tmp_path` holds its USB devices and its drives."""
    devices = dict(NOT_PICOS)

    def comports():
        return [SimpleNamespace(device=name, vid=vid, pid=pid) for name, (vid, pid) in devices.items()]

    monkeypatch.setattr(ports, "comports", comports)
    monkeypatch.setattr(ports, "_LINUX_USB_DEVICES", tmp_path)
    monkeypatch.setattr(ports, "_MACOS_VOLUMES", tmp_path)
    monkeypatch.setattr(ports, "_WINDOWS_DRIVES", [tmp_path / "C", tmp_path / "E"])
    return devices


@pytest.mark.parametrize("ids", [PICO, OTHER_MAKERS_RP2040])
def test_the_pico_is_found_among_other_ports(plugged_in, ids):
    plugged_in["COM7"] = ids
    assert ports.find_pico() == "COM7"


def test_several_picos_are_listed(plugged_in):
    plugged_in.update(COM8=PICO, COM7=PICO)
    with pytest.raises(UserError, match=r"\(COM7, COM8\).*PORT=COM7"):
        ports.find_pico()


@pytest.mark.parametrize(
    ("system", "files", "advice"),
    [
        ("linux", {"1-2/idVendor": b"2e8a\n", "1-2/idProduct": b"0003\n"}, "BOOTSEL"),
        ("linux", {"1-2/idVendor": b"2e8a\n", "1-2/idProduct": b"000f\n"}, "BOOTSEL"),
        ("linux", {"usb2/idVendor": b"1d6b\n", "usb2/idProduct": b"0003\n"}, "No Pico"),
        ("darwin", {"RPI-RP2/INFO_UF2.TXT": b"UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n"}, "BOOTSEL"),
        ("darwin", {"FEATHERBOOT/INFO_UF2.TXT": b"Board-ID: SAMD21G18A-Feather-v0\n"}, "No Pico"),
        ("win32", {"E/INFO_UF2.TXT": b"UF2 Bootloader v1.0\nBoard-ID: RP2350\n"}, "BOOTSEL"),
        ("win32", {"E/holiday.jpg": b""}, "No Pico"),
    ],
)
def test_bootsel_mode_is_told_from_no_pico(tmp_path, monkeypatch, system, files, advice):
    monkeypatch.setattr(ports, "sys", SimpleNamespace(platform=system))
    write_tree(tmp_path, files)
    with pytest.raises(UserError, match=advice):
        ports.find_pico()


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (serial.SerialException(errno.EBUSY, "could not open port"), "is busy"),
        (serial.SerialException(errno.EAGAIN, "Could not exclusively lock port"), "is busy"),
        (serial.SerialException("could not open port: PermissionError(13, 'Access is denied.')"), "is busy"),
        (serial.SerialException(errno.EACCES, "could not open port"), "no permission"),
        (serial.SerialException(errno.ENOENT, "could not open port"), "no serial port at"),
        (serial.SerialException("could not open port: FileNotFoundError(2, '')"), "no serial port at"),
        (ValueError("invalid URL, protocol 'sock' not known"), "no serial port at"),
    ],
)
def test_each_reason_for_not_opening_has_its_advice(monkeypatch, error, advice):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert advice in ports.why_not_open("COM7")


def test_a_port_that_opens_the_second_time_is_worth_another_try():
    assert "try again" in ports.why_not_open("loop://")


@pytest.mark.skipif(os.name != "posix", reason="needs groups")
@pytest.mark.parametrize(
    ("group", "mode", "advice"),
    [
        (14, 0o660, "`sudo usermod -aG uucp $USER`"),
        (46, 0o660, "you have joined its group, plugdev, so log out"),
        (999, 0o660, "the number 999"),
        (14, 0o600, "`sudo chown $USER /dev/ttyFAKE`"),
        (0, 0o660, "`sudo chown $USER /dev/ttyFAKE`"),
    ],
)
def test_the_group_that_owns_the_port_is_named(monkeypatch, group, mode, advice):
    def refuse(*_, **__):
        raise serial.SerialException(errno.EACCES, "could not open port")

    groups = {
        0: SimpleNamespace(gr_name="root", gr_mem=[]),
        14: SimpleNamespace(gr_name="uucp", gr_mem=["bob"]),
        46: SimpleNamespace(gr_name="plugdev", gr_mem=["ann"]),
    }
    device = SimpleNamespace(st_gid=group, st_mode=mode)
    monkeypatch.setattr(serial, "serial_for_url", refuse)
    monkeypatch.setattr(
        ports, "os", SimpleNamespace(path=SimpleNamespace(exists=bool), stat=lambda _: device)
    )
    monkeypatch.setattr("grp.getgrgid", groups.__getitem__)
    monkeypatch.setenv("LOGNAME", "ann")
    assert advice in ports.why_not_open("/dev/ttyFAKE")
