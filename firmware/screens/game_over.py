"""Who won."""

from display import canvas, sheets
from display.font import LARGE
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import chrome, codes, sounds, theme
from firmware.cast import does
from firmware.match import Match
from hearts_core.cards import SEATS
from lib.buttons import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_PLACES = ("1st", "2nd", "3rd", "4th")
_ROW_WIDTH, _ROW_PITCH = 208, 35
_CONTENT_HEIGHT = 240
_CORNER_WIDTH = 76


def show_game_over(app: "App", match: Match) -> bool:
    """Whether to play again."""
    ui, cast, totals = app.ui, app.cast, match.view.totals
    ranking = sorted((totals[seat], seat) for seat in range(SEATS))
    winners = [cast[seat] for total, seat in ranking if total == min(totals)]
    verdict = does(winners[0], "win") + "!" if len(winners) == 1 else "A shared win!"
    top, left = (ui.height - _CONTENT_HEIGHT) // 2, (ui.width - _ROW_WIDTH) // 2
    widgets: list[Widget] = [
        Picture(sheets.load("trophy"), ui.width // 2, top + 3),
        chrome.heading(ui.stage, verdict, top + 52),
        chrome.footer(ui.stage, "Play again, rated" if match.rated else "Play again", "Title"),
        Text(
            "Code\n" + codes.code_of(match.game.seed),
            left,
            top + 8,
            _CORNER_WIDTH,
            theme.SOFT,
            align=canvas.LEFT,
        ),
    ]
    if match.rated and len(ratings := app.records.values["ratings"]) > 1:
        news = f"Rating {ratings[-1] - ratings[-2]:+d}\n{ratings[-1]}"
        widgets.append(
            Text(
                news,
                left + _ROW_WIDTH - _CORNER_WIDTH,
                top + 8,
                _CORNER_WIDTH,
                theme.SOFT,
                align=canvas.RIGHT,
            )
        )
    for row, (total, seat) in enumerate(ranking):
        y = top + 78 + row * _ROW_PITCH
        ahead = sum(other < total for other in totals)
        ink = theme.WHITE if ahead else theme.GOLD
        widgets += [
            Box(left, y, _ROW_WIDTH, _ROW_PITCH - 3, theme.FELT, 6),
            Text(_PLACES[ahead], left + 4, y + 10, 32, ink),
            Picture(cast[seat].avatar, left + 56, y + 1),
            Text(cast[seat].label, left + 78, y + 10, 64, ink, align=canvas.LEFT),
            Text(str(total), left + 142, y + 7, 58, ink, LARGE, canvas.RIGHT),
        ]
    with ui.screen(widgets):
        ui.hardware.play(sounds.WIN if match.game.wins(match.view.seat) else sounds.LOSE)
        ui.settle()
        return ui.wait_for(A, B) == A
