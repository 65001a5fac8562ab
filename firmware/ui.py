"""What every screen works with: the stage, the next press, and time."""

import gc
import time

from micropython import const

from display.cards import FOUR_COLOURS, TWO_COLOURS, Deck
from firmware import theme
from firmware.guard import Guard
from firmware.hardware import BRIGHTENED, NEW_GAME, SLEEPY, Hardware
from firmware.settings import Settings
from lib.buttons import NO_PRESS
from lib.flash_code import NO_THRESHOLD
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from display.stage import Widget

EASED = const(256)

_TICK_MS = const(10)
_THINK_UNTIL_MS = const(5)  # a later thought could hold up the next frame
# Once nothing has been drawn or thought for this long, a poll lasts several ticks, to save the battery.
_QUIET_AFTER_POLLS = const(160)
_QUIET_TICKS = const(10)
# The Pico runs out of tick first. This is for the PC, whose simulated clock stands still while it thinks.
_MOST_THOUGHTS = const(25)
_PUT_OFF_MS = const(400)  # longer than any slide


def ease_out(elapsed: int, duration: int) -> int:
    """How far a movement that slows to a stop has come, from 0 to EASED. Whole numbers do not allocate."""
    left = max(0, duration - elapsed) * EASED // duration
    return EASED - left * left // EASED


class Leave(Exception):  # noqa: N818
    """Closes every open screen, back to the app's loop."""


class Ui:
    def __init__(self, hardware: Hardware, settings: Settings) -> None:
        self.hardware = hardware
        self.stage = hardware.stage
        self.width = self.stage.width
        self.height = self.stage.height
        self.deck = Deck()
        self._stored = settings
        self.settings = settings.values
        self.on_new_game: Callable[[], None] | None = None
        # Called at every poll. It may give a piece of work, which says whether there could be more.
        self.on_poll: Callable[[], Callable[[], bool] | None] | None = None
        self._put_off, self._put_off_ms = Stopwatch(), 0
        self._lit = False
        self._quiet_polls = 0
        self._tick = Stopwatch()
        self.guard = Guard()
        self._told: Sequence[Widget] = ()  # those that show that A is being ignored
        self._use_settings()

    def apply_settings(self) -> None:
        """Call after changing `settings`: puts them into effect, and saves them."""
        self._use_settings()
        self._stored.save()

    def _use_settings(self) -> None:
        settings = self.settings
        self.deck.inks = FOUR_COLOURS if settings["suit_colours"] == 4 else TWO_COLOURS
        self.deck.back = theme.BACKS[settings["back"]]
        theme.use_table(settings["table"])
        self.hardware.configure(settings["brightness"], settings["sound"], settings["turned"])

    def screen(self, widgets: "Sequence[Widget]", background: int | None = None) -> "_Screen":
        """Show these widgets for the length of a `with` block, then what was there before."""
        return _Screen(self, widgets, theme.PANEL if background is None else background)

    def overlay(self, widgets: "Sequence[Widget]") -> "_Overlay":
        """Put these widgets over the screen for the length of a `with` block."""
        return _Overlay(self, widgets)

    def put_off_work(self, is_put_off: bool) -> None:
        """Hold back `on_poll`, and the collector. That soon lapses, since a press may open another screen."""
        gc.threshold(NO_THRESHOLD)
        self._put_off.restart()
        self._put_off_ms = _PUT_OFF_MS * is_put_off

    def poll(self, think: "Callable[[], bool] | None" = None) -> int:
        """Draw what changed, and give a press as soon as there is one, or NO_PRESS after a tick.

        The spare time goes to `think`, which does a little work at each call and says whether there is more.
        """
        tick, buttons = self._tick, self.hardware.buttons
        tick.restart()
        self._quiet_polls = 0 if self.stage.flush() else min(self._quiet_polls + 1, _QUIET_AFTER_POLLS)
        if not self._lit:
            self._lit = True
            self.hardware.light_up()
            print("ready")
        tick_ms = _TICK_MS
        if self.on_poll:
            self._quiet_polls = 0
            if self._put_off.ms() >= self._put_off_ms and (work := self.on_poll()) and work():
                tick_ms = 0
        for _ in range(_MOST_THOUGHTS):
            if not think or buttons.has_press() or tick.ms() >= _THINK_UNTIL_MS or not think():
                break
            self._quiet_polls = 0
            if tick.ms() >= _THINK_UNTIL_MS:
                tick_ms = 0  # there is more to think about, so no time to sleep
        nap_ms = max(0, tick_ms - tick.ms())
        for _ in range(_QUIET_TICKS if self._quiet_polls == _QUIET_AFTER_POLLS else 1):
            if buttons.has_press():
                break
            time.sleep_ms(nap_ms)
        press = self.hardware.take_press()
        if press == SLEEPY:
            from firmware.screens.lock import sleep_until_unlocked

            sleep_until_unlocked(self)
        if press in (SLEEPY, BRIGHTENED):
            self.guard.hold_off()
            press = NO_PRESS
        if press != NO_PRESS and self.guard.ignores(press, buttons.age_ms):
            press = NO_PRESS
        if self.guard.is_ignoring() != bool(self._told):
            self._tell_of_guard()
        if press == NEW_GAME and self.on_new_game:
            self.on_new_game()
        return press

    def _tell_of_guard(self) -> None:
        is_ignoring = not self._told
        for widget in self._told or self.stage.widgets:
            if hasattr(widget, "show_a_ignored"):
                widget.show_a_ignored(is_ignoring)
        self._told = list(self.stage.widgets) if is_ignoring else ()

    def wait(self) -> int:
        while (press := self.poll()) == NO_PRESS:
            pass
        return press

    def wait_for(self, *wanted: int) -> int:
        while (press := self.wait()) not in wanted:
            pass
        return press

    def settle(self) -> None:
        """For a screen that came up by itself: ignore an A that was pressed before it could be seen."""
        self.stage.flush()
        self.guard.put_up()


class _Screen:
    def __init__(self, ui: Ui, widgets: "Sequence[Widget]", background: int) -> None:
        self._stage = ui.stage
        self._widgets = widgets
        self._background = background
        ui.guard.take_down()  # a screen that asks something puts it up again

    def __enter__(self) -> None:
        stage = self._stage
        self._covered = (stage.widgets, stage.background)
        stage.show(self._widgets, self._background)

    def __exit__(self, *_: object) -> None:
        self._stage.show(*self._covered)


class _Overlay:
    def __init__(self, ui: Ui, widgets: "Sequence[Widget]") -> None:
        self._stage = ui.stage
        self._widgets = widgets

    def __enter__(self) -> None:
        for widget in self._widgets:
            self._stage.add(widget)

    def __exit__(self, *_: object) -> None:
        for widget in self._widgets:
            self._stage.remove(widget)
