"""Partners, the sun and the exact target on one device: what is shown, and what is booked."""

import pytest

from hearts_core.players.ratings import RATINGS
from pico_hearts.boards import load_board
from tests.support.device import MIXED, SOUTH_SHOOTS, Device
from tests.support.whole_hands import PAIR_MOON, PAIR_SPLIT, PAIR_SUN, QUEEN_ALONE, before_the_last_card


def finish(device, script, until, **options):
    device.sit_at(*before_the_last_card(script), **options)
    device.press_a_until(lambda: device.reads(until))


def feats_of(device):
    feats = device.module("firmware.store.feats")
    return {feat.title for feat in feats.FEATS if feats.has(device.store.records, feat)}


def test_they_are_chosen_in_the_menus_kept_and_explained(device):
    device.choose("New game")
    device.choose("Partners")
    device.select("Start")
    assert device.reads("Partners: the pair")
    device.choose("Rules")
    device.choose("Each opponent")
    assert device.rows() == ["Left", "Your partner", "Right"]
    device.press("B")
    device.choose("All options")
    device.choose("The sun")
    device.choose("Exact target halves")
    device.press("B")
    device.choose("Start")
    device.power_cycle()
    chosen = dict.fromkeys(("partners", "sun", "exact_target_resets", "queen_breaks_hearts"), True)
    assert device.settings["rules"] == chosen
    assert device.game.rules.options().items() >= chosen.items()
    device.choose("How to play")
    device.choose("The rules")
    for words in ("share one score", "the other pair gets 26", "52 for 26", "halved to 50"):
        device.press_a_until(lambda words=words: device.reads(words))


def test_the_table_names_the_partner_and_shows_the_pairs_totals_and_who_took_what(device, looks_like):
    device.sit_at(MIXED, passing=("across",), partners=True)
    device.wait_for_turn()
    assert device.reads("Partner")
    hands, plays = before_the_last_card(PAIR_SPLIT)
    device.sit_at(hands, " ".join(plays.split()[:32]), partners=True, totals=(41, 7, 41, 7))
    device.press("B")  # the claim
    assert not device.reads("Partner")
    plates = device.scene.plates
    assert [(plate.total, plate.points) for plate in plates] == [("41", 13), ("7", 6), ("41", 2), ("7", 0)]
    looks_like(device, "partners")


def test_two_friends_are_partners(device):
    device.settings.update(name="Ann", friends=["Bob", "", ""], people=2, rules={"partners": True})
    device.choose("New game")
    device.choose("Start")
    for name in ("Ann", "Bob"):
        device.press_a_until(lambda name=name: device.verb == "Pick" and device.reads(name))
        assert device.scene.plates[device.session.view.seat ^ 2]._label == "Partner"
    finish(device, PAIR_SPLIT, "Play again", partners=True, people=0b0101, totals=(0, 95, 0, 95))
    assert device.reads("Ann and Bob win!")
    assert device.store.records.games() == 0


@pytest.mark.parametrize(
    ("script", "options", "words"),
    [
        (PAIR_MOON, {"sun": True}, "A moon for two! Max and Zoe get 26 points."),
        (PAIR_MOON, {"moon": "subtract", "jack_bonus": True}, "A moon for two! 26 points come off"),
        (PAIR_SUN, {"sun": True}, "A sun for two! Max and Zoe get 52 points."),
        (PAIR_SUN, {"sun": True, "moon": "subtract"}, "A sun for two! 52 points come off"),
    ],
)
def test_a_pairs_moon_is_announced_and_is_no_feat(device, script, options, words):
    finish(device, script, "for two", partners=True, **options)
    assert device.reads(words)
    device.press_a_until(lambda: device.game.hand_number == 2)
    assert feats_of(device) == set()


def test_the_sheet_explains_a_sun_and_each_halved_total_also_after_a_restart(device):
    device.sit_at(SOUTH_SHOOTS, sun=True, exact_target_resets=True, totals=(41, 48, 20, 48))
    device.press_a_until(lambda: device.reads("You shot the sun! Everyone else gets 52 points."))
    device.press_a_until(lambda: device.game.hand_number == 2)
    assert "hand 1: 0 52 52 52" in device.console
    assert "Moonshot" in feats_of(device)
    device.power_cycle()
    device.press_a_until(lambda: device.verb == "Play")
    device.presses("B RIGHT")
    assert device.reads("1 0 52 52 52 Sun: You took all 13 Max: 100 halved to 50 Zoe: 100 halved to 50")
    assert device.reads("41 50 72 50")


@pytest.mark.parametrize("board", ["waveshare_lcd_13", "sprig"])
def test_a_hands_scores_are_in_sight_however_many_lines_follow_them(board):
    with Device(board=load_board(board)) as device:
        device.sit_at(SOUTH_SHOOTS, sun=True, exact_target_resets=True, totals=(41, 48, 48, 48))
        device.press_a_until(lambda: device.reads("Hand 1 over"))
        assert device.reads("1 0 52 52 52 Sun: You took all 13")


