"""One choice on a set deal, and then a script that shows what comes of it: a lesson's step, or a puzzle."""

from firmware.session.cast import Character
from firmware.session.session import Progress, Session
from firmware.store.sheet import ScoreSheet
from firmware.store.tally import PERSON
from hearts_core import Game, cards
from hearts_core.cards import DECK_SIZE, SEATS
from hearts_core.view import PASSING, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Exercise(Session):
    """A kind of exercise has `judge`, which calls `settle`."""

    no_hints = "here"
    has_tracker, may_mark = True, False
    others_passes: "Sequence[Sequence[int]]" = ()  # from seat 1

    def __init__(self, cast: list[Character], game: Game, goal: str) -> None:
        game.keep_one_view()
        self.cast, self.goal, self._game = cast, goal, game
        self.view, self.sheet, self.progress = View(game.rules), ScoreSheet(), Progress()
        self.progress.seen_received = 1 << PERSON
        self.is_right: bool | None = None  # until the choice is made
        self._answer: Sequence[int] = ()
        self._until = DECK_SIZE
        game.fill_view(self.view, PERSON)

    def judge(self, answer: "Sequence[int]") -> None:
        raise NotImplementedError

    def settle(self, is_right: bool, script: "Sequence[int]", until: int, last_word: str) -> None:
        """Up to `until` cards, each seat plays its first legal card of the script, or else its lowest."""
        self.is_right, self._script, self._until, self._last_word = is_right, script, until, last_word

    def pass_cards(self, chosen: "Sequence[int]") -> None:
        self._answer = chosen

    def play(self, card: int) -> None:
        self._answer = (card,)

    def needs_answer(self) -> bool:
        return self.is_right is None and not self._answer

    def is_waiting(self) -> bool:
        return False

    def think(self) -> bool:
        return False

    def is_hand_over(self) -> bool:
        return self.view.table.count >= self._until

    def advance(self) -> None:
        game, answer, self._answer = self._game, self._answer, ()
        if answer:
            self.judge(answer)
        if game.phase == PASSING:
            for seat in range(SEATS):
                game.pass_cards(seat, self.others_passes[seat - 1] if seat != PERSON else answer)
        else:
            legal = cards.listed(game.view(game.turn).legal)
            game.play((list(answer) + [card for card in self._script if card in legal] + legal)[0])
        game.fill_view(self.view, PERSON)
        if self.is_hand_over():
            self.note = self._last_word
