"""Runs on the Pico in place of main.py's loop: it presses the buttons through a tour, and times each tick.

The PC first sets TOUR, SAVES, HEAP, MOTION and FRESH_BYTES. With a HEAP, the game is left only that many
bytes, and its animations are watched for collections, which is too slow to time them as well. tour.py has
the steps.
"""

import gc
import sys
import time

from machine import Timer
from rp2 import DMA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.app import App

    TOUR: str
    SAVES: str
    HEAP: int
    MOTION: int  # as firmware.ui.waits has it
    FRESH_BYTES: int  # in use before this script came

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
NO_BUTTON = -1
NO_CHANNEL = 99  # above any
PAUSE_MS = 860  # or the game would take A for tapping
READING_MS = 800  # from the press that opens a menu to the first in it
IDLE_US = 3_000_000
PATIENCE_MS = 90_000
# So that presses come at every moment of a frame.
SHORTEST_DELAY_MS, DELAY_STEP_MS, DELAYS = 40, 7, 53
LARGEST_FRAME_BYTES = 512  # a call gives back its own frame, so only more than this is a collection
CARDS_SKIPPED = 40
SEED = 2  # the same for each game, so that each leaves as much on the heap
DECK_SIZE, HAND_SIZE, SEATS = 52, 13, 4


