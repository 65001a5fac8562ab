"""Four choices round a picture of the d-pad, each one direction away."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Selectable, Widget
from firmware.ui import chrome, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_ARM_WIDTH, _ARM_HEIGHT = choose((82, 32), (54, 19))
_ARM_REACH_X, _ARM_REACH_Y = choose((72, 46), (50, 30))
_PAD_REACH, _PAD_WIDTH = choose((24, 18), (17, 12))
# By button: the pointer on the pad, and the steps from the centre across and down.
_ARMS = (
    (sheets.POINT_UP, 0, -1),
    (sheets.POINT_DOWN, 0, 1),
    (sheets.POINT_LEFT, -1, 0),
    (sheets.POINT_RIGHT, 1, 0),
)


class Cross(Widget):
    def __init__(self, width: int, height: int, labels: "Sequence[str]", faint_label: str = "") -> None:
        """From the screen's top left. `labels` are for up, down, left and right."""
        super().__init__(0, 0, width, height)
        self._labels, self._faint_label = labels, faint_label

    def selectables(self) -> list[Selectable]:
        left, top = (self.width - _ARM_WIDTH) // 2, (self.height - _ARM_HEIGHT) // 2
        return [
            Selectable(
                label, False, left + across * _ARM_REACH_X, top + down * _ARM_REACH_Y, _ARM_WIDTH, _ARM_HEIGHT
            )
            for label, (_, across, down) in zip(self._labels, _ARMS)
        ]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.width // 2, self.height // 2
        half_cap, reach = SMALL.cap_height // 2, _PAD_REACH - _PAD_WIDTH // 2
        canvas.fill(0, 0, self.width, self.height, theme.PANEL)
        canvas.box(x - _PAD_REACH, y - _PAD_WIDTH // 2, 2 * _PAD_REACH, _PAD_WIDTH, 4, theme.GOLD)
        canvas.box(x - _PAD_WIDTH // 2, y - _PAD_REACH, _PAD_WIDTH, 2 * _PAD_REACH, 4, theme.GOLD)
        for label, (pointer, across, down) in zip(self._labels, _ARMS):
            canvas.text(SMALL, pointer, x + across * reach, y + down * reach - half_cap, theme.INK, CENTRE)
            arm_x, arm_y = x + across * _ARM_REACH_X, y + down * _ARM_REACH_Y
            left, top = arm_x - _ARM_WIDTH // 2, arm_y - _ARM_HEIGHT // 2
            canvas.box(left, top, _ARM_WIDTH, _ARM_HEIGHT, chrome.PANEL_RADIUS, theme.FELT)
            ink = theme.FAINT if label == self._faint_label else theme.WHITE
            canvas.text(SMALL, label, arm_x, arm_y - half_cap, ink, CENTRE)
