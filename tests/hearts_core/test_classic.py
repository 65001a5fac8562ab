"""The `classic` player, on hands and positions that have a right answer."""

import pytest

from hearts_core import Game, Rules, card_name
from hearts_core.players import make_player
from tests.support.endings import ENDINGS, ending
from tests.support.games import (
    SOUTH,
    WEST,
    hands_of,
    names,
    parse,
    started,
)


def passed_from(hand, **options):
    game = Game(Rules(**options))
    game.deal(hands_of(hand))
    return make_player("classic").choose_pass(game.view(SOUTH))


@pytest.mark.parametrize(("hands", "trick", "rest", "right"), ENDINGS.values(), ids=ENDINGS)
def test_endings(hands, trick, rest, right):
    assert card_name(make_player("classic").choose_card(ending(hands, trick, **rest).view(WEST))) == right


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
        pytest.param("2S-4S 2C-4C 2D 3D 2H JH-AH", "JH QH KH", id="high hearts"),
        pytest.param("2S-4S 2C-6C 7D 8D 9D 2H 3H", "7D 8D 9D", id="a short suit"),
    ],
)
def test_passes(hand, right):
    assert names(passed_from(hand)) == right


def test_a_pass_keeps_a_guard_against_the_moon():
    assert set(passed_from("2S-4S 2C-5C 2D-4D 2H KH AH")) & set(parse("KH AH")) == set(parse("KH"))


def test_a_pass_keeps_the_jack_and_its_catchers_only_when_it_scores():
    hand = "2S-4S 2C-6C 2H 3H JD KD AD"
    assert names(passed_from(hand)) == "JD KD AD"
    assert not set(passed_from(hand, jack_bonus=True)) & set(parse("JD KD AD"))
