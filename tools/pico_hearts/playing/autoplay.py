"""Plays a game by the buttons. It knows only the console, and the saves as they were at the start."""

from collections import deque

from pico_hearts.desktop.handheld import Handheld
from pico_hearts.saved.contents import Saves

PAUSE_MS = 1000  # the firmware takes a quicker A for hurrying
GAME_OVER, TABLE_CLOSED = "game over", "table closed: "

# B closes the notices that can come before the title, which ignores it.
_TO_NEW_GAME = ("B", "B", "NEW_GAME")
_ROWS_ABOVE_RATED = 8
_TURN_RATED_OFF = ("DOWN",) * _ROWS_ABOVE_RATED + ("A",) + ("UP",) * _ROWS_ABOVE_RATED
_LIFT_COVER = ("UP", "A")
# The console says nothing of the cover between friends. Neither the menus before a game nor a pass, where
# UP would lead astray, take this many presses.
_PRESSES_UNTIL_COVER = 6


class Autoplay:
    """Presses A until the game is over, and asks for the hint on each turn that has one."""

    def __init__(self, handheld: Handheld, saves: Saves | None = None, is_linked: bool = False) -> None:
        self.is_linked = is_linked
        self.finished = False
        self._handheld = handheld
        self._planned: deque[str] = deque()
        self._has_friends = False
        self._lines_read = self._unanswered_presses = 0
        self._next_press_at: float = PAUSE_MS
        if saves and not is_linked:
            game = saves.next_game
            if game and game.is_rated:  # it is over, and A would go on to "Play again, rated"
                self._planned += _TO_NEW_GAME
                game = None
            if not game and saves.new_game_is_rated:
                self._planned = deque(_TO_NEW_GAME + _TURN_RATED_OFF)
            self._has_friends = game.has_friends if game else saves.new_game_has_friends

    def step(self) -> None:
        handheld = self._handheld
        if handheld.clock.now_ms < self._next_press_at:
            return
        news, self._lines_read = handheld.console[self._lines_read :], len(handheld.console)
        last_line = TABLE_CLOSED if self.is_linked else GAME_OVER
        self.finished |= bool(handheld.errors) or any(line.startswith(last_line) for line in news)
        if not self.finished:
            handheld.press(self._next_button(news))
            self._next_press_at = handheld.clock.now_ms + PAUSE_MS

    def _next_button(self, news: list[str]) -> str:
        if news:
            self._unanswered_presses = 0
        if self._has_friends and self._unanswered_presses == _PRESSES_UNTIL_COVER:
            self._planned += _LIFT_COVER
            self._unanswered_presses = 0
        if self._planned:
            return self._planned.popleft()
        self._unanswered_presses += 1
        return "HINT" if "your turn" in news and not (self.is_linked or self._has_friends) else "A"
