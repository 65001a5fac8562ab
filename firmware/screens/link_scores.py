"""What follows the last card of a linked hand. The next is dealt when everyone has gone on."""

from display.canvas import LEFT, Canvas
from display.font import SMALL
from display.stage import Widget
from firmware import chrome, sheet, theme
from firmware.link.messages import READY
from firmware.link.talk import ABOVE, Bubble
from firmware.screens.scores import face_spots, run_sheet
from firmware.unload import EXTRAS, loaded, unload
from hearts_core.cards import NO_SEAT
from lib.buttons import RIGHT, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.link.session import Session

_WAITING_FROM_BOTTOM, _WAITING_WIDTH = 43, 178


class _Waiting(Widget):
    """For whom. It is fresh at each redraw."""

    def __init__(self, session: "Session", screen_height: int) -> None:
        super().__init__(
            chrome.MARGIN, screen_height - _WAITING_FROM_BOTTOM, _WAITING_WIDTH, SMALL.line_height
        )
        self._session = session

    def draw(self, canvas: Canvas) -> None:
        canvas.text(SMALL, self._session.waiting_for, self.x, self.y + SMALL.above, theme.SOFT, LEFT)


def _count(app: "App", session: "Session") -> None:
    from firmware.results import count_linked

    count_linked(app.records, session.ticket.stake, False)


def _celebrate(app: "App", session: "Session", deal: int) -> None:
    row = session.sheet.row(len(session.sheet) - 1)
    if row[sheet.SHOOTER] != NO_SEAT and session.celebrated != deal:
        from firmware.screens.moon import show_moon

        session.celebrated = deal
        show_moon(app.ui, app.cast, row)


def _stays(app: "App", session: "Session") -> bool:
    from firmware.screens.game_over import show_game_over

    return show_game_over(
        app, session.view, bool(session.ticket.stake.rated), "", "Stay at the table", "Leave"
    )


def show_hand_end(app: "App", session: "Session") -> None:
    ui, state, running = app.ui, session.state, loaded(EXTRAS)
    assert state
    if state.over:
        _count(app, session)
        unload(EXTRAS, running)
    _celebrate(app, session, state.deal)
    unload(EXTRAS, running)
    bubble = session.talk.bubble = Bubble(ui.width, [spot + (ABOVE,) for spot in face_spots(ui)])
    title = f"Hand {state.hand_number} over"
    verb = "" if session.has_wished(READY) else "Result" if state.over else "Next hand"
    press = run_sheet(app, session, title, verb, "Menu", None, (_Waiting(session, ui.height), bubble))
    if press == B:
        session.ask_menu()
    elif press == RIGHT:
        from firmware.screens.chat import show_chat

        show_chat(app, session)
    elif verb and (not state.over or _stays(app, session)):
        session.wish(READY)
    elif verb:
        from firmware.screens.link_news import ask_leave

        ask_leave(app, session)
