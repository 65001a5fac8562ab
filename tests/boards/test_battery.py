"""On the PicoSystem, whose cell is empty at 2.8 V and full at 4.1 V."""

import pytest


def settle_at(bench, millivolts):
    bench.chip.battery_mv = millivolts
    bench.run(10_000)


@pytest.mark.parametrize(
    ("millivolts", "percent"), [(2500, 0), (2800, 0), (3450, 50), (4100, 100), (4800, 100)]
)
def test_the_charge_follows_the_voltage(bench, millivolts, percent):
    settle_at(bench, millivolts)
    assert bench.hardware.battery_percent() == percent


def test_a_brief_sag_hardly_shows_but_a_lasting_one_does(bench):
    bench.chip.battery_mv = 2800
    readings = []
    for _ in range(60):
        bench.run(1000)
        readings.append(bench.hardware.battery_percent())
    assert readings[0] > 80
    assert readings == sorted(readings, reverse=True)
    assert readings[-1] == 0


def test_the_converter_is_left_alone_between_seconds(bench):
    settle_at(bench, 3450)
    bench.hardware.battery_percent()
    bench.chip.battery_mv = 2800
    bench.run(900)
    assert bench.hardware.battery_percent() == 50


def test_the_warning_does_not_flicker_at_its_threshold(bench):
    warnings = []
    for millivolts in (3040, 2980, 3040, 3120, 3040):
        settle_at(bench, millivolts)
        warnings.append(bench.hardware.battery_low())
    assert warnings == [False, True, True, False, False]


def test_there_is_no_warning_on_usb_power(make_bench):
    bench = make_bench(USB_SENSE=24)
    settle_at(bench, 2850)
    assert bench.hardware.battery_low()
    bench.chip.on_usb = True
    assert not bench.hardware.battery_low()
