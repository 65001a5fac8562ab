"""Runs on the Pico ahead of main.py: it presses the buttons through a tour, and prints what each thing took.

The PC first sets TOUR, SAVES, HEAP and FRESH_BYTES. With a HEAP, the game is left only that many bytes, and
its animations are watched for collections, which is too slow to time them as well. tour.py has the steps.
"""

import gc
import sys
import time

from machine import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    TOUR: str
    SAVES: str
    HEAP: int
    FRESH_BYTES: int  # in use before this script came

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
NO_BUTTON = -1
SETTLE_MS = 860  # or the game would take A for tapping
IDLE_US = 3_000_000
PATIENCE_MS = 90_000
# So that presses come at every moment of a frame.
SHORTEST_DELAY_MS, DELAY_STEP_MS, DELAYS = 40, 7, 53
LARGEST_FRAME_BYTES = 512  # a call gives back its own frame, so only more than this is a collection
CARDS_SKIPPED = 40
SEED = 2  # the same for each game, so that each leaves as much on the heap
HAND_PIXELS = 240 * 60  # no frame is larger unless the hand is redrawn, as at a change of turn
DECK_SIZE, HAND_SIZE, PASS_SIZE, SEATS = 52, 13, 3, 4


class Presser:
    """Takes the steps of the tour. Its generators go on a little each time that the game asks for a press."""

    def __init__(self) -> None:
        self.hardware: Any = None
        self.step = self.delay = 0
        self.step_began, self.pressed_at = time.ticks_ms(), time.ticks_us()
        self.button = NO_BUTTON
        self.timed_as = ""
        self.timer, self.on_timer = Timer(-1), self.push
        self.script = self.tour()

    def push(self, _: Timer) -> None:
        self.hardware.buttons.enqueue(self.button)

    def topmost(self, having: str) -> "Any":
        found = None
        for widget in self.hardware.stage.widgets:
            found = widget if hasattr(widget, having) else found
        return found

    def press(self, name: str, timed_as: str = "", after_ms: int = 0) -> "Iterator[None]":
        self.button, self.timed_as = BUTTONS.index(name), timed_as
        self.delay = (self.delay + DELAY_STEP_MS) % DELAYS
        after_ms += SHORTEST_DELAY_MS + self.delay
        # Not when the timer is heard, which an erase or a collection can put off.
        self.pressed_at = time.ticks_add(time.ticks_us(), after_ms * 1000)
        self.timer.init(mode=Timer.ONE_SHOT, period=after_ms, callback=self.on_timer)
        while self.button != NO_BUTTON:
            yield

    def take(self, kind: str, rest: str) -> "Iterator[None]":
        if kind in BUTTONS:
            yield from self.press(kind, rest, SETTLE_MS * (kind == "A"))
        elif kind == "choose":
            rows = self.topmost("items")
            while rows.items[rows.selected].label != rest:
                scrolls = rows.selected + 1 == rows.first + rows.shown
                yield from self.press("DOWN", "scroll" if scrolls else "menu")
            rows = None  # or it would keep the screen's memory
            yield from self.press("A", "opened", SETTLE_MS)
        elif kind in ("await", "fidget", "hurry"):
            while self.topmost("a").a != rest:
                if kind == "fidget":
                    yield from self.press("RIGHT", kind)
                elif kind == "hurry":
                    yield from self.press("A", "", SETTLE_MS)
                yield
        elif kind == "wait":
            while time.ticks_diff(time.ticks_ms(), self.step_began) < int(rest):
                yield
        else:
            getattr(probe, kind)()
            yield

    def tour(self) -> "Iterator[None]":
        at = 0
        while (end := TOUR.find(";", at)) >= 0:
            kind, _, rest = TOUR[at:end].partition(" ")
            self.step_began = time.ticks_ms()
            report("step", 0)
            yield from self.take(kind, rest)
            self.step, at = self.step + 1, end + 1
        report("end", 0)
        sys.exit()


