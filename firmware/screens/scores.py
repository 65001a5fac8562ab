"""The score sheet: every hand so far, and the totals."""

from display.canvas import CENTRE, Canvas
from display.font import LARGE, SMALL
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import chrome, theme
from firmware.cast import NAME_WIDTH
from firmware.match import Match
from firmware.sheet import SHOOTER
from firmware.ui import Ui
from hearts_core.cards import SEATS
from lib.buttons import DOWN, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_NUMBER_WIDTH = 28
_FACES_Y, _NAMES_Y, _ROWS_Y = 32, 64, 81
_ROW_HEIGHT = 20
_TOTALS_HEIGHT = 34
_MOON_SIZE = 8


def _column_width(ui: Ui) -> int:
    return (ui.width - _NUMBER_WIDTH - chrome.MARGIN) // SEATS


class _Hands(chrome.ScrollingList):
    def __init__(self, ui: Ui, match: Match, bottom: int) -> None:
        super().__init__(ui.stage, _ROWS_Y, bottom, _ROW_HEIGHT, len(match.sheet))
        self._sheet = match.sheet
        self._column = _column_width(ui)
        self.scroll_to(self.count)

    def draw_row(self, canvas: Canvas, row: int, y: int) -> None:
        latest = row == self.count - 1
        if latest:
            canvas.box(2, y, self.width - chrome.MARGIN - 2, _ROW_HEIGHT, 5, theme.FELT)
        y += (_ROW_HEIGHT - SMALL.cap_height) // 2
        canvas.text(
            SMALL,
            str(self._sheet.first_hand + row),
            _NUMBER_WIDTH // 2 + 2,
            y,
            theme.SOFT if latest else theme.FAINT,
            CENTRE,
        )
        facts = self._sheet.row(row)
        for seat in range(SEATS):
            x = _NUMBER_WIDTH + self._column * seat + self._column // 2
            canvas.text(SMALL, str(facts[seat]), x, y, theme.WHITE, CENTRE)
            if seat == facts[SHOOTER]:
                canvas.box(x + 14, y + 2, _MOON_SIZE, _MOON_SIZE, _MOON_SIZE // 2, theme.GOLD)


def run_sheet(app: "App", match: Match, title: str, a: str, b: str) -> int:
    """Show the sheet until A or B, and give which. Where A leads on, the sheet came up by itself."""
    ui, totals = app.ui, match.view.totals
    column = _column_width(ui)
    totals_y = ui.height - chrome.LEGEND_HEIGHT - _TOTALS_HEIGHT
    hands = _Hands(ui, match, totals_y)
    widgets: list[Widget] = [chrome.heading(ui.stage, title, 7), hands, chrome.footer(ui.stage, a, b)]
    widgets.append(Box(chrome.MARGIN, totals_y, ui.width - 2 * chrome.MARGIN, 1, theme.FAINT))
    if not hands.count:
        widgets.append(chrome.paragraph(ui.stage, "No hand is finished yet.", _ROWS_Y + 40, theme.SOFT))
    for seat, who in enumerate(app.cast):
        x = _NUMBER_WIDTH + column * seat
        ink = theme.GOLD if totals[seat] == min(totals) else theme.WHITE
        widgets.append(Picture(who.avatar, x + column // 2, _FACES_Y))
        widgets.append(Text(who.label, x + (column - NAME_WIDTH) // 2, _NAMES_Y, NAME_WIDTH, theme.WHITE))
        widgets.append(Text(str(totals[seat]), x, totals_y + 7, column, ink, LARGE))
    with ui.screen(widgets):
        if a:
            ui.settle()
        while (press := ui.wait_for(UP, DOWN, A, B)) in (UP, DOWN):
            hands.scroll_to(hands.first + (1 if press == DOWN else -1))
        return press


def show_scores(app: "App", match: Match) -> None:
    run_sheet(app, match, f"Scores to {match.view.rules.target}", "", "Back")
