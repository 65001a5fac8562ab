"""CPython's stack hides how small the Pico's is, so the firmware's calls are counted here."""

import threading

import pytest

from pico_hearts.sources import PACKAGES, source_path
from tests.firmware.device import MIXED, SOUTH_SHOOTS, Device

# On the Pico the 27th call raises RuntimeError. This leaves room for an interrupt and for littlefs.
MOST_CALLS = 22
# The importer's own frames lie under a module's code.
CALLS_FOR_AN_IMPORT = 3
FOLDERS = tuple(str(source_path(package)) + "/" for package in PACKAGES)


class Gauge:
    def __init__(self):
        self.calls, self.deepest = [], []

    def __call__(self, frame, event, _):
        if event in ("call", "return") and frame.f_code.co_filename.startswith(FOLDERS):
            name = frame.f_code.co_name
            weight = (
                CALLS_FOR_AN_IMPORT if name == "<module>" and frame.f_globals["__name__"] != "__main__" else 1
            )
            if event == "return":
                del self.calls[-weight:]
                return
            self.calls += [name] * weight
            if len(self.calls) > len(self.deepest):
                self.deepest = list(self.calls)


@pytest.fixture
def device():
    gauge = Gauge()
    threading.setprofile(gauge)
    try:
        with Device(tips=True) as device:
            device.settings["tracker"] = True
            yield device
    finally:
        threading.setprofile(None)
    assert 15 < len(gauge.deepest) <= MOST_CALLS, " > ".join(gauge.deepest)


def visit(device, label, *inner):
    device.choose(label)
    for row in inner:
        device.choose(row)
        device.presses("DOWN DOWN B")
    device.presses("DOWN B")


def visit_shared_screens(device):
    visit(device, "How to play", "The rules", "Strategy", "The buttons")
    device.choose("Settings")
    device.choose("Erase records")
    device.presses("DOWN A B")
    visit(device, "Settings")


def test_the_title_and_all_below_it(device):
    visit_shared_screens(device)
    visit(
        device,
        "Player and records",
        "Records",
        "Rating",
        "Points and par",
        "Feats and rewards",
        "Avatar, cards and table",
        "Name",
    )
    visit(device, "New game", "Each opponent", "All options", "Deals")


def test_a_hand_and_all_that_opens_from_it(device):
    device.sit_at(MIXED, passing=("left",), totals=(99, 99, 99, 99), levels=(0, 2, 3))
    device.press_a_until(lambda: device.scene.legend.a == "Pick")
    device.press("HINT")
    device.press_a_until(lambda: device.game.table.count > 8 and device.scene.legend.a == "Play")
    device.presses("HINT A RIGHT A A B LEFT B B RIGHT B B DOWN")
    for label in ("Cards gone", "What you passed", "Options and code"):
        visit(device, label)
    visit_shared_screens(device)
    device.choose("Undo")
    device.press_a_until(lambda: device.reads("Result"))
    device.press("B")
    visit_shared_screens(device)
    device.presses("B RIGHT RIGHT")
    device.settings["warn"] = True
    device.press_a_until(lambda: device.reads("Practice over"))
    device.press_a_until(lambda: not device.game.over)


def test_the_moon_and_its_reward(device):
    device.sit_at(SOUTH_SHOOTS)
    device.press_a_until(lambda: device.game.hand_number == 2)
