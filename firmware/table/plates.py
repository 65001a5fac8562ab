"""The standing facts round the table: each seat's plate, and the signs of the hearts and the queen."""

from display import sheets
from display.canvas import CENTRE, LEFT, RIGHT, Canvas
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from firmware.session.cast import AVATAR_SIZE, Character
from firmware.ui import theme
from lib.stopwatch import Stopwatch

# The signs are those of sheets.SUIT_SIGNS.
QUEEN_OUT, QUEEN_HELD, QUEEN_GONE = "Q\x03 out", "Q\x03 yours", "Q\x03 gone"
_UNBROKEN = "\x04 intact"

_TAG_WIDTH, _TAG_HEIGHT = choose((25, 16), (17, 11))
# In a plate: the name's x and y, the total's x, y and alignment, and the y of the points.
_SPOTS = choose((34, 2, 34, 18, LEFT, 18), (19, 1, 19, 13, LEFT, 13))
_SPOTS_AT_A_SIDE = choose((4, 36, 61, 3, RIGHT, 18), (19, 4, 3, 17, LEFT, 17))
_INSET, _RADIUS, _EDGE = choose((3, 6, 2), (2, 4, 1))
_MOON_X, _MOON_Y, _MOON_SIZE, _MOON_SHADE = choose((17, 0, 16, 12), (9, 0, 10, 7))
# The bubble of a seat that is thinking, under its eyes.
_BUBBLE_X, _BUBBLE_Y, _BUBBLE_WIDTH, _BUBBLE_HEIGHT = choose((6, 20, 26, 12), (1, 11, 17, 7))
_DOT_SIZE, _DOT_PITCH = choose((4, 7), (3, 5))
# The pips of an opponent's level, along the chin of its face.
_PIPS_X, _PIPS_Y, _PIP_SIZE, _PIP_PITCH = choose((3, 26, 4, 6), (2, 14, 2, 3))
_DOTS, _DOT_MS = 3, 220
# The signs' height, where the hearts' ends, its y, the queen's y, and what the counter takes beside her.
_SIGNS_HEIGHT, _HEARTS_RIGHT, _HEARTS_Y, _QUEEN_Y, _BESIDE_QUEEN = choose(
    (35, 68, 2, 20, 0), (25, 44, 12, 1, 50)
)
_QUEEN_ALONE = "Q\x03"


