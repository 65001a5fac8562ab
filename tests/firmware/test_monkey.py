"""Seeded random presses on any tick, alone and at a linked table, with power cuts and other accidents.

MONKEY_PRESSES sets how many presses there are in all.
"""

import os
import random
import re

import pytest

from pico_hearts.boards import board_names, load_board
from pico_hearts.sources import source_path
from tests.support.device import MIXED, PAUSE_MS, SOUTH_SHOOTS, Device
from tests.support.fit import is_stale, misfits
from tests.support.five_minutes import ARMS, finish_challenge, open_arm, start_challenge
from tests.support.games import HOUSE_RULES
from tests.support.littlefs_flash import LittleFlash
from tests.support.room import Room

PRESSES = int(os.environ.get("MONKEY_PRESSES", "15000"))
ROUND_PRESSES = 250  # between two fresh starts
BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME")  # by number
# How often each button is pressed by someone who plays, and by someone who pokes about.
PLAYING = (4, 1, 6, 8, 60, 2, 2, 1, 0)
POKING = (8, 20, 6, 6, 10, 20, 1, 1, 0.5)
MOOD_PRESSES = 40
# From within one frame to longer than the game takes for tapping.
GAPS_MS = (1, 3, 8, 15, 40, 150, PAUSE_MS, PAUSE_MS)
ASLEEP_MS = 125_000
FREE_IN_A_SMALL_HEAP = 40_000  # so that the table is dropped whenever it closes
HOUSE = dict.fromkeys(HOUSE_RULES, True)

pytestmark = pytest.mark.long

LINKED_SCREENS = {
    *("ask_absence", "ask_admit", "ask_leave", "ask_vote"),
    *("show_chat", "show_link_end", "show_link_hand_end"),
    *("show_link_options", "show_linked_table", "show_lobby", "show_seats", "show_waiting"),
}
NOT_BY_PRESSING = {"show_crash", "show_self_test", "report_trouble"}  # they have tests of their own


class Monkey:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.reached = set()
        self.presses = 0
        self._tried = set()
        self._wanted = {}  # the row that each device is making for

    def watch(self, device):
        """Note each screen that it opens, also after a restart. Every other round has a small heap."""
        navigator = device.app and device.app.navigator
        if navigator and "push" not in vars(navigator):
            if self.presses // ROUND_PRESSES % 2:
                device.interpreter.modules["gc"].mem_free = lambda: FREE_IN_A_SMALL_HEAP
            push = navigator.push
            self.reached |= {each.screen.gi_frame.f_locals["screen"].__name__ for each in navigator.screens}
            navigator.push = lambda screen, *more: self.reached.add(screen.__name__) or push(screen, *more)

    def _choose_button(self, device):
        """In a menu it often makes for a row, and rather for one that it has not tried."""
        rng, rows = self.rng, device.rows()
        if self.presses % MOOD_PRESSES == 0:
            self._mood = rng.choice((PLAYING, PLAYING, POKING))
        if device.reads("Locked") and self._wanted.setdefault(device, None) is None:
            device.presses(". UP DOWN LEFT")
            return "RIGHT"
        if not any(hasattr(widget, "items") for widget in device.widgets()):
            self._wanted[device] = None
            return rng.choices(BUTTONS, self._mood)[0]
        if self._wanted.get(device) not in rows:
            if rng.random() < 0.3:
                return rng.choices(BUTTONS, POKING)[0]
            untried = [row for row in rows if (rows[0], row) not in self._tried]
            self._wanted[device] = rng.choice(untried or [*rows, *rows[:1] * len(rows)])
        steps = rows.index(self._wanted[device]) - rows.index(device.selected())
        if steps:
            return "DOWN" if steps % len(rows) <= len(rows) // 2 else "UP"
        self._tried.add((rows[0], self._wanted.pop(device)))
        return "A"

    def press(self, device):
        """Straight into the queue, since no finger is as fast as the ticks."""
        self.watch(device)
        button = self._choose_button(device)
        self.presses += 1
        if device.app:
            device.tap(BUTTONS.index(button))
        device.run(self.rng.choice(GAPS_MS))
        assert device.problems() == [], device.console[-1]
        if device.app and device.app.ui.is_up:
            assert misfits(device) == [], device.texts()
            assert not device.paints or self.presses % 10 or not is_stale(device), device.texts()

    def cut_power(self, device):
        """Half the time in the middle of the next write. Sometimes a file is damaged too."""
        rng, chip, images = self.rng, device.flash.chip, []
        if rng.random() < 0.5:
            chip.before_change = lambda at, data: images.append(chip.torn(at, data, rng.randrange(len(data))))
            device.press("A", 300)
        device.power_off()
        device.flash = flash = LittleFlash(rng.choice(images) if images else bytes(chip.buffer))
        saves = flash.saves()
        # A visitor's game is far easier to start than to end, and would hide the owner's screens.
        for name in [name for name in saves if "damaged" in name or ("guest" in name and rng.random() < 0.8)]:
            flash.remove(f"/saves/{name}")
        if rng.random() < 0.3 and (names := sorted(name for name in saves if name.endswith((".a", ".b")))):
            flash.put(rng.choice(names), rng.randbytes(rng.randrange(200)))
        flash.full = rng.random() < 0.2
        device.power_on()
        device.await_start()


