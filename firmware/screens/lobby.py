"""A linked table between games, and the host's say over its seats."""

from display.canvas import CENTRE, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from firmware import screens
from firmware.link import messages
from firmware.link.messages import AWAY, COMPUTER, HOST, PERSON
from firmware.link.state import NOBODY
from firmware.screens.opponents import describe
from firmware.session.cast import AVATAR_SIZE, line_up, opponent
from firmware.session.linked import LinkedSession
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.bubble import ABOVE, Bubble
from firmware.ui.context import Ui
from firmware.ui.guard import REACTION_MS
from firmware.ui.menu import Choice, Info, Item, confirm, run_menu
from firmware.ui.waits import Screen
from hearts_core.cards import SEATS
from hearts_core.players import LEVELS
from hearts_core.rules import ACROSS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.link.host import Host

_TERMS_Y, _FACES_Y, _NAMES_Y, _RATINGS_Y, _STATUS_Y, _ROWS_Y = choose(
    (6, 26, 59, 75, 93, 110), (2, 15, 33, 45, 58, 71)
)
_PAIR_GAP, _PAIR_Y, _PAIR_HEIGHT = choose((1, 23, 67), (1, 14, 42))
_ABSENCES = {AWAY: "away", messages.LEFT: "left", messages.VOTED_OUT: "out"}


class _People(Widget):
    """The game's terms, each seat's face, name and rating, and what the table waits for."""

    def __init__(self, width: int, session: LinkedSession) -> None:
        super().__init__(0, 0, width, _ROWS_Y)
        self._session = session
        self._column = width // SEATS
        columns = line_up(session.next_rules.partners)
        lefts = [column * self._column + (self._column - AVATAR_SIZE) // 2 for column in columns]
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
        rules = self._session.next_rules
        kind = "game in pairs" if rules.partners else "game"
        terms = f"{'Rated' if state.rated else 'Unrated'} {kind} to {rules.target}"
        for left in (0, middle) if rules.partners else ():
            width = middle - 2 * _PAIR_GAP
            canvas.box(left + _PAIR_GAP, _PAIR_Y, width, _PAIR_HEIGHT, chrome.PANEL_RADIUS, theme.FELT)
        canvas.text(SMALL, terms, middle, _TERMS_Y, theme.SOFT, CENTRE)
        faint = theme.SOFT if rules.partners else theme.FAINT  # that would be lost on the felt
        for seat, (info, who) in enumerate(zip(state.seats, self._session.cast)):
            x = line_up(rules.partners)[seat] * self._column + self._column // 2
            canvas.picture(who.avatar, x - AVATAR_SIZE // 2, _FACES_Y)
            label = who.label if SMALL.width(who.label) < self._column else who.short
            ink = theme.GOLD if seat == state.seat else faint if info.kind == COMPUTER else theme.WHITE
            canvas.text(SMALL, label, x, _NAMES_Y, ink, CENTRE)
            absence = _ABSENCES.get(info.kind)
            ink = theme.BAD if absence else faint if info.kind == COMPUTER else theme.SOFT
            canvas.text(SMALL, absence or str(info.rating), x, _RATINGS_Y, ink, CENTRE)
        canvas.text(SMALL, self._status(), middle, _STATUS_Y, theme.GOLD, CENTRE)


def _with_people(
    ui: Ui, session: LinkedSession, items: list[Item], back: str, guard_ms: int | None = None
) -> Screen[Item | None]:
    people = _People(ui.width, session)
    covered, session.chat.bubble = session.chat.bubble, people.bubble
    chosen = yield from run_menu(
        ui, "", items, above=(people, people.bubble), top=_ROWS_Y, back=back, guard_ms=guard_ms
    )
    session.chat.bubble = covered
    return chosen


class _Level(Choice):
    def __init__(self, name: str, host: "Host", seat: int) -> None:
        self._host, self._seat = host, seat
        self._chosen: dict[str, Any] = {"level": host.roster.seats[seat].level}
        super().__init__(
            name, self._chosen, "level", [describe(level)[:2] + ("",) for level in range(len(LEVELS))]
        )

    def step(self, direction: int) -> None:
        super().step(direction)
        self._host.roster.set_level(self._seat, self._chosen["level"])
        self.label = opponent(self._chosen["level"], self._seat).name


def _vote_out(ui: Ui, host: "Host", seat: int) -> Screen[None]:
    roster = host.roster
    name, token = roster.seats[seat].name, roster.seats[seat].token
    after = "The table then waits for a new player." if roster.rated else "A computer player takes the seat."
    detail = "The others vote. " + after if roster.in_game else "A computer player takes the seat."
    is_sure = yield from confirm(ui, "Remove a player?", detail, "Keep " + name, "Remove " + name)
    if is_sure and token and roster.seats[seat].token == token:
        roster.vote_out(seat)


def _seat_row(session: LinkedSession, host: "Host", seat: int) -> Item:
    roster, name = host.roster, session.cast[seat].name
    info = roster.seats[seat]
    if info.kind == COMPUTER:
        return Info(name, describe(info.level)[1], "") if roster.in_game else _Level(name, host, seat)
    if info.kind == PERSON or not roster.in_game:
        return Item(("Vote out " if roster.in_game else "Remove ") + name)
    return Item(f"Decide on {name}'s seat")


def _other_partners(session: LinkedSession, host: "Host") -> dict[str, int]:
    """The seats that the host could have opposite, by the label of a row."""
    seats, found = host.roster.seats, {}
    for seat in (ACROSS + 1, ACROSS - 1) if session.next_rules.partners and not host.roster.in_game else ():
        if seats[seat].kind != COMPUTER or seats[ACROSS].kind != COMPUTER:
            found["Pair up with " + (seats[seat].name or "a computer")] = seat
    return found


def show_seats(ui: Ui, session: LinkedSession) -> Screen[None]:
    if host := session.host:
        items = [_seat_row(session, host, seat) for seat in range(HOST + 1, SEATS)]
        partners = _other_partners(session, host)
        items += [Item(label) for label in sorted(partners)]
        chosen = yield from _with_people(ui, session, items, "Back")
        if chosen and chosen.label in partners:
            host.roster.next_partner = partners[chosen.label]
        elif chosen:
            seat = HOST + 1 + items.index(chosen)
            if host.roster.seats[seat].kind == PERSON or not host.roster.in_game:
                yield from _vote_out(ui, host, seat)
            else:
                host.roster.raise_absence(seat)
    else:
        yield from chrome.show_page(ui, "", (_People(ui.width, session),))


def _start(session: LinkedSession, host: "Host") -> None:
    if host.may_start():
        host.start_game()
    else:
        session.chat.unshown = [(NOBODY, session.waiting_for or "A game needs a guest")]


def show_lobby(ui: Ui, store: Store, session: LinkedSession) -> Screen[None]:
    items = [
        Item("Options", lambda: screens.show_link_options(ui, session)),
        Item("Chat", lambda: screens.show_chat(ui, session)),
    ]
    if host := session.host:
        items[:0] = [Item("Start"), Item("Seats", lambda: show_seats(ui, session))]
    if (yield from _with_people(ui, session, items, "Leave", REACTION_MS)) and host:
        _start(session, host)
    else:
        yield from screens.ask_leave(ui, store, session)
