"""The chat on this device: what it has to send, what it has heard, and the bubble that shows it."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.font import SMALL
from display.stage import Widget
from firmware import theme
from firmware.cast import AVATAR_SIZE
from firmware.link.messages import NUMBERS, TEXT_SIZE, Report, printable
from firmware.link.state import LINES_SENT, NOBODY, State
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # The top left of a seat's face, and on which side of it the bubble goes.
    Spot = tuple[int, int, int]

# A line that is just one of these is shown as its picture.
EMOTES = ((":)", "smile"), (":D", "laugh"), (":O", "gasp"), (":(", "cry"), ("+1", "thumb"))
ABOVE, BELOW, BESIDE = range(3)

_LINES_KEPT, _MOST_QUEUED = 6, 3
_SHOWN_MS, _SHORTEST_MS = 3500, 1500
_PAD, _EDGE, _TAIL, _RADIUS = 6, 2, 6, 7
# The tail is a pointer of the font. So much of it lies under the bubble, and so much may lie outside.
_TAIL_OVERLAP, _REACH = 4, 9


def emote_of(text: str) -> int | None:
    return next((sheets.picture(name) for code, name in EMOTES if code == text), None)


class Bubble(Widget):
    def __init__(self, screen_width: int, spots: "Sequence[Spot]") -> None:
        super().__init__(0, 0, 0, 0)
        self.visible = False
        self._screen_width = screen_width
        self._spots = spots

    def show(self, seat: int, text: str) -> None:
        """What the table itself says goes at the top, with no tail."""
        self.set_visible(False)
        x, y, side = (
            self._spots[seat] if seat != NOBODY else ((self._screen_width - AVATAR_SIZE) // 2, 0, ABOVE)
        )
        self._emote = emote_of(text)
        side = BESIDE if self._emote and side == BELOW else side  # where it would reach the hand
        left = x + AVATAR_SIZE + _TAIL if side == BESIDE else _EDGE
        self._lines = SMALL.wrap(text, self._screen_width - _EDGE - left - 2 * _PAD)
        width = (AVATAR_SIZE if self._emote else max(SMALL.width(line) for line in self._lines)) + 2 * _PAD
        height = (AVATAR_SIZE if self._emote else len(self._lines) * SMALL.line_height) + _PAD
        middle = x + AVATAR_SIZE // 2
        if side != BESIDE:
            left = max(left, min(middle - width // 2, self._screen_width - _EDGE - width))
        top = max(0, (y - _TAIL - height, y + AVATAR_SIZE + _TAIL, y)[side])
        self._box = (left, top, width, height)
        self._paper = theme.CHOSEN_PAPER if seat == NOBODY else theme.WHITE
        self._tail = (
            ("" if seat == NOBODY else sheets.POINT_DOWN, middle, top + height - _TAIL_OVERLAP),
            (sheets.POINT_UP, middle, top - SMALL.cap_height + _TAIL_OVERLAP),
            (sheets.POINT_LEFT, left - 2, top + _TAIL),
        )[side]
        self.x, self.y = left - _REACH, top - _REACH
        self.width, self.height = width + 2 * _REACH, height + 2 * _REACH
        self.set_visible(True)

    def draw(self, canvas: Canvas) -> None:
        left, top, width, height = self._box
        tail, tail_x, tail_y = self._tail
        canvas.box(left - 1, top - 1, width + 2, height + 2, _RADIUS + 1, theme.INK)
        canvas.text(SMALL, tail, tail_x, tail_y, self._paper, CENTRE)
        canvas.box(left, top, width, height, _RADIUS, self._paper)
        if self._emote:
            canvas.picture(self._emote, left + _PAD, top + _PAD // 2)
            return
        for line in self._lines:
            canvas.text(SMALL, line, left + width // 2, top + _PAD - 1, theme.INK, CENTRE)
            top += SMALL.line_height


class Talk:
    """A screen with faces sets `bubble`. Until one does, new lines wait to be shown."""

    def __init__(self, report: Report) -> None:
        self.history: list[tuple[str, str]] = []  # who said what
        self.unshown: list[tuple[int, str]] = []
        self.bubble: Bubble | None = None
        self.is_muted = False  # to other people, but not to the table's news
        self._report = report
        self._unsent: list[str] = []
        self._lines_known: int | None = None
        self._shown_for = Stopwatch()

    def say(self, line: bytes) -> None:
        if (text := printable(line, TEXT_SIZE)) and len(self._unsent) < _MOST_QUEUED:
            self._unsent.append(text)

    def follow(self, state: State) -> None:
        known, self._lines_known = self._lines_known, state.lines_said
        new = 0 if known is None else min((state.lines_said - known) % NUMBERS, LINES_SENT)
        for seat, text in state.lines[LINES_SENT - new :]:
            if text and (seat in (NOBODY, state.seat) or not self.is_muted):
                name = "" if seat == NOBODY else state.chairs[seat].name
                self.history = self.history[1 - _LINES_KEPT :] + [(name, text)]
                self.unshown = self.unshown[1 - _MOST_QUEUED :] + [(seat, text)]
                print(f"chat {name}: {text}" if name else "table: " + text)

    def serve(self, state: State) -> None:
        report, bubble = self._report, self.bubble
        if report.said == state.said:
            report.text = ""
        if self._unsent and not report.text:
            report.said, report.text, report.is_fresh = (state.said + 1) % NUMBERS, self._unsent.pop(0), True
        if not bubble:
            return
        if bubble.visible and self._shown_for.ms() > (_SHORTEST_MS if self.unshown else _SHOWN_MS):
            bubble.set_visible(False)
        if self.unshown and not bubble.visible:
            bubble.show(*self.unshown.pop(0))
            self._shown_for.restart()
