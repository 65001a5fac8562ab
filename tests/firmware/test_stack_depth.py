"""CPython's stack hides how small the Pico's is, so the firmware's calls are counted here."""

import threading
from collections import defaultdict

import pytest

from pico_hearts.sources import PACKAGES, source_path
from tests.firmware.device import MIXED, SOUTH_SHOOTS, Device
from tests.link.room import Room

# On the Pico the 27th call raises RuntimeError. This leaves room for an interrupt and for littlefs.
MOST_CALLS = 22
# The importer's own frames lie under a module's code.
CALLS_FOR_AN_IMPORT = 3
LINK_WORK = ("Flow.serve", "Dealer._deal", "Dealer._take_wish", "Dealer._think")
FOLDERS = tuple(str(source_path(package)) + "/" for package in PACKAGES)


class Gauge:
    """A link can do any of its work under any screen, so the deepest of each are put together."""

    def __init__(self):
        self.stacks = defaultdict(list)  # one for each device
        self.plain, self.above_link, self.in_link = [], [], []

    def __call__(self, frame, event, _):
        if event in ("call", "return") and frame.f_code.co_filename.startswith(FOLDERS):
            name, calls = frame.f_code.co_qualname, self.stacks[threading.current_thread()]
            weight = (
                CALLS_FOR_AN_IMPORT if name == "<module>" and frame.f_globals["__name__"] != "__main__" else 1
            )
            if event == "return":
                del calls[-weight:]
                return
            calls += [name] * weight
            self.plain = max(self.plain, list(calls), key=len)
            if at := next((at for at, name in enumerate(calls) if name in LINK_WORK), 0):
                self.above_link = max(self.above_link, calls[:at], key=len)
                self.in_link = max(self.in_link, calls[at:], key=len)


@pytest.fixture
def gauge():
    gauge = Gauge()
    threading.setprofile(gauge)
    yield
    threading.setprofile(None)
    deepest = max(gauge.plain, gauge.above_link + gauge.in_link, key=len)
    assert 15 < len(deepest) <= MOST_CALLS, " > ".join(deepest)


@pytest.fixture
def device(gauge):
    with Device(tips=True) as device:
        device.settings["tracker"] = True
        yield device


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


@pytest.mark.parametrize("levels", [[1, 1, 3], [1, 0, 2]])
def test_a_linked_game_and_all_that_opens_from_it(gauge, levels):
    with Room() as room:
        host, guest = room.seat(1, levels=levels)
        for rows in (("Seats", "Remove Bob"), ("Options",), ("Chat",), ()):
            for row in rows:
                host.choose(row)
            host.press("B")
        host.press("B", 500)
        host.choose("Start")
        room.play_until(lambda: host.verb == "Play")
        guest.keyboard.type_line("Hello")
        for rows in (
            ("Settings", "Erase records"),
            ("Players", "Vote to boot Bob"),
            ("Options",),
            ("Leave the table",),
        ):
            host.open_menu(rows[0])
            for row in rows[1:]:
                host.choose(row)
            while not host.scene:
                host.press("B", 500)
        host.presses("B UP B B LEFT B B RIGHT B")
        room.play_until(lambda: host.scene and "take" in host.scene.prompt.text, [host, guest], ("Play",))
        host.presses("B B")
        room.play_until(lambda: host.reads("Hand 1 over"))
        host.presses("RIGHT B")
        room.play_until(lambda: host.verb == "Pick")
        guest.power_off()
        host.answer("An empty seat", "Computer takes over")
        room.play_until(lambda: len(host.state.plays) > 8)
