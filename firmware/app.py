"""The one loop. Whatever runs the game calls `App.tick` again and again, and sleeps as long as it says."""

import gc
import sys
import time

from micropython import const

from firmware import screens
from firmware.device.hardware import BRIGHTENED, NEW_GAME, SLEEPY, Hardware
from firmware.memory import manifest
from firmware.memory.modules import drop, drop_table, has_room_to_spare, load
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.navigator import Navigator
from firmware.ui.waits import AT_ONCE, CHANGE, FRAME, MOTION, PRESS, Screen
from lib import console
from lib.buttons import NO_PRESS, RIGHT, B
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator, Sequence

    from firmware.device.board_checks import Board
    from firmware.link.request import LinkRequest
    from firmware.screens.home import Opening

_FRAME_MS = const(10)
_IDLE_MS = const(250)
_NAP_MS = const(5)  # between two looks at the buttons
# A later thought could hold up the next frame, or else the link. A press ends the thinking sooner.
_THINK_UNTIL_MS = const(5)
_LINK_EVERY_MS = const(20)  # a look at a host's connections takes several, even if nothing has come
# The Pico runs out of time first. This is for the PC, whose simulated clock stands still while it thinks.
_MOST_THOUGHTS = const(25)

# Left alone, the collector waits until the heap is full. By then what stays alive is scattered all through
# it, and with 50 KB free there may be no 3 KB in one piece. So it also runs after so many bytes.
_MOST_GARBAGE = const(20_000)
_MOST_GARBAGE_IN_A_SMALL_HEAP = const(16_000)
_GARBAGE_OF_AN_ANSWER = const(4000)  # a press may leave so much more, to be collected once it is drawn
_NO_THRESHOLD = const(-1)
_ROOM_FOR_A_TRICK = const(24_000)  # bytes, most of them in gaps too small to use
_ROOM_FOR_A_SCREEN = const(44_000)  # the end of a hand takes the most


