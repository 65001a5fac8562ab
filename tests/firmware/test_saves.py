import json

import pytest

from hearts_core import card_name, cards
from lib.storage import seal, unseal
from tests.support.device import MIXED, SOUTH_SHOOTS, Device
from tests.support.games import HOUSE_RULES
from tests.support.littlefs_flash import LittleFlash
from tests.support.sample_saves import FUTURE_VERSION, UNKNOWN, files_of, held_by_8c33512
from tests.support.saved_settings import ALL_TIPS


def started_with(files):
    return Device(flash=LittleFlash(files=files))


def newest_copy(files, name):
    return max((name + ".a", name + ".b"), key=lambda copy: unseal(files[copy])[1])


def test_format_1_opens_whole():
    with started_with(files_of("1")) as device:
        match, view = device.match, device.game.view(0)
        assert (match.serial, match.rated, match.game.hand_number, match.game.table.count) == (2, True, 3, 22)
        assert (
            match.game.rules.options()
            == device.module("hearts_core").Rules(target=75, jack_bonus=True, moon="subtract").options()
        )
        assert list(view.totals) == [25, 3, 23, -19]
        assert " ".join(map(card_name, cards.listed(view.hand))) == "TD KD QS KS AS 3H TH KH"
        assert " ".join(map(card_name, cards.listed(view.passed))) == "7C 9C QC"
        assert match.sheet.all_rows() == [
            (7, 0, 19, -10, -1, 2, -1, 2, UNKNOWN, UNKNOWN),
            (18, 3, 4, -9, -1, 0, -1, 0, UNKNOWN, UNKNOWN),
        ]
        assert (match.level_names(), match.claimed_at, match.par) == (["classic"] * 3, 52, UNKNOWN)
        assert device.records == {
            "hands": 9,
            "points": 94,
            "moons": 0,
            "stopped": 0,
            "queens": 6,
            "streak": 0,
            "best_streak": 0,
            "places": [0, 0, 0, 1],
            "ratings": [1200, 1184],
            "last_serial": 1,
            "feats_shown": 5,
            "feats": 5,
            "game_points": [],
            "game_pars": [],
            "last_linked": 0,
            "by_level": [0] * 20,
            "short": [0] * 6,
            "last_short": 0,
            "against": [0] * 24,
        }
        assert device.settings == {
            "pace": 2,
            "dim_after": 30,
            "sound": True,
            "brightness": 5,
            "suit_colours": 4,
            "order": 0,
            "turned": False,
            "tracker": True,
            "aids": True,
            "points": True,
            "rated": False,
            "play_forced": False,
            "warn": False,
            "levels": [1, 1, 1],
            "people": 1,
            "friends": ["", "", ""],
            "name": "Ada",
            "avatar": "dog",
            "back": "red",
            "table": "green",
            "tips_seen": ALL_TIPS,
            "lessons_done": 0,
            "rules": {"target": 75, "jack_bonus": True, "moon": "subtract"},
        }
        assert device.reads("Continue")


@pytest.mark.parametrize("damaged", [None, "game.a", "game.b", "sheet.a", "sheet.b"])
def test_format_1_is_saved_again_in_today_s_format_with_nothing_lost(damaged):
    with started_with(files_of("1") | ({damaged: b"damaged"} if damaged else {})) as device:
        rows = device.match.sheet.all_rows()
        device.press_a_until(lambda: device.game.table.count > 24)
        device.power_cycle()
        device.press_a_until(lambda: device.game.hand_number == 4)
        device.power_cycle()
        assert device.reads("Continue")
        assert device.match.sheet.all_rows()[:2] == rows
        assert [unseal(device.flash.saves()[name])[0] for name in ("game.a", "sheet.b")] == [5, 5]


def test_format_2_opens_whole():
    with started_with(files_of("2")) as device:
        match = device.match
        assert (match.serial, match.game.hand_number, match.game.table.count, match.par) == (2, 3, 22, 58)
        assert match.level_names() == ["easy", "strong", "expert"]
        assert match.sheet.all_rows() == [
            (17, 0, 9, 0, -1, 0, -1, 0, 70, UNKNOWN),
            (21, 0, 5, 0, -1, 0, 2, 2, 74, UNKNOWN),
        ]
        assert (device.records["game_points"], device.records["game_pars"]) == ([177], [49])
        assert (device.settings["levels"], device.settings["warn"]) == ([0, 2, 3], True)
        assert (match.people, device.settings["people"]) == (1, 1)