class Presser:
    """Takes the steps of the tour. Its generators go on a little after each tick."""

    app: "App"

    def __init__(self) -> None:
        self.step = self.delay = self.games = 0
        self.guests_us = 0  # for which this press has waited on the work of a stand-in guest
        self.step_began, self.pressed_at = time.ticks_ms(), time.ticks_us()
        self.button = NO_BUTTON
        self.is_pushed = False
        self.timed_as = ""
        self.timer, self.on_timer = Timer(-1), self.push

    def push(self, _: Timer) -> None:
        self.app.hardware.buttons.enqueue(self.button)
        self.is_pushed = True

    def note_guests_work(self, began: "Any") -> None:
        if self.app.hardware.buttons.has_press():
            now = time.ticks_us()
            self.guests_us += min(time.ticks_diff(now, began), time.ticks_diff(now, self.pressed_at))

    def topmost(self, having: str) -> "Any":
        for widget in reversed(self.app.hardware.stage.widgets):
            if hasattr(widget, having):
                return widget
        return None

    def press(self, name: str, timed_as: str = "", after_ms: int = 0) -> "Iterator[None]":
        self.button, self.timed_as, self.guests_us = BUTTONS.index(name), timed_as, 0
        self.delay = (self.delay + DELAY_STEP_MS) % DELAYS
        after_ms += SHORTEST_DELAY_MS + self.delay
        # Not when the timer is heard, which an erase or a collection can put off.
        self.pressed_at = time.ticks_add(time.ticks_us(), after_ms * 1000)
        self.timer.init(mode=Timer.ONE_SHOT, period=after_ms, callback=self.on_timer)
        while self.button != NO_BUTTON:
            yield

    def choose(self, label: str) -> "Iterator[None]":
        while not self.has_paused(READING_MS):
            yield
        rows = self.topmost("items")
        while rows.items[rows.selected].label != label:
            scrolls = rows.selected + 1 == rows.first + rows.shown
            yield from self.press("DOWN", "scroll" if scrolls else "menu")
        rows = None  # or it would keep the screen's memory
        yield from self.press("A", "new_game" if label.startswith("Start") else "opened", PAUSE_MS)

    def has_paused(self, ms: int) -> bool:
        return time.ticks_diff(time.ticks_us(), self.pressed_at) > ms * 1000

    def await_verb(self, verb: str, how: str) -> "Iterator[None]":
        while self.app.navigator.wait == MOTION or getattr(self.topmost("a"), "a", "") != verb:
            if how == "fidget":
                yield from self.press("RIGHT", how)
            elif how == "hurry" and self.has_paused(PAUSE_MS):
                yield from self.press("A")
            else:
                yield

    def idle(self) -> "Iterator[None]":
        """The loop as main.py has it. What the sleeping itself costs is not seen from here."""
        app, began, slept_ms = self.app, time.ticks_us(), 0
        while (elapsed := time.ticks_diff(time.ticks_us(), began)) < IDLE_US:
            app.rest(ms := app.tick())
            slept_ms += ms
        report("idle", (elapsed - 1000 * slept_ms) // (elapsed // 1000))
        yield

    def shorten(self) -> None:
        """In the first game each seat has a whole suit, so south shoots the moon."""
        store, core = self.app.store, sys.modules["hearts_core"]
        rules = store.settings.next_rules()
        store.start_game(rules, store.settings.values["levels"])
        assert store.match
        game = store.match.game = core.Game(rules, SEED, (rules.target - 1,) * SEATS)
        game.keep_one_view()
        suits = [range(first, first + HAND_SIZE) for first in range(0, DECK_SIZE, HAND_SIZE)]
        game.deal(None if self.games else suits)
        for _ in range(CARDS_SKIPPED):
            game.play(max(card for card in range(DECK_SIZE) if game.can_play(card)))
        self.games += 1

    def take(self, kind: str, rest: str) -> "Iterator[None]":
        if kind in BUTTONS:
            yield from self.press(kind, rest, PAUSE_MS * (kind == "A"))
        elif kind == "choose":
            yield from self.choose(rest)
        elif kind in ("await", "fidget", "hurry"):
            yield from self.await_verb(rest, kind)
        elif kind == "wait":
            while time.ticks_diff(time.ticks_ms(), self.step_began) < int(rest):
                yield
        elif kind == "idle":
            yield from self.idle()
        elif kind == "shorten":
            self.shorten()
        elif not HEAP:
            gc.collect()
            report("heap", gc.mem_alloc() - probe.own_bytes)

    def tour(self) -> "Iterator[None]":
        at = 0
        while (end := TOUR.find(";", at)) >= 0:
            kind, _, rest = TOUR[at:end].partition(" ")
            self.step_began = time.ticks_ms()
            report("step", 0)
            yield from self.take(kind, rest)
            self.step, at = self.step + 1, end + 1


class Probe:
    """Reads what each tick did from the game's own counts."""

    def __init__(self) -> None:
        self.began = self.drawn_at = self.stalled_until = time.ticks_us()
        self.pixels = self.used = self.own_bytes = self.writes = 0
        self.was_moving = self.is_linked = False
        self.lost_channel = NO_CHANNEL

    def note_stalls(self, app: "App") -> None:
        """Saves and collections. A DMA that is lost keeps its channel until it is collected."""
        if HEAP:  # its presses are not reported, and it may have no room without a collection
            return
        gc.disable()  # a DMA takes its channel first, and so would miss a collection that it set off itself
        dma, writes = DMA(), app.store.storage.writes
        gc.enable()
        channel: int = dma.channel  # type: ignore[attr-defined]
        has_collected = channel <= self.lost_channel
        if has_collected:
            self.lost_channel = channel
        else:
            dma.close()
        if has_collected or writes != self.writes:
            self.writes, self.stalled_until = writes, time.ticks_us()

    def after_tick(self, app: "App") -> None:
        stage, is_moving = app.hardware.stage, app.navigator.wait == MOTION
        self.pixels = stage.pixels if stage.ended_at != self.drawn_at else 0
        if app.ui.serve_link and self.pixels and not self.is_linked:
            self.is_linked = True
            report("linked", time.ticks_diff(stage.ended_at, self.began))
        is_answer = presser.is_pushed and not app.hardware.buttons.has_press()
        if is_answer:
            self.time_press(stage.ended_at, is_moving or self.was_moving)
        if self.pixels == stage.width * stage.height:
            report("screen", time.ticks_diff(stage.ended_at, stage.began_at))
        elif is_moving and self.was_moving and self.pixels and not is_answer:
            report("frame", time.ticks_diff(stage.ended_at, self.drawn_at))
        if HEAP and is_moving:
            before, self.used = self.used, gc.mem_alloc()
            if self.was_moving and before - self.used > LARGEST_FRAME_BYTES:
                report("collected", before - self.used)
        self.drawn_at, self.was_moving = stage.ended_at, is_moving and bool(self.pixels)

    def time_press(self, drawn_at: "Any", is_moving: bool) -> None:
        kind, presser.button, presser.is_pushed = presser.timed_as, NO_BUTTON, False
        if (
            kind in ("cursor", "menu", "fidget")
            and time.ticks_diff(self.stalled_until, presser.pressed_at) > 0
        ):
            kind = "stalled"
        elif kind == "fidget" and is_moving:
            kind = "sliding"
        if kind and self.pixels:
            # A collection may have come in the middle of a guest's work, and must count.
            guests_us = 0 if kind == "stalled" else presser.guests_us
            report(kind, time.ticks_diff(drawn_at, presser.pressed_at) - guests_us)


def report(kind: str, amount: int) -> None:
    print("bench", kind, presser.step, amount, probe.pixels)


def start() -> "Any":
    """Gives the ballast, which must be kept."""
    gc.collect()
    probe.own_bytes = gc.mem_alloc() - FRESH_BYTES
    ballast = bytearray(max(0, gc.mem_free() + FRESH_BYTES - HEAP) if HEAP else 0)
    probe.began = time.ticks_us()
    return ballast


def drive(app: "App") -> None:
    sys.modules["lib.storage"].FOLDER = SAVES  # type: ignore[attr-defined]
    presser.app = app
    try:
        while not app.ui.is_up:
            app.tick()
        report("boot", time.ticks_diff(time.ticks_us(), probe.began))
        for _ in presser.tour():
            probe.note_stalls(app)  # for a collection that this script has set off
            began = time.ticks_ms()
            ms = app.tick()
            if app.has_crashed or time.ticks_diff(began, presser.step_began) > PATIENCE_MS:
                report("stuck", 0)
                return
            began = time.ticks_ms()
            probe.after_tick(app)
            probe.note_stalls(app)
            app.rest(ms - time.ticks_diff(time.ticks_ms(), began))
        report("end", 0)
    finally:
        app.stop()


presser, probe = Presser(), Probe()
