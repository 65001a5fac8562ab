"""Every finished game reaches the records, whole and once."""

import errno
import struct

import pytest

from hearts_core import Game, Rules, parse_card, record
from lib.storage import seal
from tests.support.device import SOUTH_SHOOTS, Device
from tests.support.littlefs_flash import LittleFlash


class NoRoomForRecords(LittleFlash):
    """Small files are rewritten inside their folder, but long records need a free block."""

    has_room = True

    def open(self, path, mode):
        file = super().open(path, mode)
        if "w" in mode and "records" in path and not self.has_room:
            raise OSError(errno.ENOSPC, "full")
        return file


@pytest.mark.parametrize("room_returns", ["before the restart", "after it"])
def test_a_result_that_found_no_room_outlasts_the_next_game_and_a_restart(room_returns):
    with Device(flash=NoRoomForRecords()) as device:
        device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0))
        device.press_a_until(lambda: device.reads("Play again"))
        device.flash.has_room = False
        device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0), rated=True)
        device.press_a_until(lambda: device.reads("Play again"))
        device.press_a_until(lambda: device.reads("Trick 2"))
        assert device.reads("Not saved")
        device.flash.has_room = room_returns == "before the restart"
        device.press_a_until(lambda: device.reads("Trick 3"))
        device.power_off()
        device.flash.has_room = True
        device.power_cycle()
        assert (device.records["places"], device.records["ratings"]) == ([2, 0, 0, 0], [1200, 1214])
        assert device.game.over == (room_returns == "after it")


def long_game(hands_played, first_hand):
    """As version 2 of the sheet had it. South took 1 point and the queen in each of its rows."""
    game = Game(Rules(passing=("hold",), moon="subtract"), seed=1, totals=(7, 0, 0, 0))
    game.hand_number = hands_played
    game.deal([[parse_card(name) for name in hand.split()] for hand in SOUTH_SHOOTS])
    rows = struct.pack("<8b2h", 1, 0, 0, 0, -1, 0, -1, 0, 20, 0) * (hands_played - first_hand + 1)
    head = struct.pack("<IB3sBh", 1, 1, b"\1\1\1", 52, -32768)
    return {
        "game.a": seal(3, 1, head + record.write_record(game)),
        "sheet.a": seal(2, 1, struct.pack("<II", 1, first_hand) + rows),
    }


def leave_after_two_hands(device):
    last = device.game.hand_number + 2
    for hand in (last - 1, last):
        device.press_a_until(lambda hand=hand: device.game.hand_number == hand)
        device.power_cycle()
    rows, total = device.match.sheet.all_rows()[-2:], device.game.total(0)
    device.choose("New game")
    device.presses("A . DOWN A")
    return rows, total


def test_a_game_of_more_than_500_hands_is_counted_whole():
    with Device(flash=LittleFlash(files=long_game(500, 1))) as device:
        rows, _ = leave_after_two_hands(device)
        assert device.records["hands"] == 502
        assert device.records["points"] == 500 + sum(row[0] for row in rows)
        assert device.records["queens"] == 500 + sum(row[5] == 0 for row in rows)


def test_hands_whose_rows_an_older_release_dropped_still_count_with_their_points():
    with Device(flash=LittleFlash(files=long_game(600, 101))) as device:
        _, total = leave_after_two_hands(device)
        assert (device.records["hands"], device.records["points"]) == (602, total)
