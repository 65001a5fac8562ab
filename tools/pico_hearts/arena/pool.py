"""Shares the rounds among worker processes, and gathers what they report."""

import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from subprocess import PIPE, STDOUT, Popen
from typing import Any

from pico_hearts.arena.contest import Contest
from pico_hearts.arena.python import Python
from pico_hearts.arena.worker import DONE, REPORT_MARK
from pico_hearts.errors import UserError

Report = dict[str, Any]
Outcomes = list[list[int]]


def _as_text(job: dict[str, object]) -> str:
    # Not as ASCII: MicroPython's json does not join the escapes of a surrogate pair.
    return json.dumps(job, ensure_ascii=False)


def _relay(process: Popen[str], job: dict[str, object], reports: SimpleQueue[Report]) -> None:
    """Give a worker its job, then pass on all that it says."""
    assert process.stdin
    assert process.stdout
    # A worker that dies before reading its job is reported below.
    with suppress(BrokenPipeError), process.stdin:
        process.stdin.write(_as_text(job))
    for line in process.stdout:
        printed, _, report = line.partition(REPORT_MARK)
        if printed:
            reports.put({"printed": printed})
        if report == DONE:
            return
        # A worker that is killed may leave half a line.
        if report.endswith("\n"):
            reports.put(json.loads(report))
    reports.put({"died": process.wait()})


def _start(python: Python) -> Popen[str]:
    try:
        return Popen(
            python.worker_command(),
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        )
    except OSError as error:
        raise UserError(f"Cannot start {python.program} ({error.strerror}): try --cpython.") from error


def can_load(contest: Contest, python: Python) -> bool:
    """Whether the players' files load. It plays no round, and drops what they print."""
    job = contest.job() | {"share": (0, 0, 1)}
    with _start(python) as process:
        try:
            said, _ = process.communicate(_as_text(job))
        finally:
            process.kill()
    return said.partition(REPORT_MARK)[2] == DONE


def play_rounds(contest: Contest, python: Python, jobs: int, on_round: Callable[[], None]) -> list[Outcomes]:
    """What worker.py reports for each round, in order. However it ends, no worker outlives the call."""
    reports: SimpleQueue[Report] = SimpleQueue()
    played: dict[int, Outcomes] = {}
    with ExitStack() as workers:
        for first in range(jobs):
            process = workers.enter_context(_start(python))
            job = contest.job() | {"share": (first, contest.rounds, jobs)}
            relay = workers.enter_context(ThreadPoolExecutor(1))
            workers.callback(process.kill)
            relay.submit(_relay, process, job, reports)
        while len(played) < contest.rounds:
            match reports.get():
                case {"index": index, "outcomes": outcomes}:
                    played[index] = outcomes
                    on_round()
                case {"printed": text}:
                    print(text, end="", file=sys.stderr)
                case {"error": message}:
                    raise UserError(message)
                case {"died": status}:
                    raise UserError(
                        f"{python.name} ({python.program}) stopped early, with status {status}: "
                        "see its output above, or try the other Python."
                    )
    return [played[index] for index in range(contest.rounds)]
