"""The power goes at every erase and program of a whole game, on real littlefs."""

import itertools
from dataclasses import dataclass

import pytest

from tests.support.device import Device
from tests.support.littlefs_flash import LittleFlash

pytestmark = pytest.mark.long

SHARDS = 4
MOST_ERASES_A_HAND = 16


@dataclass
class Cut:
    image: bytes
    record: bytes | None  # the game in memory
    earlier: bytes | None  # and before its last action
    shown: tuple[int, int]  # the hand, and how many of its cards had been shown
    rows: bytes
    over: bool


def record_of(device):
    match = device.match
    return match and device.module("hearts_core.record").write_record(match.game)


def start_rated_game_to_50(device):
    device.choose("New game")
    device.choose("Rated")
    device.choose("Play to", "LEFT")
    device.press("LEFT")
    device.choose("Start")


@pytest.fixture(scope="module")
def whole_game():
    """One game is played, and the flash is copied as a cut at each write would leave it."""
    cuts, records, erases = [], [None, None], {}
    with Device(seed=2, tips=True, coach=True) as device:
        chip = device.flash.chip

        def copy(at, data):
            match, table = device.match, device.is_at_table and device.scene
            if record_of(device) != records[-1]:
                records.append(record_of(device))
            hand = match.game.hand_number if match else 0
            erases.setdefault(hand, chip.erases)
            # The scene still holds the last hand while the next deal is saved.
            shown = (table.view.hand_number, table.shown.count) if table else (0, 0)
            state = (records[-1], records[-2], shown, match and match.sheet.rows, match and match.game.over)
            done = (0, 20, len(data) // 2)[len(cuts) % 3]
            cuts.append(Cut(chip.torn(at, data, done), *state))

        chip.before_change = copy
        start_rated_game_to_50(device)
        device.press_a_until(lambda: device.reads("Play again"))
        device.leave_result()
        assert device.problems() == []
        return cuts, dict(device.records), [*erases.values(), chip.erases]


@pytest.mark.parametrize("shard", range(SHARDS))
def test_continue_comes_back_to_all_that_was_shown(whole_game, shard):
    cuts, final_records, _ = whole_game
    assert len(cuts) > 200
    for cut in cuts[shard::SHARDS]:
        with Device(flash=LittleFlash(cut.image)) as device:
            assert not device.reads("Damaged")
            assert record_of(device) in (cut.record, cut.earlier)
            if not device.match:
                assert cut.shown == (0, 0)
                continue
            game, match = device.game, device.match
            assert (game.hand_number, game.table.count) >= cut.shown
            assert (match.sheet.first_hand, match.rated) == (1, True)
            assert len(match.sheet) == game.hand_number - (game.table.count < 52)
            # The count of mistakes in the hand under way is not stored, but worked out again.
            rows = match.sheet.rows[:-2] if game.table.count == 52 else match.sheet.rows
            assert rows.startswith(cut.rows[: len(rows)])
            assert device.store.records.games() == game.over
            if not match.closed:
                device.press("A")
                assert any(
                    map(device.reads, ("Rated", f"Hand {game.hand_number}", "shot the moon", "End the hand?"))
                )
            if cut.over and not match.closed:
                device.press_a_until(lambda: device.reads("Play again"))
                device.power_cycle()
                assert device.store.records.games() == 1
                assert device.records["ratings"] == final_records["ratings"]
            assert (device.problems(), device.store.has_unsaved()) == ([], False)


def test_a_hand_takes_few_erases(whole_game):
    _, _, erases = whole_game
    assert 0 < max(after - before for before, after in itertools.pairwise(erases)) <= MOST_ERASES_A_HAND
