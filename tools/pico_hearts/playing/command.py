"""`pico-hearts play`."""

import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from pico_hearts import terminal
from pico_hearts.boards import LINK_KEYS, Board, for_window
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import Handheld
from pico_hearts.desktop.network import Network
from pico_hearts.errors import UserError
from pico_hearts.playing.autoplay import GAME_OVER, PAUSE_MS, TABLE_CLOSED, Autoplay
from pico_hearts.playing.daily import todays_challenge
from pico_hearts.playing.refusals import check_play
from pico_hearts.saved.contents import SAVES
from pico_hearts.saved.data_folder import claim, default_data_folder, find_saves
from pico_hearts.table_address import LinkRequest, check_free

# With no window, the real time that is left to the others at a table between two presses.
COURTESY_SECONDS = 0.004


def play(
    board: Board,
    *,
    headless: bool,
    autoplay: bool,
    seed: int | None,
    data: Path | None,
    scale: int | None,
    table: LinkRequest | None = None,
    challenge: int | None = None,
) -> None:
    unwritten: list[OSError] = []

    def echo(line: str) -> None:
        """As on a Pico whose USB cable is pulled, play goes on if nobody reads the console."""
        if error := terminal.say(line):
            unwritten.append(error)

    with ExitStack() as stack:
        # Unless told to, autoplay must not play out the user's saved game. Its challenge leaves no trace.
        given = (None if autoplay and challenge else data) or (
            Path(stack.enter_context(TemporaryDirectory())) if autoplay else default_data_folder()
        )
        folder = find_saves(given)
        claimed = stack.enter_context(claim(folder, "play"))
        if claimed.read_only and not folder.exists():
            raise UserError(f"{claimed.read_only}, so it cannot hold the saves: give another --data.")
        check_play(folder.parent if folder.name == SAVES else folder, claimed, table, autoplay, challenge)
        if table and table.is_host:
            check_free(table)
        if claimed.read_only:
            terminal.say(f"{claimed.read_only}, so nothing will be saved.", is_error=True)
        flash = FolderFlash(folder.parent, folder.name, bool(claimed.read_only))
        # A PC has nowhere to plug a cable in.
        board = {key: value for key, value in for_window(board).items() if key not in LINK_KEYS}
        # With no network, autoplay leaves a saved table alone.
        network = Network() if table or not autoplay else None
        # A linked table's deals and tokens must not be guessed.
        seed = None if table else seed
        request = (challenge, not autoplay) if challenge else None
        handheld = stack.enter_context(
            Handheld(board, flash, seed, echo, network, table, request, todays_challenge)
        )
        robot = Autoplay(handheld, claimed.saves, table is not None) if autoplay else None
        if headless:
            play_unwatched(handheld, robot)
        else:
            _play_in_window(handheld, robot, scale)
    if problems := handheld.problems():
        raise UserError("The firmware failed: " + "; ".join(problems))
    if headless and unwritten:  # the console was all that there was to see
        raise UserError(f"Standard output could not be written ({unwritten[0].strerror}).")
    if table and headless and not any(line.startswith(GAME_OVER) for line in handheld.console):
        reason = next(line for line in handheld.console if line.startswith(TABLE_CLOSED))
        raise UserError(
            f"No game was finished at {table.address}:{table.port}. {reason.removeprefix(TABLE_CLOSED)}"
        )


def play_unwatched(handheld: Handheld, robot: Autoplay | None = None) -> None:
    """With no `robot`, the device must have no saves."""
    robot = robot or Autoplay(handheld)
    while not robot.finished:
        handheld.run(PAUSE_MS)
        robot.step()
        time.sleep(COURTESY_SECONDS * robot.is_linked)


def _play_in_window(handheld: Handheld, robot: Autoplay | None, scale: int | None) -> None:
    import pygame

    from pico_hearts.desktop.window import Window

    try:
        window = Window(handheld, scale)
    except pygame.error as error:
        raise UserError(f"No window could be opened ({error}); without a screen, use --headless.") from error
    while window.is_open:
        window.frame()
        if robot:
            robot.step()
    pygame.quit()
