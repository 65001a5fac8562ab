import struct

import pytest

from hearts_core import parse_card
from tests.support.device import MIXED, SOUTH_SHOOTS

WINNING, SHARED, LOSING = (0, 80, 0, 0), (26, 80, 0, 10), (90, 80, 0, 0)


def finish_game(device, totals, rated=False):
    device.sit_at(SOUTH_SHOOTS, totals=totals, rated=rated)
    device.press_a_until(lambda: device.reads("Play again"))


def test_records_count_places_streaks_moons_and_queens(device, looks_like):
    for totals in (WINNING, SHARED, LOSING, WINNING):
        finish_game(device, totals)
    device.power_cycle()
    counts = {
        "places": [3, 0, 1, 0],
        "streak": 1,
        "best_streak": 2,
        "hands": 4,
        "points": 0,
        "moons": 4,
        "queens": 4,
    }
    assert {key: device.records[key] for key in counts} == counts
    assert device.records["ratings"] == [1200]
    device.choose("Player and records")
    device.choose("Records")
    assert device.value_of("Wins") == "3 (75%)"
    looks_like(device, "records")


@pytest.mark.parametrize(
    ("rating", "results", "new"),
    [
        (1200, (1, 1, 1), 1216),
        (1200, (0, 0, 0), 1184),
        (1200, (1, 0.5, 0), 1200),
        (1200, (1, 1, 0), 1205),
        (1600, (1, 1, 1), 1603),
        (1600, (0, 0, 0), 1571),
    ],
)
def test_the_rating_follows_its_formula(device, rating, results, new):
    assert (
        device.module("firmware.store.results").new_rating(rating, [(1200, result) for result in results])
        == new
    )


def test_rated_games_are_plotted(device, looks_like):
    for totals in (WINNING, WINNING, LOSING, WINNING):
        finish_game(device, totals, rated=True)
    assert device.records["ratings"] == [1200, 1214, 1227, 1218, 1231]
    looks_like(device, "rated-win")
    device.leave_result()
    device.choose("Player and records")
    device.choose("Rating")
    looks_like(device, "rating")


def test_a_rated_game_has_no_help_and_shows_its_code_only_at_the_end(device):
    device.sit_at(MIXED, "2C 4C 5C KC", rated=True, totals=(99, 99, 99, 99))
    device.wait_for_turn()
    for asking in ("B UP", "RIGHT LEFT HINT"):
        device.presses(asking)
        assert (device.prompt, device.cursor) == ("No hints in a rated game", "3C")
    device.presses("B DOWN")
    assert not device.reads("Undo")
    device.presses("B . B A")
    assert (device.reads("Tracker"), device.reads("Card tracker"), device.reads("Close")) == (
        False,
        False,
        True,
    )
    device.press("DOWN")
    device.choose("Options and code")
    assert device.value_of("Code") == "At the end"
    device.presses("B B")
    device.press_a_until(lambda: device.reads("Play again"))
    assert device.reads("Code 000001")


def test_leaving_a_rated_game_is_a_loss_but_switching_off_is_not(device):
    device.choose("New game")
    assert device.value_of("Rated") == "Off"
    device.press("A")
    device.choose("Start")
    device.power_cycle()
    assert device.records["ratings"] == [1200]
    device.choose("New game")
    assert [device.value_of(label) for label in ("Start", "Rated")] == ["Rated", "On"]
    device.choose("Start")
    assert device.reads("counts as a loss")
    images, chip = [], device.flash.chip
    chip.before_change = lambda at, data: images.append(bytes(chip.buffer))
    device.presses(". DOWN A")
    assert (device.records["ratings"], device.records["places"]) == ([1200, 1182], [0, 0, 0, 1])
    outcomes = set()
    for image in images:
        device.flash = type(device.flash)(image)
        device.power_cycle()
        match = device.store.unfinished_match()
        outcomes.add((device.store.records.games(), bool(match and match.rated)))
    assert outcomes == {(0, True), (1, False)}


def test_erasing_the_records_asks_first_and_does_not_count_the_last_game_again(device):
    finish_game(device, WINNING, rated=True)
    device.power_cycle()
    device.choose("Settings")
    device.choose("Erase records")
    device.presses(". A")
    assert device.store.records.games() == 1
    device.presses("A DOWN A")
    device.power_cycle()
    assert (device.store.records.games(), device.records["ratings"]) == (0, [1200])
    assert device.records["feats"]


def test_a_name_and_an_avatar_are_kept_and_sit_at_the_table(device, looks_like):
    device.choose("Player and records")
    device.choose("Name")
    device.presses("UP RIGHT UP UP UP UP RIGHT UP A")
    assert device.value_of("Name") == "Ada"
    device.choose("Avatar, cards and felt")
    device.press("RIGHT")
    device.power_cycle()
    device.sit_at(MIXED, "2C 4C 5C")
    assert device.reads("Ada")
    assert device.settings["avatar"] == "dog"


def test_a_name_too_wide_for_the_table_is_refused(device):
    device.choose("Player and records")
    device.choose("Name")
    device.presses("DOWN DOWN DOWN DOWN RIGHT " * 8 + "A")
    assert device.reads("too wide")
    assert device.settings["name"] == ""


