import pytest

from pico_hearts.desktop.machine import Timer

TUNE = ((440, 50), (0, 30), (880, 100))


def heard(chip):
    """Each change of pitch, timed from the first."""
    return [(round(tone.at_ms - chip.tones[0].at_ms), tone.hz) for tone in chip.tones]


def test_a_tune_keeps_time_and_ends_in_silence(bench):
    began = bench.clock.now_ms
    bench.hardware.play(TUNE)
    assert bench.clock.now_ms == began
    bench.run(1000)
    assert heard(bench.chip) == [(0, 440), (50, 0), (80, 880), (180, 0)]
    assert not bench.clock.alarms


def test_a_tune_ends_while_the_program_is_busy(bench):
    bench.hardware.play(TUNE)
    bench.clock.advance_to(bench.clock.now_ms + 1000)
    assert heard(bench.chip)[-1] == (180, 0)


def test_a_new_tune_replaces_the_one_playing(bench):
    bench.hardware.play(TUNE)
    bench.run(30)
    bench.hardware.play(((660, 20),))
    bench.run(1000)
    assert [tone.hz for tone in bench.chip.tones] == [440, 0, 660, 0]


def test_turning_sound_off_stops_the_tune_and_those_after(bench):
    bench.hardware.play(TUNE)
    bench.run(30)
    bench.configure(sound=False)
    bench.hardware.play(TUNE)
    bench.run(1000)
    assert [tone.hz for tone in bench.chip.tones] == [440, 0]


def test_a_micropython_with_only_soft_timers_plays_too(bench, monkeypatch):
    init = Timer.init
    monkeypatch.setattr(
        Timer, "init", lambda self, period, callback: init(self, period=period, callback=callback)
    )
    bench.hardware.play(TUNE)
    bench.run(1000)
    assert heard(bench.chip)[-1] == (180, 0)


def test_a_board_with_no_buzzer_or_battery_loads_neither_module(make_bench):
    bench = make_bench("waveshare_lcd_13")
    bench.hardware.play(TUNE)
    hardware = bench.hardware
    assert (hardware.has_sound, hardware.battery_percent(), hardware.battery_low()) == (False, None, False)
    assert not {"lib.buzzer", "lib.battery"} & bench.interpreter.modules.keys()


@pytest.mark.parametrize(
    "name", ["CARD", "TURN", "POINTS", "BROKEN", "QUEEN", "REFUSED", "MOON", "WIN", "LOSE", "REWARD"]
)
def test_each_tune_is_played_whole_within_a_second(bench, name):
    tune = getattr(bench.interpreter.load("firmware.device.sounds"), name)
    bench.hardware.play(tune)
    bench.run(1000)
    assert [tone.hz for tone in bench.chip.tones] == [hz for hz, _ in tune] + [0]
