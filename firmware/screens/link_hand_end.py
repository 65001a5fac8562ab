"""What follows the last card of a linked hand. The next is dealt when everyone has gone on."""

from display.canvas import LEFT, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from firmware import screens
from firmware.link.messages import READY
from firmware.screens.scores import celebrate_moon, face_spots, onward_verb, run_sheet
from firmware.session.linked import LinkedSession
from firmware.store.results import count_linked
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.bubble import ABOVE, Bubble
from firmware.ui.context import Ui
from firmware.ui.waits import Screen
from lib.buttons import RIGHT, B

_WAITING_FROM_BOTTOM, _WAITING_WIDTH = choose((43, 178), (27, 124))


class _Waiting(Widget):
    """For whom. It is fresh at each redraw."""

    def __init__(self, session: LinkedSession, screen_height: int) -> None:
        y = screen_height - _WAITING_FROM_BOTTOM
        super().__init__(chrome.MARGIN, y, _WAITING_WIDTH, SMALL.line_height)
        self._session = session

    def draw(self, canvas: Canvas) -> None:
        canvas.text(SMALL, self._session.waiting_for, self.x, self.y + SMALL.above, theme.SOFT, LEFT)


def show_link_hand_end(ui: Ui, store: Store, session: LinkedSession) -> Screen[bool]:
    """Gives whether the menu is wanted."""
    assert session.state
    is_over, result = bool(session.state.over), session.saved_seat.result
    if is_over:
        count_linked(store.records, result, False)
    yield from celebrate_moon(ui, session)
    bubble = Bubble(ui.width, [spot + (ABOVE,) for spot in face_spots(ui, session)])
    while True:
        verb = "" if session.has_sent(READY) else onward_verb(session, is_over)
        session.chat.bubble = bubble
        press = yield from run_sheet(ui, session, verb, (), (_Waiting(session, ui.height), bubble))
        session.chat.bubble = None
        if press == B:
            return True
        if press == RIGHT:
            yield from screens.show_chat(ui, session)
        elif verb and (not is_over or (yield from _stays(ui, store, session))):
            session.send(READY)
        elif verb:
            yield from screens.ask_leave(ui, store, session)


def _stays(ui: Ui, store: Store, session: LinkedSession) -> Screen[bool]:
    is_rated = bool(session.saved_seat.result.rated)
    return screens.show_game_over(ui, store.records, session, is_rated, "", "Stay at the table", "Leave")
