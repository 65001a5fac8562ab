"""Short games, the ladder, and that nothing disturbs a long game that waits."""

import pytest

from tests.support.device import COVER, MIXED, SOUTH_SHOOTS, Device
from tests.support.five_minutes import answer, await_choice, finish_challenge, open_arm, start_challenge
from tests.support.games import parse


def start_short(device, hands):
    open_arm(device, "Short game")
    if hands == 4:
        device.choose("Length")
    device.choose("Start")


def play_short(device, hands=1):
    start_short(device, hands)
    device.press_a_until(lambda: device.reads("Play again"))


def a_short_game(device):
    play_short(device)


def a_puzzle(device):
    open_arm(device, "Puzzles")
    device.choose("Next puzzle")
    await_choice(device)
    answer(device, device.session._puzzle.answer)


def a_challenge(device):
    start_challenge(device, 1)
    finish_challenge(device)


def a_game_with_friends(device):
    device.choose("New game")
    device.choose("People")
    device.choose("Start")
    device.wait_for_text(COVER)
    device.press_a_until(lambda: device.game.table.count > 8)


@pytest.mark.parametrize("pastime", [a_short_game, a_puzzle, a_challenge, a_game_with_friends])
@pytest.mark.long
def test_a_rated_game_waits_under_continue(device, pastime):
    device.sit_at(MIXED, "2C 4C 5C", totals=(5, 6, 7, 8), rated=True)
    device.wait_for_turn()
    device.open_menu("Title screen")
    pastime(device)
    device.power_cycle()
    assert (device.selected(), device.store.records.games(), device.records["ratings"]) == (
        "Continue",
        0,
        [1200],
    )
    device.press("A")
    await_choice(device)
    assert (device.match.rated, list(device.session.view.totals), device.game.table.count) == (
        True,
        [5, 6, 7, 8],
        3,
    )


def test_each_kind_of_game_outlasts_the_power_beside_the_others(device):
    device.choose("Play")
    starts = (
        lambda device: start_short(device, 4),
        a_game_with_friends,
        lambda device: start_challenge(device, 2),
    )
    games = [(device.match.slot, device.game.seed)]
    for start in starts:
        device.power_cycle()
        start(device)
        games.append((device.match.slot, device.game.seed))
    labels = ("Continue", "Continue short game", "Continue with friends", "Continue challenge")
    for label, game in zip(labels, games, strict=True):
        device.power_cycle()
        device.choose(label)
        assert (device.match.slot, device.game.seed) == game


@pytest.mark.parametrize(("hands", "label", "at"), [(1, "One hand", 0), (4, "Four hands", 3)])
def test_a_short_game_ends_after_its_hands_and_has_its_own_records(device, hands, label, at):
    play_short(device, hands)
    totals = [device.game.total(seat) for seat in range(4)]
    assert device.console[-2].startswith(f"hand {hands}:")
    assert device.console[-1] == "game over: " + " ".join(map(str, totals))
    device.power_cycle()
    device.choose("Continue")
    device.press_a_until(lambda: device.reads("Play again"))
    expected = [0] * 6
    expected[at : at + 3] = 1, totals[0] == min(totals), totals[0]
    assert (device.records["short"], device.store.records.games()) == (expected, 0)
    device.leave_result()
    device.choose("Player and records")
    device.choose("Records")
    assert device.value_of(label) == f"{expected[at + 1]:d} of 1"


def test_four_suns_do_not_end_a_short_game_early(device, monkeypatch):
    game = device.module("hearts_core").Game
    suns = [parse(hand) for hand in SOUTH_SHOOTS]
    deal = game.deal
    monkeypatch.setattr(game, "deal", lambda self, hands=None: deal(self, hands or suns))
    device.settings["rules"] = {"sun": True, "passing": ["hold"], "target": 50, "exact_target_resets": True}
    play_short(device, 4)
    assert device.console[-1] == "game over: 0 208 208 208"
    assert device.settings["rules"]["target"] == 50


