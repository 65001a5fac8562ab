"""The parts of the handheld as the page has them. It takes the place of firmware.device.wiring."""

import framebuf

from display import blend, sheets
from display.panel import Panel
from display.stage import Stage
from firmware.device.hardware import Hardware
from firmware.memory.pages import open_pages
from lib.backlight import Backlight
from lib.buttons import Buttons
from lib.buzzer import Buzzer
from lib.power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from firmware.device.board_checks import Board
    from lib.buzzer import Tune


class _Glass(Panel):
    """It is always awake and the right way up."""

    awake = True

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.has_changed = width, height, False
        self.pixels = bytearray(2 * width * height)
        self._whole = framebuf.FrameBuffer(self.pixels, width, height, framebuf.RGB565)

    def turn_round(self) -> None:
        pass

    def get_ready(self) -> bool:
        return True

    def step_towards(self, awake: bool) -> bool:
        return True

    def open_window(self, left: int, top: int, right: int, bottom: int) -> None:
        self._left, self._top, self._columns = left, top, right - left

    def send(self, pixels: "array[int]", count: int) -> None:
        rows = count // self._columns
        self._whole.blit((pixels, self._columns, rows, framebuf.RGB565), self._left, self._top)  # type: ignore[arg-type]
        self._top += rows

    def close_window(self) -> None:
        self.has_changed = True


class _Keys(Buttons):
    """They do not bounce, so the shortest press counts. For a left-handed player the page moves them."""

    def __init__(self) -> None:
        super().__init__(())
        self._held: set[int] = set()

    def hold(self, button: int, is_down: bool) -> None:
        if not is_down:
            self._held.discard(button)
        elif button not in self._held:
            self._held.add(button)
            self.enqueue(button)

    def is_down(self, button: int) -> bool:
        return button in self._held

    def note_saving(self, is_saving: bool) -> None:
        self.has_saved = True

    def _meaning(self, button: int) -> int:
        return button


class _Speaker(Buzzer):
    def __init__(self) -> None:
        self.tune: Tune | None = None  # that the page has yet to be given

    def play(self, tune: "Tune") -> None:
        self.tune = tune

    def silence(self) -> None:
        self.tune = ()


class _Mains(Power):
    def __init__(self) -> None:
        pass


class Browser(Hardware):
    can_link = False

    def __init__(self, bands: "Sequence[array[int]]", board: "Board") -> None:
        self.glass, self.keys, self.speaker = _Glass(board["WIDTH"], board["HEIGHT"]), _Keys(), _Speaker()
        stage = Stage(self.glass, bands)
        super().__init__(board, self.glass, stage, Backlight(None), self.keys, _Mains(), self.speaker, None)
        self.may_sleep = self.keys.has_saved = False


def open_hardware(bands: "Sequence[array[int]]", board: "Board") -> Hardware:
    blend.use_art(*open_pages(sheets.PATH, "H"))
    return Browser(bands, board)
