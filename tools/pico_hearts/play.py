"""`pico-hearts play`."""

import functools
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import filelock
import platformdirs

from pico_hearts.boards import LINK_KEYS, Board, for_window
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import Handheld
from pico_hearts.desktop.network import Network
from pico_hearts.errors import UserError
from pico_hearts.table_address import Table

# The pause between autoplay's presses: a person's, when there is a window to watch it in.
WATCHED_PAUSE_MS, UNWATCHED_PAUSE_MS = 900, 460
# With no window, the real time that is left to the others at a table between two presses.
COURTESY_SECONDS = 0.004
GAME_OVER, TABLE_CLOSED = "game over", "table closed: "


def default_data_folder() -> Path:
    return platformdirs.user_data_path("pico-hearts", appauthor=False)


class Autoplay:
    """Presses A until the game is over, asking for the hint on each turn unless the table is linked."""

    def __init__(self, handheld: Handheld, pause_ms: int, is_linked: bool = False) -> None:
        self._is_linked = is_linked
        self._handheld = handheld
        self._pause_ms = pause_ms
        self._lines_read = 0
        self._next_press_at = 0.0
        self.finished = False

    def step(self) -> None:
        handheld = self._handheld
        if handheld.clock.now_ms < self._next_press_at:
            return
        news, self._lines_read = handheld.console[self._lines_read :], len(handheld.console)
        last_line = TABLE_CLOSED if self._is_linked else GAME_OVER
        self.finished |= bool(handheld.errors) or any(line.startswith(last_line) for line in news)
        if not self.finished:
            handheld.press("HINT" if "your turn" in news and not self._is_linked else "A")
            self._next_press_at = handheld.clock.now_ms + self._pause_ms


def play(
    board: Board,
    *,
    headless: bool,
    autoplay: bool,
    seed: int | None,
    data: Path | None,
    scale: int | None,
    table: Table | None = None,
) -> None:
    with ExitStack() as stack:
        # Unless told to, autoplay must not play out the user's saved game.
        folder = data or (
            Path(stack.enter_context(TemporaryDirectory())) if autoplay else default_data_folder()
        )
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(
                f"{folder} cannot hold the saves ({error.strerror}): give another --data."
            ) from error
        echo = functools.partial(print, flush=True)
        # A PC has nowhere to plug a cable in.
        board = {key: value for key, value in for_window(board).items() if key not in LINK_KEYS}
        network = Network() if table or not autoplay else None
        if table:
            _claim(folder, stack)
        arguments = table.arguments(once=autoplay) if table else []
        # A linked table's deals and tokens must not be guessed.
        seed = None if table else seed
        handheld = stack.enter_context(Handheld(board, FolderFlash(folder), seed, echo, network, arguments))
        if headless:
            play_unwatched(handheld, table is not None)
        else:
            _play_in_window(handheld, autoplay, scale, table is not None)
    if problems := handheld.problems():
        raise UserError("The firmware failed: " + "; ".join(problems))
    if table and headless and not any(line.startswith(GAME_OVER) for line in handheld.console):
        reason = next(line for line in handheld.console if line.startswith(TABLE_CLOSED))
        raise UserError(
            f"No game was finished at {table.address}:{table.port}. {reason.removeprefix(TABLE_CLOSED)}"
        )


def _claim(folder: Path, stack: ExitStack) -> None:
    """Two at one table who shared their saves would share a seat."""
    try:
        stack.enter_context(filelock.FileLock(folder / "table.lock", blocking=False))
    except filelock.Timeout as error:
        raise UserError(
            f"Another window is at a table with the saves in {folder}: give this one its own with --data DIR."
        ) from error


def play_unwatched(handheld: Handheld, is_linked: bool = False) -> None:
    robot = Autoplay(handheld, UNWATCHED_PAUSE_MS, is_linked)
    while not robot.finished:
        handheld.run(UNWATCHED_PAUSE_MS)
        robot.step()
        time.sleep(COURTESY_SECONDS * is_linked)


def _play_in_window(handheld: Handheld, autoplay: bool, scale: int | None, is_linked: bool) -> None:
    import pygame

    from pico_hearts.desktop.window import Window

    try:
        window = Window(handheld, scale)
    except pygame.error as error:
        raise UserError(f"No window could be opened ({error}); without a screen, use --headless.") from error
    robot = Autoplay(handheld, WATCHED_PAUSE_MS, is_linked)
    while window.is_open:
        window.frame()
        if autoplay:
            robot.step()
    pygame.quit()