class Probe:
    def __init__(self) -> None:
        self.began = self.drawn_at = self.stalled_until = time.ticks_us()
        self.slept = self.slide_drawings = self.pixels = self.used = self.own_bytes = self.games = 0
        self.answering = ""
        self.whole = self.pressed = self.follows_slide = self.sliding = False

    def mem_free(self) -> int:
        return gc.mem_free()

    def collect(self) -> None:
        """This and the last stand in for the table's `gc`."""
        gc.collect()
        self.stall()

    def stall(self) -> None:
        """Something has held the game up, between two animations."""
        self.stalled_until, self.follows_slide = time.ticks_us(), False

    def watch_heap(self, in_animation: bool) -> None:
        before, self.used = self.used, gc.mem_alloc()
        if in_animation and before - self.used > LARGEST_FRAME_BYTES:
            report("collected", before - self.used)

    def weigh(self) -> None:
        if not HEAP:
            gc.collect()
            report("heap", gc.mem_alloc() - self.own_bytes)

    def shorten(self) -> None:
        hook(module("hearts_core").Game, __init__, deal)

    def idle(self) -> None:
        """Take the hooks out of the way, and stand in for the game's `time`."""
        put_hooks(False)
        self.began, self.slept = time.ticks_us(), 0
        module("firmware.ui").time = self

    def sleep_ms(self, ms: int) -> None:
        start = time.ticks_us()
        time.sleep_ms(ms)
        end = time.ticks_us()
        self.slept += time.ticks_diff(end, start)
        if (elapsed := time.ticks_diff(end, self.began)) > IDLE_US:
            report("idle", (elapsed - self.slept) // (elapsed // 1000))
            module("firmware.ui").time = time
            put_hooks(True)


def report(kind: str, amount: int) -> None:
    print("bench", kind, presser.step, amount, probe.pixels)


def module(name: str) -> "Any":
    __import__(name)
    return sys.modules[name]


def hook(owner: "Any", *hooks: "Any") -> None:
    for each in hooks:
        built[each] = getattr(owner, each.__name__)
        owners[each] = owner
    put_hooks(True)


def put_hooks(on: bool) -> None:
    for each, owner in owners.items():
        setattr(owner, each.__name__, each if on else built[each])


# Each hook has the name of the game's method that it stands in for.


def take_press(hardware: "Any") -> "Any":
    if not presser.hardware:
        report("boot", time.ticks_diff(time.ticks_us(), probe.began))
    presser.hardware = hardware
    table: Any = sys.modules.get("firmware.table.motion")
    if table and table.Motion.glide is not glide:  # it comes and goes
        hook(table.Motion, glide)
        flow: Any = sys.modules.get("firmware.play") or sys.modules["firmware.table.linked"]
        table.gc = flow.gc = probe
    next(presser.script)
    if time.ticks_diff(time.ticks_ms(), presser.step_began) > PATIENCE_MS:
        report("stuck", 0)
        sys.exit()
    if (press := built[take_press](hardware)) != NO_BUTTON:
        presser.button, probe.answering, probe.pressed = NO_BUTTON, presser.timed_as, True
    return press


def flush(stage: "Any") -> "Any":
    start, probe.pixels = time.ticks_us(), 0
    drew = built[flush](stage)
    end = time.ticks_us()
    if probe.pixels > HAND_PIXELS:
        probe.stalled_until = end
    if probe.answering and probe.pixels:
        kind = probe.answering
        if kind == "fidget" and time.ticks_diff(probe.stalled_until, presser.pressed_at) > 0:
            kind = "stalled"
        elif kind == "fidget" and (probe.sliding or probe.follows_slide):
            kind = "sliding"
        report(kind, time.ticks_diff(end, presser.pressed_at))
    if probe.whole:
        report("screen", time.ticks_diff(end, start))
    # A slide's first drawing is of what else has changed. One with a press is timed as that.
    if probe.sliding and probe.pixels and probe.slide_drawings and not probe.pressed:
        report("frame", time.ticks_diff(end, probe.drawn_at))
    if HEAP and probe.sliding:
        probe.watch_heap(True)
    probe.drawn_at, probe.slide_drawings = end, probe.slide_drawings + 1
    probe.follows_slide = probe.sliding
    probe.answering, probe.whole, probe.pressed = "", False, False
    return drew


def glide(motion: "Any", *arguments: "Any") -> None:
    if HEAP:
        probe.watch_heap(probe.follows_slide)  # as in the deal
    probe.sliding, probe.slide_drawings = True, 0
    try:
        built[glide](motion, *arguments)
    finally:
        probe.sliding = False


def write(storage: "Any", name: str, data: bytes) -> None:
    built[write](storage, name, data)
    probe.stall()


def damage_all(stage: "Any") -> None:
    probe.whole = True
    built[damage_all](stage)


def open_window(panel: "Any", left: int, top: int, right: int, bottom: int) -> None:
    probe.pixels += (right - left) * (bottom - top)
    built[open_window](panel, left, top, right, bottom)


def __init__(game: "Any", rules: "Any", seed: "Any") -> None:  # noqa: N807
    """A game of one hand."""
    probe.games += 1
    built[__init__](game, rules, SEED, (rules.target - 1,) * SEATS)


def deal(game: "Any") -> None:
    """Skip to the last tricks. In the first game each seat has a whole suit, so south shoots the moon."""
    suits = [range(first, first + HAND_SIZE) for first in range(0, DECK_SIZE, HAND_SIZE)]
    built[deal](game, suits if probe.games == 1 else None)
    for seat in range(SEATS if game.pass_offset else 0):
        game.pass_cards(seat, [card for card in range(DECK_SIZE) if game.holds(seat, card)][:PASS_SIZE])
    for _ in range(CARDS_SKIPPED):
        game.play(max(card for card in range(DECK_SIZE) if game.can_play(card)))


def start() -> "Any":
    """Gives the ballast, which must be kept."""
    gc.collect()
    probe.own_bytes = gc.mem_alloc() - FRESH_BYTES
    ballast = bytearray(max(0, gc.mem_free() + FRESH_BYTES - HEAP) if HEAP else 0)
    probe.began = time.ticks_us()
    return ballast


def attach() -> None:
    """Just before the game runs. Its modules are loaded as it would load them."""
    loader = module("lib.flash_code")
    loader.find_copies()
    loader.load("firmware.wiring")
    loader.load("firmware.app")
    module("lib.storage").FOLDER = SAVES
    hook(module("lib.storage").Storage, write)
    hook(module("display.stage").Stage, flush, damage_all)
    hook(module("display.panel").Panel, open_window)
    hook(module("firmware.hardware").Hardware, take_press)


built: "dict[Any, Any]" = {}
owners: "dict[Any, Any]" = {}
presser, probe = Presser(), Probe()