def test_the_help_and_the_options_of_a_short_game_name_no_target(device):
    device.settings["rules"] = {"play_off_ties": True, "exact_target_resets": True}
    start_short(device, 4)
    device.press_a_until(lambda: device.verb == "Pick")
    device.open_menu("How to play")
    device.choose("The rules")
    assert device.reads("At the end, the lowest total wins. 1 of 6")
    device.presses("B B")
    device.choose("Options and code")
    assert (device.value_of("Hands"), device.value_of("Rules")) == ("4", "Standard")
    assert not {"Play to", "Play off ties", "Exact target halves"} & set(device.rows())


def test_practice_of_a_short_games_hand_names_no_target(device):
    device.has_coach = True
    start_short(device, 4)
    device.press_a_until(lambda: device.reads("Review"))
    device.press("RIGHT", 2000)
    device.presses("LEFT " * 13)
    device.press_a_until(lambda: device.reads("Practice"))
    device.presses("B RIGHT")
    assert (device.reads("Scores"), device.reads("Scores to")) == (True, False)
    device.press("B")
    device.open_menu("How to play")
    device.choose("The rules")
    assert device.reads("At the end, the lowest total wins.")
    device.presses("B B")
    device.choose("Options")
    assert ("Moon" in device.rows(), "Play to" in device.rows()) == (True, False)


def test_the_first_tip_of_a_short_game_names_no_target():
    with Device(tips=True) as device:
        start_challenge(device, 1)
        device.wait_for_text("At the end, the lowest total wins")


def test_a_win_opens_the_next_table_and_is_kept_against_each_opponent(device):
    open_arm(device, "Ladder")
    assert all(device.reads(words) for words in ("Una", "Pip", "Bo", "Chases moons", "Table 1 of 4"))
    device.presses("RIGHT A")
    assert (device.reads("Win a game at the easy table"), device.reads("Max")) == (True, False)
    device.presses("LEFT A")
    device.choose("Start")
    assert device.match.level_names() == ["easy"] * 3
    device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0), levels=(0, 0, 0))
    device.press_a_until(lambda: device.reads("Table beaten!"))
    assert device.reads("Max, Ivy and Zoe wait")
    device.power_cycle()
    open_arm(device, "Ladder")
    assert (device.reads("Max"), device.verb) == (True, "Play")
    device.press("LEFT")
    assert (device.texts().count("Won 1 of 1"), device.reads("Beaten")) == (3, True)


def test_twelve_names_have_twelve_faces_which_no_person_can_wear(device):
    cast, sheets = device.module("firmware.session.cast"), device.module("display.sheets")
    opponents = [cast.opponent(level, seat) for level in range(4) for seat in (1, 2, 3)]
    faces = {who.avatar for who in opponents}
    assert (len({who.name for who in opponents}), len(faces)) == (12, 12)
    assert [who.pips for who in opponents] == [1] * 3 + [2] * 3 + [3] * 3 + [4] * 3
    assert not faces & {sheets.picture(name) for name in (*cast.AVATARS, *cast._FRIENDS_AVATARS)}


def test_new_game_from_a_short_game_offers_another_and_spares_the_long_one(device):
    device.choose("Play")
    seed = device.game.seed
    device.power_cycle()
    start_short(device, 1)
    device.run_until(lambda: device.verb == "Pick")
    assert device.game.rules.target == 250
    device.open_menu("New game")
    device.choose("Start")
    assert device.reads("short game will be lost")
    device.presses(". DOWN A")
    assert (device.match.hands, device.store.long_game.game.seed) == (1, seed)


def test_looking_at_a_table_of_the_ladder_changes_no_setting(device):
    device.settings.update(levels=[3, 3, 3], people=2)
    open_arm(device, "Ladder")
    device.presses("A B")
    assert (device.settings["levels"], device.settings["people"]) == ([3, 3, 3], 2)


def test_a_finished_game_leaves_the_title(device):
    device.choose("Play")
    device.power_cycle()
    start_short(device, 1)
    device.power_cycle()
    device.choose("Continue short game")
    device.press_a_until(lambda: device.reads("Play again"))
    device.leave_result()
    device.choose("Continue")
    await_choice(device)
    device.open_menu("Title screen")
    assert device.rows()[:2] == ["Continue", "New game"]