def test_format_3_opens_whole():
    with started_with(files_of("3")) as device:
        match = device.match
        assert (match.people, match.game.hand_number, match.game.table.count) == (0b0111, 1, 6)
        assert (device.settings["people"], device.settings["friends"]) == (3, ["Robin", "Sam", ""])


def test_saves_of_8c33512_in_mid_hand_with_records_open_whole():
    with started_with(files_of("8c33512-lone")) as device:
        match, view = device.match, device.game.view(0)
        opened = {
            "serial": match.serial,
            "rated": match.rated,
            "levels": match.level_names(),
            "rules": view.rules.options(),
            "hand_number": view.hand_number,
            "totals": list(view.totals),
            "hand": cards.listed(view.hand),
            "passed": cards.listed(view.passed),
            "plays": list(view.table.plays[: view.table.count]),
            "sheet": match.sheet.all_rows(),
            "records": device.records,
            "settings": device.settings,
        }
        assert [opened["rules"].pop(name) for name in HOUSE_RULES] == [False] * 3
        held = held_by_8c33512("lone")
        held["sheet"][0][-1] = UNKNOWN  # its points given away say nothing of the number of mistakes
        held["records"] |= {"by_level": [0] * 20, "short": [0] * 6, "last_short": 0, "against": [0] * 24}
        del held["settings"]["tracker"]  # a default, which was never stored
        held["settings"] |= {"aids": True, "points": True, "rated": False, "dim_after": 30, "lessons_done": 0}
        held["settings"]["tips_seen"] = ALL_TIPS  # as `Device` sets it
        assert json.loads(json.dumps(opened)) == held
        device.press_a_until(lambda: device.records["last_serial"] == 2)
        assert len(device.records["ratings"]) == 3


def test_format_3_of_a_sheet_opens_with_the_tally_of_its_dropped_rows():
    with started_with(files_of("sheet-3")) as device:
        sheet = device.match.sheet
        tally = sheet.tally(device.game)
        assert (sheet.first_hand, len(sheet), tally.hands) == (2, 1, 2)
        assert list(device.module("firmware.store.tally").Tally(sheet.dropped).totals) == [18, 5, 3, -10]
        assert tally.points == device.game.total(0)


def test_format_4_opens_with_its_house_rules():
    with started_with(files_of("4")) as device:
        rules, match = device.game.rules, device.match
        assert (rules.partners, rules.sun, rules.exact_target_resets) == (True, True, True)
        assert device.store.settings.next_rules() == rules
        assert (match.game.hand_number, list(match.game.view(0).totals)) == (2, [0, 50, 0, 50])
        assert [row[:8] for row in match.sheet.all_rows()] == [(0, 52, 0, 52, 0, 0, -1, 0b1010_1110)]


def test_format_1_of_a_visitors_game_opens():
    with started_with(files_of("1-guest")) as device:
        assert (device.store.has_visitor, device.game.hand_number, len(device.match.sheet)) == (True, 2, 1)


def test_continue_shows_the_same_table(device):
    device.sit_at(MIXED, "2C 4C QC 3C AC 9C 6C 7C 8C KC TC JC QS 2S 3S KS 5C", totals=(98, 41, -10, 7))
    device.wait_for_turn()
    before = device.picture()
    device.power_cycle()
    device.press("A", 500)
    assert (device.picture() == before).all()


def test_off_before_the_pass_of_hand_2_keeps_cards_totals_and_direction(device):
    device.press_a_until(lambda: device.match and device.game.hand_number == 2)
    view = device.session.view
    before = (list(view.hand), list(view.totals))
    device.power_cycle()
    device.press("A", 500)
    view = device.session.view
    assert (list(view.hand), list(view.totals)) == before
    assert device.prompt == "Pass right to Zoe: pick 3"


def test_the_jack_is_still_scored_after_a_power_cut(device):
    device.sit_at(MIXED, "2C 4C 5C KC JD 2D KD 7D", jack_bonus=True)
    device.power_cycle()
    device.press_a_until(lambda: device.match.hand_finished())
    assert device.game.hand_score(2) == device.game.table.points[2] - 10


def test_a_subtracted_moon_is_applied_once_across_power_cuts(device):
    device.sit_at(SOUTH_SHOOTS, totals=(10, 10, 20, 30), moon="subtract")
    device.press_a_until(lambda: device.reads("shot the moon"))
    for _ in range(2):
        device.power_cycle()
        device.press("A")
    device.press_a_until(lambda: device.game.hand_number == 2)
    device.power_cycle()
    assert list(device.game.view(0).totals) == [-16, 10, 20, 30]
    assert len(device.match.sheet) == 1


