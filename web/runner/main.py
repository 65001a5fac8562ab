"""What the worker calls. Only numbers and text cross over, since any other object would never be freed."""

import json
import sys

from web.runner import stand_ins as stand_ins

# isort: split
from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.store.saves import CHALLENGES
from firmware.store.store import Store
from lib.stopwatch import Stopwatch
from web.runner import speech, taps, wiring
from web.runner.widgets import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_GLASS_FILE = "/glass"  # which the worker reads
_THINK_MS = 5  # a press cannot reach the worker during a tick
_IDLE_MS = 60_000  # nothing dims, so an idle game needs no tick until a press
_STILL_MS = 100  # with no drawing, before the whole screen is put in words

sys.modules[manifest.WIRING] = wiring
app: "App" = load("firmware.main").app
_browser: wiring.Browser = app.hardware  # type: ignore[assignment]
_narrator = speech.Narrator()
_said: list[str] = []
_is_described, _since_drawing = False, Stopwatch()
app.ui.say = _said.append
app.think_until_ms = _THINK_MS


def follow_link(challenge: str, deal: str) -> str:
    """Before the first tick. Gives what is wrong with it, if anything is."""
    try:
        app.opening = load("web.runner.links").opening_for(challenge, deal)
    except ValueError as mistake:
        return str(mistake)
    return ""


def hold(button: int, is_down: bool) -> None:
    _browser.keys.hold(button, is_down)


def tap(x: int, y: int) -> None:
    if not _browser.keys.has_press():  # or the cursor is not yet where it will be
        for button in taps.presses_for(app.ui.stage.widgets, x, y):
            _browser.keys.enqueue(button)


def problem_with(folder: str) -> str:
    return str(load("web.runner.checking").problem_with(folder))


def _last_result() -> tuple[int, str] | None:
    """Of a challenge: its number and its line."""
    if not app.store.file(CHALLENGES).exists():
        return None
    # Through a store of its own, so that any damage is still the game's to find and report.
    challenges = load("firmware.store.challenges")
    results = challenges.Challenges(Store()).rows("results")
    return (results[-1][challenges.NUMBER], challenges.result_line(results[-1])) if results else None


def tick(day: int) -> str:
    """The `News` of messages.d.ts, as JSON. `day` is the number of today's challenge."""
    global _is_described
    app.ui.daily_challenge = day
    wait_ms, widgets = app.tick(), app.ui.stage.widgets
    glass, keys, speaker = _browser.glass, _browser.keys, _browser.speaker
    news = {
        "waitMs": _IDLE_MS if wait_ms >= _STILL_MS else wait_ms,
        "hasDrawn": glass.has_changed,
        "hasSaved": keys.has_saved,
    }
    news.update(isTurned=keys.turned, tune=speaker.tune)  # type: ignore[call-overload]
    if glass.has_changed:
        with open(_GLASS_FILE, "wb") as file:
            file.write(glass.pixels)
        _is_described = False
        _since_drawing.restart()
        if not keys.has_press():
            _said.extend(_narrator.news(widgets))
    more: dict[str, object] = {"said": [speech.in_words(text) for text in _said]}
    if max(wait_ms, _since_drawing.ms()) >= _STILL_MS and not _is_described:
        _is_described = True
        more["screen"] = speech.describe(widgets)
        if "Prompt" not in map(kind_of, widgets):  # it does not change at the table
            more["result"] = _last_result()
    _said.clear()
    glass.has_changed, keys.has_saved, speaker.tune = False, False, None
    return json.dumps(dict(news, **more))
