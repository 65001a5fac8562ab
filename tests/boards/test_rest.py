"""Brightness, dimming, sleep and waking."""

import pytest

from pico_hearts.boards import board_names
from pico_hearts.desktop.clock import TICKS_PERIOD


def test_each_brightness_is_brighter_and_dims_without_going_dark(bench):
    lights = []
    for brightness in range(1, 6):
        bench.configure(brightness)
        lights.append(bench.light())
        bench.run(31_000)
        assert 0 < bench.light() < lights[-1]
    assert lights == sorted(set(lights))
    assert lights[-1] == 255


def test_settings_made_before_the_first_picture_do_not_light_the_lamp(make_bench):
    lamp = []

    def configure(bench):
        bench.configure(brightness=2, turned=True)
        lamp.append(bench.chip.backlight())

    bench = make_bench(before_light=configure)
    assert lamp == [0]
    assert 0 < bench.light() < 255


@pytest.mark.parametrize("start_ms", [0, TICKS_PERIOD - 20_000], ids=["at boot", "as the ticks wrap"])
def test_it_dims_after_half_a_minute_and_sleeps_after_two(make_bench, start_ms):
    bench = make_bench(start_ms=start_ms)
    bench.run(29_000)
    assert bench.light() == 255
    bench.run(2_000)
    assert 0 < bench.light() < 255
    bench.run(87_000)
    assert bench.panel.awake
    bench.run(3_000)
    assert (bench.panel.awake, bench.chip.backlight()) == (False, 0)


def test_a_press_on_a_dimmed_screen_only_restores_the_light_and_starts_the_wait_again(bench):
    bench.run(100_000)
    bench.press("A")
    bench.run(29_000)
    assert (bench.presses, bench.light()) == ([], 255)


@pytest.mark.parametrize("name", board_names())
@pytest.mark.parametrize("button", ["A", "RIGHT"])
def test_the_press_that_wakes_does_nothing_else_however_long_it_is_held(make_bench, name, button):
    bench = make_bench(name)
    bench.run(121_000)
    assert bench.light() == 0
    bench.press(button, held_ms=2000)
    assert (bench.presses, bench.light()) == ([], 255)
    bench.press(button)
    assert bench.presses == [button]


def test_waking_at_once_still_gives_the_panel_its_wait(bench):
    bench.run(119_000)
    while bench.panel.awake and bench.clock.now_ms < 121_000:
        bench.run(1)
    assert not bench.panel.awake
    bench.press("A")
    assert (bench.panel.faults, bench.light()) == (set(), 255)


def test_it_wakes_at_the_chosen_brightness_and_sleeps_again(bench):
    bench.configure(brightness=2)
    chosen = bench.light()
    bench.run(121_000)
    bench.press("B")
    assert bench.light() == chosen
    bench.run(121_000)
    assert not bench.panel.awake


def test_ctrl_c_stops_it_while_asleep(bench):
    bench.run(121_000)
    ctrl_c = KeyboardInterrupt()
    bench.clock.interrupt(ctrl_c)
    assert bench.stopped_by is ctrl_c


def test_a_lamp_with_no_pin_cannot_dim(make_bench):
    bench = make_bench("breadboard_ili9341")
    bench.configure(brightness=1)
    bench.run(31_000)
    assert (bench.hardware.can_dim, bench.light()) == (False, 255)
    assert make_bench().hardware.can_dim
