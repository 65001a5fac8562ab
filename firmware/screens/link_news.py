"""What interrupts a linked table: a knock, a vote, an empty seat, a lost link, and its end."""

from firmware import chrome, sounds, theme
from firmware.guard import REACTION_MS
from firmware.link import messages
from firmware.link.messages import AWAY, BOOTED
from firmware.menu import Item, confirm, question, run_menu
from hearts_core.cards import SEATS
from lib import frames
from lib.buttons import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.link.session import Session

_ENDINGS = {
    frames.GARBAGE: "The host sent what no game of Hearts could.",
    frames.OTHER_VERSION: "The host has another version of the game. Install the same on both.",
    messages.FOUL: "The host refused a move that is against the rules.",
    messages.FULL: "The table has no free seat.",
    messages.TURNED_AWAY: "The host has not let you in.",
    messages.VOTED_OFF: "You were removed from the table.",
    messages.REPLACED: "The host did not wait, and a computer player has your seat.",
    messages.TIMED_OUT: "You were away for more than ten minutes.",
    messages.QUIT: "You have left the table.",
    messages.ENDED: "The host has closed the table.",
    messages.NO_ANSWER: "The host does not answer.",
}
# Each of these is a loss in a rated game. So is no answer, for one who was the first to go.
_QUITS = (messages.FOUL, messages.REPLACED, messages.TIMED_OUT, messages.QUIT)
_WAIT, _TAKE_OVER = "Wait", "Computer takes over"
_NEW_TABLE, _OTHER_GAME = "Find a new table", "Play a different game"
_TITLE_Y, _TEXT_Y = 50, 90


def _settle(app: "App", session: "Session", ending: int) -> bool:
    """Says whether a loss was counted."""
    from firmware.results import count_linked

    stake = session.ticket.stake
    has_quit = ending in _QUITS or (ending == messages.NO_ANSWER and not session.is_blameless())
    is_counted = count_linked(app.records, stake, has_quit)
    session.ticket.erase()
    return is_counted and not stake.is_over


def show_ending(app: "App", session: "Session") -> None:
    ui, ending = app.ui, session.end.ending
    assert ending is not None
    app.link = ui.on_poll = None
    ui.hardware.keep_awake(False)
    is_loss = _settle(app, session, ending)
    session.end.shut()
    text = _ENDINGS[messages.QUIT if session.host else ending]
    print("table closed:", text)
    if is_loss or not (session.host or ending == messages.QUIT):
        from firmware.screens.notices import show_notice

        loss = f" That counts as a loss: your rating is now {app.records.rating()}." if is_loss else ""
        show_notice(ui, "Table closed", text + loss, REACTION_MS)
    if session.wants_another_table:
        app.open_linking()
    if not session.leaves_after_game:
        app.restart()
    app.go_to_title()


def ask_leave(app: "App", session: "Session") -> bool:
    host, stake = session.host, session.ticket.stake
    detail = "It ends for everyone." if host else "You cannot take your seat back."
    is_at_stake = stake.rated and not stake.is_over and stake.game_id != app.records.values["last_linked"]
    if is_at_stake and not session.is_blameless():
        detail += " Leaving this rated game counts as a loss."
    if host:
        is_harmless = not host.party.in_game and len(host.party.open_seats()) == SEATS - 1
    else:
        is_harmless = not (session.guest and session.guest.has_seat)
    is_leaving = is_harmless or confirm(app.ui, "Leave the table?", detail, "Stay", "Leave")
    if is_leaving:
        session.leave()
    return is_leaving


def _plight(session: "Session") -> tuple[str, str]:
    end = session.end
    if end.is_leaving():
        return "Leaving", "Telling the others."
    if not (guest := session.guest):
        return "No table yet", "Its address is in use, or is not this machine's. Trying again."
    if guest.is_knocking and not guest.is_cut_off():
        return "At the door", "Waiting for the host to let you in." + guest.is_rated * "\nThe game is rated."
    if guest.has_seat:
        return (
            "Link lost",
            f"Calling the host. Your seat is kept for {guest.minutes_left()} min, if the host waits.",
        )
    return "Calling", "Waiting for the host to answer."


def show_waiting(app: "App", session: "Session") -> None:
    ui, top = app.ui, chrome.centred_top(app.ui)
    heading, words = (
        chrome.heading(ui.stage, "", top + _TITLE_Y),
        chrome.paragraph(ui.stage, "", top + _TEXT_Y),
    )
    with ui.screen((heading, words, chrome.footer(ui.stage, "", "Leave"))):
        while True:
            title, text = _plight(session)
            heading.set(title, theme.GOLD)
            words.set(text, theme.WHITE)
            if ui.poll() == B and not session.end.is_leaving():
                ask_leave(app, session)


def _ask(app: "App", heading: str, detail: str, answers: list[str]) -> str:
    """It came up by itself, and must have an answer."""
    app.ui.hardware.play(sounds.TURN)
    above, top = question(app.ui, heading, detail, len(answers))
    chosen = run_menu(
        app.ui, "", [Item(answer) for answer in answers], above=above, top=top, back="", guard_ms=REACTION_MS
    )
    assert chosen
    return chosen.label


def ask_admit(app: "App", session: "Session") -> None:
    host = session.host
    assert host
    caller = host.knocker
    assert caller
    report = caller.report
    assert report
    name = report.name.strip() or "A guest"
    answers = [f"Let {name} in" if report.name.strip() else "Let them in", "Turn away"]
    seat = host.party.chairs[host.party.seat_for(report)].name + "'s" if host.party.in_game else "a"
    if _ask(app, "A knock", f"{name}, rated {report.rating}, asks for {seat} seat.", answers) == answers[0]:
        host.admit(caller)
    else:
        host.turn_away(caller)


def ask_absence(app: "App", session: "Session") -> None:
    host = session.host
    assert host
    seat, chair = next((seat, chair) for seat, chair in enumerate(host.party.chairs) if chair.is_news)
    answers = [_WAIT] + ([] if chair.kind == BOOTED else [_TAKE_OVER]) + [_NEW_TABLE, _OTHER_GAME]
    if chair.kind == AWAY:
        detail = f"{chair.name} has lost the link, and has {chair.minutes} min to come back."
    else:
        detail = f"{chair.name} is gone. If you wait, a newcomer can take the seat."
    answer = _ask(app, "An empty seat", detail, answers)
    if answer == _WAIT:
        chair.is_news = False
    elif answer == _TAKE_OVER:
        host.party.take_over(seat)
    else:
        session.wants_another_table = answer == _NEW_TABLE
        if host.is_deserted():
            session.leave()
        elif not ask_leave(app, session):
            session.wants_another_table = False


def ask_vote(app: "App", session: "Session") -> None:
    state = session.state
    assert state
    host, name = state.chairs[messages.HOST].name, state.chairs[state.accused].name
    answers = ["Keep " + name, "Remove " + name]
    answer = _ask(app, "A vote", f"{host} wants to remove {name} from the table.", answers)
    session.vote(state.ballot, answer != answers[0])
