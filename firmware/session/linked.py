"""A game at a linked table, as the screens see it: the same for the host and for a guest."""

from firmware.link import messages
from firmware.link.chat import Chat
from firmware.link.messages import AWAY, COMPUTER, PASS, PERSON, PLAY, READY, Report
from firmware.link.state import State
from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.session.cast import linked_cast, make_cast
from firmware.session.session import Progress, Session
from firmware.store.saved_seat import LEAVING, NOT_SEATED, SEATED, UNANSWERED, LinkedResult, SavedSeat
from firmware.store.settings import AVATARS
from firmware.store.sheet import ROW_SIZE, ScoreSheet
from firmware.store.store import Store
from hearts_core import Rules, record
from hearts_core.cards import PASS_SIZE, SEATS
from hearts_core.view import BETWEEN_HANDS, PASSING, View
from lib.fields import printable
from lib.typed import Typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.device.transports import Transport
    from firmware.link.guest import Guest
    from firmware.link.host import Host
    from firmware.session.computers import Computer

_MOST_RATING = 0xFFFF


def _make_computer(level: int, seat: int, game_seed: int) -> "Computer":
    computer: Computer = load(manifest.COMPUTERS).make_computer(level, seat, game_seed)
    return computer


def _result_after(result: LinkedResult, state: State) -> LinkedResult:
    """When a game ends its ratings stand, whoever leaves."""
    is_new = state.game_id != result.game_id
    if not state.deal or (state.over and is_new):
        return result
    partners = record.unpack_rules(state.game_rules).partners if is_new else result.partners
    if state.over:
        rated, numbers = result.rated, result.ratings + state.totals
    else:
        rated, numbers = state.rated, [info.rating for info in state.seats] + [0] * SEATS
    return result.changed_to(state.game_id, rated, state.seat, state.over, partners, numbers)