DAMAGE = {
    "a flipped bit": lambda data: data[:30] + bytes([data[30] ^ 4]) + data[31:],
    "a flipped version": lambda data: data[:4] + b"\x09" + data[5:],
    "cut short": lambda data: data[:-7],
    "empty": lambda data: b"",
    "huge": lambda data: data * 70,
    "a true checksum over nonsense": lambda data: seal(1, 10_000, b"\xff" * 3),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("name", ["game", "sheet", "settings", "records"])
def test_a_damaged_file_falls_back_is_kept_aside_and_is_told_once(name, damage, looks_like):
    files = files_of("1")
    with started_with(files) as whole:
        good = (whole.game.table.count, whole.match.sheet.rows, dict(whole.settings), dict(whole.records))
    copy = newest_copy(files, name)
    files[copy] = damage(files[copy]) if name == "game" or len(damage(files[copy])) < 9000 else bytes(9000)
    with started_with(files) as device:
        assert device.reads(f"damaged ({name})")
        if name == "game":
            looks_like(device, "damaged")
        device.press("A")
        assert device.reads("Continue")
        lost = name == "game"
        assert (
            device.game.table.count + lost,
            device.match.sheet.rows,
            device.settings,
            device.records,
        ) == good
        assert device.flash.saves()[copy + ".damaged1"] == files[copy]
        assert copy in device.flash.saves()
        device.power_cycle()
        assert device.reads("Continue")


@pytest.mark.parametrize("values", [{"table": "pink"}, {"pace": "fast"}, {"rules": {"target": 7}}, []])
def test_settings_that_would_stop_the_start_are_damage(values):
    with started_with({"settings.a": seal(1, 1, json.dumps(values).encode())}) as device:
        assert device.reads("damaged (settings)")
        device.press("A")
        assert device.reads("New game")


def test_a_game_goes_on_without_its_sheet():
    with started_with({name: data for name, data in files_of("1").items() if "sheet" not in name}) as device:
        hand = device.game.hand_number
        device.press_a_until(lambda: device.reads(f"Hand {hand} over"))
        assert (device.match.sheet.first_hand, len(device.match.sheet)) == (hand, 1)


@pytest.mark.parametrize("name", ["game.a", "sheet.b", "settings.b", "records.a", "history.a"])
def test_saves_from_a_newer_release_are_left_untouched(name):
    files = files_of("1") | {name: seal(FUTURE_VERSION, 1, b"who knows")}
    with started_with(files) as device:
        assert device.reads("newer release")
        device.press_a_until(lambda: device.reads("Not saved") and device.reads("Trick"))
        device.press_a_until(lambda: device.console[-1].startswith("hand"))
        assert device.flash.saves() == files


def test_with_the_flash_full_play_goes_on_says_so_and_saves_again_when_it_can(looks_like):
    flash = LittleFlash()
    flash.use_up_blocks()
    with Device(flash=flash) as device:
        device.press_a_until(lambda: device.reads("not being saved"))
        looks_like(device, "flash-full")
        device.press_a_until(lambda: device.game.hand_number == 2)
        assert device.reads("Not saved")
        for name in flash.listdir("/"):
            flash.remove("/" + name)
        device.press_a_until(lambda: device.game.table.count > 4)
        assert not device.reads("Not saved")
        device.power_cycle()
        assert (device.game.hand_number, len(device.match.sheet)) == (2, 1)
        assert device.problems() == []


def test_damaged_records_are_aside_before_a_finished_game_is_counted_into_new_ones(device):
    device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0))
    device.press_a_until(lambda: device.game.over)
    files = device.flash.saves() | {"records.a": b"nearly whole", "records.b": b"nearly whole too"}
    with started_with(files) as restarted:
        restarted.press("A")
        restarted.power_cycle()
        assert restarted.flash.saves()["records.a.damaged1"] == b"nearly whole"
        assert restarted.store.records.games() == 1
        assert restarted.records["feats"]


@pytest.mark.parametrize(
    "files",
    [{"game.a": seal(FUTURE_VERSION, 1, bytes(9000))}, {"sheet.a": seal(FUTURE_VERSION, 1, b"alone")}],
)
def test_a_newer_file_is_known_when_large_or_alone(files):
    with started_with(files) as device:
        assert device.reads("newer release")


def test_the_title_says_when_a_setting_was_not_saved(device):
    device.flash.full = True
    device.choose("Settings")
    device.presses("A B")
    assert device.reads("Not saved")