def test_a_claim_names_a_sun_and_gives_each_pair_one_score(device, looks_like):
    device.sit_at(SOUTH_SHOOTS, sun=True, partners=True)
    device.press_a_until(lambda: device.reads("End the hand?"))
    assert device.reads("It is a sun.")
    assert [text for text in device.texts() if text.isdigit()][-2:] == ["0", "52"]
    assert device.texts().count("52") == 1
    looks_like(device, "partners-claim")


@pytest.mark.parametrize(
    ("names", "verdict"),
    [(("Maria", "Martin"), "Maria and Martin win!"), (("Maximus", "Mohamed"), "Maxi and Moh win!")],
)
def test_a_pairs_names_are_cut_only_if_they_do_not_fit(device, names, verdict):
    device.settings.update(name=names[0], friends=[names[1], "", ""])
    finish(device, PAIR_SPLIT, "Play again", partners=True, people=0b0101, totals=(0, 95, 0, 95))
    assert device.reads(verdict)


def test_the_sheet_says_that_a_tie_is_played_off(device):
    finish(device, PAIR_SPLIT, "Hand 1 over", partners=True, play_off_ties=True, totals=(85, 89, 85, 89))
    assert device.verb == "Play off tie"


def test_the_sheet_has_a_column_for_each_pair(device, looks_like):
    options = {"partners": True, "sun": True, "exact_target_resets": True, "totals": (41, 48, 41, 48)}
    finish(device, PAIR_SUN, "for two", **options)
    device.run(1000)
    looks_like(device, "sun")
    device.press_a_until(lambda: device.reads("Hand 1 over"))
    assert device.reads("1 0 52 Sun: You and Ivy took all 13 Max and Zoe: 100 halved to 50")
    looks_like(device, "partners-scores")


@pytest.mark.parametrize(
    ("totals", "verdict", "places", "change"),
    [
        ((41, 95, 41, 95), "You and Ivy win!", [1, 0, 0, 0], 15),
        ((95, 41, 95, 41), "Max and Zoe win!", [0, 0, 0, 1], -17),
        ((85, 89, 85, 89), "A shared win!", [1, 0, 0, 0], -1),
    ],
)
def test_a_pairs_game_counts_as_a_game_but_not_as_hands(device, totals, verdict, places, change):
    finish(device, PAIR_SPLIT, "Play again", partners=True, rated=True, totals=totals)
    assert device.reads(verdict)
    records = device.records
    assert (records["places"], records["streak"], records["ratings"]) == (
        places,
        places[0],
        [1200, 1200 + change],
    )
    assert [records[key] for key in ("hands", "points", "moons", "stopped", "queens")] == [0] * 5
    assert device.store.records.wins_at(1) == places[0]
    assert feats_of(device) == ({"Good game", "Winner", "Contender"} if places[0] else {"Good game"})


def test_a_strong_partner_makes_a_win_worth_less(device):
    finish(
        device, PAIR_SPLIT, "Play again", partners=True, rated=True, levels=(0, 3, 1), totals=(41, 95, 41, 95)
    )
    gap = (RATINGS["easy"] + RATINGS["classic"] - 1200 - RATINGS["expert"]) / 2
    assert device.store.records.rating() == 1200 + round(32 * (1 - 1 / (1 + 10 ** (gap / 400)))) < 1216


def test_the_result_has_a_place_for_each_pair(device, looks_like):
    finish(device, PAIR_SPLIT, "Play again", partners=True, totals=(95, 41, 95, 41))
    assert device.reads("1st Max Zoe 52 2nd You Ivy 110")
    looks_like(device, "partners-result")


def test_practice_compares_the_pairs_scores(device):
    finish(device, PAIR_SPLIT, "Hand 1 over", partners=True)
    device.open(
        device.module("firmware.screens").show_practice_end(device.app.ui, device.session, [4, 22, 4, 22])
    )
    assert device.reads("First 4 22 Now 15 11")


def test_halving_lowers_the_total_and_not_the_points_a_hand(device):
    finish(device, QUEEN_ALONE, "Play again", exact_target_resets=True, totals=(87, 98, 60, 60))
    assert device.reads("You win!")
    assert (device.records["hands"], device.records["points"]) == (1, 13)


def test_a_tally_follows_halved_totals_through_dropped_and_lost_rows(device):
    finish(device, QUEEN_ALONE, "Hand 1 over", exact_target_resets=True, totals=(87, 60, 40, 40))
    sheets = device.module("firmware.store.sheet")
    lost = sheets.ScoreSheet(8, device.match.sheet.rows)
    tally = lost.tally(device.game)
    assert (tally.hands, tally.totals, tally.points, tally.was_last) == (8, [50, 63, 46, 44], 100, 0)
    dropped = sheets.ScoreSheet(9, b"", tally.pack()).tally(device.game)
    assert (dropped.totals, dropped.points) == (tally.totals, 100)
