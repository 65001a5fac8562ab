"""A linked table between games, and the host's say over its seats."""

from display.canvas import CENTRE, Canvas
from display.font import SMALL
from display.stage import Widget
from firmware import chrome, theme
from firmware.cast import AVATAR_SIZE
from firmware.guard import REACTION_MS
from firmware.link import messages
from firmware.link.messages import AWAY, COMPUTER, HOST, PERSON
from firmware.link.state import NOBODY
from firmware.link.talk import ABOVE, Bubble
from firmware.menu import Choice, Info, Item, confirm, run_menu, switch
from firmware.screens.opponents import describe
from hearts_core import Rules
from hearts_core.cards import SEATS
from hearts_core.players import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.app import App
    from firmware.link.host import Host
    from firmware.link.session import Session

_TERMS_Y, _FACES_Y, _NAMES_Y, _RATINGS_Y, _STATUS_Y, _ROWS_Y = 6, 26, 59, 75, 93, 110
_RATED_NOTE = "Counts for each person's rating. Leaving counts as a loss."
_ABSENCES = {AWAY: "away", messages.LEFT: "left", messages.BOOTED: "out"}


class Company(Widget):
    """The game's terms, each seat's face, name and rating, and what the table waits for."""

    def __init__(self, width: int, session: "Session") -> None:
        super().__init__(0, 0, width, _ROWS_Y)
        self._session = session
        self._column = width // SEATS
        lefts = [seat * self._column + (self._column - AVATAR_SIZE) // 2 for seat in range(SEATS)]
        self.bubble = Bubble(width, [(left, _FACES_Y, ABOVE) for left in lefts])

    def _status(self) -> str:
        session = self._session
        if session.waiting_for or (session.state and session.state.deal):
            return session.waiting_for
        if session.host:
            return "Ready to start" if session.host.may_start() else "Waiting for guests"
        return f"Waiting for {session.cast[HOST].short} to start"

    def draw(self, canvas: Canvas) -> None:
        state, middle = self._session.state, self.width // 2
        assert state
        target = self._session.next_rules.target
        terms = f"{'Rated' if state.rated else 'Unrated'} game to {target}"
        canvas.text(SMALL, terms, middle, _TERMS_Y, theme.SOFT, CENTRE)
        for seat, (chair, who) in enumerate(zip(state.chairs, self._session.cast)):
            x = seat * self._column + self._column // 2
            canvas.picture(who.avatar, x - AVATAR_SIZE // 2, _FACES_Y)
            label = who.label if SMALL.width(who.label) < self._column else who.short
            ink = theme.GOLD if seat == state.seat else theme.FAINT if chair.kind == COMPUTER else theme.WHITE
            canvas.text(SMALL, label, x, _NAMES_Y, ink, CENTRE)
            absence = _ABSENCES.get(chair.kind)
            ink = theme.BAD if absence else theme.FAINT if chair.kind == COMPUTER else theme.SOFT
            canvas.text(SMALL, absence or str(chair.rating), x, _RATINGS_Y, ink, CENTRE)
        canvas.text(SMALL, self._status(), middle, _STATUS_Y, theme.GOLD, CENTRE)


def _with_company(
    app: "App", session: "Session", items: list[Item], back: str, guard_ms: int | None = None
) -> Item | None:
    company = Company(app.ui.width, session)
    covered, session.talk.bubble = session.talk.bubble, company.bubble
    chosen = run_menu(
        app.ui, "", items, above=(company, company.bubble), top=_ROWS_Y, back=back, guard_ms=guard_ms
    )
    session.talk.bubble = covered
    return chosen


def show_options(app: "App", session: "Session") -> None:
    from firmware.screens import options

    state, host = session.state, session.host
    assert state
    rules = session.view.rules if state.deal else session.next_rules
    if not host or state.deal:
        options.show_options(app.ui, rules, [Info("Rated", "On" if state.rated else "Off", _RATED_NOTE)])
        return
    chosen, terms = rules.options(), {"rated": bool(state.rated)}
    try:
        options.edit_options(app.ui, chosen, (switch("Rated", terms, "rated", _RATED_NOTE),))
    finally:  # also when a guest's knock closes the screen
        host.set_terms(Rules(**chosen), terms["rated"])


class _Level(Choice):
    def __init__(self, name: str, host: "Host", seat: int) -> None:
        self._host, self._seat = host, seat
        self._chosen: dict[str, Any] = {"level": host.party.chairs[seat].level}
        super().__init__(
            name, self._chosen, "level", [describe(level)[:2] + ("",) for level in range(len(LEVELS))]
        )

    def step(self, direction: int) -> None:
        super().step(direction)
        self._host.party.set_level(self._seat, self._chosen["level"])


def _boot(app: "App", host: "Host", seat: int) -> None:
    party = host.party
    name, token = party.chairs[seat].name, party.chairs[seat].token
    after = "The table then waits for a new fourth." if party.rated else "A computer player takes the seat."
    detail = "The others vote. " + after if party.in_game else "A computer player takes the seat."
    is_sure = confirm(app.ui, "Remove a player?", detail, "Keep " + name, "Remove " + name)
    if is_sure and token and party.chairs[seat].token == token:
        party.boot(seat)


def _seat_row(session: "Session", host: "Host", seat: int) -> Item:
    party, name = host.party, session.cast[seat].name
    chair = party.chairs[seat]
    if chair.kind == COMPUTER:
        return Info(name, describe(chair.level)[1], "") if party.in_game else _Level(name, host, seat)
    if chair.kind == PERSON or not party.in_game:
        return Item(("Vote to boot " if party.in_game else "Remove ") + name)
    return Item(f"Decide on {name}'s seat", lambda: party.raise_absence(seat))


def show_seats(app: "App", session: "Session") -> None:
    if host := session.host:
        items = [_seat_row(session, host, seat) for seat in range(HOST + 1, SEATS)]
        if chosen := _with_company(app, session, items, "Back"):
            _boot(app, host, HOST + 1 + items.index(chosen))
    else:
        chrome.show_page(app.ui, "", (Company(app.ui.width, session),))


def open_chat(app: "App", session: "Session") -> None:
    from firmware.screens.chat import show_chat

    show_chat(app, session)


def ask_leave(app: "App", session: "Session") -> None:
    from firmware.screens import link_news

    link_news.ask_leave(app, session)


def _start(session: "Session", host: "Host") -> None:
    if host.may_start():
        host.start_game()
    else:
        session.talk.unshown = [(NOBODY, session.waiting_for or "A game needs a guest")]


def show_lobby(app: "App", session: "Session") -> None:
    items = [
        Item("Options", lambda: show_options(app, session)),
        Item("Chat", lambda: open_chat(app, session)),
    ]
    if host := session.host:
        items[:0] = [
            Item("Start", lambda: _start(session, host)),
            Item("Seats", lambda: show_seats(app, session)),
        ]
    _with_company(app, session, items, "Leave", REACTION_MS)
    ask_leave(app, session)
