"""The flow of a hand: deal, pass and tricks."""

import gc

from firmware import theme, tips
from firmware.coaching import Coaching
from firmware.match import Match
from firmware.seats import Seating
from firmware.table import cross, passing, turn
from firmware.table.controls import Controls
from firmware.table.motion import Motion
from firmware.table.scene import Scene
from firmware.unload import EXTRAS, SCREENS, unload
from hearts_core import cards, claim
from hearts_core.cards import DECK_SIZE, HAND_SIZE, NO_CARD, SEATS
from hearts_core.view import BETWEEN_HANDS, PASSING, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def play_match(app: "App") -> None:
    """Play on from wherever the match stands, to the end of a hand or to another person's turn."""
    match = app.practice or app.match
    assert match
    gc.collect()  # so that the table's widgets fill the gaps that its code has left
    table = _Table(app, match, Coaching.of(match))
    while True:
        try:
            table.play_hand()
            return
        except cross.Chosen as chosen:
            table.keep_place()
            unload(EXTRAS)
            _open(app, match, chosen.arm)
            unload(EXTRAS)
            if match.hand_finished():  # during its last trick. Only the score sheet leads to the next deal
                return


def _open(app: "App", match: Match, arm: int) -> None:
    if arm == cross.LAST_TRICK:
        from firmware.screens.last_trick import show_last_trick

        show_last_trick(app.ui, app.cast, match.view.table)
    elif arm == cross.SCORES:
        from firmware.screens.scores import show_scores

        show_scores(app, app.match or match)  # practice has no sheet of its own
    else:
        app.ask_menu()


class _Table:
    def __init__(self, app: "App", match: Match, coaching: Coaching) -> None:
        self._app = app
        self._match = match
        self._coaching = coaching
        self._seating = Seating(match, coaching)
        self._scene = Scene(app.ui, app.cast, match.view, app.warning)
        self._scene.is_practice = match.is_practice
        no_hints = "in company" if match.is_shared else "in a rated game" if match.rated else ""
        self._controls = Controls(app.ui, self._scene, no_hints, self._seating.think)
        self._motion = Motion(app.ui, self._scene, self._controls)
        self._scene.hand.picked = match.picked

    def play_hand(self) -> None:
        """Deal a hand, or take up the one under way, and play it to its end."""
        match, view = self._match, self._match.view
        dealing = view.phase == BETWEEN_HANDS
        resumed = view.phase == PLAYING
        if dealing:
            match.deal()
            self._controls.begin_waiting()
            gc.collect()
        self._scene.set_up(match.seen_until)
        match.seen_until = None
        if view.holds(match.cursor):
            self._scene.hand.cursor.put_on(self._scene.hand.sprite_of(match.cursor))
        match.cursor = NO_CARD
        with self._app.ui.screen(self._scene.widgets, theme.FELT):
            self._controls.resume()
            if dealing:
                self._motion.deal()
            self._brief([tips.GOAL])
            if view.phase == PASSING:
                self._pass()
            if view.phase == PASSING:
                match.covered = True
                return
            if self._has_cards_to_see():
                self._brief([tips.RECEIVED])
                passing.show_received(self._controls)
                match.received_seen[view.seat] = view.hand_number
            self._play_tricks(resumed)

    def _has_cards_to_see(self) -> bool:
        match, view = self._match, self._match.view
        is_early = len(cards.listed(view.hand)) == HAND_SIZE if match.is_shared else not view.table.count
        return bool(view.pass_offset) and is_early and match.received_seen[view.seat] != view.hand_number

    def keep_place(self) -> None:
        match = self._match
        hand = self._scene.hand
        match.picked = hand.picked if match.view.must_pass() else []
        match.cursor = hand.cursor.card.number if hand.cursor.card else NO_CARD

    def _pass(self) -> None:
        view = self._match.view
        if view.must_pass():
            self._brief([tips.PASS])
            self._seating.person.chosen_pass = passing.choose_pass(self._controls, self._coaching)
        self._match.picked = []
        self._seating.step()
        gc.collect()
        if view.phase != PASSING:
            self._motion.exchange()

    def _play_tricks(self, resumed: bool) -> None:
        match, view, motion = self._match, self._match.view, self._motion
        self._controls.may_mark = not match.is_shared  # a mark would not outlast the next person's turn
        self._controls.show_waiting()
        if self._scene.shown.count < view.table.count:
            self._scene.tell("Since your last turn")
            motion.catch_up()
        may_offer = not match.is_shared
        while view.phase != BETWEEN_HANDS:
            if match.waits_for_another():
                motion.think(self._seating.is_thinking)
                match.covered = True
                return
            # With one trick left, playing it is as quick as being asked.
            if (
                may_offer
                and view.table.count < DECK_SIZE - SEATS
                and (reason := claim.find_claim(match.game))
            ):
                may_offer = False
                if turn.accepts_claim(self._controls, reason):
                    match.claimed_at = view.table.count
                    claim.play_out(match.game)
                    match.changed()
                    return
            if view.must_play():
                # Straight after an undo, a forced card would play itself back at once.
                self._take_turn(may_force=not resumed)
            else:
                motion.think(self._seating.is_thinking)
            self._seating.step()
            motion.catch_up()
            resumed = False

    def _take_turn(self, may_force: bool) -> None:
        gc.collect()  # now, so that it is not needed while a card moves
        view, person = self._match.view, self._seating.person
        legal = cards.listed(view.legal)
        unmarked = self._scene.hand.marked == NO_CARD
        if may_force and unmarked and len(legal) == 1 and self._app.settings.values["play_forced"]:
            self._motion.think(self._seating.is_thinking)
            person.chosen_card = legal[0]
            self._controls.begin_waiting()
            return
        if unmarked:
            self._brief(tips.for_turn(view))
        warns = self._app.settings.values["warn"] and not self._controls.no_hints and len(legal) > 1
        person.chosen_card = turn.choose_card(self._controls, self._coaching, warns)

    def _brief(self, fitting_tips: list[int]) -> None:
        """Before the person chooses: spell out a new warning, or else give a tip."""
        self._scene.legend.set("", "")  # either has a legend of its own
        self._app.storage.retry()
        warning = self._app.warning()
        if warning and warning != self._app.warned_of:
            from firmware.screens.notices import show_warning

            self._app.warned_of = warning
            show_warning(self._app)
        elif not self._match.is_shared:
            tips.explain(self._app, *fitting_tips)
        unload(SCREENS)
