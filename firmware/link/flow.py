"""Which screen a linked table needs, and closing any other as soon as that changes."""

import gc
import sys

from firmware.link import messages
from firmware.link.session import MENU, NO_SCREEN, Session
from firmware.link.ticket import NETWORK, Ticket
from firmware.ui import Leave
from firmware.unload import EXTRAS, TABLE_VIEW, unload
from hearts_core.cards import SEATS
from lib.flash_code import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.app import App

    Screen = Callable[[App, Session], None]

# A place is one of these, plus so many times _KINDS for which of its kind it is.
_ENDED, _CUT_OFF, _KNOCK, _ABSENCE, _VOTE, _LOBBY, _GAME = range(7)
_KINDS = 7


def open_table(app: "App", is_host: bool, way: int, address: str, port: int) -> None:
    """Host a new table, or go to one."""
    ticket = Ticket(app.storage)
    ticket.erase()
    ticket.renew(is_host, way, address, port)
    _sit_down(app, ticket)


def resume(app: "App") -> None:
    """At power-on: go back to the saved table, or to the one that a PC's command line names.

    That gives `host` or `join`, the address, the port, how many guests to expect, and `once` for one game.
    """
    ticket = Ticket(app.storage)
    if not sys.argv[1:]:
        if ticket.is_valid:
            _sit_down(app, ticket)
        return
    role, address, port, guests, *once = sys.argv[1:]
    if not ticket.is_valid or ticket.is_host != (role == "host"):
        if ticket.is_valid:
            from firmware.results import count_linked

            count_linked(app.records, ticket.stake, None)
        ticket.erase()
        ticket.renew(role == "host", NETWORK, address, 0)
    ticket.way, ticket.address, ticket.port = NETWORK, address, int(port)
    if session := _sit_down(app, ticket):
        session.leaves_after_game = bool(once)
        if session.host and not session.host.party.in_game:
            session.host.expected = int(guests)


def _sit_down(app: "App", ticket: Ticket) -> Session | None:
    if not (route := ticket.open_route()):
        return None  # the saves came from a device that has it
    ticket.save()
    session = Session(app, ticket, route)
    app.link = Flow(app, session)
    return session


class Flow:
    def __init__(self, app: "App", session: Session) -> None:
        self._app = app
        self.session = session
        self._place = _CUT_OFF

    def serve(self) -> bool:
        """For each poll of the buttons. Says whether there is more to think about."""
        session = self.session
        session.end.serve()
        session.catch_up()
        if self._find_place() != self._place:
            raise Leave
        return bool(session.host and session.host.party.in_game and session.host.dealer.think())

    def _find_place(self) -> int:
        session = self.session
        end, state, host = session.end, session.state, session.host
        if end.ending is not None and not (end.ending == messages.ENDED and session.has_result_to_show()):
            return _ENDED
        if not state or end.is_cut_off():
            return _CUT_OFF
        if host:
            for seat in range(SEATS):
                if host.party.chairs[seat].is_news:
                    return _ABSENCE + _KINDS * (seat + SEATS * host.party.chairs[seat].kind)
            if host.knocker and not state.over:
                return _KNOCK + _KINDS * id(host.knocker)
        if state.ballot and state.ballot != session.report.ballot:
            return int(_VOTE + _KINDS * state.ballot)
        return _GAME + _KINDS * session.epoch if state.deal else _LOBBY

    def show_screen(self) -> None:
        app, session = self._app, self.session
        app.ui.on_poll, app.ui.on_new_game = self.serve, None
        app.ui.hardware.keep_awake(True)
        session.end.serve()
        session.catch_up()
        session.talk.bubble = None
        app.cast = session.cast or app.cast
        if session.host and session.host.party.in_game:
            session.host.dealer.seat_computers(session.host.party.chairs)
        self._next_screen()(app, session)

    def _next_screen(self) -> "Screen":
        earlier, self._place = self._place, self._find_place()
        kind, session = self._place % _KINDS, self.session
        wanted, session.wanted = session.wanted if earlier == self._place else NO_SCREEN, NO_SCREEN
        leaves_table = kind == _LOBBY or wanted != NO_SCREEN or session.is_hand_shown()
        unload(EXTRAS + TABLE_VIEW if leaves_table else EXTRAS)
        gc.collect()  # so that what comes next fills the gaps
        session.is_on_show = leaves_table
        if wanted != NO_SCREEN:
            load("firmware.screens.link_menu")
            from firmware.screens import link_menu

            return link_menu.show_menu if wanted == MENU else link_menu.open_settings
        if kind == _GAME and not session.is_hand_shown():
            load("firmware.table.linked")
            from firmware.table.linked import play_linked

            return play_linked
        if kind == _GAME:
            load("firmware.screens.link_scores")
            from firmware.screens.link_scores import show_hand_end

            return show_hand_end
        if kind == _LOBBY:
            load("firmware.screens.lobby")
            from firmware.screens.lobby import show_lobby

            return show_lobby
        load("firmware.screens.link_news")
        from firmware.screens import link_news as news

        return (news.show_ending, news.show_waiting, news.ask_admit, news.ask_absence, news.ask_vote)[kind]
