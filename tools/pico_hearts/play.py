"""`pico-hearts play`."""

import functools
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from pico_hearts.boards import Board, for_window
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import Handheld
from pico_hearts.errors import UserError

# The pause between autoplay's presses: a person's, when there is a window to watch it in.
WATCHED_PAUSE_MS, UNWATCHED_PAUSE_MS = 900, 460


def default_data_folder() -> Path:
    return platformdirs.user_data_path("pico-hearts", appauthor=False)


class Autoplay:
    """Presses A until the game is over, asking for the hint on each turn."""

    def __init__(self, handheld: Handheld, pause_ms: int) -> None:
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
        self.finished |= bool(handheld.errors) or any(line.startswith("game over") for line in news)
        if not self.finished:
            handheld.press("HINT" if "your turn" in news else "A")
            self._next_press_at = handheld.clock.now_ms + self._pause_ms


def play(
    board: Board, *, headless: bool, autoplay: bool, seed: int | None, data: Path | None, scale: int | None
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
        handheld = stack.enter_context(Handheld(for_window(board), FolderFlash(folder), seed, echo))
        if headless:
            play_unwatched(handheld)
        else:
            _play_in_window(handheld, autoplay, scale)
    if problems := handheld.problems():
        raise UserError("The firmware failed: " + "; ".join(problems))


def play_unwatched(handheld: Handheld) -> None:
    robot = Autoplay(handheld, UNWATCHED_PAUSE_MS)
    while not robot.finished:
        handheld.run(UNWATCHED_PAUSE_MS)
        robot.step()


def _play_in_window(handheld: Handheld, autoplay: bool, scale: int | None) -> None:
    import pygame

    from pico_hearts.desktop.window import Window

    try:
        window = Window(handheld, scale)
    except pygame.error as error:
        raise UserError(f"No window could be opened ({error}); without a screen, use --headless.") from error
    robot = Autoplay(handheld, WATCHED_PAUSE_MS)
    while window.is_open:
        window.frame()
        if autoplay:
            robot.step()
    pygame.quit()
