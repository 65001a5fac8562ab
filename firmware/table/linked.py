"""The flow of a hand at a linked table. The host's game runs ahead, and this shows it a card at a time."""

import gc

from firmware import theme
from firmware.link.messages import PASS, PLAY
from firmware.link.talk import ABOVE, BELOW, BESIDE, Bubble
from firmware.table import cross, passing, prompts, turn
from firmware.table.controls import Controls
from firmware.table.motion import Motion
from firmware.table.scene import Scene
from firmware.unload import EXTRAS, unload
from hearts_core import cards
from hearts_core.cards import NO_CARD, SEATS
from hearts_core.view import PASSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from display.stage import Widget
    from firmware.app import App
    from firmware.link.session import Session
    from firmware.link.state import State

_BUBBLE_SIDES = (BELOW, ABOVE, BESIDE, ABOVE)  # by place, so that a short line hides no card


def play_linked(app: "App", session: "Session") -> None:
    """To the end of the hand."""
    gc.collect()  # so that the table's widgets fill the gaps that its code has left
    table = _LinkedTable(app, session)
    while not session.is_hand_shown():
        try:
            with app.ui.screen(table.set_up(), theme.FELT):
                table.begin_hand()
                table.play_tricks()
        except cross.Chosen as chosen:
            table.keep_place()
            _open(app, session, chosen.arm)
            unload(EXTRAS)


def _open(app: "App", session: "Session", arm: int) -> None:
    if arm == cross.HINT:
        from firmware.screens.chat import show_chat

        show_chat(app, session)
    elif arm == cross.LAST_TRICK:
        from firmware.screens.last_trick import show_last_trick

        show_last_trick(app.ui, app.cast, session.view.table)
    elif arm == cross.SCORES:
        from firmware.screens.scores import show_scores

        show_scores(app, session)
    else:
        session.ask_menu()


class _LinkedTable:
    def __init__(self, app: "App", session: "Session") -> None:
        self._app = app
        self._session = session
        self._to_play = ""  # the prompt for another's turn, when nobody is missing
        self._is_dealing = self._catch_up()
        self._scene = scene = Scene(app.ui, app.cast, session.view, app.warning)
        self._controls = Controls(app.ui, scene, "", None)
        self._controls.has_chat = True
        self._motion = Motion(app.ui, scene, self._controls)
        scene.hand.picked = session.picked
        spots = [
            (plate.x, plate.y, _BUBBLE_SIDES[scene.place(seat)]) for seat, plate in enumerate(scene.plates)
        ]
        self._bubble = Bubble(app.ui.width, spots)
        scene.widgets.append(self._bubble)

    def _state(self) -> "State":
        assert self._session.state
        return self._session.state

    def _catch_up(self) -> bool:
        """Says whether the hand is to be dealt. One that is well under way is shown as it stands."""
        session, state = self._session, self._state()
        if not session.is_view_fresh:
            return False
        session.is_view_fresh = False
        is_new = state.phase == PASSING or not (
            state.plays[SEATS - 1 :] or session.view.rules.pass_offset(state.hand_number)
        )
        session.show_until(0 if is_new else len(state.plays))
        return is_new

    def set_up(self) -> "list[Widget]":
        session, scene = self._session, self._scene
        scene.set_up()
        if session.view.holds(session.cursor):
            scene.hand.cursor.put_on(scene.hand.sprite_of(session.cursor))
        session.cursor, session.talk.bubble = NO_CARD, self._bubble
        return scene.widgets

    def keep_place(self) -> None:
        cursor = self._scene.hand.cursor
        self._session.cursor = cursor.card.number if cursor.card else NO_CARD
        self._session.talk.bubble = None
        self._bubble.set_visible(False)

    def begin_hand(self) -> None:
        """As much of the deal and the pass as is still to come."""
        self._controls.resume()
        if self._is_dealing:
            self._is_dealing = False
            self._motion.deal()
        if self._session.view.phase == PASSING:
            self._pass()
        if self._has_cards_to_see():
            passing.show_received(self._controls)
            self._session.received_seen = self._state().deal

    def _has_cards_to_see(self) -> bool:
        view = self._session.view
        is_unseen = self._session.received_seen != self._state().deal
        return bool(view.pass_offset) and is_unseen and len(cards.listed(view.hand)) == cards.HAND_SIZE

    def _pass(self) -> None:
        session, scene = self._session, self._scene
        if session.view.must_pass() and not session.has_wished(PASS):
            self._app.ui.hardware.keep_awake(True)
            session.wish(PASS, passing.choose_pass(self._controls, None))
        elif not session.view.must_pass():
            scene.hand.picked = cards.listed(session.view.passed)
            scene.hand.arrange()
        while self._state().phase == PASSING:
            scene.tell(session.waiting_for or "Passing")
            self._controls.poll()
        session.picked = []
        session.show_until(0)
        gc.collect()
        self._motion.exchange()

    def play_tricks(self) -> None:
        session, view = self._session, self._session.view
        self._controls.may_mark = True
        self._controls.show_waiting()
        while not session.is_hand_shown():
            if not view.must_play():
                self._to_play = prompts.to_play(session.cast[view.table.turn], view.table)
                self._motion.think(self._awaits_card)
            elif not session.has_wished(PLAY) and self._awaits_card():
                session.wish(PLAY, (self._choose_card(),))
            while self._awaits_card():
                self._controls.poll()
            session.show_until(view.table.count + 1)
            self._motion.catch_up()

    def _awaits_card(self) -> bool:
        session, table = self._session, self._session.view.table
        if not session.view.must_play():
            self._scene.tell(session.absence or self._to_play)
        return len(self._state().plays) <= table.count

    def _choose_card(self) -> int:
        gc.collect()  # now, so that it is not needed while a card moves
        self._app.ui.hardware.keep_awake(True)
        legal = cards.listed(self._session.view.legal)
        if len(legal) > 1 or not self._app.settings.values["play_forced"]:
            return turn.choose_card(self._controls, None, False)
        self._controls.begin_waiting()
        return legal[0]
