"""A line of chat in a bubble, at the speaker's face."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from firmware.link.state import NOBODY
from firmware.session.cast import AVATAR_SIZE
from firmware.ui import theme
from hearts_core.cards import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # The top left of a seat's face, and on which side of it the bubble goes.
    Spot = tuple[int, int, int]

# A line that is just one of these is shown as its picture.
EMOTES = ((":)", "smile"), (":D", "laugh"), (":O", "gasp"), (":(", "cry"), ("+1", "thumb"))
ABOVE, BELOW, BESIDE = range(3)

_SIDES_AT_TABLE = choose(
    (BELOW, ABOVE, BESIDE, ABOVE), (BELOW, ABOVE, BELOW, ABOVE)
)  # by place, so that a short line hides no card
_PAD, _EDGE, _TAIL, _RADIUS = choose((6, 2, 6, 7), (4, 2, 4, 4))
# The tail is a pointer of the font. So much of it lies under the bubble, and so much may lie outside.
_TAIL_OVERLAP, _REACH = choose((4, 9), (3, 7))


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
        height = (AVATAR_SIZE if self._emote else SMALL.height(len(self._lines))) + _PAD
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
            top += SMALL.pitch


def at_table(screen_width: int, plates: "Sequence[Widget]", own_seat: int) -> Bubble:
    spots = [
        (plate.x, plate.y, _SIDES_AT_TABLE[(seat - own_seat) % SEATS]) for seat, plate in enumerate(plates)
    ]
    return Bubble(screen_width, spots)
