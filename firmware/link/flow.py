"""Which screen a linked table needs, and closing any other as soon as that changes."""

import gc
import sys

from firmware.link import messages
from firmware.link.session import Session
from firmware.link.ticket import NETWORK, Ticket
from firmware.ui import Leave
from firmware.unload import EXTRAS, TABLE_VIEW, unload
from hearts_core.cards import SEATS
from lib.flash_code import NO_THRESHOLD, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.app import App

    Screen = Callable[[App, Session], None]

# A place is one of these, plus _KINDS times whatever tells two of a kind apart. A pair would be garbage
# at every poll.
_ENDED, _CUT_OFF, _KNOCK, _ABSENCE, _VOTE, _LOBBY, _GAME = range(7)
_KINDS = 7
# Messages make garbage all the time. If it ever filled the heap, the few that were alive just then would be
# left all through the last free stretch, and there would be no room in one piece to open a file.
_COLLECTIONS_TO_FILL = 4


def _obey_command_line(ticket: Ticket) -> tuple[int, bool]:
    """On a PC, main.py may be given `host` or `join`, an address, a port, a number of guests, and `once`."""
    role, address, port, guests, *once = sys.argv[1:]
    del sys.argv[1:]  # a restart must not obey it again
    # `pico-hearts play` refuses arguments that would end a saved table.
    if not ticket.is_valid or ticket.is_host != (role == "host"):
        ticket.renew(role == "host", NETWORK, address, int(port))
    elif ticket.is_host or (ticket.address, ticket.port) == (address, int(port)):
        print("table: going on with the saved one")
    ticket.way, ticket.address, ticket.port = NETWORK, address, int(port)
    return int(guests), bool(once)


def sit_down(app: "App", ticket: Ticket | None) -> "Flow | None":
    """At this table, or else the saved one. None if that is damaged, or needs a way that is not here."""
    ticket = ticket or Ticket(app.storage)
    guests, once = _obey_command_line(ticket) if sys.argv[1:] else (0, False)
    if not (ticket.is_valid and (route := ticket.open_route())):
        return None
    ticket.save()
    session = Session(app, ticket, route)
    session.leaves_after_game = once
    if host := session.host:
        host.expected, host.is_unattended = 0 if host.party.in_game else guests, once
    return Flow(app, session)


class Flow:
    def __init__(self, app: "App", session: Session) -> None:
        self._app = app
        self.session = session
        self._place = _CUT_OFF
        self._most_garbage = NO_THRESHOLD

    def serve(self) -> "Callable[[], bool] | None":
        """For each poll of the buttons. Gives the dealer's next piece of work, which needs much of the stack.

        Both run on top of whatever screen is up, so the screens must keep their calls shallow.
        """
        session = self.session
        gc.threshold(self._most_garbage)  # a slide or an import may have lifted it
        session.end.serve()
        session.catch_up()
        if self._find_place() != self._place:
            raise Leave
        return session.host.dealer.next_work() if session.host and session.host.party.in_game else None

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
            if host.knocker and host.party.open_seats() and not state.over:
                return _KNOCK + _KINDS * id(host.knocker)
        if state.ballot and state.ballot != session.report.ballot:
            return int(_VOTE + _KINDS * state.ballot)
        if state.deal:
            return _GAME + _KINDS * session.epoch
        return _LOBBY + _KINDS * (session.epoch if host else 0)  # the host's rows name the guests

    def next_screen(self) -> "Screen":
        app, session = self._app, self.session
        app.ui.on_poll, app.ui.on_new_game = self.serve, None
        app.ui.hardware.keep_awake(True)
        session.end.serve()
        session.catch_up()
        session.talk.bubble = None
        app.cast = session.cast or app.cast
        if session.host and session.host.party.in_game:
            session.host.dealer.seat_computers(session.host.party.chairs)
        screen = self._load_screen()
        gc.collect()
        self._most_garbage = gc.mem_free() // _COLLECTIONS_TO_FILL
        gc.threshold(self._most_garbage)
        return screen

    def _load_screen(self) -> "Screen":
        earlier, self._place = self._place, self._find_place()
        kind, session = self._place % _KINDS, self.session
        wants_menu, session.wants_menu = session.wants_menu and earlier == self._place, False
        leaves_table = kind == _LOBBY or wants_menu or session.is_hand_shown()
        unload(EXTRAS + TABLE_VIEW if leaves_table else EXTRAS)
        gc.collect()  # so that what comes next fills the gaps
        session.is_on_show = leaves_table
        if wants_menu:
            load("firmware.screens.link_menu")
            from firmware.screens.link_menu import show_menu

            return show_menu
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

        return {
            _ENDED: news.show_ending,
            _CUT_OFF: news.show_waiting,
            _KNOCK: news.ask_admit,
            _ABSENCE: news.ask_absence,
            _VOTE: news.ask_vote,
        }[kind]
