"""The one flow of a hand, for every kind of session: the deal, the pass and the tricks."""

from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.session.session import Session
from firmware.table import passing, tips, turn
from firmware.table.controls import CLAIM, Controls
from firmware.table.motion import Motion
from firmware.table.scene import Scene
from firmware.ui import theme
from firmware.ui.context import Ui
from firmware.ui.waits import FRAME, Close, Screen
from hearts_core import cards
from hearts_core.cards import HAND_SIZE, NO_CARD
from hearts_core.view import PASSING, PLAYING
from lib.buttons import NO_PRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # It is given the tips that fit, before the person chooses.
    Briefing = Callable[[list[int]], Screen[None]]


def show_table(
    ui: Ui, session: Session, warning: "Callable[[], str]", brief: "Briefing"
) -> Screen[int | None]:
    """Play on from wherever the hand stands. Gives None at its end or at another person's turn.

    For a screen of More, an undo or a claim it closes at any moment, and says which.
    """
    scene, progress, chat = Scene(ui, session, warning), session.progress, session.chat
    hand = scene.hand
    hand.picked = progress.picked
    scene.set_up(progress.seen_until)
    progress.seen_until = None
    if session.view.holds(progress.cursor):
        hand.cursor.put_on(hand.sprite_of(progress.cursor))
    if chat:
        chat.bubble = bubble = load(manifest.BUBBLE).at_table(ui.width, scene.plates, session.view.seat)
        scene.widgets.append(bubble)
    try:
        with ui.screen(scene.widgets, theme.FELT):
            yield from _Flow(ui, session, scene, brief).play()
    finally:
        progress.picked = hand.picked if session.view.must_pass() else []
        progress.cursor = hand.cursor.card.number if hand.cursor.card else NO_CARD
        if chat:
            chat.bubble = None
    return None


class _Flow:
    def __init__(self, ui: Ui, session: Session, scene: Scene, brief: "Briefing") -> None:
        self._ui = ui
        self._session = session
        self._scene = scene
        self._briefing = brief
        self._controls = Controls(ui, session, scene)
        self._motion = Motion(ui, scene, self._controls)

    def play(self) -> Screen[None]:
        view, progress = self._session.view, self._session.progress
        is_resumed = view.phase == PLAYING and not progress.needs_dealing
        self._controls.show_waiting()
        if progress.needs_dealing:
            progress.needs_dealing, self._ui.is_still = False, True
            yield from self._motion.deal()
        yield from self._brief([tips.GOAL])
        if view.phase == PASSING:
            yield from self._pass()
        if view.phase == PASSING:
            return
        if self._has_cards_to_see():
            yield from self._brief([tips.RECEIVED])
            yield from passing.show_received(self._controls)
            progress.seen_received |= 1 << view.seat
        yield from self._play_tricks(is_resumed)

    def _has_cards_to_see(self) -> bool:
        session, view = self._session, self._session.view
        is_early = not view.table.count if session.is_alone else len(cards.listed(view.hand)) == HAND_SIZE
        return bool(view.pass_offset) and is_early and not session.progress.seen_received >> view.seat & 1

    def _pass(self) -> Screen[None]:
        session, scene = self._session, self._scene
        if session.needs_answer():
            yield from self._brief([tips.PASS])
            session.pass_cards((yield from passing.choose_pass(self._controls)))
        elif not session.view.must_pass():
            scene.hand.picked = cards.listed(session.view.passed)
            scene.hand.arrange()
        yield from self._wait("Passing")
        session.advance()
        if session.view.phase != PASSING:
            self._ui.is_still = True
            yield from self._motion.exchange()

    def _play_tricks(self, is_resumed: bool) -> Screen[None]:
        session, view, motion = self._session, self._session.view, self._motion
        self._controls.may_mark = session.may_mark
        self._controls.show_waiting()
        if self._scene.shown.count < view.table.count:
            self._scene.tell("Since your last turn")
            yield from motion.catch_up()
        while not session.is_hand_over():
            if not session.progress.has_seen_claim and session.find_claim():
                yield Close(CLAIM)
            if session.needs_answer():
                # Straight after an undo, a forced card would play itself back at once.
                session.play((yield from self._take_turn(may_force=not is_resumed)))
                yield from self._wait("")
            else:
                yield from motion.pause_before_card()
            if session.is_for_another():
                return
            session.advance()
            yield from motion.catch_up(self._brief([]) if session.note else None)
            is_resumed = False

    def _wait(self, what_for: str) -> Screen[None]:
        """After the person's own choice, for the others or for the host."""
        session = self._session
        while session.is_waiting():
            if what_for:
                self._scene.tell(session.why_waiting() or what_for)
            if (press := (yield FRAME)) != NO_PRESS:
                yield from self._controls.between_turns(press, FRAME)

    def _take_turn(self, may_force: bool) -> Screen[int]:
        self._ui.is_still = True
        view, settings = self._session.view, self._ui.settings
        legal = cards.listed(view.legal)
        unmarked = self._scene.hand.marked == NO_CARD
        if may_force and unmarked and len(legal) == 1 and settings["play_forced"]:
            yield from self._motion.pause_before_forced_card()
            self._controls.begin_waiting()
            return legal[0]
        if unmarked:
            yield from self._brief(tips.for_turn(view))
        warns = settings["warn"] and not self._session.no_hints and len(legal) > 1
        return (yield from turn.choose_card(self._controls, warns))

    def _brief(self, fitting_tips: list[int]) -> Screen[None]:
        self._scene.legend.set("", "")  # a tip or a warning has a legend of its own
        yield from self._briefing(fitting_tips)