def test_a_visitor_gets_the_tips_and_leaves_the_owner_alone(device):
    finish_game(device, WINNING)
    device.sit_at(MIXED, "2C 4C 5C", rated=True)
    device.store.settings.save()
    device.power_cycle()
    owners = device.flash.saves()
    device.choose("Visitor game")
    device.press_a_until(lambda: device.reads("Got it"))
    device.press_a_until(lambda: device.game.hand_number == 2)
    device.open_menu("Settings")
    device.choose("Pace")
    device.power_cycle()
    assert (device.store.has_visitor, device.game.hand_number) == (True, 2)
    assert not device.reads("Player and records")
    device.press_a_until(lambda: device.reads("Play again"))
    device.leave_result()
    device.choose("End visitor game")
    assert device.flash.saves() == owners
    assert (device.match.rated, device.game.table.count) == (True, 3)
    assert device.reads("Continue")


def test_a_reward_is_shown_once_and_can_then_be_chosen(device, looks_like):
    device.sit_at(SOUTH_SHOOTS)
    device.press_a_until(lambda: device.reads("Moonshot"))
    looks_like(device, "reward")
    device.press_a_until(lambda: not device.reads("Moonshot"))
    device.power_cycle()
    device.press_a_until(lambda: device.reads("Moonshot") or device.match.hand_finished())
    device.press_a_until(lambda: device.reads("Moonshot") or device.game.hand_number == 3)
    assert not device.reads("Moonshot")
    device.records["feats"] |= 1 << 3
    device.open_menu("Title screen")
    device.choose("Player and records")
    device.choose("Avatar, cards and felt")
    device.choose("Card back")
    device.choose("Felt")
    assert (device.settings["back"], device.settings["table"]) == ("gold", "blue")
    looks_like(device, "looks")


def row(score=5, shooter=-1, queen=0, stopper=-1, trickless=0, others=(7, 7, 7)):
    return struct.pack("<8b2h", score, *others, shooter, queen, stopper, trickless, 0, 0)


CLEAN, MOON, WON, LOST = row(0), row(0, shooter=0), (30, 100, 50, 50), (100, 30, 50, 50)


# Each is a feat, a game that earns it, and one that just misses.
@pytest.mark.parametrize(
    ("title", "earning", "missing"),
    [
        ("Good game", {"totals": LOST}, {}),
        ("Winner", {"totals": WON}, {"totals": LOST}),
        ("Clean hands", {"rows": CLEAN}, {"rows": MOON + row(1)}),
        ("Invisible", {"rows": row(0, trickless=1)}, {"rows": row(0, trickless=2) + row(26, 1, trickless=1)}),
        ("Moonshot", {"rows": MOON}, {"rows": row(26, shooter=1)}),
        ("Sheriff", {"rows": row(1, stopper=0)}, {"rows": row(0, stopper=1)}),
        ("Comeback", {"totals": WON, "rows": row(8)}, {"totals": WON, "rows": row(7)}),
        ("Spotless", {"rows": CLEAN * 3}, {"rows": CLEAN * 2 + row() + CLEAN}),
        ("Hat trick", {"streak": 3}, {"streak": 2}),
        (
            "Queen dodger",
            {"totals": LOST, "rows": row(queen=1)},
            {"totals": LOST, "rows": row(queen=1) + row()},
        ),
        ("Runaway", {"totals": (25, 100, 50, 50)}, {"totals": (26, 100, 50, 50)}),
        ("Astronaut", {"rows": MOON * 2}, {"rows": MOON}),
        ("Regular", {"places": [1, 2, 3, 4]}, {"places": [1, 2, 3, 3]}),
        ("Contender", {"totals": WON, "rated": True}, {"totals": WON}),
        ("Card shark", {"ratings": [1300]}, {"ratings": [1299]}),
    ],
)
def test_each_feat(device, title, earning, missing):
    def earned(totals=(0, 0, 0, 0), rows=b"", rated=False, **records):
        game = device.module("hearts_core").Game(totals=totals, seed=1)
        match = device.module("firmware.store.match").Match(None, game, 1, rated, (1, 1, 1))
        match.sheet.rows = rows
        device.records.update(records, feats=0)
        feats = device.module("firmware.store.feats")
        feats.note_achieved(device.store.records, match)
        return [feat.title for feat in feats.not_yet_shown(device.store.records)]

    assert title in earned(**earning)
    assert title not in earned(**missing)


def test_every_avatar_back_and_felt_can_be_had(device):
    feats, theme = device.module("firmware.store.feats"), device.module("firmware.ui.theme")
    device.records["feats"] = (1 << len(feats.FEATS)) - 1
    for setting, all_of_them in (
        ("avatar", device.module("firmware.store.settings").AVATARS),
        ("back", theme.BACKS),
        ("table", theme.FELTS),
    ):
        assert sorted(feats.unlocked(device.store.records, setting)) == sorted(all_of_them)


def test_a_stopped_moon_and_the_queen_are_credited_to_the_right_seats(device):
    hands = [hand.replace("AC", "xx").replace("AS", "AC").replace("xx", "AS") for hand in SOUTH_SHOOTS]
    core = device.module("hearts_core")
    game = core.Game(core.Rules(passing=("hold",)), seed=1)
    game.deal([[parse_card(name) for name in hand.split()] for hand in hands])
    # East's ace takes the first trick and a heart; south wins the spade lead, and then the rest.
    for name in ["2C", "3H", "3D", "AC", "2S", "AS", "QS", "4D"]:
        game.play(parse_card(name))
    device.module("hearts_core.claim").play_out(game)
    sheet = device.module("firmware.store.sheet").ScoreSheet()
    sheet.add(game, 55)
    assert sheet.all_rows() == [(25, 0, 0, 1, -1, 0, 3, 0b0110, 55, -32768)]
