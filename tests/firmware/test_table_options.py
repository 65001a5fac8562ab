import pytest

from hearts_core import cards
from tests.support.device import MIXED, SOUTH_SHOOTS, Device
from tests.support.games import held, parse, scores_of


def test_every_option_is_set_remembered_and_shown_but_fixed_in_the_game(device, looks_like):
    device.choose("New game")
    device.choose("All options")
    switches = (
        "Hearts must break",
        "Queen breaks hearts",
        "Points on trick 1",
        "Moon needs jack",
        "No-trick bonus",
        "Play off ties",
        "The sun",
        "Exact target halves",
    )
    for label in ("Play to", "Moon", "Partners", "Pass left", "Hold", *switches):
        device.choose(label)
    looks_like(device, "options")
    assert device.value_of("Rules") == "Custom"
    device.press("B")
    device.choose("Start")
    chosen = device.game.rules.options()
    classic = device.module("hearts_core").Rules().options()
    assert all(chosen[name] != classic[name] for name in classic)
    assert chosen["passing"] == ("right", "across")
    device.open_menu("Options and code")
    device.choose("Jack bonus")
    assert device.value_of("Jack bonus") == "On"
    device.power_cycle()
    assert device.game.rules.options() == device.store.settings.next_rules().options() == chosen


def test_options_that_would_be_refused_cannot_be_set(device):
    device.choose("New game")
    device.choose("All options")
    for label in ("Pass left", "Pass right", "Pass across", "Hold", "Moon needs jack", "Jack bonus"):
        device.choose(label)
    assert [device.value_of(label) for label in ("Hold", "Moon needs jack")] == ["On", "Off"]
    device.press("B")
    device.choose("Start")
    assert device.game.rules.passing == ("hold",)


def test_undo_goes_back_card_by_card_to_before_the_pass(device):
    device.sit_at(MIXED, passing=("left",))
    device.press_a_until(lambda: len(device.played_by_person()) == 3)
    played = device.played_by_person()
    device.open_menu("Undo")
    for left in (2, 1, 0):
        assert (device.played_by_person(), device.game.turn, device.scene.legend.b) == (
            played[:left],
            0,
            "Undo",
        )
        device.press("B")
    assert device.prompt == "Pass left to Max: pick 3"
    device.presses("B DOWN")
    assert not device.reads("Undo")
    device.power_cycle()
    assert device.game.view(0).must_pass()


@pytest.mark.parametrize("presses", ["RIGHT", "HINT", ". A"])
def test_after_an_undo_any_other_press_gives_b_back_to_more(device, presses):
    device.has_coach = True
    device.sit_at(MIXED, "2C 4C 5C KC 4D QD KD AD 7D")
    device.wait_for_turn()
    device.open_menu("Undo")
    device.presses(presses + " .")
    played = device.played_by_person()
    assert device.scene.legend.b == "More"
    device.press("B")
    assert (device.played_by_person(), device.rows()[0]) == (played, "Hint")


def test_a_claim_shows_the_claimers_cards_and_each_score(device, looks_like):
    core = device.module("hearts_core")
    game = core.Game(core.Rules(target=50), device.module("firmware.store.codes").seed_of("FQCZ25"))
    game.deal()
    for seat, passed in enumerate(("6C JD AS", "QC KC 6D", "7D QH QS", "2C AH 7C")):
        game.pass_cards(seat, parse(passed))
    for card in parse("2C 6C AC 5C 3S JS 9S AS 5S 4D 7S 4S 7D 8D JD 6D 3D KD TD QD KC QH 7C KH"):
        game.play(card)
    device.go_to(game)
    device.wait_for_text("Ivy takes the rest It is a moon.")
    shown = [widget.number for widget in device.widgets() if hasattr(widget, "number") and widget.visible]
    assert (sorted(shown), device.reads("26 26 0 26")) == (held(game, 2), True)
    looks_like(device, "claim")
    device.press("A")
    assert scores_of(game) == (26, 26, 0, 26)


def test_a_claim_and_playing_on_give_the_same_records():
    def records_after(answer):
        with Device() as device:
            device.sit_at(SOUTH_SHOOTS, "2C 3H 3D 2D", totals=(0, 80, 0, 0), rated=True)
            device.wait_for_text("You take the rest")
            device.press(answer)
            assert device.game.over == (answer == "A")
            device.press_a_until(lambda: device.reads("Play again"))
            return device.records

    assert records_after("A") == records_after("B")