def every_screen():
    return set(re.findall(r" as (\w+)", source_path("firmware/screens/__init__.py").read_text()))


def after_choosing(*labels):
    def start(device):
        for label in labels:
            device.choose(label)

    return start


def in_the_menu(device):
    device.sit_at(MIXED, passing=("left",))
    device.press_a_until(lambda: device.game.table.count > 4 and device.verb == "Play")
    device.presses("B DOWN")


def at_a_hands_end(hands, totals, buttons="", **options):
    def start(device):
        device.sit_at(hands, totals=totals, **options)
        device.press_a_until(lambda: device.game.table.count == 52)
        device.run(3000)
        device.presses(buttons)

    return start


def among_past_hands(device):
    device.has_coach = False  # so the hand is judged when its review is opened
    at_a_hands_end(MIXED, (0, 0, 0, 0))(device)
    device.power_cycle()
    device.has_coach = True
    device.choose("Past hands")


# Left to chance, these would take thousands of presses to come up.
STARTS = (
    lambda device: None,
    lambda device: device.sit_at(MIXED, passing=("left",), totals=(99, 99, 99, 99), levels=(0, 2, 3)),
    lambda device: device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0), rated=True),
    lambda device: device.sit_at(MIXED, people=0b0101),
    lambda device: device.sit_at(MIXED, passing=("right",)) or device.run(ASLEEP_MS),
    after_choosing("Player and records"),
    after_choosing("New game"),
    *(lambda device, label=label: open_arm(device, label) for label in ARMS),
    lambda device: start_challenge(device, 1) or finish_challenge(device),
    in_the_menu,
    among_past_hands,
    at_a_hands_end(SOUTH_SHOOTS, (0, 99, 0, 0)),
    at_a_hands_end(MIXED, (0, 0, 0, 0), "RIGHT"),
    lambda device: device.sit_at(MIXED, passing=("across",), people=0b0101, **HOUSE),
    at_a_hands_end(SOUTH_SHOOTS, (0, 48, 0, 48), **HOUSE),
    at_a_hands_end(MIXED, (99, 99, 99, 99), "RIGHT", **HOUSE),
)


def test_random_presses_break_nothing_and_reach_every_screen_of_a_lone_device():
    monkey, names = Monkey(1), board_names()
    for number in range(PRESSES * 2 // 3 // ROUND_PRESSES):
        board = load_board(names[number % len(names)])
        board.pop("LINK_TX", None)
        with Device(number, board, tips=number % 2, coach=True, paints=number % 7 == 1) as device:
            device.settings.update(warn=number % 4 == 3, pace=2)
            monkey.watch(device)
            STARTS[number % len(STARTS)](device)
            for _ in range(ROUND_PRESSES):
                monkey.press(device)
                if monkey.rng.random() < 0.005:
                    monkey.cut_power(device)
    assert sorted(every_screen() - LINKED_SCREENS - NOT_BY_PRESSING - monkey.reached) == []


def test_random_presses_break_nothing_and_reach_every_screen_of_a_linked_table():
    monkey, rng = Monkey(2), random.Random(2)
    for number in range(PRESSES // 3 // ROUND_PRESSES):
        with Room(paints=number % 13 == 3) as room:
            host = room.host(rules={"target": 50, "passing": ["left"]} | (HOUSE if number % 3 else {}))
            monkey.watch(host)
            people = room.seat_at(host, 2, rated=number % 2)
            if number % 4:
                room.deal(people)
            if number % 4 == 1:
                room.play_until(lambda host=host: len(host.state.plays) >= 44)
            if number % 4 == 2:
                host.open_menu("Players")
                host.choose("Vote out Bob")
                host.answer("Remove a player?", "Remove Bob")
            for _ in range(ROUND_PRESSES):
                monkey.press(person := rng.choice(people))
                if rng.random() < 0.01:
                    person.power_off()
                    room.run(rng.choice((0, 6000)))
                    person.power_on()
                    person.await_start()
    assert sorted(LINKED_SCREENS - monkey.reached) == []


@pytest.mark.parametrize("names", [LINKED_SCREENS, NOT_BY_PRESSING])
def test_the_screens_that_are_set_apart_exist(names):
    assert names < every_screen()
