"""Runs a contest with a progress bar, and prints what it measured."""

import os
from collections.abc import Sequence
from pathlib import Path

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from pico_hearts.arena.contest import Contest
from pico_hearts.arena.measures import Measure, measure
from pico_hearts.arena.plot import check_plot_path, save_plot
from pico_hearts.arena.pool import can_load, play_rounds
from pico_hearts.arena.python import CPYTHON, Python
from pico_hearts.arena.rule_flags import describe_rules

# With fewer, the mean of the rounds is too far from normal for the intervals to hold.
_ENOUGH_ROUNDS = 30


def _print_measures(console: Console, measures: Sequence[Measure]) -> None:
    for title, decimals, rows, _ in measures:
        if not rows:
            console.print(f"\n{title}: not measurable from these results.")
            continue
        numbers = (
            Column(name, justify="right", no_wrap=True) for name in ("Value", "Std error", "95% interval")
        )
        table = Table(Column(title, overflow="fold"), *numbers, box=SIMPLE_HEAD, show_edge=False)
        for name, estimate in rows.items():
            value, error, low, high = (f"{number:z.{decimals}f}" for number in estimate)
            table.add_row(name, value, error, f"{low} to {high}")
        console.print()
        console.print(table)


def run_contest(contest: Contest, python: Python, jobs: int | None, plot: Path | None) -> None:
    if plot:
        check_plot_path(plot)
    why = ""
    if python != CPYTHON and contest.has_files and not can_load(contest, python):
        python, why = CPYTHON, f", as {python.name} cannot load a player"
    jobs = min(jobs or os.cpu_count() or 1, contest.rounds)
    unit = "games" if contest.whole_games else "deals"
    seatings = "" if contest.whole_games else f" in {len(contest.seatings(0))} seatings"
    title = f"{contest.rounds} {unit}{seatings}, {describe_rules(contest.rules)}, seed {contest.seed}"
    # A file's name is not markup.
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(title, soft_wrap=True)
    console.print(f"Played by {python.name} ({python.program}){why}, jobs: {jobs}", soft_wrap=True)

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    errors = Console(stderr=True)
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task(unit.capitalize(), total=contest.rounds)
        rounds = play_rounds(contest, python, jobs, lambda: progress.advance(task))

    measures = measure(contest, rounds)
    _print_measures(console, measures)
    if contest.rounds < _ENOUGH_ROUNDS:
        console.print(f"\nWith fewer than {_ENOUGH_ROUNDS} {unit}, the intervals are too narrow.")
    if plot:
        save_plot(plot, title, measures)
