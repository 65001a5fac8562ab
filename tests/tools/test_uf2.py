"""`pico-hearts uf2`, with a made-up MicroPython image. tests/chip boots the real one."""

import hashlib
import random
import struct
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from pico_hearts.boards import board_source, load_board
from pico_hearts.building import file_list
from pico_hearts.building.build import device_files
from pico_hearts.cli import main
from pico_hearts.errors import UserError
from pico_hearts.installing import filesystem, official, uf2
from tests.support.boot_rom import BLOCK, dropped
from tests.support.used_pico import start

FAMILY_AT = 28


def firmware(machine="Raspberry Pi Pico with RP2040", release="1.28.0", files_at=0x100A0000):
    banner = f"\0MicroPython v{release} on 2026-04-06\0; {machine}\0".encode()
    # It ends part of the way through a sector, as the real one does.
    return (banner + struct.pack("<II", files_at, 1408 * 1024)).ljust(5 * 1024, b"\x55")


def packed(content, family=None):
    blocks = bytearray(uf2.encode({0: content}))
    for at in range(0, len(blocks), BLOCK) if family else ():
        struct.pack_into("<I", blocks, at + FAMILY_AT, family)
    return bytes(blocks)


IMAGE = packed(firmware())


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    """A folder that is served in place of micropython.org. The cache starts empty."""
    folder = tmp_path / "site"
    folder.mkdir()
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(official, "URL", f"http://127.0.0.1:{server.server_port}/{official.NAME}")
        monkeypatch.setattr(official, "SHA256", hashlib.sha256(IMAGE).hexdigest())
        monkeypatch.setattr(official, "cache_folder", lambda: tmp_path / "cache")
        monkeypatch.delenv(official.VARIABLE, raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.chdir(tmp_path)
        yield folder
        server.shutdown()


def test_the_image_is_downloaded_once(site):
    (site / official.NAME).write_bytes(IMAGE)
    assert not (official.cache_folder() / official.NAME).exists()
    assert official.micropython_image().startswith(firmware())
    (site / official.NAME).unlink()
    assert official.why_absent() == ""
    assert official.micropython_image().startswith(firmware())


def test_a_damaged_copy_in_the_cache_is_fetched_again(site):
    (site / official.NAME).write_bytes(IMAGE)
    official.cache_folder().mkdir()
    (official.cache_folder() / official.NAME).write_bytes(IMAGE[:BLOCK])
    assert official.micropython_image().startswith(firmware())


def test_a_download_with_another_hash_is_not_kept(site):
    (site / official.NAME).write_bytes(packed(firmware(release="1.29.0")))
    with pytest.raises(UserError, match="wrong SHA-256"):
        official.micropython_image()
    assert list(official.cache_folder().iterdir()) == []


def test_a_failed_download_names_the_other_way():
    with pytest.raises(UserError, match=r"Cannot download .*404.*set PICO_UF2"):
        official.micropython_image()


def test_the_file_leaves_micropython_and_only_the_game_on_a_used_flash(site, tmp_path):
    (site / official.NAME).write_bytes(IMAGE)
    assert main(["uf2", "--board", "picosystem"]) == 0
    used = random.Random(1).randbytes(filesystem.START) + filesystem.pack({"saves/game.a": b"old"})
    flash = dropped((tmp_path / "dist/pico-hearts-picosystem.uf2").read_bytes(), used)
    game = device_files(board_source(load_board("picosystem")))
    assert flash.startswith(firmware())
    files = filesystem.unpack(start(flash[filesystem.START :]))
    padding = {path: files[path] for path in files if path.startswith(filesystem.PADDING)}
    assert files == game | padding | {file_list.PATH: file_list.encode(file_list.describe(game))}


REFUSED = {
    "is for the Raspberry Pi Pico W": packed(firmware("Raspberry Pi Pico W with RP2040")),
    "is for the Pimoroni Tiny 2040": packed(firmware("Pimoroni Tiny 2040 with RP2040")),
    "is for an RP2350 board": packed(firmware("Raspberry Pi Pico2 with RP2350"), family=0xE48BFF59),
    "such as the Pico 2 or Pico 2 W": packed(firmware(), family=0xE48BFF57),
    "is not for the RP2040": packed(firmware(), family=0x68ED2B88),
    "is not MicroPython": packed(b"a program in C"),
    "is MicroPython 1.24, older than 1.25": packed(firmware(release="1.24.1")),
    "another part of the flash": packed(firmware(files_at=0x10100000)),
    "holds files as well": uf2.encode({0: firmware(), filesystem.START: b"littlefs"}),
    "is not a UF2 file": bytes(BLOCK),
    "is not a whole UF2 file": IMAGE[:-BLOCK],
    "not a whole UF2": b"<html>Not found</html>",
}


@pytest.mark.parametrize("reason", REFUSED)
def test_any_other_image_is_refused(reason, tmp_path, monkeypatch, capsys):
    (tmp_path / "other.uf2").write_bytes(REFUSED[reason])
    monkeypatch.setenv(official.VARIABLE, "other.uf2")
    assert main(["uf2"]) == 1
    assert reason in capsys.readouterr().err
    assert not (tmp_path / "dist").exists()


def test_a_missing_image_is_named(monkeypatch, capsys):
    monkeypatch.setenv(official.VARIABLE, "absent.uf2")
    assert main(["uf2"]) == 1
    assert "Cannot read absent.uf2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "reason"), [("notes.txt", "not the name of a UF2 file"), ("image.uf2", "is MicroPython's image")]
)
def test_out_does_not_overwrite_what_it_should_not(name, reason, tmp_path, monkeypatch, capsys):
    (tmp_path / name).write_bytes(IMAGE)
    monkeypatch.setenv(official.VARIABLE, str(tmp_path / name))
    assert main(["uf2", "--out", name]) == 1
    assert reason in capsys.readouterr().err
    assert (tmp_path / name).read_bytes() == IMAGE
