"""The owner's counts, and the plot of the rating."""

from display import canvas as drawing
from display.canvas import Canvas
from display.stage import Widget
from display.widgets import Box, Text
from firmware import chrome, theme
from firmware.menu import Info, run_menu
from firmware.records import FIRST_RATING, Records
from firmware.ui import Ui

_AXIS_WIDTH = 36
_AXIS_STEP = 50
_LINE, _DOT = 2, 6


def show_records(ui: Ui, records: Records) -> None:
    values, games = records.values, records.games()
    wins = values["places"][0]
    rows = (
        ("Games", games, "Finished games, and rated ones that were left."),
        ("Wins", f"{wins} ({round(100 * wins / games)}%)" if games else 0, "A shared win counts."),
        ("Second", values["places"][1], "Games with one player ahead of you."),
        ("Third", values["places"][2], "Games with two players ahead of you."),
        ("Last", values["places"][3], "Games with all three ahead of you."),
        (
            "Points a hand",
            f"{values['points'] / values['hands']:.1f}" if values["hands"] else "-",
            "An even share is 6.5.",
        ),
        ("Moons shot", values["moons"], "Hands in which you took every heart and the queen."),
        ("Moons stopped", values["stopped"], "One player took 20 or more, and you took the rest."),
        ("Queens taken", values["queens"], f"In {values['hands']} hands."),
        ("Winning streak", values["streak"], "Wins since you last lost."),
        ("Best streak", values["best_streak"], "The most wins in a row."),
    )
    run_menu(ui, "Records", [Info(label, str(value), note) for label, value, note in rows])


class _Plot(Widget):
    def __init__(
        self, x: int, y: int, width: int, height: int, ratings: list[int], low: int, high: int
    ) -> None:
        super().__init__(x, y, width, height)
        across, down = width - _DOT, height - _DOT
        heights = [y + _DOT // 2 + down * (high - rating) // (high - low) for rating in ratings]
        # The line's height in each column of pixels.
        self._line = []
        for column in range(across + 1):
            game, part = divmod(column * (len(ratings) - 1), across)
            following = heights[min(game + 1, len(heights) - 1)]
            self._line.append(heights[game] + (following - heights[game]) * part // across)

    def draw(self, canvas: Canvas) -> None:
        before = self._line[0]
        for column, y in enumerate(self._line):
            canvas.fill(
                self.x + _DOT // 2 + column - 1,
                min(before, y) - 1,
                _LINE,
                abs(y - before) + _LINE,
                theme.GOLD,
            )
            before = y
        canvas.box(self.x + self.width - _DOT, before - _DOT // 2, _DOT, _DOT, _DOT // 2, theme.WHITE)


def show_rating(ui: Ui, records: Records) -> None:
    ratings = records.values["ratings"]
    left, top = chrome.MARGIN + _AXIS_WIDTH, chrome.HEADING_HEIGHT + 4
    width, height = ui.width - left - chrome.MARGIN, ui.height - top - chrome.LEGEND_HEIGHT - 30
    widgets: list[Widget]
    if len(ratings) == 1:
        text = f"Everyone starts at {FIRST_RATING}. Turn on Rated at New game to see yours plotted here."
        widgets = [chrome.paragraph(ui.stage, text, ui.height // 2 - 30)]
    else:
        low, high = min(ratings) // _AXIS_STEP * _AXIS_STEP, (max(ratings) // _AXIS_STEP + 1) * _AXIS_STEP
        games = f"{len(ratings) - 1} rated games" if len(ratings) > 2 else "rated game"
        widgets = [
            Box(left, top, width, height, theme.FELT, 6),
            Text(str(high), 0, top + 3, left - 4, theme.SOFT, align=drawing.RIGHT),
            Text(str(low), 0, top + height - 15, left - 4, theme.SOFT, align=drawing.RIGHT),
            _Plot(left + 4, top + 4, width - 8, height - 8, ratings, low, high),
            chrome.paragraph(
                ui.stage,
                "Your last " + games,
                top + height + 9,
            ),
        ]
    chrome.show_page(ui, f"Rating {records.rating()}", widgets)
