from types import SimpleNamespace

import pytest

from pico_hearts.boards import load_board
from pico_hearts.desktop.clock import TICKS_PERIOD, Clock
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.desktop.machine import Chip

UP, A, NO_PRESS = 0, 4, -1


class Bench:
    """Six buttons on GPIO 0 to 5, with no program reading them."""

    def __init__(self, start_ms):
        self.now = start_ms
        time = SimpleNamespace(
            ticks_ms=lambda: self.now % TICKS_PERIOD,
            ticks_add=Clock.ticks_add,
            ticks_diff=Clock.ticks_diff,
            sleep_ms=lambda ms: None,
        )
        self.chip = Chip(load_board(), SimpleNamespace(now_ms=0))
        interpreter = Interpreter({"machine": self.chip.module(), "time": time}, {})
        self.buttons = interpreter.load("lib.buttons").Buttons(range(6))
        self.now += 100

    def edges(self, button, *gaps_ms):
        for gap in gaps_ms:
            self.chip.ground(button, button not in self.chip.grounded)
            self.now += gap

    def taken(self):
        return list(iter(self.buttons.take, NO_PRESS))


@pytest.fixture(params=[0, TICKS_PERIOD - 130], ids=["at boot", "as the ticks wrap"])
def bench(request):
    return Bench(request.param)


def test_bounce_on_press_and_release_is_one_press(bench):
    bench.edges(A, 1, 2, 1, 3, 80, 1, 1, 2, 4, 80)
    assert bench.taken() == [A]


def test_presses_wait_in_order_while_nobody_reads(bench):
    for button in (A, UP, A, A):
        bench.edges(button, 30, 30)
    assert bench.taken() == [A, UP, A, A]


def test_a_tap_that_ended_while_interrupts_were_off_counts(bench):
    bench.chip.edge_handlers[A]()
    assert bench.taken() == [A]


def test_a_press_after_a_week_of_rest_counts(bench):
    bench.now += 7 * 24 * 3600 * 1000
    bench.edges(A, 30, 30)
    assert bench.taken() == [A]


@pytest.mark.parametrize(("button", "presses"), [(UP, 7), (A, 1)])
def test_only_directions_repeat_and_only_while_held(bench, button, presses):
    bench.edges(button, 0)
    taken = []
    for tick in range(200):
        if tick == 100:
            bench.edges(button, 0)
        taken += bench.taken()
        bench.now += 10
    assert taken == [button] * presses