@pytest.mark.parametrize(("play_forced", "played"), [(False, []), (True, ["2C"])])
def test_a_setting_plays_a_forced_card(device, play_forced, played):
    device.settings["play_forced"] = play_forced
    device.sit_at(
        (
            "2C " + MIXED[0][3:].replace("9C KC", "2D 5D"),
            "3C 9C KC" + MIXED[1][2:].replace(" 2D 5D", ""),
            *MIXED[2:],
        ),
        passing=("left",),
    )
    device.wait_for_turn()
    device.presses("LEFT LEFT LEFT A A A . A")
    device.wait_for_text("passed you")
    device.press("A")
    device.wait_for_turn()
    assert device.played_by_person() == played
    if played:
        device.open_menu("Undo")
        device.run(3000)
        assert device.played_by_person() == []


def test_the_tracker_is_two_presses_away_unless_the_aids_are_off(device, looks_like):
    device.sit_at(MIXED, "2C 4C QC 3C AC 9C 6C 7C 8C KC TC JC QS 2S 3S KS 5C KH JH QH 4S")
    device.wait_for_turn()
    device.presses("B A")
    assert device.reads("0 out Void: Max, Ivy")
    looks_like(device, "tracker")
    device.press("B")
    device.open_menu("Settings")
    device.choose("Aids")
    device.presses("B B . B A")
    assert device.rows()[0] == "Hint"


def test_what_you_passed_can_be_looked_up(device, looks_like):
    device.sit_at(MIXED, passing=("left",))
    device.press_a_until(device.played_by_person)
    device.open_menu("What you passed")
    shown = [widget.number for widget in device.app.ui.stage.widgets if hasattr(widget, "number")]
    assert shown == cards.listed(device.game.passed[0]) + cards.listed(device.game.passed[3])
    looks_like(device, "passed")


def test_a_code_gives_the_same_deals_on_another_device(device, looks_like):
    device.presses("A A")
    device.open_menu("Options and code")
    code, alphabet = device.value_of("Code"), device.module("firmware.store.codes").ALPHABET
    with Device(seed=99) as friends:
        friends.choose("New game")
        friends.choose("Rated")
        friends.choose("Deals")
        for character in code:
            friends.presses("UP " * alphabet.index(character) + "RIGHT")
        looks_like(friends, "code")
        friends.press("A")
        assert friends.value_of("Rated") == "Off"
        friends.choose("Start")
        assert (friends.game.seed, friends.game.dealt_to) == (device.game.seed, device.game.dealt_to)


@pytest.mark.parametrize(("steps", "first_cards"), [("", "3 9 K 4"), ("A", "K 9 3 J"), ("A A", "3 3 4 5")])
def test_the_order_of_the_hand_changes_at_once(device, steps, first_cards):
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    device.open_menu("Settings")
    device.select("Hand")
    device.presses(steps + " B B")
    ranks = ["23456789TJQKA"[sprite.number % 13] for sprite in device.scene.hand.sprites]
    assert " ".join(ranks[:4]) == first_cards


def test_settings_outlast_a_power_cut_in_their_own_screen(device):
    device.choose("Settings")
    for label in ("Pace", "Sound", "Brightness", "Left-handed"):
        device.choose(label)
    device.power_cycle()
    assert [device.settings[key] for key in ("pace", "sound", "brightness", "turned")] == [2, False, 1, True]


def test_the_help_gives_the_rules_in_force(device, looks_like):
    device.sit_at(MIXED, "2C 4C 5C", jack_bonus=True, target=50, queen_breaks_hearts=True)
    device.wait_for_turn()
    device.open_menu("How to play")
    device.press("A")
    pages = []
    while not device.reads("Strategy"):
        pages.append(" ".join(device.texts()))
        if device.reads("A trick"):
            looks_like(device, "help")
        device.press("A")
    for words in ("reaches 50", "Nobody passes", "a heart or the queen", "scores -10"):
        assert any(words in page for page in pages)


def test_the_first_game_explains_each_thing_once(looks_like):
    seen = []

    def note_tip():
        if device.reads("Got it"):
            seen.append(device.app.ui.stage.widgets[-2].text)
            if "crown" in seen[-1]:
                looks_like(device, "tip")
            device.run(500)
            device.press("A")
        return device.match and device.game.hand_number == 4

    with Device(tips=True) as device:
        device.press_a_until(lambda: note_tip() or len(seen) == 5)
        device.power_cycle()
        device.press_a_until(note_tip)
    assert len(seen) == len(set(seen)) >= 9


def test_a_custom_mix_comes_round_again_after_the_presets(device):
    device.settings["rules"] = {"no_trick_bonus": True}
    device.choose("New game")
    seen = []
    for _ in range(4):
        device.choose("Rules")
        seen.append(device.value_of("Rules"))
    assert seen == ["Standard", "Club", "Omnibus", "Custom"]
