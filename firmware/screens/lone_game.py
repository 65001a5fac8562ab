"""A game on this device, hand after hand, until the player goes to the title."""

from firmware import screens
from firmware.session.local import LocalSession
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Item
from firmware.ui.waits import Screen, until


def show_lone_game(ui: Ui, store: Store) -> Screen[None]:
    try:
        while store.can_continue() and (yield from _LoneGame(ui, store).play()):
            pass
    finally:
        ui.think = None


class _LoneGame:
    def __init__(self, ui: Ui, store: Store) -> None:
        assert store.match
        self._ui = ui
        self._store = store
        ui.think = None  # or the last game's session would stay in memory beside this one
        self._real = self._session = LocalSession(store, store.match)  # the second may be practice
        self._is_leaving = False

    def play(self) -> Screen[bool]:
        """Until the title is wanted, or another game has taken its place, which gives True."""
        ui = self._ui
        while self._store.match is self._real.match:
            if self._is_leaving or self._real.match.closed:
                return False
            ui.think, ui.takes_new_game_button = self._session.think, True
            yield from until(lambda: ui.wants_new_game, self._go_on())
            ui.takes_new_game_button = False
            if ui.wants_new_game:
                yield from screens.show_new_game(ui, self._store)
        return True

    def _go_on(self) -> Screen[None]:
        ui, store, session = self._ui, self._store, self._session
        if session.is_hand_over() and session.is_practice:
            yield from screens.show_practice_end(ui, session, self._real)
            self._session = self._real
        elif session.is_hand_over():
            answer = yield from screens.show_hand_end(ui, store, session)
            if isinstance(answer, LocalSession):
                self._session = answer
            elif answer:
                yield from self._show_menu()
        elif session.is_covered:
            self._is_leaving = not (yield from screens.show_cover(ui, session))
        elif (yield from screens.show_hand(ui, store, session)):
            yield from self._show_menu()
        else:
            session.is_covered = not session.is_alone

    def _show_menu(self) -> Screen[None]:
        ui, store, session, real = self._ui, self._store, self._session, self._real
        end_practice, undo = Item("End practice"), Item("Undo")
        new_game, title = Item("New game"), Item("Title screen")
        first = [end_practice] * session.is_practice + [undo] * session.can_undo()
        if ui.settings["tracker"] and not session.match.rated:
            first.append(Item("Cards gone", lambda: screens.show_tracker(ui, session.cast, session.view)))
        options = Item("Options and code", lambda: screens.show_game_options(ui, real))
        chosen = yield from screens.show_game_menu(ui, store, session, first, options, [new_game, title])
        if chosen is end_practice:
            self._session = real
        elif chosen is undo:
            session.undo()
        self._is_leaving, ui.wants_new_game = chosen is title, chosen is new_game
