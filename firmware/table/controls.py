"""The buttons at the table: More at any time, and hurrying and marking between turns."""

from firmware.device import hardware, sounds
from firmware.session.session import Session
from firmware.table import more
from firmware.table.scene import Scene
from firmware.ui.context import Ui
from firmware.ui.waits import PRESS, Close, Screen
from hearts_core.cards import NO_CARD
from lib.buttons import DOWN, LEFT, NO_PRESS, RIGHT, UP, A, B

DIRECTIONS = (UP, DOWN, LEFT, RIGHT)
MORE = "More"  # the legend for B
# The table closes for a choice of More, and for these. They are the numbers of no button.
UNDO, CLAIM = -2, -3


class Controls:
    def __init__(self, ui: Ui, session: Session, scene: Scene) -> None:
        self.ui = ui
        self.session = session
        self.scene = scene
        self.hurrying = self.may_mark = False

    def next_press(self) -> Screen[int]:
        """A press, once More and the short cuts have had theirs."""
        return (yield from self.after_short_cuts((yield PRESS)))

    def after_short_cuts(self, press: int) -> Screen[int]:
        """What is left of a press, which may be NO_PRESS. Asking for the hint gives HINT."""
        session, legend = self.session, self.scene.legend
        if session.progress.offers_undo:
            if press == B:
                yield Close(UNDO)
            session.progress.offers_undo = False
            legend.set(legend.a, MORE)
        if press == hardware.LAST_TRICK:
            arm = more.LAST_TRICK
        elif press == hardware.HINT:
            arm = more.HINT
        elif press == B and self.scene.hand.marked == NO_CARD:
            top_label = "Chat" if session.chat else more.NO_HINTS if session.no_hints else "Hint"
            has_tracker = session.has_tracker and (self.ui.settings["aids"] or bool(session.goal))
            arm = yield from more.ask_more(self.ui, self.scene.layout, top_label, has_tracker)
        else:
            return press
        if arm == more.HINT and not session.chat:
            if not session.no_hints:
                return hardware.HINT
            self.refuse("No hints " + session.no_hints)
        elif arm != B:
            yield Close(arm)  # the table's widgets make room for that screen
        return NO_PRESS

    def refuse(self, reason: str) -> None:
        self.scene.ask(reason)
        self.ui.hardware.play(sounds.REFUSED)

    def begin_asking(self, is_turn: bool = False) -> None:
        """The table has stopped, and waits for the person."""
        self.hurrying = False
        self.ui.guard.put_up()
        if self.session.progress.offers_undo:
            self.scene.legend.set(self.scene.legend.a, "Undo")
        if is_turn:
            self.ui.announce_turn()
            if self.session.chat:  # the others may have taken long enough for the screen to dim
                self.ui.hardware.brighten()

    def begin_waiting(self) -> None:
        """The person has answered, and the table moves on."""
        hand = self.scene.hand
        self.hurrying = hand.showing_legal = self.session.progress.offers_undo = False
        hand.marked = NO_CARD
        hand.costs = {}
        hand.cursor.put_on(None)
        self.show_waiting()

    def show_waiting(self) -> None:
        scene = self.scene
        self.ui.guard.take_down()
        if scene.hand.marked != NO_CARD:
            scene.legend.set("Unmark", "Unmark")
        else:
            scene.legend.set("Mark" if scene.hand.cursor.card else "Hurry", MORE)

    def between_turns(self, press: int, wait: int) -> Screen[None]:
        """Answer a press made during an animation or a pause, which waits with `wait`."""
        while (press := (yield from self.after_short_cuts(press))) != NO_PRESS:
            self._hurry_or_mark(press)
            if press not in DIRECTIONS:
                return
            press = yield wait  # the cursor does not wait for a card's next step

    def _hurry_or_mark(self, press: int) -> None:
        hand = self.scene.hand
        under_cursor = hand.cursor.card
        if press in DIRECTIONS:
            if under_cursor:
                hand.cursor.put_on(hand.neighbour(under_cursor, press))
            elif self.may_mark and (stops := hand.stops()):
                hand.cursor.put_on(stops[-1 if press in (LEFT, DOWN) else 0])
        elif press == hardware.HINT:
            self.refuse("Hints come on your turn")
        elif press in (A, B) and hand.marked != NO_CARD:
            hand.mark(NO_CARD)
        elif press == A and under_cursor and not self.ui.guard.is_tapping:
            hand.mark(under_cursor.number)
        elif press == A:
            self.hurrying = True
        self.show_waiting()
