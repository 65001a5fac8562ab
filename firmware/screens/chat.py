"""What has been said, and saying something with the d-pad."""

from display.canvas import CENTRE, LEFT, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Selectable, Widget
from display.widgets import Text
from firmware.link.chat import Chat
from firmware.session.cast import AVATAR_SIZE
from firmware.session.session import Session
from firmware.ui import chrome, theme
from firmware.ui.bubble import EMOTES, emote_of
from firmware.ui.context import Ui
from firmware.ui.waits import CHANGE, Screen
from lib import buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MUTE = "Mute"
_ROWS = (
    [code for code, _ in EMOTES],
    ["Well played", "Thanks", "Ouch!"],
    ["Good luck", "Sorry", "Oops"],
    ["Good game", "Hurry up", "Wait"],
    ["Hello", "Again?", _MUTE],
)
_PHRASE_PERCENTS = (39, 32, 29)  # of the width, for each column
_EMOTE_ROW_HEIGHT, _ROW_HEIGHT, _GAP, _RADIUS = choose((38, 25, 3, 6), (20, 14, 1, 3))
_TURN_WIDTH = choose(70, 50)
_BELOW_LINES = 3
_KEYS_HEIGHT = _EMOTE_ROW_HEIGHT + 4 * _ROW_HEIGHT


class _History(Widget):
    def __init__(self, width: int, height: int, chat: Chat) -> None:
        super().__init__(0, 0, width, height)
        self._talk = chat
        self._history: list[tuple[str, str]] | None = None
        self._lines: list[tuple[str, int]] = []

    def refresh(self) -> None:
        if self._history is self._talk.history:
            return
        self._history, self._talk.unshown = self._talk.history, []
        lines = []
        for name, text in self._history or (("", "Nothing has been said yet."),):
            wrapped = SMALL.wrap(f"{name}: {text}" if name else text, self.width - 2 * chrome.MARGIN)
            lines += [(line, theme.WHITE if name else theme.SOFT) for line in wrapped]
        self._lines = lines[-((self.height - _BELOW_LINES) // SMALL.pitch) :]
        self.touch()

    def draw(self, canvas: Canvas) -> None:
        for place, (line, ink) in enumerate(self._lines):
            canvas.text(SMALL, line, chrome.MARGIN, _RADIUS + place * SMALL.pitch, ink, LEFT)


class _Keys(Widget):
    def __init__(self, width: int, y: int, chat: Chat) -> None:
        super().__init__(0, y, width, _KEYS_HEIGHT)
        self._talk = chat
        self._emotes = [emote_of(code) or 0 for code in _ROWS[0]]
        self._row = self._column = 0

    def chosen(self) -> str:
        return _ROWS[self._row][self._column]

    def _touch_row(self) -> None:
        if self.stage:
            self.stage.damage(0, self._top(self._row), self.width, _EMOTE_ROW_HEIGHT)

    def _top(self, row: int) -> int:
        return self.y + (row and _EMOTE_ROW_HEIGHT + (row - 1) * _ROW_HEIGHT)

    def step(self, press: int) -> None:
        self._touch_row()
        count = len(_ROWS[self._row])
        if press in (buttons.LEFT, buttons.RIGHT):
            self._column = (self._column + (1 if press == buttons.RIGHT else -1)) % count
        else:
            self._row = (self._row + (1 if press == buttons.DOWN else -1)) % len(_ROWS)
            self._column = (2 * self._column + 1) * len(_ROWS[self._row]) // (2 * count)
        self._touch_row()

    def _keys(self) -> "Iterator[tuple[int, int, int, int, int]]":
        """Each one's row and column, and its x, y and width."""
        for row, labels in enumerate(_ROWS):
            x, y = _GAP, self._top(row)
            for column in range(len(labels)):
                percent = _PHRASE_PERCENTS[column] if row else 100 // len(labels)
                pitch = (self.width - _GAP) * percent // 100
                yield row, column, x, y, pitch - _GAP
                x += pitch

    def selectables(self) -> list[Selectable]:
        chosen = (self._row, self._column)
        return [
            Selectable(_ROWS[row][column], (row, column) == chosen, x, y, width, self._top(row + 1) - y)
            for row, column, x, y, width in self._keys()
        ]

    def draw(self, canvas: Canvas) -> None:
        for key in self._keys():
            self._draw_key(canvas, *key)

    def _draw_key(self, canvas: Canvas, row: int, column: int, x: int, y: int, width: int) -> None:
        label, lit = _ROWS[row][column], row == self._row and column == self._column
        height = (_ROW_HEIGHT if row else _EMOTE_ROW_HEIGHT) - _GAP
        canvas.box(x, y, width, height, _RADIUS, theme.GOLD if lit else theme.FELT)
        if row:
            ink = theme.INK if lit else theme.BAD if label == _MUTE else theme.WHITE
            label = "Unmute" if label == _MUTE and self._talk.is_muted else label
            canvas.text(SMALL, label, x + width // 2, y + (height - SMALL.cap_height) // 2, ink, CENTRE)
            return
        x, y = x + (width - AVATAR_SIZE) // 2, y + (height - AVATAR_SIZE) // 2
        if lit:  # a yellow face would be lost on gold
            canvas.box(x - 1, y, AVATAR_SIZE + 2, AVATAR_SIZE, _RADIUS, theme.FELT)
        canvas.picture(self._emotes[column], x, y)


def show_chat(ui: Ui, session: Session) -> Screen[None]:
    """Saying something closes it."""
    chat = session.chat
    assert chat
    top = ui.height - chrome.LEGEND_HEIGHT - _KEYS_HEIGHT
    history, keys, legend = (
        _History(ui.width, top, chat),
        _Keys(ui.width, top, chat),
        chrome.footer(ui.stage, "", ""),
    )
    turn = Text("", (ui.width - _TURN_WIDTH) // 2, legend.y + 1, _TURN_WIDTH, theme.GOLD)
    with ui.screen((history, keys, legend, turn)):
        while True:
            turn.set("Your turn" if session.is_awaited() else "", theme.GOLD)
            history.refresh()
            legend.set("Change" if keys.chosen() == _MUTE else "Say it", "Back")
            press = yield CHANGE
            if press == buttons.B:
                return
            if press == buttons.A and keys.chosen() != _MUTE:
                chat.say(keys.chosen().encode())
                return
            if press == buttons.A:
                chat.is_muted = not chat.is_muted
                keys.touch()
            elif buttons.UP <= press <= buttons.RIGHT:
                keys.step(press)
