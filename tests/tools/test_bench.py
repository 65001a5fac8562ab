from rich.console import Console

from pico_hearts.bench.report import make_table
from pico_hearts.bench.runs import Reading

TIMED = [
    Reading("boot", 0, 1_000_000, 0),
    *(Reading("cursor", 1, microseconds, 4000) for microseconds in (9000, 11_000)),
    Reading("menu", 2, 26_000, 12_500),
    Reading("screen", 3, 59_000, 57_600),
    Reading("heap", 4, 120_000, 0),
    Reading("idle", 5, 31, 0),
    Reading("usual_frame", 0, 41_000, 0),
    Reading("usual_heap", 0, 115_232, 0),
]


def test_each_row_has_the_worst_reading_and_says_when_it_is_over_budget():
    squeezed = [Reading("frame", 0, 1, 1), Reading("frame", 0, 1, 1), Reading("collected", 0, 9000, 0)]
    console = Console(width=200, record=True)
    console.print(make_table(TIMED, squeezed, 150_000, 150_000, [900, 500, 700, 516], 62_500_000))
    lines = ([cell.strip() for cell in line.split("│")[1:-1]] for line in console.export_text().splitlines())
    rows = {cells[0]: " | ".join(filter(None, cells[1:])) for cells in lines if cells}
    assert rows == {
        "Power-on to the first screen": "1000 ms | 1000 ms | 1000 ms | 1",
        "A press to the cursor moved": "25 ms | 26 ms, over | 11 ms | 3 | 41 ms | 3.2 ms",
        "Drawing a whole new screen": "60 ms | 59 ms | 59 ms | 1 | 41 ms | 14.7 ms",
        "The heap that the tour was played in": "150,000 | 150,000 | 115,232",
        "Heap in use, with room to spare": "120,000 | 120,000 | 1",
        "Heap growth from short game 2 to 4": "0 | 16, over",
        "Collections during animations": "0 | 1, over | 2",
        "The CPU while waiting": "3% | 3.1%, over",
    }
