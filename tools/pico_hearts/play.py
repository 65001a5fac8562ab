"""`pico-hearts play`."""

import functools

from pico_hearts.boards import BUTTON_KEYS, Board
from pico_hearts.desktop.handheld import Handheld
from pico_hearts.errors import UserError

# Numbers that no real pin has, for the keys of the window that the board has no button for.
FIRST_VIRTUAL_GPIO = 100
# The pause between autoplay's presses: a person's, when there is a window to watch it in.
WATCHED_PAUSE_MS, UNWATCHED_PAUSE_MS = 900, 460


def with_every_button(board: Board) -> Board:
    return {key: FIRST_VIRTUAL_GPIO + index for index, key in enumerate(BUTTON_KEYS)} | board


class Autoplay:
    """Presses A until the game is over, asking for the hint on each turn."""

    def __init__(self, handheld: Handheld, pause_ms: int) -> None:
        self._handheld = handheld
        self._pause_ms = pause_ms
        self._lines_read = 0
        self._next_press_at = 0.0
        self._game_over = False
        self.finished = False

    def step(self) -> None:
        handheld = self._handheld
        if handheld.clock.now_ms < self._next_press_at:
            return
        news, self._lines_read = handheld.console[self._lines_read :], len(handheld.console)
        self._game_over |= any(line.startswith("game over") for line in news)
        self.finished = self._game_over or bool(handheld.errors)
        if not self.finished:
            handheld.press("HINT" if "your turn" in news else "A")
            self._next_press_at = handheld.clock.now_ms + self._pause_ms


def play(board: Board, *, headless: bool, autoplay: bool, seed: int | None, scale: int | None) -> None:
    with Handheld(with_every_button(board), seed, functools.partial(print, flush=True)) as handheld:
        if headless:
            _play_unwatched(handheld)
        else:
            _play_in_window(handheld, autoplay, scale)
    if problems := handheld.problems():
        raise UserError("The firmware failed: " + "; ".join(problems))


def _play_unwatched(handheld: Handheld) -> None:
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
