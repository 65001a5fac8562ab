"""A sitting at a linked table, as the screens see it: the same for the host and for a guest."""

from firmware.cast import AVATARS, Character, linked_cast
from firmware.link import messages
from firmware.link.messages import AWAY, COMPUTER, PERSON, READY, Report
from firmware.link.talk import Talk
from firmware.link.ticket import KNOCKING, LEAVING, SEATED, UNANSWERED, Stake
from firmware.sheet import ROW_SIZE, ScoreSheet
from firmware.ui import Leave
from hearts_core import Rules, record
from hearts_core.cards import DECK_SIZE, NO_CARD, PASS_SIZE, SEATS
from hearts_core.view import BETWEEN_HANDS, View
from lib.flash_code import load
from lib.frames import GARBAGE
from lib.typed import Typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.app import App
    from firmware.link.guest import Guest
    from firmware.link.host import Host
    from firmware.link.state import State
    from firmware.link.ticket import Route, Ticket

_MOST_RATING = 0xFFFF


class Session:
    """`state` is the latest from the host. `view` lags behind it, as far as the table's animations have got.

    `epoch` rises whenever the table has to be laid out afresh.
    """

    is_shared = True  # as a `Match` has it, for the score sheet

    def __init__(self, app: "App", ticket: "Ticket", route: "Route") -> None:
        self._app = app
        self.ticket = ticket
        values = app.settings.values
        name = messages.printable(values["name"].encode(), messages.NAME_SIZE)
        self.report = Report(ticket.token, name, AVATARS.index(values["avatar"]), self._rating())
        self.host: Host | None = None
        self.guest: Guest | None = None
        self.end: Host | Guest = self._open_host(route) if ticket.is_host else self._open_guest(route)
        self.state: State | None = None
        self.talk = Talk(self.report)
        self.cast: list[Character] = []
        self.view, self.sheet = View(Rules()), ScoreSheet()
        self.next_rules = self.view.rules
        self.epoch = 0
        self.is_view_fresh = False  # none of this hand has been shown yet
        self.waiting_for = self.absence = ""
        self.leaves_after_game = self.wants_another_table = False
        self.wants_menu = False
        self.is_on_show = False  # the screen draws straight from `state`
        # These outlast the table, which some screens put out of memory.
        self.picked: list[int] = []
        self.cursor = NO_CARD
        self.received_seen = self.celebrated = 0  # the last deal to have shown each
        self._printed = 0
        self._faces: list[tuple[str, int]] = []
        self._typed = Typed()
        self._was_away = ticket.standing == SEATED  # and has not been answered since
        if ticket.standing == LEAVING:
            self.end.leave()

    def _rating(self) -> int:
        return max(0, min(self._app.records.rating(), _MOST_RATING))

    def _open_host(self, route: "Route") -> "Host":
        load("firmware.link.host")
        from firmware.link.host import Host

        settings, store = self._app.settings, self.ticket.table_store
        self.host = Host(route, self.report, store, settings.next_rules(), settings.values["levels"])
        return self.host

    def _open_guest(self, route: "Route") -> "Guest":
        load("firmware.link.guest")
        from firmware.link.guest import Guest

        self.guest = Guest(route, self.report, self.ticket.standing != KNOCKING)
        return self.guest

    def is_blameless(self) -> bool:
        """Whether the game would be no loss to leave, because another has gone first, or may have."""
        if self.host:
            return self.host.is_deserted()
        return bool(self.guest and self.guest.is_unanswered()) and not self._was_away

    def leave(self) -> None:
        self.ticket.stand(
            LEAVING, Stake() if self.is_blameless() and not self.ticket.stake.is_over else self.ticket.stake
        )
        self.end.leave()

    def ask_menu(self) -> None:
        """It opens from the app's loop, because the stack must keep room for the link."""
        self.wants_menu = True
        raise Leave

    def wish(self, wish: int, cards: "Sequence[int]" = ()) -> None:
        report = self.report
        if not self.state or report.wish == messages.LEAVE:
            return
        report.wish, report.deal, report.at = wish, self.state.deal, self.view.table.count
        report.cards = bytes(cards) + bytes(PASS_SIZE - len(cards))
        report.rating, report.is_fresh = self._rating(), True

    def has_wished(self, wish: int) -> bool:
        """At the point that the view has come to."""
        return self.report.wish == wish and self.report.at == self.view.table.count

    def vote(self, ballot: int, agrees: bool) -> None:
        self.report.ballot, self.report.agrees, self.report.is_fresh = ballot, agrees, True

    def show_until(self, played: int) -> None:
        assert self.state
        try:
            self.state.fill_view(self.view, played)
        except ValueError:
            self.end.ending = GARBAGE

    def catch_up(self) -> None:
        """Take in the end's latest state, and what has been typed."""
        state, ticket, guest = self.end.state, self.ticket, self.guest
        if state is not self.state:
            earlier, self.state = self.state, state
            try:
                if state:
                    self._was_away = False
                    ticket.stand(
                        SEATED, ticket.stake if ticket.standing == LEAVING else ticket.stake.after(state)
                    )
                    self._take(state, earlier)
            except ValueError:
                self.end.ending = GARBAGE
        if guest and guest.is_knocking and ticket.standing not in (KNOCKING, LEAVING):
            # This is another table than the one that it was at.
            self._was_away = False
            ticket.stand(KNOCKING, ticket.stake if ticket.stake.is_over else Stake())
        elif guest and state:
            ticket.stand(UNANSWERED if guest.is_unanswered() else SEATED, ticket.stake)
        if state:
            if line := self._typed.take_line():
                self.talk.say(line)
            self.talk.serve(state)

    def _take(self, state: "State", earlier: "State | None") -> None:
        if not (earlier and state.follows(earlier)):
            self._begin_hand(state)
        if not earlier or state.rules != earlier.rules:
            self.next_rules = record.unpack_rules(state.rules)
        if not state.ballot:
            self.report.ballot = 0
        faces = [(chair.name, chair.avatar) for chair in state.chairs]
        # Those who played a game stay in its result, whoever leaves.
        if faces != self._faces and not (state.over and self.cast):
            self._faces, self.cast = faces, linked_cast(faces, state.seat)
            self.epoch += 1
        self.talk.follow(state)
        self._note_waits(state)
        if state.deal:
            is_scored = state.phase == BETWEEN_HANDS
            self.sheet.keep_before(state.hand_number + is_scored - len(state.rows) // ROW_SIZE)
            self.sheet.rows += state.rows
            if is_scored and self._printed != state.deal:
                self._print_scores(state)
        if self.is_on_show:
            self._app.ui.stage.damage_all()
        if state.over and self.leaves_after_game:
            self.leave()

    def _begin_hand(self, state: "State") -> None:
        self.epoch += 1
        self.view, self.is_view_fresh = state.new_view(), True
        self.picked, self.cursor = [], NO_CARD
        if self.report.wish != messages.LEAVE:
            self.report.wish = messages.NOTHING

    def _note_waits(self, state: "State") -> None:
        self.absence, awaited = "", []
        for seat, chair in enumerate(state.chairs):
            if chair.kind == AWAY:
                self.absence = f"Waiting for {self.cast[seat].short}: {chair.minutes} min"
            elif chair.kind not in (PERSON, COMPUTER):
                self.absence = "Waiting for a new fourth"
            elif chair.is_awaited and seat != state.seat:
                awaited.append(self.cast[seat].short)
        self.waiting_for = self.absence or (
            "Waiting for " + (awaited[0] if len(awaited) == 1 else f"{len(awaited)} others")
            if awaited
            else ""
        )

    def _print_scores(self, state: "State") -> None:
        self._printed = state.deal
        print(f"hand {state.hand_number}:", *self.sheet.row(len(self.sheet) - 1)[:SEATS])
        if state.over:
            print("game over:", *state.totals)

    def is_awaited(self) -> bool:
        """Whether the hand waits for this device, which the view may not have come to."""
        state = self.state
        if not (state and state.deal) or state.phase == BETWEEN_HANDS:
            return False
        return bool(state.chairs[state.seat].is_awaited)

    def has_result_to_show(self) -> bool:
        return bool(self.state and self.state.over) and self.report.wish not in (READY, messages.LEAVE)

    def is_hand_shown(self) -> bool:
        return self.view.table.count == DECK_SIZE