class LinkedSession(Session):
    """`state` is the latest from the host. `view` lags behind it, as far as the table's animations have got.

    `layouts` rises whenever the table has to be laid out afresh.
    """

    chat: Chat
    no_hints = "at a linked table"

    def __init__(self, store: Store, saved_seat: SavedSeat, transport: "Transport") -> None:
        self._records = store.records
        self.saved_seat = saved_seat
        settings, values = store.settings, store.settings.values
        name = printable(values["name"].encode(), messages.NAME_SIZE)
        self.report = report = Report(saved_seat.token, name, AVATARS.index(values["avatar"]), self._rating())
        self.host: Host | None = None
        self.guest: Guest | None = None
        self.endpoint: Host | Guest
        if saved_seat.is_host:
            self.endpoint = self.host = load(manifest.HOST).Host(
                transport,
                report,
                saved_seat.hosted_file,
                settings.next_rules(),
                values["levels"],
                _make_computer,
            )
        else:
            has_seat = saved_seat.status != NOT_SEATED
            self.endpoint = self.guest = load(manifest.GUEST).Guest(transport, report, has_seat)
        self.state: State | None = None
        self.chat = Chat(report)
        self._levels: list[int] = []
        self.cast = make_cast(values, False, values["levels"])
        self.view, self.sheet, self.progress = View(Rules()), ScoreSheet(), Progress()
        self.next_rules = self.view.rules
        self.layouts = 0
        self.waiting_for = self.absence = ""
        self.leaves_after_game = self.wants_another_table = False
        self.on_new_state: Callable[[], None] | None = None  # for a screen that draws straight from it
        self._printed = 0
        self._faces: list[tuple[str, int]] = []
        self._typed = Typed()
        self._was_away = saved_seat.status == SEATED  # and has not been answered since
        if saved_seat.status == LEAVING:
            self.endpoint.leave()

    def _rating(self) -> int:
        return max(0, min(self._records.rating(), _MOST_RATING))

    def is_blameless(self) -> bool:
        """Whether the game would be no loss to leave, because another has gone first, or may have."""
        if self.host:
            return self.host.is_deserted()
        return bool(self.guest and self.guest.is_unanswered()) and not self._was_away

    def leave(self) -> None:
        self.saved_seat.update(
            LEAVING,
            LinkedResult()
            if self.is_blameless() and not self.saved_seat.result.is_over
            else self.saved_seat.result,
        )
        self.endpoint.leave()

    def pass_cards(self, chosen: "Sequence[int]") -> None:
        self.send(PASS, chosen)

    def play(self, card: int) -> None:
        self.send(PLAY, (card,))

    def needs_answer(self) -> bool:
        view = self.view
        if view.must_pass():
            return not self.has_sent(PASS)
        return view.must_play() and not self.has_sent(PLAY) and self.is_waiting()

    def is_waiting(self) -> bool:
        state = self.state
        if not state:
            return True
        if self.view.phase == PASSING:
            return bool(state.phase == PASSING)
        return len(state.plays) <= self.view.table.count

    def advance(self) -> None:
        self._show_until(0 if self.view.phase == PASSING else self.view.table.count + 1)

    def think(self) -> bool:
        return self.endpoint.think()

    def why_waiting(self) -> str:
        return self.waiting_for if self.view.phase == PASSING else self.absence

    def send(self, action: int, cards: "Sequence[int]" = ()) -> None:
        report = self.report
        if not self.state or report.action == messages.LEAVE:
            return
        report.action, report.deal, report.at = action, self.state.deal, self.view.table.count
        report.cards = bytes(cards) + bytes(PASS_SIZE - len(cards))
        report.rating, report.is_fresh = self._rating(), True

    def has_sent(self, action: int) -> bool:
        """At the point that the view has come to."""
        return self.report.action == action and self.report.at == self.view.table.count

    def vote(self, ballot: int, agrees: bool) -> None:
        self.report.ballot, self.report.agrees, self.report.is_fresh = ballot, agrees, True

    def _show_until(self, played: int) -> None:
        assert self.state
        self.state.fill_view(self.view, played)

    def serve(self) -> bool:
        """One piece of the link's work. Says whether there was any."""
        earlier = self.state
        if self.endpoint.state is earlier and self.endpoint.serve():
            return True
        self._catch_up()
        return self.state is not earlier

    def _catch_up(self) -> None:
        """Take in the latest state, and what has been typed."""
        state, saved_seat, guest = self.endpoint.state, self.saved_seat, self.guest
        earlier, self.state = self.state, state
        if state and state is not earlier:
            self._was_away, result = False, saved_seat.result
            saved_seat.update(
                SEATED, result if saved_seat.status == LEAVING else _result_after(result, state)
            )
            self._take(state, earlier)
        if guest and guest.is_asking and saved_seat.status not in (NOT_SEATED, LEAVING):
            # This is another table than the one that it was at.
            self._was_away = False
            saved_seat.update(NOT_SEATED, saved_seat.result if saved_seat.result.is_over else LinkedResult())
        elif guest and state:
            saved_seat.update(UNANSWERED if guest.is_unanswered() else SEATED, saved_seat.result)
        if state and state is earlier:  # a new state may end the screen, and a line's bubble with it
            if line := self._typed.take_line():
                self.chat.say(line)
            self.chat.serve(state)

    def _take(self, state: State, earlier: State | None) -> None:
        if not (earlier and state.follows(earlier)):
            self._begin_hand(state)
        if not earlier or state.rules != earlier.rules:
            self.next_rules = record.unpack_rules(state.rules)
        self.kind = "Rated" if state.rated else ""
        if not state.ballot:
            self.report.ballot = 0
        faces = [(info.name, info.avatar) for info in state.seats]
        # Those who played a game stay in its result, whoever leaves.
        levels = [info.level for info in state.seats]
        if (faces != self._faces or levels != self._levels) and not (state.over and self._faces):
            self.layouts += faces != self._faces
            self._faces, self._levels, self.cast = faces, levels, linked_cast(faces, levels, state.seat)
        self.chat.follow(state)
        self._note_waits(state)
        if state.deal:
            is_scored = state.phase == BETWEEN_HANDS
            self.sheet.add_rows(state.hand_number + is_scored - len(state.rows) // ROW_SIZE, state.rows)
            if is_scored and self._printed != state.deal:
                self._print_scores(state)
        if self.on_new_state:
            self.on_new_state()
        if state.over and self.leaves_after_game:
            self.leave()

    def _begin_hand(self, state: State) -> None:
        self.layouts += 1
        self.view, self.progress = state.new_view(), Progress()
        if state.deal:  # A hand that is well under way is shown as it stands.
            is_early = not (state.plays[SEATS - 1 :] or self.view.rules.pass_offset(state.hand_number))
            self.progress.needs_dealing = is_new = state.phase == PASSING or is_early
            self._show_until(0 if is_new else len(state.plays))
        if self.report.action != messages.LEAVE:
            self.report.action = messages.NOTHING

    def _note_waits(self, state: State) -> None:
        self.absence, awaited = "", []
        for seat, info in enumerate(state.seats):
            if info.kind == AWAY:
                self.absence = f"Waiting for {self.cast[seat].short}: {info.minutes} min"
            elif info.kind not in (PERSON, COMPUTER):
                self.absence = "Waiting for a new player"
            elif info.is_awaited and seat != state.seat:
                awaited.append(self.cast[seat].short)
        self.waiting_for = self.absence or (
            "Waiting for " + (awaited[0] if len(awaited) == 1 else f"{len(awaited)} others")
            if awaited
            else ""
        )

    def _print_scores(self, state: State) -> None:
        self._printed = state.deal
        print(f"hand {state.hand_number}:", *self.sheet.row(len(self.sheet) - 1)[:SEATS])
        if state.over:
            print("game over:", *state.totals)

    def is_awaited(self) -> bool:
        state = self.state
        if not (state and state.deal) or state.phase == BETWEEN_HANDS:
            return False
        return bool(state.seats[state.seat].is_awaited)

    def has_result_to_show(self) -> bool:
        return bool(self.state and self.state.over) and self.report.action not in (READY, messages.LEAVE)
