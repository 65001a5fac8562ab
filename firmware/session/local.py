"""A game that is decided on this device, for one person or for several who pass it round."""

from firmware.session.cast import make_cast
from firmware.session.coaching import Coaching
from firmware.session.computers import make_computer
from firmware.session.session import Progress, Session
from firmware.store.match import Match
from firmware.store.store import Store
from firmware.store.tally import PERSON
from hearts_core import Game, cards, claim, record
from hearts_core.cards import DECK_SIZE, NO_SEAT, SEATS
from hearts_core.view import BETWEEN_HANDS, PASSING, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class LocalSession(Session):
    """With several people, `view` is of the one who has the device."""

    def __init__(self, store: Store, match: Match) -> None:
        self.match = match
        self.cast = make_cast(store.settings.values, store.has_visitor, match.levels, match.people)
        self.view = View(match.game.rules)
        self.sheet = match.sheet
        self.progress = Progress()
        self.is_alone = self.may_mark = not match.is_shared  # a mark would not outlast another's turn
        self.kind = "Practice" if match.is_practice else "Rated" if match.rated else ""
        self.has_target, self.has_tracker = match.has_target, not match.rated
        self.is_covered = match.is_shared  # until the next person asks to see
        self.no_hints = "with friends" if match.is_shared else "in a rated game" if match.rated else ""
        if self.is_alone:
            self.coaching = Coaching(match, self.view)
        self._answer: Sequence[int] = ()
        self._seat_computers()
        match.game.fill_view(self.view, PERSON)
        if not match.game.hand_number:
            self.deal()

    def _seat_computers(self) -> None:
        match = self.match
        self._computers = {
            seat: make_computer(level, seat, match.game.seed)
            for seat, level in enumerate(match.levels, 1)
            if not match.people >> seat & 1
        }

    def _show_change(self) -> None:
        self.match.game.fill_view(self.view, self.view.seat)

    def deal(self) -> None:
        self.match.deal()
        self._show_change()
        self.progress, self.is_covered = Progress(needs_dealing=self.is_alone), not self.is_alone

    def pass_cards(self, chosen: "Sequence[int]") -> None:
        self._answer = chosen

    def play(self, card: int) -> None:
        self._answer = (card,)

    def needs_answer(self) -> bool:
        return not self._answer and (self.view.must_pass() or self.view.must_play())

    def is_waiting(self) -> bool:
        computer = self._computers.get(self.view.table.turn)
        return computer is not None and computer.is_thinking()

    def advance(self) -> None:
        game, answer, self._answer = self.match.game, self._answer, ()
        if game.phase != PASSING:
            game.play(answer[0] if answer else self._computers[game.turn].take_card(game))
        else:
            if answer:
                game.pass_cards(self.view.seat, answer)
            for seat, computer in self._computers.items():
                if cards.is_empty(game.passed[seat]):
                    game.pass_cards(seat, computer.player.choose_pass(game.view(seat)))
        self.match.changed()
        self._show_change()

    def think(self) -> bool:
        if self.is_waiting():
            self._computers[self.view.table.turn].think(self.match.game)
            return True
        return self.coaching is not None and self.coaching.think()

    def is_for_another(self) -> bool:
        view = self.view
        if view.phase == PASSING:
            return not view.must_pass()
        return view.table.turn not in (NO_SEAT, view.seat) and view.table.turn not in self._computers

    def hand_over(self) -> None:
        """Give the view to the next person who has something to do."""
        game, table, progress = self.match.game, self.match.game.table, self.progress
        passing = game.phase == PASSING
        for step in range(SEATS):
            seat = (step + (0 if passing else game.turn)) % SEATS
            if seat not in self._computers and (not passing or cards.is_empty(game.passed[seat])):
                break
        game.fill_view(self.view, seat)
        self.progress = Progress()
        self.progress.seen_received = progress.seen_received
        self.progress.seen_until = max(
            [0] + [at + 1 for at in range(table.count) if table.players[at] == seat]
        )

    def find_claim(self) -> int:
        # With one trick left, playing it is as quick as being asked.
        is_worth_asking = self.is_alone and self.view.table.count < DECK_SIZE - SEATS
        return claim.find_claim(self.match.game) if is_worth_asking else claim.NO_CLAIM

    def played_out(self) -> Game:
        game = record.rewound(self.match.game, self.view.table.count)
        claim.play_out(game)
        return game

    def accept_claim(self) -> None:
        self.match.claimed_at = self.view.table.count
        claim.play_out(self.match.game)
        self.match.changed()
        self._show_change()
        self._seat_computers()  # the leader may have been thinking about its card

    def can_undo(self) -> bool:
        view = self.view
        if self.match.rated or not self.is_alone or view.phase == BETWEEN_HANDS:
            return False
        return not cards.is_empty(view.passed) or PERSON in list(view.table.players[: view.table.count])

    def undo(self) -> None:
        self.match.undo()
        self._show_change()
        self._seat_computers()  # one may have been thinking about what is now undone
        self.progress = Progress()
        self.progress.has_seen_claim = bool(self.find_claim())  # it was turned down
        self.progress.offers_undo = self.can_undo()
        if self.coaching:
            self.coaching.take_back()
