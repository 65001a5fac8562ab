"""Every button on every frame of the deal, the pass and the sweep."""

import pytest

from hearts_core import cards
from tests.support.device import MIXED, Device
from tests.support.fit import is_stale

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
FRAME_MS = 12


def deal(device):
    core = device.module("hearts_core")
    device.go_to(core.Game(seed=5))
    return lambda: device.scene.pass_button.visible


def exchange(device):
    device.sit_at(MIXED, passing=("left",))
    device.wait_for_turn()
    device.presses("A A A .")
    device.press("A", 0)
    return lambda: device.scene.legend.a == "OK"


def sweep(device):
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    device.play("KC")
    device.run_until(lambda: device.scene.shown.count == 4)
    device.run(600)
    return lambda: device.scene.hand.showing_legal


@pytest.mark.parametrize("button", BUTTONS)
@pytest.mark.parametrize("animation", [deal, exchange, sweep])
def test_no_press_breaks_an_animation_or_chooses_a_card(device, animation, button):
    """The press is put straight into the queue, since no finger is as fast as the frames."""
    app = device.app
    app.ui.settings["pace"] = device.module("firmware.store.settings").FAST
    buttons = device.module("lib.buttons")
    # A ends the animation, so each frame needs a run of its own. B is pressed twice, to close More.
    one_press_a_run = button == "A"
    frame = 0
    while True:
        finished = animation(device)
        passed, played = cards.listed(device.game.passed[0]), device.played_by_person()
        device.run(frame * FRAME_MS)
        if finished():
            break
        while not finished():
            for _ in range(2 if button == "B" else 1):
                device.tap(getattr(buttons, button))
            device.run(FRAME_MS)
            if one_press_a_run:
                break
        device.run_until(finished)
        device.run(600)
        assert (cards.listed(device.game.passed[0]), device.played_by_person()) == (passed, played)
        assert animation is not deal or device.scene.hand.picked == []
        assert finished()
        frame += 1
        if not one_press_a_run:
            break
    assert frame > (10 if one_press_a_run else 0)


def test_drawing_that_gave_way_to_the_d_pad_leaves_nothing_stale():
    with Device(paints=True) as device:
        finished, stage, right = sweep(device), device.app.ui.stage, device.module("lib.buttons").RIGHT
        flush, were_behind = stage.flush, []
        stage.flush = lambda *gives_way: (flush(*gives_way), were_behind.append(stage.is_behind))
        while not finished():
            for _ in range(3):
                device.tap(right)
            device.run(5 * FRAME_MS)
        device.run(FRAME_MS)
        assert any(were_behind)
        assert not stage.is_behind
        assert not is_stale(device)
