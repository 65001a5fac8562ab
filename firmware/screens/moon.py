"""Someone has shot the moon, or the sun."""

from display import sheets
from display.canvas import Canvas, rgb
from display.font import LARGE
from display.layout import choose
from display.stage import Widget
from display.widgets import Picture
from firmware.device import sounds
from firmware.session.cast import AVATAR_SIZE, Character, side_of, with_names
from firmware.store.sheet import shows_sun
from firmware.store.tally import SHOOTER
from firmware.ui import chrome, theme
from firmware.ui.context import EASED, Ui, ease_out
from firmware.ui.waits import FRAME, PRESS, Screen
from hearts_core import Rules
from hearts_core.cards import SEATS
from hearts_core.rng import Generator
from hearts_core.table import ALL_POINTS
from lib.buttons import A
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_DAY = rgb(16, 88, 184)
_STARS = 36
_RAYS = choose(
    ((51, 0), (47, 20), (36, 36), (20, 47)), ((27, 0), (25, 10), (19, 19), (10, 25))
)  # a quarter of them, from the middle
_RAY_SIZE, _SUN_MIDDLE_Y = choose((8, 58), (4, 29))
_FACE_PITCH = AVATAR_SIZE + 6
_RISE_MS = 900
_RISE_PIXELS = choose(40, 20)
_MOON_Y, _FACE_Y, _HORIZON_Y, _HEADING_Y, _OUTCOME_Y = choose((16, 116, 152, 162, 192), (6, 60, 77, 81, 99))


class _Sky(Widget):
    """Stars, or for the sun a ring of rays round where it comes to rest."""

    def __init__(self, width: int, top: int, is_day: bool) -> None:
        super().__init__(0, 0, width, top + _HORIZON_Y)
        self._ink = theme.GOLD if is_day else theme.WHITE
        if is_day:
            x, y = (width - _RAY_SIZE) // 2, top + _SUN_MIDDLE_Y - _RAY_SIZE // 2
            ring = [spot for a, b in _RAYS for spot in ((a, b), (-b, a), (-a, -b), (b, -a))]
            self._stars = [(x + across, y + down, _RAY_SIZE) for across, down in ring]
        else:
            below = Generator().below
            self._stars = [(below(width - 2), below(self.height - 2), 1 + n % 2) for n in range(_STARS)]

    def draw(self, canvas: Canvas) -> None:
        for x, y, size in self._stars:
            if size == _RAY_SIZE:
                canvas.box(x, y, size, size, size // 2, self._ink)
            else:
                canvas.fill(x, y, size, size, self._ink)


def show_moon(ui: Ui, cast: "Sequence[Character]", rules: Rules, row: tuple[int, ...]) -> Screen[None]:
    """`row` is the hand's on the score sheet."""
    shooter = row[SHOOTER]
    what, points, sky = ("sun", 2 * ALL_POINTS, _DAY) if shows_sun(row) else ("moon", ALL_POINTS, theme.NIGHT)
    side = side_of(cast, rules, shooter)
    if rules.partners:
        heading = f"A {what} for two!"
    else:
        heading = with_names(f"{{}} shot the {what}!", side, ui.width, LARGE)
    if max(row[:SEATS]) <= 0:
        outcome = f"{points} points come off the total."
    elif rules.partners:
        outcome = with_names(
            f"{{}} get {points} points.", side_of(cast, rules, shooter ^ 1), ui.width - 2 * chrome.MARGIN
        )
    else:
        outcome = f"Everyone else gets {points} points."
    middle, top = ui.width // 2, chrome.centred_top(ui)
    moon_y = top + _MOON_Y
    moon = Picture(sheets.picture("moon"), middle, moon_y + _RISE_PIXELS)
    widgets: list[Widget] = [_Sky(ui.width, top, shows_sun(row)), moon]
    first_x = middle - (len(side) - 1) * _FACE_PITCH // 2
    widgets += [Picture(who.avatar, first_x + at * _FACE_PITCH, top + _FACE_Y) for at, who in enumerate(side)]
    widgets += (
        chrome.heading(ui.stage, heading, top + _HEADING_Y),
        chrome.paragraph(ui.stage, outcome, top + _OUTCOME_Y),
        chrome.footer(ui.stage, "Scores", ""),
    )
    with ui.screen(widgets, sky):
        ui.hardware.play(sounds.MOON)
        ui.guard.put_up()
        watch = Stopwatch()
        while (yield FRAME if moon.y > moon_y else PRESS) != A:
            if moon.y > moon_y:
                moon.move(
                    moon.x, moon_y + _RISE_PIXELS - _RISE_PIXELS * ease_out(watch.ms(), _RISE_MS) // EASED
                )
