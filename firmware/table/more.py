"""More, which B opens over the table: four things that are each one direction away, and the tracker."""

from display.font import SMALL
from firmware.table.layout import PROMPT_HEIGHT, Layout
from firmware.ui.chrome import LEGEND_HEIGHT, MARGIN, Legend
from firmware.ui.context import Ui
from firmware.ui.cross import Cross
from firmware.ui.waits import Screen, wait_for
from lib import buttons

# Each arm is the direction that chooses it.
HINT, MENU, LAST_TRICK, SCORES = buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT
TRACKER = buttons.A
NO_HINTS = "No hints"


def ask_more(ui: Ui, layout: Layout, top_label: str, has_tracker: bool) -> Screen[int]:
    """The arm chosen, TRACKER or B."""
    bottom = layout.prompt_y + PROMPT_HEIGHT
    legend = Legend(MARGIN // 2, bottom - LEGEND_HEIGHT, ui.width - MARGIN, SMALL.line_height)
    legend.set("Tracker" if has_tracker else "", "Close")
    with ui.overlay((Cross(ui.width, bottom, (top_label, "Menu", "Last trick", "Scores"), NO_HINTS), legend)):
        return (
            yield from wait_for(
                HINT, MENU, LAST_TRICK, SCORES, buttons.B, TRACKER if has_tracker else buttons.B
            )
        )
