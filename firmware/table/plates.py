"""The standing facts round the table: each seat's plate, the hand's number, and whether hearts are broken."""

from display import sheets
from display.canvas import CENTRE, RIGHT, Canvas
from display.font import SMALL
from display.stage import Widget
from firmware import theme
from firmware.cast import AVATAR_SIZE, Character
from firmware.table import layout

_TAG_WIDTH, _TAG_HEIGHT = 25, 16
_LINE_PITCH = 15


def _draw_led_tag(canvas: Canvas, x: int, y: int) -> None:
    canvas.box(x, y, _TAG_WIDTH, _TAG_HEIGHT, 5, theme.WHITE)
    canvas.text(SMALL, "led", x + _TAG_WIDTH // 2 + 1, y + 2, theme.INK, CENTRE)


class Plate(Widget):
    """A seat's face, name, total and points this hand. It turns gold on that seat's turn."""

    def __init__(self, who: Character, x: int, y: int, at_side: bool) -> None:
        if at_side:
            super().__init__(x, y, layout.SIDE_PLATE_WIDTH, layout.SIDE_PLATE_HEIGHT)
        else:
            super().__init__(x, y, layout.PLATE_WIDTH, layout.PLATE_HEIGHT)
        self._who = who
        self._at_side = at_side
        self.total = self.points = 0
        self.to_play = self.led = False

    def set(self, points: int, to_play: bool, led: bool) -> None:
        if points != self.points or to_play != self.to_play or led != self.led:
            self.points, self.to_play, self.led = points, to_play, led
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.x, self.y, self.width, self.height
        lit = self.to_play
        canvas.box(x, y, width, height, 6, theme.GOLD if lit else theme.PANEL)
        face_x, face_y = x + 1, y + (2 if self._at_side else 1)
        if lit:
            canvas.box(
                face_x, face_y - (1 if self._at_side else 0), AVATAR_SIZE + 1, AVATAR_SIZE, 5, theme.PANEL
            )
        canvas.picture(self._who.avatar, face_x, face_y)
        right, top = x + width - 3, y + 3
        beside = face_x + AVATAR_SIZE + 3
        if self._at_side:
            name_x, name_y = x + 4, y + height - _TAG_HEIGHT
            canvas.text(SMALL, str(self.total), right, top, theme.INK if lit else theme.SOFT, RIGHT)
        else:
            name_x, name_y = beside, top - 1
            canvas.text(SMALL, str(self.total), beside, top + _LINE_PITCH, theme.INK if lit else theme.SOFT)
        # A long name leaves no room for the tag.
        canvas.text(
            SMALL,
            self._who.name if self.led else self._who.label,
            name_x,
            name_y,
            theme.INK if lit else theme.WHITE,
        )
        if self.points:
            ink = theme.BAD if self.points > 0 else theme.GOOD
            canvas.text(
                SMALL, f"{self.points:+d}", right, top + _LINE_PITCH, theme.INK if lit else ink, RIGHT
            )
        if self.led:
            _draw_led_tag(canvas, right - _TAG_WIDTH + 2, name_y - 2)


class HeartsSign(Widget):
    WIDTH, HEIGHT = 66, 35

    def __init__(self, x: int, y: int) -> None:
        super().__init__(x, y, self.WIDTH, self.HEIGHT)
        self._broken_heart = sheets.load("broken-heart")
        self.broken = False

    def set(self, broken: bool) -> None:
        if broken != self.broken:
            self.broken = broken
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        middle = self.x + self.WIDTH // 2
        if self.broken:
            canvas.picture(self._broken_heart, middle - sheets.width(self._broken_heart) // 2, self.y)
            canvas.text(SMALL, "broken", middle, self.y + 19, theme.WHITE, CENTRE)
        else:
            canvas.text(SMALL, sheets.SUIT_SIGNS[-1], middle, self.y + 3, theme.FAINT, CENTRE)
            canvas.text(SMALL, "unbroken", middle, self.y + 19, theme.SOFT, CENTRE)