class App:
    link_request: "LinkRequest | None" = None  # set before the first tick, to go straight to a linked table
    opening: "Opening | None" = None  # or to a screen that can start a game
    think_until_ms = 20  # while nothing moves

    def __init__(self, bands: "Sequence[array[int]]", board: "Board") -> None:
        gc.collect()  # so that what lasts is not scattered among the imports' garbage
        self._most_garbage = _MOST_GARBAGE if has_room_to_spare() else _MOST_GARBAGE_IN_A_SMALL_HEAP
        self._has_garbage = self.has_crashed = False
        self._allow_collections(True)
        brought: list[str] = []
        self.hardware: Hardware = load(manifest.WIRING, brought).open_hardware(bands, board)
        drop(brought)
        self._has_press = self.hardware.buttons.has_press  # bound once, since binding allocates
        self.ui = Ui(self.hardware)
        self.navigator = Navigator()
        self.navigator.push(self._start())
        self._has_news = False  # the link or a thinker has done something since the screen last looked
        self._watch, self._since_press, self._since_link = Stopwatch(), Stopwatch(), Stopwatch()
        self.tick = self._ticks().__next__

    def _start(self) -> Screen[None]:
        if self.hardware.buttons.is_down(B):
            yield from screens.show_self_test(self.ui)
        self.store = Store()
        self.store.storage.note_saving = self.hardware.buttons.note_saving
        self.ui.use_settings(self.store.settings)
        yield from screens.show_home(self.ui, self.store, self.link_request, self.opening)

    def _ticks(self) -> "Iterator[int]":
        """Each does what there is to do now, and gives the ms that may pass if no button is pressed.

        This is a generator because a function with an `except` takes its frame from the heap at each call.
        No part of a tick does so, or waiting alone would bring on a collection every second.
        """
        while True:
            try:
                self._watch.restart()
                if self._may_collect:
                    gc.threshold(self._most_garbage + _GARBAGE_OF_AN_ANSWER)
                self.navigator.close_outdated()
                self._run_screens(self._take_press() if self.navigator.is_waiting() else NO_PRESS)
                gc.threshold(_NO_THRESHOLD)
                is_drawn = self.hardware.draw()
                is_telling = self.ui.after_drawing() if is_drawn else True
                is_urgent = self.ui.stage.is_behind or (is_drawn and self._has_press())
                ms = 0 if is_urgent or self.ui.wants_new_game else self._work_behind(is_telling)
            except Exception as error:  # Not Ctrl-C, which must reach the prompt or mpremote is locked out.
                if self.has_crashed:
                    raise
                self._show_crash(error)
                ms = 0
            yield ms

    def _show_crash(self, error: Exception) -> None:
        self.has_crashed = True
        sys.print_exception(error)
        self.navigator.close_all()
        self.ui.think = self.ui.serve_link = None
        self.navigator.push(screens.show_crash(self.ui, f"{type(error).__name__}: {error}"))

    def _work_behind(self, is_telling: bool) -> int:
        """The collector, the link and the thinkers, once the screen is drawn. Gives what `tick` does."""
        wait = self.navigator.wait
        if wait == MOTION:
            self.ui.is_still = False
            self._allow_collections(False)
        elif self.ui.is_still:
            self._collect()
            return 0
        else:
            self._allow_collections(self._may_collect or wait != AT_ONCE)  # which may be between two slides
            # Not while a card moves, since the link's saves would stop it.
            if self._serve_link():
                return 0
        has_thought = self._think(_THINK_UNTIL_MS if wait in (MOTION, AT_ONCE) else self.think_until_ms)
        spent_ms = self._watch.ms()
        if wait == AT_ONCE or (has_thought and spent_ms >= _THINK_UNTIL_MS):
            return 0
        is_timed = is_telling or self.ui.serve_link or self.hardware.buttons.is_repeating()
        if wait in (FRAME, MOTION) or has_thought or is_timed:
            return max(0, _FRAME_MS - spent_ms)
        if self._has_garbage and self._since_press.ms() >= _IDLE_MS:
            self._collect()  # now, so that no press has to wait for it
        return _IDLE_MS

    def _take_press(self) -> int:
        """The next press that is for the screen, or NO_PRESS."""
        ui = self.ui
        # One that is made before the first screen is up waits for it.
        press = self.hardware.take_press() if ui.is_up else NO_PRESS
        if press == NO_PRESS:
            return press
        self._has_garbage = True
        self._since_press.restart()
        if press <= RIGHT:
            ui.stage.put_off()  # such as a line of chat, for which the cursor need not wait
        if press == SLEEPY:
            self.navigator.push(screens.show_lock(ui))
        elif press == BRIGHTENED:
            ui.guard.hold_off()
        elif ui.guard.ignores(press, self.hardware.buttons.age_ms):
            pass
        elif press == NEW_GAME and ui.takes_new_game_button:
            ui.wants_new_game = True
        else:
            return press
        return NO_PRESS

    def _run_screens(self, press: int) -> None:
        navigator = self.navigator
        if navigator.is_waiting():
            if press == NO_PRESS and navigator.wait == PRESS:
                return
            if press == NO_PRESS and navigator.wait == CHANGE and not self._has_news:
                return
            self._has_news = False
            navigator.resume(press)
        while not navigator.is_waiting():
            self.hardware.buttons.end_repeat()  # a held direction was meant for the screen before
            if navigator.has_closed_any:
                navigator.has_closed_any = False
                self._collect()  # so that what comes next fills the gaps
            navigator.resume(navigator.take_answer())

    def _serve_link(self) -> bool:
        """Says whether it has done something, and then it is served again at once."""
        if not self.ui.serve_link or self._since_link.ms() < _LINK_EVERY_MS:
            return False
        if self.ui.serve_link():
            self._has_news = True
            return True
        self._since_link.restart()
        return False

    def _think(self, until_ms: int) -> bool:
        """Give the rest of the frame to whoever has work, and say if anyone had."""
        think, has_thought = self.ui.think, False
        for _ in range(_MOST_THOUGHTS if think else 0):
            if self._watch.ms() >= until_ms or self._has_press():
                return True  # as far as is known
            if not (think and think()):
                break
            has_thought = self._has_news = True
        return has_thought

    def _collect(self) -> None:
        gc.collect()
        self._has_garbage = False
        free = gc.mem_free()
        if free < _ROOM_FOR_A_SCREEN and not self.navigator.has_open(manifest.TABLE):
            drop_table()
        self.ui.is_still, self.ui.is_short_of_memory = False, free < _ROOM_FOR_A_TRICK

    def _allow_collections(self, may_collect: bool) -> None:
        self._may_collect = may_collect
        gc.threshold(self._most_garbage if may_collect else _NO_THRESHOLD)
        if may_collect:
            object()  # one that is due starts only at an allocation

    def rest(self, ms: int) -> None:
        """How a Pico sleeps between two ticks: for so long or until a press, and not with text unread."""
        has_press = self._has_press
        if not has_press():
            self.hardware.buttons.revive()
        if console.drain() or (ms == _IDLE_MS and self.hardware.sleep_processor()):
            return
        # Not `machine.lightsleep`, which would stop the backlight's PWM.
        while ms > 0 and not has_press():
            time.sleep_ms(ms if ms < _NAP_MS else _NAP_MS)
            ms -= _NAP_MS

    def stop(self) -> None:
        """After Ctrl-C, so that nothing of the game's goes on running under the prompt."""
        self.hardware.stop()
        self.navigator.close_all()
        gc.threshold(_NO_THRESHOLD)
