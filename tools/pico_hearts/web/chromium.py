"""The page in a real Chromium, served on loopback, for the tests and the benchmark."""

import functools
import json
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from pico_hearts.errors import UserError

SAVES_KEY = "pico-hearts saves"
PAUSE_MS = 900  # or the firmware takes A for tapping

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_KEYS = {"A": "Enter", "B": "Backspace", "HINT": "h", "NEW_GAME": "n"}
_PATIENCE_S, _GLANCE_MS = 60, 15
_MOST_PRESSES = 600


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Gives its address."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(_QuietHandler, directory=str(folder))
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := next(filter(None, map(shutil.which, _PROGRAMS)), None)):
        raise UserError("This needs Chromium on PATH: on Debian, install the package `chromium`.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


class Tab:
    """It knows the game only as a visitor can: by the page, and by the console."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.console: list[str] = []
        self.errors: list[str] = []
        page.on("console", lambda line: self.console.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_S
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(self._whereabouts())
            self.page.wait_for_timeout(_GLANCE_MS)

    def open(self, address: str) -> None:
        starts = self.console.count("ready")
        self.page.goto(address)
        self.wait_until(lambda: self.console.count("ready") > starts)

    def screen(self) -> str:
        """All its text, as of when it was last still."""
        return " | ".join(self.page.locator("#screen p").all_text_contents())

    def spoken(self) -> list[str]:
        return self.page.locator("#spoken p").all_text_contents()

    def wait_for(self, words: str) -> None:
        self.wait_until(lambda: words in self.screen())

    def press(self, buttons: str) -> None:
        """By the keyboard."""
        for button in buttons.split():
            self.page.keyboard.press(_KEYS.get(button) or f"Arrow{button.title()}")

    def play_until(self, condition: Callable[[], object], pause_ms: float = PAUSE_MS) -> None:
        """By A alone."""
        for _ in range(_MOST_PRESSES):
            if condition():
                return
            self.press("A")
            self.page.wait_for_timeout(pause_ms)
        raise TimeoutError(self._whereabouts())

    def _whereabouts(self) -> str:
        return f"Still at {self.screen()!r}, after {self.console[-5:]} and {self.errors}"


def store_saves(context: BrowserContext, saves: Mapping[str, bytes]) -> None:
    """As the first that its pages find."""
    stored = json.dumps(json.dumps({name: list(content) for name, content in saves.items()}))
    context.add_init_script(f'localStorage["{SAVES_KEY}"] ??= {stored}')
