"""Brightness, dimming, sleep and waking."""

import pytest

from pico_hearts.boards import board_names, load_board
from pico_hearts.desktop.clock import TICKS_PERIOD
from tests.support.device import MIXED, Device
from tests.support.room import Room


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
def test_it_dims_after_half_a_minute_and_sleeps_after_two(start_ms):
    with Device() as device:
        device.clock.now_ms += start_ms
        device.app.hardware.brighten()
        device.run(29_000)
        assert device.chip.backlight() == 1
        device.run(2_000)
        assert 0 < device.chip.backlight() < 1
        device.run(87_000)
        assert device.chip.panel.awake
        device.run(3_000)
        assert (device.chip.panel.awake, device.chip.backlight()) == (False, 0)


def test_a_press_on_a_dimmed_screen_only_restores_the_light_and_starts_the_wait_again(bench):
    bench.run(100_000)
    bench.press("A")
    bench.run(29_000)
    assert (bench.presses, bench.light()) == ([], 255)


@pytest.mark.parametrize("name", board_names())
@pytest.mark.parametrize("button", ["A", "UP"])
def test_the_press_that_wakes_does_nothing_else_however_long_it_is_held(name, button):
    with Device(board=load_board(name)) as device:
        device.run(121_000)
        assert not device.picture().any()
        device.hold(button)
        device.run(2000)
        device.hold(button, down=False)
        device.run(40)
        assert device.picture().max() == 255
        device.presses("UP DOWN LEFT RIGHT")
        assert (device.selected(), device.problems()) == ("Play", [])


def test_waking_at_once_still_gives_the_panel_its_wait():
    with Device(paints=True) as device:
        device.run(119_000)
        device.run_until(lambda: not device.chip.panel.awake, 1)
        device.press("A", 200)
        assert (device.problems(), device.picture().max()) == ([], 255)


def test_it_wakes_at_the_chosen_brightness_and_sleeps_again():
    with Device() as device:
        device.settings["brightness"] = 2
        device.app.ui.apply_settings()
        chosen = device.chip.backlight()
        device.run(121_000)
        device.press("B", 200)
        assert device.chip.backlight() == chosen < 1
        device.run(9000)
        assert not device.chip.panel.awake


def test_a_lamp_with_no_pin_cannot_dim(make_bench):
    bench = make_bench("breadboard_ili9341")
    bench.configure(brightness=1)
    bench.run(31_000)
    assert (bench.hardware.can_dim, bench.light()) == (False, 255)
    assert make_bench().hardware.can_dim


def test_on_a_dimmed_screen_the_d_pad_acts_at_once(bench):
    bench.run(31_000)
    bench.press("DOWN")
    assert (bench.presses, bench.light()) == (["DOWN"], 255)


def test_the_time_until_dimming_is_a_setting_that_is_kept():
    with Device() as device:
        device.choose("Settings")
        device.choose("Dim after", "LEFT")
        assert device.value_of("Dim after") == "10 s"
        device.power_cycle()
        device.run(9000)
        assert device.chip.backlight() == 1
        device.run(2000)
        assert 0 < device.chip.backlight() < 1
        device.run(90_000)
        assert not device.chip.panel.awake


def test_sleep_now_comes_back_to_the_same_turn():
    with Device() as device:
        device.sit_at(MIXED, "2C 4C 5C")
        device.wait_for_turn()
        table = device.picture()
        device.open_menu("Sleep now")
        device.run(300)
        assert (device.chip.panel.awake, device.chip.backlight()) == (False, 0)
        device.presses("A . UP DOWN LEFT RIGHT .")
        assert (device.picture() == table).all()


@pytest.mark.parametrize(
    ("name", "changes", "usb", "sleeps"),
    [
        ("waveshare_lcd_13", {}, "", True),
        ("waveshare_lcd_13", {}, "power", False),
        ("sprig", {}, "power", False),
        ("picosystem", {"NEW_GAME": 24}, "", True),
        ("picosystem", {"NEW_GAME": 24}, "a host", False),
    ],
)
def test_the_processor_sleeps_with_the_screen_but_not_on_usb(make_bench, name, changes, usb, sleeps):
    bench = make_bench(name, **changes)
    bench.chip.on_usb, bench.chip.has_usb_host = bool(usb), usb == "a host"
    assert not bench.hardware.sleep_processor()
    bench.hardware.set_asleep(True)
    bench.run(300)
    pressed_at = bench.clock.now_ms + 60_000
    bench.clock.alarms[lambda: bench.chip.ground(bench.board["A"], True)] = pressed_at
    assert bench.hardware.sleep_processor() == sleeps
    assert (bench.clock.now_ms >= pressed_at) == sleeps
    bench.hardware.set_asleep(False)
    bench.run(300)
    assert bench.light() == 255


def test_a_linked_table_cannot_be_put_to_sleep():
    with Room() as room:
        host, _ = room.start(1)
        host.presses("B DOWN")
        assert ("Leave the table" in host.rows(), "Sleep now" in host.rows()) == (True, False)
