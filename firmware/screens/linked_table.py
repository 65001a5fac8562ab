"""A linked table: opening the screen that it needs, and closing that as soon as it needs another."""

from firmware import screens
from firmware.device import transports
from firmware.link import messages
from firmware.session.linked import LinkedSession
from firmware.store import saves
from firmware.store.saved_seat import SavedSeat
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Item
from firmware.ui.waits import Screen, until
from hearts_core.cards import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.link.host import Host
    from firmware.link.request import LinkRequest

# A situation is one of these, plus _KINDS times whatever tells two of a kind apart. A pair would be garbage
# at every tick.
_ENDED, _CUT_OFF, _NEWCOMER, _ABSENCE, _VOTE, _LOBBY, _GAME = range(7)
_KINDS = 7


def show_linked_table(
    ui: Ui, store: Store, saved_seat: SavedSeat | None = None, request: "LinkRequest | None" = None
) -> Screen[None]:
    """With neither argument, the saved one, unless that is damaged or needs a way that is not here."""
    saves.look_for_newer(store.storage)
    store.load_records()
    saved_seat = saved_seat or SavedSeat(store.storage)
    if request:
        _follow(request, saved_seat)
    while saved_seat and saved_seat.is_valid and saved_seat.way in transports.available(ui.hardware.board):
        way = (saved_seat.way, saved_seat.is_host, saved_seat.address, saved_seat.port)
        session = LinkedSession(store, saved_seat, transports.open_transport(ui.hardware.board, *way))
        saved_seat.save()
        if request:
            session.leaves_after_game = request.once
            if host := session.host:
                host.expected, host.is_unattended = 0 if host.roster.in_game else request.guests, request.once
        yield from _sit(ui, store, session)
        yield from screens.show_link_end(ui, store, session)
        request = None
        saved_seat = (yield from screens.show_linking(ui, store)) if session.wants_another_table else None
        if not (session.leaves_after_game or store.has_unsaved()):
            yield from ui.restart()  # to be rid of the link's modules, and the gaps that they would leave


def _follow(request: "LinkRequest", saved_seat: SavedSeat) -> None:
    """Whoever asks has made sure that this ends no saved table."""
    address, port = request.address, request.port
    if not saved_seat.is_valid or saved_seat.is_host != request.is_host:
        saved_seat.renew(request.is_host, transports.NETWORK, address, port)
    elif saved_seat.is_host or (saved_seat.address, saved_seat.port) == (address, port):
        print("table: going on with the saved one")
    saved_seat.way, saved_seat.address, saved_seat.port = transports.NETWORK, address, port


def _sit(ui: Ui, store: Store, session: LinkedSession) -> Screen[None]:
    """Until the table ends for this device."""
    ui.serve_link, ui.think, ui.hardware.may_sleep = session.serve, session.think, False
    try:
        while session.serve():  # so that a host starts with a state
            pass
        if store.has_trouble():
            yield from screens.report_trouble(ui, store)
        while (now := _situation(session)) != _ENDED:
            ui.hardware.brighten()
            session.chat.bubble = None
            screen = _screen_for(ui, store, session, now % _KINDS)
            yield from until(lambda now=now: _situation(session) != now, screen)  # type: ignore[misc]
    finally:
        ui.serve_link, ui.think, ui.hardware.may_sleep = None, None, True
        session.endpoint.shut()


def _situation(session: LinkedSession) -> int:
    state, ending = session.state, session.endpoint.ending
    if ending is not None and not (ending == messages.ENDED and session.has_result_to_show()):
        return _ENDED
    if not state or session.endpoint.is_cut_off():
        return _CUT_OFF
    if session.host and (question := _question_for(session.host, bool(state.over))):
        return question
    if state.ballot and state.ballot != session.report.ballot:
        return int(_VOTE + _KINDS * state.ballot)
    if state.deal:
        return _GAME + _KINDS * session.layouts
    # The host's rows name the guests, and partners stand side by side.
    return _LOBBY + _KINDS * (2 * (session.layouts if session.host else 0) + session.next_rules.partners)


def _question_for(host: "Host", is_over: bool) -> int | None:
    """The situation in which the host has something to decide, if it has."""
    for seat in range(SEATS):
        if host.roster.seats[seat].needs_decision:
            return _ABSENCE + _KINDS * (seat + SEATS * host.roster.seats[seat].kind)
    if host.newcomer and host.roster.open_seats() and not is_over:
        return _NEWCOMER + _KINDS * id(host.newcomer)
    return None


def _screen_for(ui: Ui, store: Store, session: LinkedSession, kind: int) -> Screen[None]:
    session.on_new_state = ui.stage.damage_all if kind == _LOBBY else None
    if kind == _GAME:
        return _play(ui, store, session)
    if kind == _LOBBY:
        return screens.show_lobby(ui, store, session)
    if kind == _CUT_OFF:
        return screens.show_waiting(ui, store, session)
    if kind == _ABSENCE:
        return screens.ask_absence(ui, store, session)
    return screens.ask_admit(ui, session) if kind == _NEWCOMER else screens.ask_vote(ui, session)


def _play(ui: Ui, store: Store, session: LinkedSession) -> Screen[None]:
    """The table or the score sheet, and then the menu if it is wanted."""
    is_at_table = not session.is_hand_over()
    if is_at_table and not (yield from screens.show_hand(ui, store, session)):
        return
    session.on_new_state = ui.stage.damage_all
    if is_at_table or (yield from screens.show_link_hand_end(ui, store, session)):
        players = Item("Players", lambda: screens.show_seats(ui, session))
        options = Item("Options", lambda: screens.show_link_options(ui, session))
        leave = Item("Leave the table", lambda: screens.ask_leave(ui, store, session))
        yield from screens.show_game_menu(ui, store, session, [players], [options], [leave])
