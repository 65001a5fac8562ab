"""More, which B opens over the table: four things that are each one direction away, and the tracker."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Selectable, Widget
from firmware.table.layout import PROMPT_HEIGHT, Layout
from firmware.ui import theme
from firmware.ui.chrome import LEGEND_HEIGHT, MARGIN, PANEL_RADIUS, Legend
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from lib import buttons

# Each arm is the direction that chooses it.
HINT, MENU, LAST_TRICK, SCORES = buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT
TRACKER = buttons.A
NO_HINTS = "No hints"

_ARM_WIDTH, _ARM_HEIGHT = choose((82, 32), (54, 19))
_ARM_REACH_X, _ARM_REACH_Y = choose((72, 46), (50, 30))
_PAD_REACH, _PAD_WIDTH = choose((24, 18), (17, 12))
# The label, the pointer on the pad, and the steps from the centre across and down.
_ARMS = (
    ("", sheets.POINT_UP, 0, -1),
    ("Menu", sheets.POINT_DOWN, 0, 1),
    ("Last trick", sheets.POINT_LEFT, -1, 0),
    ("Scores", sheets.POINT_RIGHT, 1, 0),
)


class _Arms(Widget):
    top_label = ""

    def selectables(self) -> list[Selectable]:
        left, top = (self.width - _ARM_WIDTH) // 2, (self.height - _ARM_HEIGHT) // 2
        return [
            Selectable(
                label or self.top_label,
                False,
                left + across * _ARM_REACH_X,
                top + down * _ARM_REACH_Y,
                _ARM_WIDTH,
                _ARM_HEIGHT,
            )
            for label, _, across, down in _ARMS
        ]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.width // 2, self.height // 2
        half_cap = SMALL.cap_height // 2
        canvas.fill(0, 0, self.width, self.height, theme.PANEL)
        canvas.box(x - _PAD_REACH, y - _PAD_WIDTH // 2, 2 * _PAD_REACH, _PAD_WIDTH, 4, theme.GOLD)
        canvas.box(x - _PAD_WIDTH // 2, y - _PAD_REACH, _PAD_WIDTH, 2 * _PAD_REACH, 4, theme.GOLD)
        for label, pointer, across, down in _ARMS:
            reach = _PAD_REACH - _PAD_WIDTH // 2
            canvas.text(SMALL, pointer, x + across * reach, y + down * reach - half_cap, theme.INK, CENTRE)
            arm_x, arm_y = x + across * _ARM_REACH_X, y + down * _ARM_REACH_Y
            canvas.box(
                arm_x - _ARM_WIDTH // 2,
                arm_y - _ARM_HEIGHT // 2,
                _ARM_WIDTH,
                _ARM_HEIGHT,
                PANEL_RADIUS,
                theme.FELT,
            )
            label = label or self.top_label
            ink = theme.FAINT if label == NO_HINTS else theme.WHITE
            canvas.text(SMALL, label, arm_x, arm_y - half_cap, ink, CENTRE)


def ask_more(ui: Ui, layout: Layout, top_label: str, has_tracker: bool) -> Screen[int]:
    """The arm chosen, TRACKER or B."""
    bottom = layout.prompt_y + PROMPT_HEIGHT
    legend = Legend(MARGIN // 2, bottom - LEGEND_HEIGHT, ui.width - MARGIN, SMALL.line_height)
    legend.set("Tracker" if has_tracker else "", "Close")
    arms = _Arms(0, 0, ui.width, bottom)
    arms.top_label = top_label
    with ui.overlay((arms, legend)):
        return (
            yield from wait_for(
                HINT, MENU, LAST_TRICK, SCORES, buttons.B, TRACKER if has_tracker else buttons.B
            )
        )
