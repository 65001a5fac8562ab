"""Handhelds that share one time and a network of this machine alone."""

import contextlib
import socket

from pico_hearts.desktop.handheld import Handheld
from pico_hearts.desktop.network import Network
from tests.support.device import PAUSE_MS, Device
from tests.support.littlefs_flash import LittleFlash
from tests.support.peer import Peer
from tests.support.saved_settings import saved_settings

LOOPBACK = "127.0.0.1"
SLICE_MS = 20
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve")


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


class Loopback(Network):
    """Every address is this machine's, and the usual port is the room's own."""

    def __init__(self, room):
        super().__init__()
        self._room = room

    def now_ms(self):
        return self._room.now_ms

    def resolve(self, address, port, family):
        return super().resolve(LOOPBACK, self._room.port, family)


class Person(Device):
    """Time passes for everyone in the room while it passes for one."""

    def __init__(self, room, seed, **options):
        self.room = room
        self.is_on = True
        room.people.append(self)
        super().__init__(seed, paints=room.paints, **options)

    def run(self, ms):
        self.room.run(ms)

    def power_on(self):
        super().power_on()
        self.is_on = True

    def power_off(self):
        super().power_off()
        self.is_on = False

    @property
    def state(self):
        return self.session.state

    @property
    def results(self):
        return [line for line in self.console if line.startswith(("hand", "game over"))]

    def answer(self, question, label):
        self.wait_for_text(question)
        self.choose(label)


class Room:
    def __init__(self, paints=False, board=None):
        self.paints, self.board = paints, board
        self.now_ms = 0
        self.port = free_port()
        self.people = []
        self.sockets = contextlib.ExitStack()
        self.carry = lambda: None  # what a cable does in each slice of time

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for person in self.people:
            person.power_off()
        self.sockets.close()

    def run(self, ms):
        while ms > 0:
            step = min(ms, SLICE_MS)
            self.now_ms, ms = self.now_ms + step, ms - step
            for person in self.people:
                if person.is_on:
                    Handheld.run(person, step)
            self.carry()

    def skip(self, ms):
        """Let a long time pass, in steps that no silence is noticed in."""
        for _ in range(ms // 2000):
            self.now_ms += 2000
            self.run(3 * SLICE_MS)

    def add(self, has_network=True, board=None, saves=None, link_request=None, **settings):
        settings = {
            "name": NAMES[len(self.people) % len(NAMES)],
            "pace": 2,
            "rules": {"target": 50},
        } | settings
        flash = LittleFlash(
            files={"settings.a": saved_settings(**settings)["saves/settings.a"]} | (saves or {})
        )
        network = Loopback(self) if has_network else None
        return Person(
            self,
            len(self.people),
            board=board or self.board,
            flash=flash,
            network=network,
            link_request=link_request,
        )

    def connect(self, **options):
        """A stranger at the host's port."""
        return Peer(self.sockets.enter_context(socket.create_connection((LOOPBACK, self.port))), **options)

    def agree(self, peer):
        """Until a stranger has its keys, and so has the host."""
        while not (peer.keys or peer.reason):
            peer.say_hello()
            self.run(100)
            peer.read()
        return peer

    def host(self, **settings):
        host = self.add(**settings)
        host.choose("Linked table")
        host.choose("Host on the network")
        host.wait_for_text("Waiting for guests")
        return host

    def ask_to_join(self, guest=None, **settings):
        guest = guest or self.add(**settings)
        guest.choose("Linked table")
        guest.choose("Join on the network")
        guest.wait_for_text("Seats free")
        guest.press("A")
        return guest

    def seat(self, guests, rated=False, **settings):
        """A host and so many guests, in the lobby."""
        return self.seat_at(self.host(**settings), guests, rated)

    def seat_at(self, host, guests, rated):
        for _ in range(guests):
            guest = self.ask_to_join()
            host.answer("Request to join", f"Let {guest.settings['name']} in")
            guest.wait_for_text("to start")
        if rated:
            host.choose("Options")
            host.choose("Rated")
            host.press("B")
        return self.people

    def start(self, guests, rated=False, **settings):
        """The same, with the first hand dealt."""
        return self.deal(self.seat(guests, rated, **settings))

    def deal(self, people):
        host = people[0]
        host.choose("Start")
        host.run_until(lambda: all(person.verb == "Pick" for person in people))
        self.run(PAUSE_MS)
        return list(people)

    def play_until(self, condition, players=None, verbs=None):
        """Everyone presses A, or only while it does one of `verbs`."""
        deadline = self.now_ms + 900_000
        while not condition():
            assert self.now_ms < deadline, [person.texts() for person in self.people if person.is_on]
            pressing = [
                each for each in players or self.people if each.is_on and (not verbs or each.verb in verbs)
            ]
            for down, ms in ((True, 40), (False, PAUSE_MS - 40)):
                for person in pressing:
                    assert not person.errors, person.console[-1]
                    person.hold("A", down)
                self.run(ms)
