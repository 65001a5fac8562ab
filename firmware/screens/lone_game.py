"""A game on this device, hand after hand, until the player goes to the title."""

from firmware import screens
from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.session.local import LocalSession
from firmware.session.session import Progress
from firmware.store.saves import CHALLENGE
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Item
from firmware.ui.waits import Screen, until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.history import PastHand
    from hearts_core import Game

    # A hand, the same as the expert played it, and where to come back to.
    Review = tuple[PastHand, Game | None, Progress]


def show_lone_game(ui: Ui, store: Store) -> Screen[None]:
    progress = None
    try:
        while store.match and not store.match.closed:
            answer: Review | bool | None = yield from _LoneGame(ui, store, progress).play()
            ui.think = None  # the session goes, to make room for the next or for a review
            if not answer:
                return
            hand, experts, progress = (None, None, None) if answer is True else answer
            if hand:
                yield from screens.show_study(ui, store, hand, experts)
            answer = hand = experts = None
    finally:
        ui.think = None


class _LoneGame:
    def __init__(self, ui: Ui, store: Store, progress: Progress | None) -> None:
        assert store.match
        self._ui = ui
        self._store = store
        kind = load(manifest.CHALLENGE).ChallengeSession if store.match.slot == CHALLENGE else LocalSession
        self._session: LocalSession = kind(store, store.match)
        self._session.progress = progress or self._session.progress
        self._is_leaving = False

    def play(self) -> "Screen[Review | bool]":
        """Until the title is wanted, or a review, or another game has taken its place, which gives True."""
        ui, session = self._ui, self._session
        if self._store.storage.damaged:  # a file that only this kind of game reads
            yield from screens.report_trouble(ui, self._store)
        while self._store.match is session.match:
            if self._is_leaving or session.match.closed:
                return False
            ui.think, ui.takes_new_game_button = session.think, True
            hand = yield from until(lambda: ui.wants_new_game, self._go_on())
            ui.takes_new_game_button = False
            if hand:
                return hand, session.experts_hand(hand.number), session.progress
            if ui.wants_new_game:
                yield from screens.show_new_game(ui, self._store, session.match.hands)
        return True

    def _go_on(self) -> "Screen[PastHand | None]":
        """Gives a hand to review."""
        ui, store, session = self._ui, self._store, self._session
        if session.is_hand_over():
            answer = yield from screens.show_hand_end(ui, store, session)
            if answer is not True:
                return answer or None
            yield from self._show_menu()
        elif session.is_covered:
            self._is_leaving = not (yield from screens.show_cover(ui, session))
        elif (yield from screens.show_hand(ui, store, session)):
            yield from self._show_menu()
        else:
            session.is_covered = not session.is_alone
        return None

    def _show_menu(self) -> Screen[None]:
        ui, session = self._ui, self._session
        new_game, title = Item("New game"), Item("Title screen")
        options = Item("Options and code", lambda: screens.show_game_options(ui, session))
        chosen = yield from screens.show_game_menu(ui, self._store, session, [], [options], [new_game, title])
        self._is_leaving, ui.wants_new_game = chosen is title, chosen is new_game
