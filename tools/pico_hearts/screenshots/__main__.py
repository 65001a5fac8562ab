"""`make screenshots`: the presses, and where each picture is taken. Look at them after a change of menus."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pico_hearts.boards import for_window, load_board
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import Handheld
from pico_hearts.playing.command import play_unwatched
from pico_hearts.screenshots.studio import Studio
from pico_hearts.sources import source_path
from pico_hearts.web.chromium import Tab, chromium, serving
from pico_hearts.web.site import site_files, write_site

IMAGES = source_path("docs/images")
SEED = 4
SMALL_BOARDS = ("sprig", "waveshare_lcd_114")
GLANCE_MS, READ_MS, NEWS_MS = 600, 1600, 4000
HINT = "B UP"
FILMED_TRICKS = 3
HINTED_TRICK = 2
MOST_PRESSES_IN_A_HAND = 60


def show_records(studio: Studio) -> None:
    """From the title, and back to it."""
    studio.press("DOWN DOWN DOWN DOWN DOWN A A", GLANCE_MS)
    studio.photograph("records")
    studio.press("B DOWN DOWN DOWN DOWN DOWN A", GLANCE_MS)
    studio.photograph("feats")
    studio.press("B B", GLANCE_MS)


def pass_cards(studio: Studio) -> None:
    studio.wait(GLANCE_MS)
    studio.press(HINT, READ_MS)
    studio.photograph("passing")
    studio.press("A", READ_MS + GLANCE_MS)
    studio.press("A")


def play_tricks(studio: Studio) -> None:
    for trick in range(FILMED_TRICKS):
        studio.await_line("your turn", GLANCE_MS)
        if trick == HINTED_TRICK:
            studio.photograph("table")
            studio.press("B", GLANCE_MS)
            studio.photograph("more")
            studio.press("UP", READ_MS)
            studio.photograph("hint")
        else:
            studio.press("RIGHT")
        studio.press("A")
    studio.await_line("your turn", GLANCE_MS)


def finish_hand(studio: Studio) -> None:
    """With no thought, so that the review has something to say."""
    for _ in range(MOST_PRESSES_IN_A_HAND):
        if not studio.has_printed("hand"):
            studio.press("A", READ_MS)
    studio.await_line("hand", READ_MS)
    studio.photograph("scores")
    studio.press("RIGHT", READ_MS)
    studio.photograph("review")


def sit_with_a_friend(studio: Studio) -> None:
    studio.press("B NEW_GAME DOWN DOWN A UP UP A", READ_MS)
    studio.photograph("cover")


def link_with_a_friend(host_saves: Path, guest_saves: Path) -> None:
    board = for_window(load_board())
    with (
        Handheld(board, FolderFlash(host_saves), SEED) as host,
        Handheld(board, FolderFlash(guest_saves), SEED + 1) as guest,
    ):
        at_host, at_guest = Studio(host, IMAGES), Studio(guest, IMAGES)
        at_host.other, at_guest.other = guest, host
        at_host.wait(READ_MS)
        at_host.press("DOWN DOWN DOWN DOWN A A", READ_MS)
        at_guest.press("DOWN DOWN DOWN DOWN A DOWN A", READ_MS)
        at_host.press("A", NEWS_MS)
        at_host.photograph("lobby")
        at_host.press("A")
        at_host.await_line("your turn")
        at_guest.press("B UP DOWN DOWN")
        at_guest.photograph("chat")
        at_guest.press("A")
        at_host.photograph("bubble")


def show_five_minutes(studio: Studio) -> None:
    """From the title."""
    studio.press("RIGHT", GLANCE_MS)
    studio.photograph("five-minutes")
    studio.press("LEFT", GLANCE_MS)
    studio.photograph("ladder")
    studio.press("B RIGHT DOWN A", READ_MS)
    studio.photograph("lesson")


def show_small_board(name: str) -> None:
    with (
        TemporaryDirectory() as saves,
        Handheld(for_window(load_board(name)), FolderFlash(Path(saves)), SEED) as handheld,
    ):
        studio = Studio(handheld, IMAGES)
        studio.wait(READ_MS)
        studio.press("RIGHT DOWN A", READ_MS)  # the first lesson
        studio.press("A", READ_MS)
        studio.photograph(name)


def show_web_page() -> None:
    with TemporaryDirectory() as folder, serving(Path(folder)) as address, chromium() as browser:
        write_site(Path(folder), site_files({}))
        tab = Tab(browser.new_page(viewport={"width": 360, "height": 620}, device_scale_factor=2))
        tab.open(address + "?challenge=1")
        tab.play_until(
            lambda: "Trick 3" in tab.screen() and "A Play" in tab.screen() and "Got it" not in tab.screen()
        )
        tab.page.screenshot(path=IMAGES / "web.png", scale="css")


def main() -> None:
    with (
        TemporaryDirectory() as saves,
        Handheld(for_window(load_board()), FolderFlash(Path(saves)), SEED) as handheld,
    ):
        # A whole game first fills the records, and uses up the newcomer's tips.
        play_unwatched(handheld)
        handheld.power_off()
        handheld.power_on()
        studio = Studio(handheld, IMAGES)
        studio.wait(READ_MS)
        show_records(studio)
        studio.press("DOWN A A")
        studio.await_line("your turn")
        with studio.filming("play"):
            pass_cards(studio)
            play_tricks(studio)
        finish_hand(studio)
        sit_with_a_friend(studio)
        handheld.power_off()
        handheld.power_on()
        studio.wait(READ_MS)
        show_five_minutes(studio)
    for name in SMALL_BOARDS:
        show_small_board(name)
    show_web_page()
    with TemporaryDirectory() as host_saves, TemporaryDirectory() as guest_saves:
        link_with_a_friend(Path(host_saves), Path(guest_saves))


if __name__ == "__main__":
    main()
