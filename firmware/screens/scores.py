"""The score sheet: every hand so far, and the totals."""

from display.canvas import CENTRE, LEFT, Canvas
from display.canvas import RIGHT as TO_THE_RIGHT
from display.font import LARGE, SMALL
from display.sheets import POINT_RIGHT
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import chrome, theme
from firmware.cast import AVATAR_SIZE, NAME_WIDTH
from firmware.sheet import GIVEN_AWAY, PAR, SHOOTER, UNKNOWN, points_label
from firmware.ui import Ui
from hearts_core.cards import SEATS
from lib.buttons import DOWN, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.app import App
    from firmware.coaching import Coaching
    from firmware.link.session import Session
    from firmware.match import Match

_NUMBER_WIDTH = 28
_FACES_Y, _NAMES_Y, _ROWS_Y = 32, 64, 81
_ROW_HEIGHT = 20
_TOTALS_HEIGHT = 32
_COACH_HEIGHT, _REVIEW_WIDTH = 23, 62
_MOON_SIZE = 8


def _column_width(ui: Ui) -> int:
    return (ui.width - _NUMBER_WIDTH - chrome.MARGIN) // SEATS


def face_spots(ui: Ui) -> list[tuple[int, int]]:
    """The top left of each seat's face."""
    column = _column_width(ui)
    return [(_NUMBER_WIDTH + column * seat + (column - AVATAR_SIZE) // 2, _FACES_Y) for seat in range(SEATS)]


class _Hands(chrome.ScrollingList):
    def __init__(self, ui: Ui, match: "Match | Session", bottom: int) -> None:
        super().__init__(ui.stage, _ROWS_Y, bottom, _ROW_HEIGHT, len(match.sheet))
        self._sheet = match.sheet
        self._column = _column_width(ui)
        self.select(self.count)

    def select(self, row: int) -> None:
        self.selected = max(0, min(row, self.count - 1))
        self.scroll_to(max(min(self.first, self.selected), self.selected - self.shown + 1))
        self.touch()

    def against_par(self, coach_is_at_work: bool) -> str:
        """For the person, in the selected hand."""
        if not self.count:
            return ""
        row = self._sheet.row(self.selected)
        unknown = "..." if coach_is_at_work and self.selected == self.count - 1 else "?"
        par = unknown if row[PAR] == UNKNOWN else (row[PAR] + 5) // 10
        given_away = unknown if row[GIVEN_AWAY] == UNKNOWN else points_label(row[GIVEN_AWAY])
        return f"Par {par}. Gave away {given_away}"

    def draw_row(self, canvas: Canvas, row: int, y: int) -> None:
        selected = row == self.selected
        if selected:
            canvas.box(2, y, self.width - chrome.MARGIN - 2, _ROW_HEIGHT, 5, theme.FELT)
        y += (_ROW_HEIGHT - SMALL.cap_height) // 2
        canvas.text(
            SMALL,
            str(self._sheet.first_hand + row),
            _NUMBER_WIDTH // 2 + 2,
            y,
            theme.SOFT if selected else theme.FAINT,
            CENTRE,
        )
        facts = self._sheet.row(row)
        for seat in range(SEATS):
            x = _NUMBER_WIDTH + self._column * seat + self._column // 2
            canvas.text(SMALL, str(facts[seat]), x, y, theme.WHITE, CENTRE)
            if seat == facts[SHOOTER]:
                canvas.box(x + 14, y + 2, _MOON_SIZE, _MOON_SIZE, _MOON_SIZE // 2, theme.GOLD)


def run_sheet(
    app: "App",
    match: "Match | Session",
    title: str,
    a: str,
    b: str,
    coaching: "Coaching | None" = None,
    chat: "Sequence[Widget]" = (),
) -> int:
    """Show the sheet until A, B or RIGHT, and give which. RIGHT is for `coaching`'s review, or `chat`."""
    ui, totals = app.ui, match.view.totals
    column = _column_width(ui)
    coach_y = ui.height - chrome.LEGEND_HEIGHT - _COACH_HEIGHT
    totals_y = coach_y - _TOTALS_HEIGHT
    review_x = ui.width - chrome.MARGIN - _REVIEW_WIDTH
    against_par = Text("", chrome.MARGIN, coach_y + 4, review_x - chrome.MARGIN, theme.WHITE, align=LEFT)
    hands = _Hands(ui, match, totals_y)
    widgets: list[Widget] = [chrome.heading(ui.stage, title, 7), hands, chrome.footer(ui.stage, a, b)]
    widgets.append(Box(chrome.MARGIN, totals_y, ui.width - 2 * chrome.MARGIN, 1, theme.FAINT))
    if not match.is_shared:
        widgets.append(against_par)
    if more := "Review" if coaching else "Chat" if chat else "":
        widgets.append(
            Text(more + POINT_RIGHT, review_x, coach_y + 4, _REVIEW_WIDTH, theme.GOLD, align=TO_THE_RIGHT)
        )
    if not hands.count:
        widgets.append(chrome.paragraph(ui.stage, "No hand is finished yet.", _ROWS_Y + 30, theme.SOFT))
    for seat, who in enumerate(app.cast):
        x = _NUMBER_WIDTH + column * seat
        ink = theme.GOLD if totals[seat] == min(totals) else theme.WHITE
        widgets.append(Picture(who.avatar, x + column // 2, _FACES_Y))
        label = who.short if match.is_shared and SMALL.width(who.label) >= column else who.label
        widgets.append(Text(label, x + (column - NAME_WIDTH) // 2, _NAMES_Y, NAME_WIDTH, theme.WHITE))
        widgets.append(Text(str(totals[seat]), x, totals_y + 7, column, ink, LARGE))
    with ui.screen(widgets + list(chat)):
        against_par.set(hands.against_par(coaching is not None), theme.WHITE)
        if a:
            ui.settle()
        while True:
            rows, press = match.sheet.rows, ui.poll(coaching.think if coaching else None)
            if press in (A, B) or (more and press == RIGHT):
                return press
            if press in (UP, DOWN):
                hands.select(hands.selected + (1 if press == DOWN else -1))
            if press in (UP, DOWN) or rows is not match.sheet.rows:
                against_par.set(hands.against_par(coaching is not None), theme.WHITE)


def show_scores(app: "App", match: "Match | Session") -> None:
    run_sheet(app, match, f"Scores to {match.view.rules.target}", "", "Back")
