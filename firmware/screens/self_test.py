"""The self-test. Any button may be miswired, so it is one page, and it closes by itself when left alone."""

from micropython import const

from display.canvas import CENTRE, Canvas, rgb
from display.font import SMALL
from display.layout import choose
from display.sheets import POINT_UP
from display.stage import Stage, Widget
from firmware.device import sounds
from firmware.device.board_checks import BUTTON_KEYS
from firmware.device.hardware import Hardware
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import FRAME, Screen
from lib.buttons import NO_PRESS
from lib.stopwatch import Stopwatch

_HOLD_TO_LEAVE_MS = const(2000)
_PATIENCE_S = const(60)

_BLACK = rgb(0, 0, 0)
_SWATCHES = (("Red", rgb(255, 0, 0)), ("Green", rgb(0, 160, 0)), ("Blue", rgb(0, 0, 255)))
_GREYS = const(16)
_BRIGHTEST_GREY = const(255)

_COLUMNS = const(3)
_EDGE = const(1)
_MARGIN = choose(8, 2)
_GAP = choose(4, 1)
_CELL_HEIGHT = choose(22, 13)
_CELL_RADIUS = choose(5, 3)
_GREYS_HEIGHT = choose(8, 4)
# Down the screen.
_TITLE_Y = choose(8, 4)
_SWATCHES_Y = choose(28, 16)
_KEYS_Y = choose(68, 35)
_SOUND_Y = choose(152, 81)
_BATTERY_Y = choose(170, 92)
_WAY_OUT_ABOVE_BOTTOM = choose(40, 25)


def _column_width(stage_width: int) -> int:
    return (stage_width - 2 * _MARGIN) // _COLUMNS


def _draw_label(canvas: Canvas, label: str, x: int, y: int, width: int, ink: int) -> None:
    canvas.text(SMALL, label, x + width // 2, y + (_CELL_HEIGHT - SMALL.cap_height) // 2, ink, CENTRE)


class _TestCard(Widget):
    """A line round the outermost pixels, the three colours by name, and steps from black to white."""

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, self.width, self.height, theme.WHITE)
        canvas.fill(_EDGE, _EDGE, self.width - 2 * _EDGE, self.height - 2 * _EDGE, _BLACK)
        width = _column_width(self.width)
        for column, (name, colour) in enumerate(_SWATCHES):
            x = _MARGIN + column * width
            canvas.fill(x, _SWATCHES_Y, width, _CELL_HEIGHT, colour)
            _draw_label(canvas, name, x, _SWATCHES_Y, width, theme.WHITE)
        whole = _COLUMNS * width
        for step in range(_GREYS):
            grey = step * _BRIGHTEST_GREY // (_GREYS - 1)
            start = step * whole // _GREYS
            y = _SWATCHES_Y + _CELL_HEIGHT
            canvas.fill(_MARGIN + start, y, whole - start, _GREYS_HEIGHT, rgb(grey, grey, grey))


class _Key(Widget):
    """A button's name: gold while it is down, and green once it has been pressed."""

    def __init__(self, stage: Stage, place: int, name: str) -> None:
        row, column = divmod(place, _COLUMNS)
        width = _column_width(stage.width)
        x, y = _MARGIN + column * width + _GAP // 2, _KEYS_Y + row * (_CELL_HEIGHT + _GAP)
        super().__init__(x, y, width - _GAP, _CELL_HEIGHT)
        self.label = name[0] + name[1:].lower().replace("_", " ")
        self.pressed = False
        self._colour = theme.PANEL

    def show(self, down: bool) -> None:
        colour = theme.GOLD if down else theme.GOOD if self.pressed else theme.PANEL
        if colour != self._colour:
            self._colour = colour
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.x, self.y, self.width, self.height, _CELL_RADIUS, self._colour)
        ink = theme.WHITE if self._colour == theme.PANEL else theme.INK
        _draw_label(canvas, self.label, self.x, self.y, self.width, ink)


class _SelfTest:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        stage = hardware.stage
        fitted = [button for button, name in enumerate(BUTTON_KEYS) if name in hardware.board]
        self._keys = {button: _Key(stage, place, BUTTON_KEYS[button]) for place, button in enumerate(fitted)}
        self._battery = chrome.paragraph(stage, "Battery: not sensed", _BATTERY_Y)
        self._way_out = chrome.paragraph(stage, "", stage.height - _WAY_OUT_ABOVE_BOTTOM, theme.SOFT)
        self._held = NO_PRESS
        self._since_press = Stopwatch()
        self._seconds_left = 0
        sound = "Sound: each press chimes" if hardware.has_sound else "Sound: no buzzer"
        self.widgets = [
            _TestCard(0, 0, stage.width, stage.height),
            chrome.paragraph(stage, f"{POINT_UP} Self-test: this way up {POINT_UP}", _TITLE_Y, theme.GOLD),
            chrome.paragraph(stage, sound, _SOUND_Y),
            self._battery,
            self._way_out,
        ]
        self.widgets.extend(self._keys.values())

    def run(self) -> Screen[None]:
        self._update()
        self._hardware.play(sounds.REWARD)
        while self._seconds_left > 0 and not self._held_to_leave():
            self._hardware.brighten()  # a dimmed screen would swallow the next press
            self._take((yield FRAME))
            self._update()
        self._hardware.buttons.forget()

    def _held_to_leave(self) -> bool:
        return self._held != NO_PRESS and self._since_press.ms() >= _HOLD_TO_LEAVE_MS

    def _take(self, press: int) -> None:
        buttons = self._hardware.buttons
        if press not in (NO_PRESS, self._held):  # a held direction repeats
            self._held = press
            self._keys[press].pressed = True
            self._since_press.restart()
            self._hardware.play(sounds.TURN)
            print("self-test:", BUTTON_KEYS[press])  # for a screen that shows nothing
        if self._held != NO_PRESS and not buttons.is_down(self._held):
            self._held = NO_PRESS

    def _update(self) -> None:
        for button, key in self._keys.items():
            key.show(self._hardware.buttons.is_down(button))
        seconds_left = _PATIENCE_S - self._since_press.ms() // 1000
        if seconds_left != self._seconds_left:
            self._seconds_left = seconds_left
            self._way_out.set(f"To leave, hold any button\nor wait {seconds_left} s", theme.SOFT)
            if battery := self._hardware.battery:
                volts = battery.millivolts() / 1000
                self._battery.set(f"Battery: {volts:.2f} V, {battery.percent()}%", theme.WHITE)


def show_self_test(ui: Ui) -> Screen[None]:
    test = _SelfTest(ui.hardware)
    with ui.screen(test.widgets, _BLACK):
        yield from test.run()
    ui.is_up = False  # the game has yet to show its own first screen
