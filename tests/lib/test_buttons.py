from types import SimpleNamespace

import pytest

from pico_hearts.boards import load_board
from pico_hearts.desktop.clock import TICKS_PERIOD, Clock
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.desktop.machine import Chip
from tests.support.device import Device

UP, A, B, NO_PRESS = 0, 4, 5, -1
ERASE_MS = 45


class Bench:
    """Six buttons on GPIO 0 to 5, with no program reading them."""

    def __init__(self, start_ms):
        self.now = start_ms
        time = SimpleNamespace(
            ticks_ms=lambda: int(self.now) % TICKS_PERIOD,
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

    def save(self, button, edges, ms=ERASE_MS):
        """With interrupts off, so that all the edges make one, at its end."""
        self.buttons.note_saving(True)
        self.now += ms
        self.chip.grounded ^= {button} if edges % 2 else set()
        self.chip.edge_handlers[button]()
        self.buttons.note_saving(False)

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


def test_a_button_that_is_still_held_keeps_its_place_in_the_order(bench):
    bench.edges(UP, 30)
    bench.edges(A, 30, 30)
    assert bench.taken() == [UP, A]


@pytest.mark.parametrize("ms", [0.001, 0.5, 2])
@pytest.mark.parametrize("phase", [0, 0.9])
def test_a_glitch_is_no_press_even_if_the_queue_is_read_during_it(bench, ms, phase):
    bench.now += phase
    bench.edges(A, ms)
    assert bench.taken() == []
    bench.edges(A, 100)
    assert (bench.taken(), bench.buttons.has_press()) == ([], False)


def test_a_glitch_that_is_over_before_the_interrupt_reads_the_pin_is_no_press(bench):
    bench.chip.edge_handlers[A]()
    bench.now += 100
    assert bench.taken() == []


def test_a_press_counts_after_three_milliseconds_and_is_dated_from_its_start(bench):
    bench.edges(A, 3)
    assert (bench.taken(), bench.buttons.age_ms) == ([A], 3)


@pytest.mark.parametrize(("button", "ms", "has_one"), [(UP, 2, False), (UP, 3, True), (A, 3, False)])
def test_drawing_gives_way_only_to_a_direction_that_counts(bench, button, ms, has_one):
    assert not bench.buttons.has_direction()
    bench.edges(button, ms)
    assert bench.buttons.has_direction() == has_one


def test_a_contact_that_chatters_while_held_is_one_press(bench):
    bench.edges(A, 50, 0.001, 50, *[0.2, 1.8] * 15, 2, 50, 50)
    assert bench.taken() == [A]


@pytest.mark.parametrize("gap_ms", [0.2, 10])
def test_endless_noise_on_two_pins_neither_presses_nor_hides_a_press(bench, gap_ms):
    for button in (A, A, UP):
        for _ in range(100):
            for gap in (0.1, gap_ms):
                bench.edges(A, 0)
                bench.edges(B, gap)
        bench.edges(button, 30, 0.1)
    assert bench.taken() == [A, A, UP]


def test_presses_beyond_a_full_queue_are_dropped(bench):
    bench.edges(A, *[30] * 80)
    bench.edges(B, 1, 30)
    assert bench.taken() == [A] * 31


def test_a_press_that_is_forgotten_at_its_start_stays_forgotten(bench):
    bench.edges(A, 1)
    bench.buttons.forget()
    bench.edges(A, 30)
    bench.edges(B, 30, 30)
    assert bench.taken() == [B]


@pytest.mark.parametrize(
    ("before", "during", "after"),
    [
        pytest.param((), 2, (), id="within it"),
        pytest.param((1,), 1, (), id="begun just before it"),
        pytest.param((), 1, (0,), id="ended just after it"),
        pytest.param((), 1, (1, 60, 0), id="bouncing after it"),
        pytest.param((60, 1), 2, (), id="let go just before it, and bouncing"),
        pytest.param((60,), 1, (5, 0), id="let go within it, and bouncing"),
    ],
)
@pytest.mark.parametrize("erase_ms", [ERASE_MS, 400])
def test_a_tap_that_meets_an_erase_is_one_press(bench, before, during, after, erase_ms):
    bench.edges(A, *before)
    bench.save(A, during, erase_ms)
    bench.now += 1
    bench.edges(A, *after)
    bench.now += 100
    assert bench.taken() == [A]


def test_a_glitch_during_a_save_that_erases_nothing_is_no_press(bench):
    bench.save(A, 2, ms=10)
    bench.now += 100
    assert bench.taken() == []


def test_the_buttons_are_told_of_every_change_to_the_flash():
    with Device() as device:
        buttons, storage, told = device.app.hardware.buttons, device.store.storage, []
        device.flash.chip.before_change = lambda *_: told.append(buttons.saving_since is not None)
        storage.write("new", [b"in a new folder, by a rename"])
        storage.write("new", [b"in place"])
        storage.remove("new")
        assert set(told) == {True}
        device.flash.full = True
        with pytest.raises(OSError, match="full"):
            storage.write("new", [b"in vain"])
        assert buttons.saving_since is None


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
