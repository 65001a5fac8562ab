"""Writing the web page's files. docs/web.md describes them."""

import base64
import hashlib
import html
import io
import json
import re
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

import pygame

from pico_hearts.boards import REFERENCE, board_names, board_source, load_board
from pico_hearts.building.build import BOARD, device_sources, game_files
from pico_hearts.errors import UserError
from pico_hearts.installing.bundle import bundle
from pico_hearts.node import installed_modules
from pico_hearts.sources import source_path

_PAGE, _MANIFEST, _OFFLINE = _AT_THE_TOP = ("index.html", "manifest.json", "offline.js")
_RELEASE, _UF2_FOLDER = "release-", "uf2"
_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
# Not `.mjs`, which some servers do not know for JavaScript.
_FROM_NPM = {
    "micropython.js": f"{_MICROPYTHON}/micropython.mjs",
    "micropython.wasm": f"{_MICROPYTHON}/micropython.wasm",
    "fflate.js": "fflate/esm/browser.js",
}
_AS_THEY_ARE = (
    "display/art.bin",
    "firmware/lessons.txt",
    "firmware/main.py",
    "firmware/puzzles.bin",
    "hearts_core/brain/weights.bin",
    "web/__init__.py",
)
_ICON_SIDES = (192, 512)
_LEFT_OUT = ("firmware/boards/", "firmware/link/")
_VIPER = re.compile(rb"@micropython\.viper$", re.MULTILINE)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _npm_files() -> dict[str, bytes]:
    """npm checks each package against its hash in the lock file."""
    lock, package = source_path("web/package-lock.json"), source_path("web/package.json")
    modules = installed_modules(f"web-{_digest(lock.read_bytes())}", ["ci", "--omit=dev"], (lock, package))
    return {name: (modules / path).read_bytes() for name, path in _FROM_NPM.items()}


def _as_png(svg: bytes, side: int) -> bytes:
    pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(svg), (side, side)), png := io.BytesIO(), "png")
    return png.getvalue()


def _game_zip() -> bytes:
    """With no viper in WebAssembly, its functions run as plain Python."""
    sources = {name: code for name, code in device_sources().items() if not name.startswith(_LEFT_OUT)}
    files = {name: _VIPER.sub(b"", code) for name, code in sources.items()}
    runner = [f"web/runner/{path.name}" for path in source_path("web/runner").glob("*.py")]
    files |= {name: source_path(name).read_bytes() for name in (*_AS_THEY_ARE, *runner)}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            # With no date, the same sources give the same release.
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return content.getvalue()


def uf2_files() -> dict[str, bytes]:
    """By board, the reference first. None if this PC cannot build them."""
    try:
        game = game_files()
        names = sorted(board_names(), key=lambda name: name != REFERENCE)
        return {name: bundle(game | {BOARD: board_source(load_board(name)).encode()}) for name in names}
    except UserError as obstacle:
        print(f"The page will offer no UF2 files. {obstacle}")
        return {}


def _uf2_path(board: str) -> str:
    return f"{_UF2_FOLDER}/pico-hearts-{board}.uf2"


def _downloads(boards: list[str]) -> str:
    if not boards:
        return "<p>The project's README says how to install the game on it.</p>"
    rows = [
        f'<li><a href="{_uf2_path(name)}" download>{name}</a>: {html.escape(_description(name))}</li>'
        for name in boards
    ]
    how = "Hold BOOTSEL while you plug the Pico in, and copy your board's file to the drive that appears."
    return f"<p>{how}</p><ul>{''.join(rows)}</ul>"


def _description(board: str) -> str:
    """The first sentence of its file."""
    return source_path(f"firmware/boards/{board}.py").read_text().removeprefix('"""').partition(". ")[0]


def site_files(uf2s: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path. All but three are in a folder that is named after their content, so releases cannot mix."""
    page = {
        path.name: path.read_bytes() for path in source_path("web/page").iterdir() if path.suffix != ".ts"
    }
    own = {name: page.pop(name) for name in _AT_THE_TOP}
    icon = page.pop("icon.svg")
    page |= {f"icon-{side}.png": _as_png(icon, side) for side in _ICON_SIDES}
    page |= _npm_files() | {"game.zip": _game_zip()}
    own[_PAGE] = own[_PAGE].replace(b"{{downloads}}", _downloads(list(uf2s)).encode())
    release = _RELEASE + _digest(b"".join(content for _, content in sorted((page | own).items())))
    files = {name: text.replace(b"{{release}}", release.encode()) for name, text in own.items()}
    files |= {f"{release}/{name}": content for name, content in page.items()}
    hashes = {
        path: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for path, content in sorted(files.items())
        if path != _OFFLINE
    }
    files[_OFFLINE] = files[_OFFLINE].replace(b'"{{files}}"', json.dumps(json.dumps(hashes)).encode())
    return files | {_uf2_path(board): content for board, content in uf2s.items()}


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """In place of an earlier build. Other files there stay."""
    earlier = list(out.glob(f"{_RELEASE}*/game.zip"))
    if not earlier and out.exists() and any(out.iterdir()):
        raise UserError(f"{out} holds files that are not a page of Pico Hearts: use an empty or new folder.")
    for path in earlier:
        shutil.rmtree(path.parent)
    for path in out.glob(_uf2_path("*")):
        path.unlink()
    # The zip goes first, so that the next build recognises an interrupted one.
    for name in sorted(files, key=lambda name: not name.endswith("game.zip")):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(files[name])
