"""The `classic` player, on hands and positions that have a right answer."""

from random import Random

import pytest

from hearts_core import Game, Rules, card_name
from hearts_core.players import LEVELS, make_player
from hearts_core.players.hint import hint_card, hint_pass
from tests.hearts_core.endings import ENDINGS, ending
from tests.hearts_core.helpers import (
    DEAL_A,
    SOUTH,
    WEST,
    hands_of,
    names,
    parse,
    snapshot,
    started,
    varied_turns,
)


def passed_from(hand, **options):
    game = Game(Rules(**options))
    game.deal(hands_of(hand))
    return make_player("classic").choose_pass(game.view(SOUTH))


@pytest.mark.parametrize(("hands", "trick", "rest", "right"), ENDINGS.values(), ids=ENDINGS)
def test_endings(hands, trick, rest, right):
    assert card_name(make_player("classic").choose_card(ending(hands, trick, **rest).view(WEST))) == right


@pytest.mark.parametrize("hands", [("2C", "QS", "3C", "4C"), ("2C-4C", "QS 4H 9H", "5C-7C", "8C-TC")])
def test_every_level_and_the_hint_lead_the_queen_when_they_must(hands):
    view = ending(hands, broken=False).view(WEST)
    choices = [make_player(level, seed=1).choose_card(view) for level in LEVELS] + [hint_card(view)[0]]
    assert {card_name(card) for card in choices} == {"QS"}


def test_the_first_trick_is_a_chance_to_shed_a_high_club():
    view = started(hands_of("2C 2H-KH", "3C AC 2S-QS"), "2C").view(WEST)
    assert card_name(make_player("classic").choose_card(view)) == "AC"


def test_unless_the_first_trick_may_hold_points():
    view = started(hands_of("2C 2H-KH", "3C AC 2D-QD"), "2C", first_trick_points=True).view(WEST)
    assert card_name(make_player("classic").choose_card(view)) == "3C"


@pytest.mark.parametrize(
    ("hand", "right"),
    [
        pytest.param("QS KS AS 2S 2C-5C AC 2D-4D AD", "QS KS AS", id="unguarded spades"),
        pytest.param("2S-5S QS AS 2C 3C KC AC 2D 3D AD", "KC AC AD", id="guarded spades stay"),
        pytest.param("2S-4S 2C-4C 2D 3D 2H JH-AH", "QH KH AH", id="high hearts"),
        pytest.param("2S-4S 2C-6C 7D 8D 9D 2H 3H", "7D 8D 9D", id="a short suit"),
    ],
)
def test_passes(hand, right):
    assert names(passed_from(hand)) == right


def test_a_pass_keeps_a_guard_against_the_moon():
    assert set(passed_from("2S-4S 2C-5C 2D-4D 2H KH AH")) & set(parse("KH AH")) == set(parse("AH"))


def test_a_pass_keeps_the_jack_and_its_catchers_only_when_it_scores():
    hand = "2S-4S 2C-6C 2H 3H JD KD AD"
    assert names(passed_from(hand)) == "JD KD AD"
    assert not set(passed_from(hand, jack_bonus=True)) & set(parse("JD KD AD"))


def test_choices_are_legal_leave_the_view_alone_and_owe_nothing_to_earlier_calls():
    veteran = make_player("classic", seed=1)
    for game, seat in varied_turns(Random(1), hands=60):
        view = game.view(seat)
        before = snapshot(view)
        newcomer = make_player("classic", seed=1)
        if view.must_pass():
            chosen = veteran.choose_pass(view)
            assert chosen == newcomer.choose_pass(view) == hint_pass(view)[0]
            assert len({card for card in chosen if game.holds(seat, card)}) == 3
        else:
            card = veteran.choose_card(view)
            assert card == newcomer.choose_card(view) == hint_card(view)[0]
            assert game.can_play(card)
        assert snapshot(view) == before


def test_a_player_refuses_a_view_that_asks_for_nothing():
    player = make_player("classic")
    view = started(DEAL_A).view(WEST)
    with pytest.raises(ValueError, match="not to play"):
        player.choose_card(view)
    with pytest.raises(ValueError, match="not to pass"):
        player.choose_pass(view)


@pytest.mark.parametrize("level", ["grandmaster", "Classic", None])
def test_an_unknown_level_is_refused_with_the_levels(level):
    with pytest.raises(ValueError, match=r"level must be one of .*classic"):
        make_player(level)


def test_a_bad_seed_is_refused():
    with pytest.raises(ValueError, match="seed"):
        make_player("classic", seed="1")
