"""The buttons at the table: the cross at any time, and hurrying and marking between turns."""

from firmware import hardware, sounds
from firmware.table import cross
from firmware.table.scene import Scene
from firmware.ui import Ui
from hearts_core.cards import NO_CARD
from lib.buttons import DOWN, LEFT, NO_PRESS, RIGHT, UP, A, B
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DIRECTIONS = (UP, DOWN, LEFT, RIGHT)
MORE = "More"  # the legend for B when it opens the cross

_ANNOUNCE_BY_MS = 1000  # however long the tapping goes on


class Controls:
    def __init__(self, ui: Ui, scene: Scene, no_hints: str, think: "Callable[[], bool] | None") -> None:
        self.ui = ui
        self.scene = scene
        self.hurrying = False
        self.may_mark = False
        self.has_chat = False  # in the hint's place
        self.no_hints = no_hints  # where they are not given, such as "in a rated game"
        self._think = think
        self._turn_unannounced = False
        self._since_asked = Stopwatch()

    def next_press(self) -> int:
        """A press, once the cross and the short cuts have had theirs. Asking for the hint gives HINT."""
        ui = self.ui
        press = ui.poll(self._think)
        if self._turn_unannounced and (
            not ui.guard.would_ignore() or self._since_asked.ms() >= _ANNOUNCE_BY_MS
        ):
            self._turn_unannounced = False
            print("your turn")
        if press == hardware.LAST_TRICK:
            arm = cross.LAST_TRICK
        elif press == hardware.HINT:
            arm = cross.HINT
        elif press == B and self.scene.hand.marked == NO_CARD:
            arm = cross.ask_cross(ui, self.scene.layout, self._top_arm())
        else:
            return press
        if arm == cross.HINT and not self.has_chat:
            if not self.no_hints:
                return hardware.HINT
            self.refuse("No hints " + self.no_hints)
        elif arm != B:
            raise cross.Chosen(arm)
        return NO_PRESS

    def _top_arm(self) -> str:
        return "Chat" if self.has_chat else cross.NO_HINTS if self.no_hints else "Hint"

    def refuse(self, reason: str) -> None:
        self.scene.ask(reason)
        self.ui.hardware.play(sounds.REFUSED)

    def begin_asking(self, is_turn: bool = False) -> None:
        """The table has stopped, and waits for the person."""
        self.hurrying = False
        self._turn_unannounced = is_turn
        self.ui.settle()
        self._since_asked.restart()

    def resume(self) -> None:
        """The table is up again after another screen."""
        self.hurrying = self.may_mark = self._turn_unannounced = False
        self.show_waiting()

    def begin_waiting(self) -> None:
        """The person has answered, and the table moves on."""
        hand = self.scene.hand
        self.hurrying = hand.showing_legal = False
        hand.marked = NO_CARD
        hand.costs = {}
        hand.cursor.put_on(None)
        self.show_waiting()

    def show_waiting(self) -> None:
        scene = self.scene
        if scene.hand.marked != NO_CARD:
            scene.legend.set("Unmark", "Unmark")
        else:
            scene.legend.set("Mark" if scene.hand.cursor.card else "Hurry", MORE)

    def poll(self) -> None:
        """Serve the buttons for one frame of an animation or a pause."""
        self.ui.guard.take_down()
        press = self.next_press()
        if press == NO_PRESS:
            return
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
        if press in DIRECTIONS:
            self.ui.stage.flush()  # the cursor does not wait for a card's next step
