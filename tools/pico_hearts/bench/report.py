"""The benchmark's readings as a table, beside the budgets and the baselines."""

from collections.abc import Sequence

from rich.table import Table

from pico_hearts.bench.runs import Reading

_BITS_A_PIXEL = 16
# What is timed, the kinds of reading that count, and the budget in ms.
_TIMED = (
    ("Power-on to the first screen", ("boot",), 1000),
    ("Power-on to the linked table", ("linked",), None),
    ("Continue to the table", ("continue",), 1000),
    ("New game to the deal", ("new_game",), 1000),
    ("A press to the cursor moved", ("cursor", "menu"), 25),
    ("The same while an opponent thinks", ("fidget",), 25),
    ("The same while cards slide", ("sliding",), 25),
    ("The same when it meets a save or a collection", ("stalled",), 70),
    ("Drawing a whole new screen", ("screen",), 60),
    ("A press to a menu scrolled", ("scroll",), None),
    ("A frame of a moving card", ("frame",), 20),
    ("A press to another screen, loading included", ("opened",), None),
    ("The waking gesture to the game", ("waking",), 300),
)
_NOT_DRAWING = ("boot", "linked", "continue", "new_game", "opened", "waking")


def _of_kind(readings: Sequence[Reading], *kinds: str) -> list[Reading]:
    return sorted((each for each in readings if each.kind in kinds), key=lambda each: each.amount)


def _judged(amount: float, budget: float | None, text: str) -> str:
    return text if budget is None or amount <= budget else f"[red]{text}, over[/]"


def make_table(
    timed: Sequence[Reading],
    squeezed: Sequence[Reading],
    heap: int,
    heap_budget: int,
    after_games: Sequence[int],
    spi_hz: int,
) -> Table:
    """`squeezed` is from the tour in `heap` bytes, and `after_games` is the heap in use after each game."""
    table = Table("What", "Budget", "Worst", "Median", "Of", "Usual way", "On the wire")
    usual_ms = f"{_of_kind(timed, 'usual_frame')[0].amount / 1000:.0f} ms"
    for what, kinds, budget in _TIMED:
        if not (found := _of_kind(timed, *kinds)):
            continue
        worst, median = found[-1].amount / 1000, found[len(found) // 2].amount / 1000
        wire_ms = found[-1].pixels * _BITS_A_PIXEL * 1000 / spi_hz
        baselines = () if kinds[0] in _NOT_DRAWING else (usual_ms, f"{wire_ms:.1f} ms")
        figures = (_judged(worst, budget, f"{worst:.0f} ms"), f"{median:.0f} ms", str(len(found)))
        table.add_row(what, f"{budget} ms" if budget else "", *figures, *baselines)

    usual_heap = f"{_of_kind(timed, 'usual_heap')[0].amount:,}"
    played_in = _judged(heap, heap_budget, f"{heap:,}")
    table.add_row("The heap that the tour was played in", f"{heap_budget:,}", played_in, "", "", usual_heap)
    in_use = _of_kind(timed, "heap")
    most, median_use = in_use[-1].amount, in_use[len(in_use) // 2].amount
    table.add_row("Heap in use, with room to spare", "", f"{most:,}", f"{median_use:,}", str(len(in_use)))
    if after_games:
        # The first game ends in a moon, with screens that the others lack.
        growth = after_games[-1] - after_games[1]
        what = f"Heap growth from short game 2 to {len(after_games)}"
        table.add_row(what, "0", _judged(growth, 0, f"{growth:,}"))
    collections, frames = (len(_of_kind(squeezed, kind)) for kind in ("collected", "frame"))
    counted = _judged(collections, 0, str(collections))
    table.add_row("Collections during animations", "0", counted, "", str(frames))
    for idle in _of_kind(timed, "idle")[-1:]:
        table.add_row("The CPU while waiting", "3%", _judged(idle.amount / 10, 3, f"{idle.amount / 10:.1f}%"))
    for awake in _of_kind(timed, "awake"):
        percent = awake.amount / 10_000
        table.add_row(
            "The processor awake, in sleep on batteries", "1%", _judged(percent, 1, f"{percent:.2f}%")
        )
    return table
