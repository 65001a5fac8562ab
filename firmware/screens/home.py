"""The bottom of the stack: which of the title, what was chosen there, and a game is open."""

from firmware import screens
from firmware.store import saves
from firmware.store.store import Store
from firmware.ui import chrome
from firmware.ui.context import Ui
from firmware.ui.waits import FRAME, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.link.request import LinkRequest

    Opening = Callable[[Ui, Store], Screen[bool]]


def show_home(
    ui: Ui, store: Store, request: "LinkRequest | None", opening: "Opening | None" = None
) -> Screen[None]:
    if request or (ui.hardware.can_link and store.storage.has_either(saves.SEAT)):
        with ui.screen((chrome.paragraph(ui.stage, "Opening the linked table", ui.height // 2),)):
            while not ui.is_up:  # this stays on the glass while the link is loaded
                yield FRAME
        yield from screens.show_linked_table(ui, store, request=request)  # before a lone game takes its room
    chosen: Screen[object] | None = None
    if opening:
        yield from screens.recover_games(ui, store)
        chosen = None if store.has_visitor else opening(ui, store)
    while True:
        chosen = chosen or (yield from screens.show_title(ui, store))
        if not chosen or (yield from chosen):
            yield from screens.show_lone_game(ui, store)
        chosen = None
