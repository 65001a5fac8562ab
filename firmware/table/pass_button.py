"""The button in the middle of the table that sends the three cards, and points where they go."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.font import LARGE
from display.layout import choose
from display.stage import Widget
from firmware.table.layout import LEFT, RIGHT, TOP, Layout
from firmware.ui import theme

WAITING, READY, UNDER_CURSOR = range(3)

_WIDTH, _HEIGHT = choose((96, 44), (60, 26))
_RING = choose(3, 2)
_RADIUS = choose(8, 6)
_LABELS = {
    LEFT: sheets.ARROW_LEFT + "Pass",
    TOP: sheets.ARROW_UP + "Pass",
    RIGHT: "Pass" + sheets.ARROW_RIGHT,
}


class PassButton(Widget):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.middle - _WIDTH // 2, (layout.prompt_y - _HEIGHT) // 2, _WIDTH, _HEIGHT)
        self.visible = False
        self.towards = LEFT
        self.state = WAITING

    def set_state(self, state: int) -> None:
        if state != self.state:
            self.state = state
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        x, y = self.x, self.y
        ink = (theme.SOFT, theme.GOLD, theme.INK)[self.state]
        if self.state == UNDER_CURSOR:
            canvas.box(x, y, _WIDTH, _HEIGHT, _RADIUS, theme.WHITE)
        if self.state != WAITING:
            fill = theme.GOLD if self.state == UNDER_CURSOR else theme.PANEL
            canvas.box(x + _RING, y + _RING, _WIDTH - 2 * _RING, _HEIGHT - 2 * _RING, _RADIUS - 2, fill)
        top = y + (_HEIGHT - LARGE.cap_height) // 2
        canvas.text(LARGE, _LABELS[self.towards], x + _WIDTH // 2, top, ink, CENTRE)
