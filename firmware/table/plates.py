"""The standing facts round the table: each seat's plate, the hand's number, and whether hearts are broken."""

from display import sheets
from display.canvas import CENTRE, LEFT, RIGHT, Canvas
from display.font import SMALL
from display.stage import Widget
from firmware.session.cast import AVATAR_SIZE, Character
from firmware.table import layout
from firmware.ui import theme
from lib.stopwatch import Stopwatch

_TAG_WIDTH, _TAG_HEIGHT = 25, 16
_LINE_PITCH = 15
_INSET, _RADIUS, _EDGE = 3, 6, 2
_SIGN_WORD_Y = 19
# The bubble of a seat that is thinking, under its eyes.
_BUBBLE_X, _BUBBLE_Y, _BUBBLE_WIDTH, _BUBBLE_HEIGHT = 6, 20, 26, 12
_DOTS, _DOT_SIZE, _DOT_PITCH, _DOT_MS = 3, 4, 7, 220


def _draw_led_tag(canvas: Canvas, x: int, text_y: int) -> None:
    canvas.box(
        x, text_y - (_TAG_HEIGHT - SMALL.cap_height) // 2, _TAG_WIDTH, _TAG_HEIGHT, _RADIUS - 1, theme.WHITE
    )
    canvas.text(SMALL, "led", x + _TAG_WIDTH // 2 + 1, text_y, theme.INK, CENTRE)


class Plate(Widget):
    """A seat's face, name, total and points this hand. It turns gold on that seat's turn.

    The plates of the viewer's pair have an edge.
    """

    def __init__(self, who: Character, x: int, y: int, at_side: bool, has_edge: bool) -> None:
        if at_side:
            super().__init__(x, y, layout.SIDE_PLATE_WIDTH, layout.SIDE_PLATE_HEIGHT)
        else:
            super().__init__(x, y, layout.PLATE_WIDTH, layout.PLATE_HEIGHT)
        self._who = who
        self._at_side = at_side
        self._has_edge = has_edge
        is_too_wide = at_side and SMALL.width(who.label) > self.width - _INSET - 1
        self._label = who.short if is_too_wide else who.label
        self.points = self.dots = 0
        self.total = self._gain = ""  # as text, since drawing must not allocate
        self._watch = Stopwatch()
        self.to_play = self.led = False

    def set(self, points: int, to_play: bool, led: bool) -> None:
        if points != self.points or to_play != self.to_play or led != self.led:
            self.points, self.to_play, self.led = points, to_play, led
            self._gain = f"{points:+d}"
            self.touch()

    def set_label(self, label: str) -> None:
        if label != self._label:
            self._label = label
            self.touch()

    def show_thinking(self, thinking: bool) -> None:
        """Call on every frame, to keep the dots moving."""
        dots = 1 + self._watch.ms() // _DOT_MS % _DOTS if thinking else 0
        if dots != self.dots:
            self.dots = dots
            if self.stage:
                self.stage.damage(self.x + _BUBBLE_X, self.y + _BUBBLE_Y, _BUBBLE_WIDTH, _BUBBLE_HEIGHT)

    def _draw_bubble(self, canvas: Canvas) -> None:
        x, y, inset = self.x + _BUBBLE_X, self.y + _BUBBLE_Y, (_BUBBLE_HEIGHT - _DOT_SIZE) // 2
        canvas.box(x, y, _BUBBLE_WIDTH, _BUBBLE_HEIGHT, _BUBBLE_HEIGHT // 2, theme.WHITE)
        for dot in range(_DOTS):
            ink = theme.INK if dot < self.dots else theme.FAINT
            canvas.box(x + inset + dot * _DOT_PITCH, y + inset, _DOT_SIZE, _DOT_SIZE, _DOT_SIZE // 2, ink)

    def draw(self, canvas: Canvas) -> None:
        x, y, who = self.x, self.y, self._who
        right, upper_y = x + self.width - _INSET, y + _INSET
        lower_y = upper_y + _LINE_PITCH
        paper, edge = theme.GOLD if self.to_play else theme.PANEL, _EDGE if self._has_edge else 0
        if edge:
            canvas.box(x, y, self.width, self.height, _RADIUS, theme.PAIR)
        canvas.box(x + edge, y + edge, self.width - 2 * edge, self.height - 2 * edge, _RADIUS - edge, paper)
        if self.to_play:  # a yellow face would be lost on gold
            canvas.box(x + 1, y + 1, AVATAR_SIZE + 1, AVATAR_SIZE, _RADIUS - 1, theme.PANEL)
        canvas.picture(who.avatar, x + 1, y + 1)
        if self.dots:
            self._draw_bubble(canvas)
        if self._at_side:
            name_x, name_y = x + _INSET + 1, y + self.height - _TAG_HEIGHT
            canvas.text(SMALL, self.total, right, upper_y, self._ink(theme.SOFT), RIGHT)
        else:
            name_x, name_y = x + 1 + AVATAR_SIZE + _INSET, upper_y - 1
            canvas.text(SMALL, self.total, name_x, lower_y, self._ink(theme.SOFT), LEFT)
        # A long label leaves no room for the tag.
        canvas.text(
            SMALL, who.short if self.led else self._label, name_x, name_y, self._ink(theme.WHITE), LEFT
        )
        if self.led:
            _draw_led_tag(canvas, x + self.width - 1 - _TAG_WIDTH, name_y)
        if self.points:
            ink = self._ink(theme.BAD if self.points > 0 else theme.GOOD)
            canvas.text(SMALL, self._gain, right, lower_y, ink, RIGHT)

    def _ink(self, on_dark: int) -> int:
        return theme.INK if self.to_play else on_dark


class HeartsSign(Widget):
    WIDTH, HEIGHT = 66, 35

    def __init__(self, x: int, y: int) -> None:
        super().__init__(x, y, self.WIDTH, self.HEIGHT)
        self._broken_heart = sheets.picture("broken-heart")
        self.broken = False

    def set(self, broken: bool) -> None:
        if broken != self.broken:
            self.broken = broken
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        middle = self.x + self.WIDTH // 2
        if self.broken:
            canvas.picture(self._broken_heart, middle - sheets.width(self._broken_heart) // 2, self.y)
            canvas.text(SMALL, "broken", middle, self.y + _SIGN_WORD_Y, theme.WHITE, CENTRE)
        else:
            canvas.text(SMALL, sheets.SUIT_SIGNS[-1], middle, self.y + _INSET, theme.FAINT, CENTRE)
            canvas.text(SMALL, "unbroken", middle, self.y + _SIGN_WORD_Y, theme.SOFT, CENTRE)
