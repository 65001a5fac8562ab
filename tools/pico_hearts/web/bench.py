"""`make bench-web`: the page against its budgets. docs/web.md has the method."""

import gzip
import itertools
import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from playwright.sync_api import Browser

from pico_hearts.bench.starting_saves import EXPERTS, settings_only
from pico_hearts.web.chromium import PAUSE_MS, Tab, chromium, serving, store_saves
from pico_hearts.web.site import site_files, write_site

Row = tuple[str, str, str]  # what, its budget, and what was measured

_STARTS, _HANDS, _GAMES, _WAIT_S = 5, 2, 10, 10
_FAST_PACE, _SHORTEST_TARGET, _SPEED_UP = 2, 50, 12
_PRESS_GAP_MS = (120, 260)

# A card's name is spoken in the same message as the picture that has the cursor on it.
_NOTE_TIMES = """() => {
  window.events = [];
  addEventListener("keydown", ({ key, timeStamp }) => events.push([timeStamp, key]));
  new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
    addedNodes.forEach((line) => events.push([performance.now(), line.textContent])),
  )).observe(document.getElementById("spoken"), { childList: true });
}"""
_HURRY_THE_CLOCK = """(times) => {
  const [now, wait, start] = [Date.now, setTimeout, Date.now()];
  Date.now = () => start + (now() - start) * times;
  self.setTimeout = (call, ms, ...rest) => wait(call, ms / times, ...rest);
}"""
# MicroPython collects only once it is back in JavaScript, so this takes two calls.
_PYTHON_HEAP = """() => {
  const result = Module._malloc(12);
  for (const code of ["from web.runner.stand_ins import gc; gc.collect()", "print(gc.mem_alloc())"]) {
    Module.ccall("mp_js_do_exec", "number", ["string", "number", "number"], [code, code.length, result]);
  }
  Module._free(result);
}"""
_TOP_OF_MEMORY = "() => { const top = Module._malloc(1 << 20); Module._free(top); return top; }"
_HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def _spread(times_ms: list[float]) -> str:
    return f"median {statistics.median(times_ms):.0f} ms, worst {max(times_ms):.0f} ms, of {len(times_ms)}"


def _open(browser: Browser, address: str, saves: Mapping[str, bytes]) -> Tab:
    store_saves(context := browser.new_context(), saves)
    (tab := Tab(context.new_page())).open(address)
    return tab


def _starting(browser: Browser, address: str, files: Mapping[str, bytes]) -> Iterator[Row]:
    times_ms: list[float] = []
    asked: list[str] = []
    for _ in range(_STARTS):
        with browser.new_context(service_workers="block") as context:
            asked.clear()
            context.on("request", lambda request: asked.append(request.url.removeprefix(address)))
            tab, began = Tab(context.new_page()), time.monotonic()
            tab.open(address)
            times_ms.append(1000 * (time.monotonic() - began))
    yield "Opening the page to `ready`", "2000 ms", _spread(times_ms)
    sizes = [len(gzip.compress(files[path or "index.html"])) for path in asked]
    yield (
        "Downloaded before `ready`, with gzip",
        "1000 KB",
        f"{sum(sizes) / 1000:.0f} KB, in {len(sizes)} requests",
    )


def _playing(browser: Browser, address: str) -> Iterator[Row]:
    """It moves the cursor all the time, and on its turn plays a card."""
    tab, rng = _open(browser, address, settings_only(levels=list(EXPERTS), pace=_FAST_PACE)), random.Random(1)
    tab.page.evaluate(_NOTE_TIMES)
    for hand in range(1, _HANDS + 1):
        tab.play_until(lambda: "A Play B More" in tab.screen())
        while not tab.console[-1].startswith(f"hand {hand}"):
            tab.press("A" if rng.random() < 0.3 and re.search("A (Play|End it) B", tab.screen()) else "RIGHT")
            tab.page.wait_for_timeout(rng.uniform(*_PRESS_GAP_MS))
        tab.play_until(lambda: "A Pick" in tab.screen())
    events: list[tuple[float, str]] = tab.page.evaluate("events")
    tab.page.context.close()
    presses: dict[bool, list[float]] = {False: [], True: []}
    cards_ms, is_thinking, last_card_at = [], False, 0.0
    for (at, text), (following_at, following) in itertools.pairwise(events):
        if text == "ArrowRight" and re.fullmatch(r"\w+ of \w+", following):
            presses[is_thinking].append(following_at - at)
        elif re.match(r"You play |\w+ plays ", text):
            cards_ms += [at - last_card_at] * (is_thinking and bool(last_card_at))
            last_card_at = at
        elif re.search(" takes? ", text):
            last_card_at = 0
        elif re.search(" to (play|lead)$|^Your |^No ", text):
            is_thinking = " to " in text
    yield "A press to the cursor moved", "50 ms", _spread(presses[False])
    yield "The same on an expert's turn", "50 ms", _spread(presses[True])
    mean = f"mean {statistics.mean(cards_ms):.0f} ms, worst {max(cards_ms):.0f} ms, of {len(cards_ms)}"
    yield "From a card to an expert's next in the trick", "1000 ms", mean


def _cpu_share(browser: Browser, tab: Tab) -> str:
    def seconds() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))

    session = browser.new_browser_cdp_session()
    before = seconds()
    tab.page.wait_for_timeout(1000 * _WAIT_S)
    return f"{(seconds() - before) / _WAIT_S:.1%} of a core"


def _waiting(browser: Browser, address: str) -> Iterator[Row]:
    tab = _open(browser, address, settings_only())
    tab.play_until(lambda: "your turn" in tab.console)
    tab.page.wait_for_timeout(2000 * _WAIT_S)  # for the coach to finish
    yield "The CPU while it waits for a pass", "near 0", _cpu_share(browser, tab)
    tab.page.evaluate(_HIDE)
    yield "The same when hidden", "near 0", _cpu_share(browser, tab)
    tab.page.context.close()


def _growth(browser: Browser, address: str) -> Iterator[Row]:
    tab = _open(browser, address, settings_only(rules={"target": _SHORTEST_TARGET}, pace=_FAST_PACE))
    worker, session = tab.page.workers[0], tab.page.context.new_cdp_session(tab.page)
    worker.evaluate(_HURRY_THE_CLOCK, _SPEED_UP)
    weights = []
    for games in range(1, _GAMES + 1):
        tab.play_until(
            lambda games=games: sum(line.startswith("game over") for line in tab.console) == games,  # type: ignore[misc]
            PAUSE_MS / _SPEED_UP,
        )
        tab.page.wait_for_timeout(2000)
        worker.evaluate(_PYTHON_HEAP)
        tab.wait_until(lambda: tab.console[-1].isdigit())
        session.send("HeapProfiler.collectGarbage")
        page_bytes = session.send("Runtime.getHeapUsage")["usedSize"]
        weights.append((int(tab.console[-1]), worker.evaluate(_TOP_OF_MEMORY), page_bytes))
    tab.page.context.close()
    for at, name in enumerate(("Python's heap", "WebAssembly's memory", "The page's heap")):
        yield f"{name} after each game, in KB", "no growth", " ".join(str(row[at] // 1000) for row in weights)


def main() -> None:
    files = site_files({})
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as address, chromium() as browser:
        write_site(Path(folder), files)
        print(f"Chromium {browser.version}")
        parts = (_playing(browser, address), _waiting(browser, address), _growth(browser, address))
        for what, budget, measured in itertools.chain(_starting(browser, address, files), *parts):
            print(f"{what} (budget: {budget}): {measured}", flush=True)


if __name__ == "__main__":
    main()
