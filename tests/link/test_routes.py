"""The cable."""

import random

import pytest


class LossyCable:
    """Of each burst of bytes, some are lost, damaged, repeated, or held back for the next."""

    def __init__(self, one, other, seed):
        self.ends, self.rng = ((one.wire, other.wire), (other.wire, one.wire)), random.Random(seed)
        self.is_plugged = True
        self.accidents = 0

    def __call__(self):
        rng = self.rng
        for source, sink in self.ends:
            burst = source.sent[: rng.randint(1, 230)]
            del source.sent[: len(burst)]
            fate, at = rng.random(), rng.randrange(len(burst) or 1)
            if not burst or not self.is_plugged:
                continue
            if fate < 0.05:
                del burst[at : at + rng.randint(1, 60)]
            elif fate < 0.1:
                burst[at] ^= 1 << rng.randrange(8)
            elif fate < 0.15:
                burst *= 2
            elif fate < 0.2:
                burst[at:at] = rng.randbytes(rng.randint(1, 40))
            self.accidents += fate < 0.2
            sink.received += burst


def joined_by_cable(room, seed):
    host, guest = room.add(has_network=False, rules={"target": 50}), room.add(has_network=False)
    room.carry = LossyCable(host, guest, seed)
    for person, row in ((guest, "Join by cable"), (host, "Host by cable")):
        person.choose("Linked table")
        person.choose(row)
    host.answer("Request to join", "Let Bob in")
    host.wait_for_text("Ready to start")
    return host, guest


@pytest.mark.long
def test_a_game_is_finished_over_a_lossy_cable_that_is_also_pulled_out(room):
    host, guest = joined_by_cable(room, 1)
    guest.keyboard.type_line("once only")
    room.play_until(lambda: host.results)
    room.carry.is_plugged = False
    room.play_until(lambda: guest.reads("Link lost") and host.session.absence)
    room.carry.is_plugged = True
    room.play_until(lambda: guest.results and guest.results[-1].startswith("game over"))
    assert host.results == guest.results
    assert host.console.count("chat Bob: once only") == 1
    assert room.carry.accidents > 200


def test_a_guest_can_leave_and_come_again_on_the_same_cable(room):
    host, guest = joined_by_cable(room, 2)
    guest.wait_for_text("to start")
    guest.press("B")
    guest.choose("Leave")
    host.wait_for_text("Waiting for guests")
    guest.wait_for_text("New game")
    guest.choose("Linked table")
    guest.choose("Join by cable")
    host.wait_for_text("Request to join")
