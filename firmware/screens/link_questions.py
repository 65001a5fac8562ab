"""What interrupts a linked table: a newcomer, a vote, an empty seat, a lost link, and leaving."""

from display.layout import choose
from firmware.device import sounds
from firmware.link import messages
from firmware.link.messages import AWAY, VOTED_OUT
from firmware.session.linked import LinkedSession
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.guard import REACTION_MS
from firmware.ui.menu import Item, confirm, question, run_menu
from firmware.ui.waits import FRAME, Screen
from hearts_core.cards import SEATS
from lib.buttons import B

_WAIT, _TAKE_OVER = "Wait", "Computer takes over"
_NEW_TABLE, _OTHER_GAME = "Find a new table", "Play a different game"
_TITLE_Y, _TEXT_Y = choose((50, 90), (18, 40))


def ask_leave(ui: Ui, store: Store, session: LinkedSession) -> Screen[bool]:
    host, result = session.host, session.saved_seat.result
    detail = "It ends for everyone." if host else "You cannot take your seat back."
    is_at_stake = (
        result.rated and not result.is_over and result.game_id != store.records.values["last_linked"]
    )
    if is_at_stake and not session.is_blameless():
        detail += " Leaving this rated game counts as a loss."
    if host:
        is_harmless = not host.roster.in_game and len(host.roster.open_seats()) == SEATS - 1
    else:
        is_harmless = not (session.guest and session.guest.has_seat)
    is_leaving = is_harmless or (yield from confirm(ui, "Leave the table?", detail, "Stay", "Leave"))
    if is_leaving:
        session.leave()
    return is_leaving


def _why_cut_off(session: LinkedSession) -> tuple[str, str]:
    end = session.endpoint
    if end.is_leaving():
        return "Leaving", "Telling the others."
    if not (guest := session.guest):
        return "No table yet", "Its address is in use, or is not this machine's. Trying again."
    if guest.is_asking and not guest.is_cut_off():
        return (
            "Asking to join",
            "Waiting for the host to let you in." + guest.is_rated * "\nThe game is rated.",
        )
    if guest.other_version:
        older = "the host" if guest.other_version == messages.OLDER_HOST else "this device"
        return "Another version", f"Upgrade {older}, and the game goes on."
    if guest.has_seat:
        return (
            "Link lost",
            f"Reconnecting. Your seat is kept for {guest.minutes_left()} min, if the host waits.",
        )
    return "Connecting", "Waiting for the host to answer."


def show_waiting(ui: Ui, store: Store, session: LinkedSession) -> Screen[None]:
    top = chrome.centred_top(ui)
    heading, words = (
        chrome.heading(ui.stage, "", top + _TITLE_Y),
        chrome.paragraph(ui.stage, "", top + _TEXT_Y),
    )
    with ui.screen((heading, words, chrome.footer(ui.stage, "", "Leave"))):
        while True:
            title, text = _why_cut_off(session)
            heading.set(title, theme.GOLD)
            words.set(text, theme.WHITE)
            if (yield FRAME) == B and not session.endpoint.is_leaving():
                yield from ask_leave(ui, store, session)


def _ask(ui: Ui, heading: str, detail: str, answers: list[str]) -> Screen[str]:
    """It came up by itself, and must have an answer."""
    ui.hardware.play(sounds.TURN)
    above, top = question(ui, heading, detail, len(answers))
    chosen = yield from run_menu(
        ui, "", [Item(answer) for answer in answers], above=above, top=top, back="", guard_ms=REACTION_MS
    )
    assert chosen
    return chosen.label


def ask_admit(ui: Ui, session: LinkedSession) -> Screen[None]:
    host = session.host
    assert host
    connection = host.newcomer
    assert connection
    report = connection.report
    assert report
    name = report.name.strip() or "A guest"
    answers = [f"Let {name} in" if report.name.strip() else "Let them in", "Turn away"]
    seat = host.roster.seats[host.roster.seat_for(report)].name + "'s" if host.roster.in_game else "a"
    detail = f"{name}, rated {report.rating}, asks for {seat} seat."
    if (yield from _ask(ui, "Request to join", detail, answers)) == answers[0]:
        host.admit(connection)
    else:
        host.turn_away(connection)


def ask_absence(ui: Ui, store: Store, session: LinkedSession) -> Screen[None]:
    host = session.host
    assert host
    seat, info = next((seat, info) for seat, info in enumerate(host.roster.seats) if info.needs_decision)
    answers = [_WAIT] + ([] if info.kind == VOTED_OUT else [_TAKE_OVER]) + [_NEW_TABLE, _OTHER_GAME]
    if info.kind == AWAY:
        detail = f"{info.name} has lost the link, and has {info.minutes} min to come back."
    else:
        detail = f"{info.name} is gone. If you wait, a newcomer can take the seat."
    answer = yield from _ask(ui, "An empty seat", detail, answers)
    if answer == _WAIT:
        info.needs_decision = False
    elif answer == _TAKE_OVER:
        host.roster.take_over(seat)
    else:
        session.wants_another_table = answer == _NEW_TABLE
        if host.is_deserted():
            session.leave()
        elif not (yield from ask_leave(ui, store, session)):
            session.wants_another_table = False


def ask_vote(ui: Ui, session: LinkedSession) -> Screen[None]:
    state = session.state
    assert state
    host, name = state.seats[messages.HOST].name, state.seats[state.accused].name
    answers = ["Keep " + name, "Remove " + name]
    answer = yield from _ask(ui, "A vote", f"{host} wants to remove {name} from the table.", answers)
    session.vote(state.ballot, answer != answers[0])
