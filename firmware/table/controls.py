"""What the buttons do at the table: choosing the pass, choosing a card, and the time between turns."""

import gc

from firmware import hardware, sounds
from firmware.table import cross, pass_button, prompts
from firmware.table.scene import Scene
from firmware.ui import Ui
from hearts_core import cards
from hearts_core.cards import NO_CARD, PASS_SIZE, SEATS
from lib.buttons import DOWN, LEFT, NO_PRESS, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from display.cards import Card

_DIRECTIONS = (UP, DOWN, LEFT, RIGHT)
_MORE = "More"


class Controls:
    def __init__(self, ui: Ui, scene: Scene, open_screen: "Callable[[int], None]", hints: bool) -> None:
        self._hints = hints
        self._ui = ui
        self._scene = scene
        self._hand = scene.hand
        self._view = scene.view
        self._open_screen = open_screen
        self._announced = True
        self.start_hand()

    def start_hand(self) -> None:
        self.hurrying = False
        self._may_mark = False
        self._show_waiting()

    def start_tricks(self) -> None:
        self._may_mark = True
        self._show_waiting()

    def _next_press(self, marked: bool = False) -> int:
        """A press, once the cross and the short cuts have had theirs. Asking for the hint gives HINT."""
        ui = self._ui
        press = ui.poll()
        if not self._announced and ui.hears_a():
            self._announced = True
            print("your turn")
        if press == hardware.LAST_TRICK:
            arm = cross.LAST_TRICK
        elif press == hardware.HINT:
            arm = cross.HINT
        elif press == B and not marked:
            arm = cross.ask_cross(ui, self._scene.layout)
        else:
            return press
        if arm == cross.HINT and self._hints:
            return hardware.HINT
        if arm == cross.HINT:
            self._refuse("No hints in a rated game")
        elif arm != B:
            self._open_screen(arm)
        return NO_PRESS

    def _refuse(self, reason: str) -> None:
        self._scene.ask(reason)
        self._ui.hardware.play(sounds.REFUSED)

    def _begin_waiting(self) -> None:
        self.hurrying = False
        self._ui.settle()
        gc.collect()  # now, so that it is not needed while a card moves

    # Between turns

    def poll(self) -> None:
        """Serve the buttons for one frame of an animation or a pause."""
        hand = self._hand
        press = self._next_press(hand.marked != NO_CARD)
        if press == NO_PRESS:
            return
        under_cursor = hand.cursor.card
        if press in _DIRECTIONS:
            if under_cursor:
                hand.cursor.put_on(hand.neighbour(under_cursor, press))
            elif self._may_mark and (stops := hand.stops()):
                hand.cursor.put_on(stops[-1 if press in (LEFT, DOWN) else 0])
        elif press == hardware.HINT:
            self._refuse("Hints come on your turn")
        elif press in (A, B) and hand.marked != NO_CARD:
            self._mark(NO_CARD)
        elif press == A and under_cursor:
            self._mark(under_cursor.number)
        elif press == A:
            self.hurrying = True
        self._show_waiting()

    def _mark(self, card: int) -> None:
        self._hand.marked = card
        self._hand.arrange()

    def _show_waiting(self) -> None:
        if self._hand.marked != NO_CARD:
            self._scene.legend.set("Unmark", "Unmark")
        else:
            self._scene.legend.set("Mark" if self._hand.cursor.card else "Hurry", _MORE)

    def offer_claim(self, reason: int) -> bool:
        """Whether to let the hand finish itself."""
        scene = self._scene
        scene.ask(prompts.claim_offer(reason, scene.cast[self._view.table.turn]))
        scene.legend.set("Finish", "Play on")
        self._begin_waiting()
        accepted = self._ui.wait_for(A, B) == A
        self._show_waiting()
        return accepted

    # The pass

    def choose_pass(self) -> list[int]:
        scene, hand = self._scene, self._hand
        button = scene.pass_button
        button.towards = self._view.pass_offset
        button.set_visible(True)
        hand.cursor.put_on(hand.sprites[0])
        self._show_pass()
        self._announced = False
        self._begin_waiting()
        while True:
            press = self._next_press()
            card = hand.cursor.card  # None while the cursor is on the button
            if press == hardware.HINT:
                self._hint_pass()
            elif press in _DIRECTIONS:
                hand.cursor.put_on(self._pass_neighbour(card, press))
                self._show_pass()
            elif press == A and card:
                self._toggle_pick(card)
            elif press == A:
                button.set_visible(False)
                self._show_waiting()
                return hand.picked

    def _toggle_pick(self, card: "Card") -> None:
        hand = self._hand
        picked = hand.picked
        if card.number in picked:
            picked.remove(card.number)
        elif len(picked) == PASS_SIZE:
            self._refuse("Only three: put one back first")
            return
        else:
            picked.append(card.number)
            while card.number in picked:
                card = hand.neighbour(card, RIGHT)
            hand.cursor.put_on(card if len(picked) < PASS_SIZE else None)
        hand.arrange()
        self._show_pass()

    def _pass_neighbour(self, card: "Card | None", direction: int) -> "Card | None":
        """Once three are picked, the button is one more stop: above the first row and after the last card."""
        hand = self._hand
        first, last = hand.sprites[0], hand.sprites[-1]
        if not card:
            return {LEFT: last, RIGHT: first, UP: last}.get(direction) or hand.sprite_of(hand.picked[-1])
        if len(hand.picked) == PASS_SIZE:
            off_end = card is (first if direction == LEFT else last) and direction in (LEFT, RIGHT)
            if off_end or direction == (UP if hand.in_first_row(card) else DOWN):
                return None
        return hand.neighbour(card, direction)

    def _show_pass(self) -> None:
        scene, view, picked = self._scene, self._view, self._hand.picked
        card = self._hand.cursor.card
        receiver = scene.cast[(view.seat + view.pass_offset) % SEATS]
        prompt = f"Pass {prompts.DIRECTIONS[view.pass_offset]} to {receiver.name}"
        if len(picked) < PASS_SIZE:
            scene.ask(f"{prompt}: pick {PASS_SIZE - len(picked)}" + (" more" if picked else ""))
            scene.pass_button.set_state(pass_button.WAITING)
        else:
            scene.ask(prompt + "?")
            scene.pass_button.set_state(pass_button.READY if card else pass_button.UNDER_CURSOR)
        scene.legend.set("Pass" if not card else "Put back" if card.number in picked else "Pick", _MORE)

    def _hint_pass(self) -> None:
        from hearts_core.players.hint import hint_pass

        hand = self._hand
        hand.picked, reason = hint_pass(self._view)
        hand.cursor.put_on(None)
        hand.arrange()
        self._show_pass()
        self._scene.ask(reason)

    def show_received(self) -> None:
        scene, view, hand = self._scene, self._view, self._hand
        hand.picked = cards.listed(view.received)
        hand.arrange()
        scene.ask(scene.cast[(view.seat - view.pass_offset) % SEATS].name + " passed you these three")
        scene.legend.set("OK", _MORE)
        self._begin_waiting()
        while self._next_press() != A:
            pass
        hand.picked = []
        hand.arrange()
        self._show_waiting()

    # A card

    def choose_card(self) -> int:
        view, hand = self._view, self._hand
        card, hand.marked = hand.marked, NO_CARD
        if not (view.can_play(card) and view.table.in_trick()):
            card = self._ask_for_card(card)
        self.end_turn()
        return card

    def end_turn(self) -> None:
        hand = self._hand
        self.hurrying = hand.showing_legal = False
        hand.marked = NO_CARD
        hand.cursor.put_on(None)
        self._show_waiting()

    def _ask_for_card(self, dropped_mark: int) -> int:
        scene, view, hand = self._scene, self._view, self._hand
        hand.showing_legal = True
        card = hand.sprite_of(dropped_mark) if view.can_play(dropped_mark) else hand.cursor.card
        if not card or not view.can_play(card.number):
            card = hand.stops()[0]
        hand.cursor.put_on(card)
        hand.arrange()
        scene.ask(
            prompts.your_turn(view) if dropped_mark == NO_CARD else prompts.mark_dropped(view, dropped_mark)
        )
        scene.legend.set("Play", _MORE)
        self._ui.hardware.play(sounds.TURN if dropped_mark == NO_CARD else sounds.REFUSED)
        self._announced = False
        self._begin_waiting()
        while (press := self._next_press()) != A:
            if press in _DIRECTIONS:
                card = hand.neighbour(card, press)
                hand.cursor.put_on(card)
                scene.ask(prompts.your_turn(view))
            elif press == hardware.HINT:
                from hearts_core.players.hint import hint_card

                number, reason = hint_card(view)
                card = hand.sprite_of(number)
                hand.cursor.put_on(card)
                scene.ask(reason)
        return card.number
