"""A row of buttons to be pressed in order, which neither a pocket nor a tapping finger does."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from firmware.ui import theme
from lib.buttons import NO_PRESS
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# By button.
_SIGNS = (sheets.POINT_UP, sheets.POINT_DOWN, sheets.POINT_LEFT, sheets.POINT_RIGHT, "A", "B")
_KEY_SIZE, _KEY_PITCH, _KEY_RADIUS = choose((30, 38, 8), (19, 24, 5))
# After a wrong press none counts until there has been a rest, so random presses get few tries.
_REST_MS = 700
_LONGEST_GAP_MS = 2000


class Gesture(Widget):
    def __init__(self, buttons: "Sequence[int]", middle: int, y: int) -> None:
        width = (len(buttons) - 1) * _KEY_PITCH + _KEY_SIZE
        super().__init__(middle - width // 2, y, width, _KEY_SIZE)
        self._buttons = buttons
        self._done = 0
        self._is_resting = False
        self._since_press = Stopwatch()

    def is_made_by(self, press: int) -> bool:
        """Call on every frame, also with NO_PRESS."""
        done, is_resting = self._done, self._is_resting
        if self._since_press.ms() >= (_REST_MS if is_resting else _LONGEST_GAP_MS):
            done, is_resting = 0, False
        if press != NO_PRESS:
            self._since_press.restart()
            is_resting = is_resting or press != self._buttons[done]
            done = 0 if is_resting else done + 1
        if done != self._done or is_resting != self._is_resting:
            self._done, self._is_resting = done, is_resting
            self.touch()
        return done == len(self._buttons)

    def draw(self, canvas: Canvas) -> None:
        for place, button in enumerate(self._buttons):
            x = self.x + place * _KEY_PITCH
            paper = theme.FAINT if self._is_resting else theme.GOLD if place < self._done else theme.WHITE
            canvas.box(x, self.y, _KEY_SIZE, _KEY_SIZE, _KEY_RADIUS, paper)
            y = self.y + (_KEY_SIZE - SMALL.cap_height) // 2
            canvas.text(SMALL, _SIGNS[button], x + _KEY_SIZE // 2, y, theme.INK, CENTRE)