def _draw_led_tag(canvas: Canvas, x: int, text_y: int) -> None:
    canvas.box(
        x, text_y - (_TAG_HEIGHT - SMALL.cap_height) // 2, _TAG_WIDTH, _TAG_HEIGHT, _RADIUS - 1, theme.WHITE
    )
    canvas.text(SMALL, "led", x + _TAG_WIDTH // 2 + 1, text_y, theme.INK, CENTRE)


class Plate(Widget):
    """A seat's face, name, total and points this hand. It turns gold on that seat's turn.

    The plates of the viewer's pair have an edge, and that of a seat close to a moon has a crescent.
    """

    def __init__(self, who: Character, box: tuple[int, int, int, int], at_side: bool, has_edge: bool) -> None:
        super().__init__(*box)
        self._who = who
        self._spots = _SPOTS_AT_A_SIDE if at_side else _SPOTS
        self._has_edge = has_edge
        room = self.width - self._spots[0]
        self._label = who.short if SMALL.width(who.label) > room else who.label
        self._beside_tag = who.short if SMALL.width(who.short) < room - _TAG_WIDTH else ""
        self.points = self.dots = 0
        self.total = self._gain = ""  # as text, since drawing must not allocate
        self._watch = Stopwatch()
        self.to_play = self.led = self.near_moon = False
        self.shows_points = True

    def set(self, points: int, to_play: bool, led: bool, near_moon: bool) -> None:
        if points != self.points or to_play != self.to_play or led != self.led or near_moon != self.near_moon:
            self.points, self.to_play, self.led, self.near_moon = points, to_play, led, near_moon
            self._gain = f"{points:+d}" if self.shows_points else ""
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

    def _draw_crescent(self, canvas: Canvas) -> None:
        x, y = self.x + _MOON_X, self.y + _MOON_Y
        canvas.box(x, y, _MOON_SIZE, _MOON_SIZE, _MOON_SIZE // 2, theme.NIGHT)
        canvas.box(x + 1, y + 1, _MOON_SIZE - 2, _MOON_SIZE - 2, _MOON_SIZE // 2 - 1, theme.GOLD)
        canvas.box(
            x + _MOON_SIZE - _MOON_SHADE + 1, y, _MOON_SHADE, _MOON_SHADE, _MOON_SHADE // 2, theme.NIGHT
        )

    def _draw_pips(self, canvas: Canvas) -> None:
        x, y, edge = self.x + _PIPS_X, self.y + _PIPS_Y, (_PIP_PITCH - _PIP_SIZE + 1) // 2
        canvas.fill(
            x, y, (self._who.pips - 1) * _PIP_PITCH + _PIP_SIZE + 2 * edge, _PIP_SIZE + 2 * edge, theme.INK
        )
        for pip in range(self._who.pips):
            canvas.fill(x + edge + pip * _PIP_PITCH, y + edge, _PIP_SIZE, _PIP_SIZE, theme.GOLD)

    def _draw_bubble(self, canvas: Canvas) -> None:
        x, y, inset = self.x + _BUBBLE_X, self.y + _BUBBLE_Y, (_BUBBLE_HEIGHT - _DOT_SIZE) // 2
        canvas.box(x, y, _BUBBLE_WIDTH, _BUBBLE_HEIGHT, _BUBBLE_HEIGHT // 2, theme.WHITE)
        for dot in range(_DOTS):
            ink = theme.INK if dot < self.dots else theme.FAINT
            canvas.box(x + inset + dot * _DOT_PITCH, y + inset, _DOT_SIZE, _DOT_SIZE, _DOT_SIZE // 2, ink)

    def draw(self, canvas: Canvas) -> None:
        x, y, who = self.x, self.y, self._who
        name_x, name_y, total_x, total_y, total_align, points_y = self._spots
        paper = theme.GOLD if self.to_play else theme.NIGHT if self.near_moon else theme.PANEL
        edge = _EDGE if self._has_edge else 0
        if edge:
            canvas.box(x, y, self.width, self.height, _RADIUS, theme.PAIR)
        canvas.box(x + edge, y + edge, self.width - 2 * edge, self.height - 2 * edge, _RADIUS - edge, paper)
        if self.to_play:  # a yellow face would be lost on gold
            canvas.box(x + 1, y + 1, AVATAR_SIZE + 1, AVATAR_SIZE, _RADIUS - 1, theme.PANEL)
        canvas.picture(who.avatar, x + 1, y + 1)
        if who.pips:
            self._draw_pips(canvas)
        if self.near_moon:
            self._draw_crescent(canvas)
        if self.dots:
            self._draw_bubble(canvas)
        canvas.text(SMALL, self.total, x + total_x, y + total_y, self._ink(theme.SOFT), total_align)
        label = self._beside_tag if self.led else self._label
        canvas.text(SMALL, label, x + name_x, y + name_y, self._ink(theme.WHITE), LEFT)
        if self.led:
            _draw_led_tag(canvas, x + self.width - 1 - _TAG_WIDTH, y + name_y)
        if self.points:
            ink = self._ink(theme.BAD if self.points > 0 else theme.GOOD)
            canvas.text(SMALL, self._gain, x + self.width - _INSET, y + points_y, ink, RIGHT)

    def _ink(self, on_dark: int) -> int:
        return theme.INK if self.to_play else on_dark


class Signs(Widget):
    """Whether hearts are broken, and where the queen is."""

    def __init__(self, x: int, y: int, width: int) -> None:
        super().__init__(x, y, width, _SIGNS_HEIGHT)
        self._has_words = SMALL.width(QUEEN_HELD) <= width - _BESIDE_QUEEN  # or else only the ink tells
        self._broken_heart = sheets.picture("broken-heart")
        self.broken = False
        self.queen = ""

    def set(self, broken: bool, queen: str) -> None:
        if broken != self.broken or queen != self.queen:
            self.broken, self.queen = broken, queen
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        right, y = self.x + _HEARTS_RIGHT, self.y + _HEARTS_Y
        if self.broken:
            canvas.picture(self._broken_heart, self.x, y - SMALL.above)
            canvas.text(SMALL, "broken", right, y, theme.WHITE, RIGHT)
        else:
            canvas.text(SMALL, _UNBROKEN, right, y, theme.SOFT, RIGHT)
        ink = theme.FAINT if self.queen == QUEEN_GONE else theme.WHITE
        queen = self.queen if self._has_words or not self.queen else _QUEEN_ALONE
        canvas.text(SMALL, queen, self.x + self.width, self.y + _QUEEN_Y, ink, RIGHT)
