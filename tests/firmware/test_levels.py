"""Choosing the opponents, and how they think without holding up the buttons."""

import json

import pytest

from hearts_core import Game, Rules
from hearts_core.players import LEVELS, SEAT_HABITS, make_player
from hearts_core.players.ratings import opponent_rating
from lib.storage import seal
from tests.support.device import MIXED, SOUTH_SHOOTS, Device
from tests.support.littlefs_flash import LittleFlash

EXPERTS = (3, 3, 3)


def test_each_seat_has_its_level_which_outlasts_the_power_and_is_offered_again(device, looks_like):
    device.choose("New game")
    assert device.value_of("Opponents") == "Classic"
    device.presses("RIGHT RIGHT")
    device.choose("Each opponent")
    device.presses("RIGHT DOWN LEFT")
    looks_like(device, "opponents")
    device.press("B")
    assert device.value_of("Opponents") == "Mixed"
    device.presses("A A A A A")
    device.choose("Start")
    device.power_cycle()
    assert device.match.level_names() == ["easy", "strong", "expert"]
    assert device.settings["levels"] == [0, 2, 3]
    device.press("A", 500)
    device.open_menu("Options and code")
    assert [device.value_of(name) for name in ("Una", "Ted", "Lux")] == ["Easy", "Strong", "Expert"]


def test_the_settings_number_the_levels_as_the_core_does(device):
    settings = device.module("firmware.store.settings")
    assert [getattr(settings, name.upper()) for name in LEVELS] == list(range(len(LEVELS)))


@pytest.mark.parametrize("levels", [[1, 1], [1, 1, 4], [1, 1, "expert"], [1, 1, -1]])
def test_settings_with_no_such_level_are_kept_aside(levels):
    files = {"settings.a": seal(2, 1, json.dumps({"levels": levels}).encode())}
    with Device(flash=LittleFlash(files=files)) as device:
        assert device.reads("Damaged save")


def test_playing_again_keeps_the_opponents_and_the_rating_counts_their_levels(device):
    device.sit_at(SOUTH_SHOOTS, totals=(0, 80, 0, 0), rated=True, levels=EXPERTS)
    device.press_a_until(lambda: device.match.serial == 2)
    surprise = sum(1 - 1 / (1 + 10 ** ((opponent_rating(3, seat) - 1200) / 400)) for seat in (1, 2, 3)) / 3
    assert device.records["ratings"] == [1200, 1200 + round(32 * surprise)]
    assert device.match.level_names() == ["expert"] * 3


@pytest.mark.long
def test_thinking_in_slices_plays_the_cards_of_thinking_at_once():
    with Device(full_effort=True) as device:
        device.sit_at(MIXED, levels=EXPERTS)
        device.press_a_until(lambda: device.game.table.count >= 9)
        table, dealt_to = device.game.table, device.game.dealt_to
        game = Game(Rules(passing=("hold",)))
        game.deal([[card for card in range(52) if dealt_to[card] == seat] for seat in range(4)])
        for card in table.plays[: table.count]:
            if game.turn:
                player = make_player("expert", device.game.seed + game.turn, SEAT_HABITS[game.turn - 1])
                assert player.choose_card(game.view(game.turn)) == card
            game.play(card)


def test_while_an_expert_thinks_its_avatar_shows_it_and_the_buttons_work(device, looks_like, monkeypatch):
    monkeypatch.setattr(device.module("hearts_core.players.expert").ExpertPlayer, "think", lambda _: -1)
    device.sit_at(MIXED, "2C", levels=EXPERTS)
    device.run(500)
    assert [plate.dots > 0 for plate in device.scene.plates] == [False, False, True, False]
    device.press("RIGHT")
    assert device.cursor == "3C"
    looks_like(device, "thinking")
    device.presses("B DOWN")
    monkeypatch.undo()
    device.choose("Settings")
    device.presses("B B")
    device.wait_for_turn()
    assert not any(plate.dots for plate in device.scene.plates)


def test_the_settings_lead_back_to_the_same_table_and_are_dropped_from_memory(device):
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    device.press("RIGHT")
    before = device.picture()
    device.open_menu("Settings")
    assert "firmware.screens.settings" in device.interpreter.modules
    device.press("B")
    assert "firmware.screens.settings" not in device.interpreter.modules
    device.press("A")
    assert device.reads("Pace")
    device.presses("B B")
    device.run(500)
    assert (device.picture() == before).all()


def test_a_card_that_an_expert_chose_before_a_claim_is_not_played_in_the_next_hand(device):
    device.sit_at(SOUTH_SHOOTS[::-1], levels=EXPERTS)
    device.wait_for_text("End the hand?")
    assert device.game.turn == 3
    device.press_a_until(lambda: device.game.hand_number == 2 and device.game.table.count > 8)
