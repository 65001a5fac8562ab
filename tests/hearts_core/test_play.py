"""Which cards are legal, and who takes the trick."""

import pytest

from tests.support.games import (
    DEAL_A,
    EAST,
    NORTH,
    SOUTH,
    WEST,
    hands_of,
    held,
    legal,
    names,
    parse,
    started,
)

# West has no club: points, and two cards that are not.
WEST_VOID = hands_of("2C-AC", "2H-JH QS JD 2S")


def assert_legal(game, text):
    assert names(legal(game)) == names(parse(text))


def test_a_seat_follows_suit_with_any_card_of_it():
    assert_legal(started(hands_of("2C 2H-KH", "3C AC 2S-QS"), "2C"), "3C AC")


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    hands = hands_of("2C 2H-KH", "3C AH 2S-QS", "4C-AC AD KS")
    game = started(hands)
    for seat, card in zip((SOUTH, WEST, NORTH, EAST), parse("2C 3C 4C AS"), strict=True):
        assert game.turn == seat
        game.play(card)
    assert game.turn == NORTH


def test_aces_are_high():
    assert started(hands_of("2C 2H-KH", "AC 2S-KS", "KC 2D-KD"), "2C AC KC QC").turn == WEST


def test_a_hand_of_nothing_but_points_may_play_any_on_the_first_trick():
    assert_legal(started(DEAL_A, "2C"), "3H-AH QS")


def test_one_heart_among_other_cards_may_not_go_on_the_first_trick():
    assert_legal(started(DEAL_A, "2C 3H"), "3D-AD")


@pytest.mark.parametrize("jack_bonus", [False, True])
def test_the_first_trick_bars_the_queen_and_hearts_but_not_the_jack(jack_bonus):
    assert_legal(started(WEST_VOID, "2C", jack_bonus=jack_bonus), "JD 2S")


def test_first_trick_points_lifts_the_bar():
    game = started(WEST_VOID, "2C", first_trick_points=True)
    assert legal(game) == held(game, WEST)


def test_from_the_second_trick_a_seat_that_cannot_follow_plays_anything():
    game = started(WEST_VOID, "2C 2S 2D AS 3C")
    assert legal(game) == held(game, WEST)


@pytest.mark.parametrize(
    ("discard", "options", "may_lead_hearts"),
    [
        ("7H", {}, True),
        ("7C", {}, False),
        ("QS", {}, False),
        ("QS", {"queen_breaks_hearts": True}, True),
        ("7C", {"queen_breaks_hearts": True}, False),
        ("7C", {"hearts_must_break": False}, True),
    ],
)
def test_what_breaks_hearts(discard, options, may_lead_hearts):
    hands = hands_of("AC 5D 6D-QD 3D 4D AD 2H", "KD 3H 9C 3C 2S-TS", "7H 7C QS 4C 8H-AH KS AS", "2C 2D")
    game = started(hands, f"2C AC 3C 4C 5D KD {discard} 2D", **options)
    assert game.turn == WEST
    assert_legal(game, "9C 2S-TS 3H" if may_lead_hearts else "9C 2S-TS")


def test_without_the_breaking_rule_the_two_of_clubs_still_opens():
    assert_legal(started(hands_of("2C 3C 2H-QH"), hearts_must_break=False), "2C")


def test_with_only_hearts_and_the_queen_the_queen_must_be_led():
    hands = hands_of("2C 2D-KD", "AC QS 2H-QH", "3C-KC AD AH")
    assert_legal(started(hands, "2C AC 3C 2S"), "QS")


def test_the_queen_may_be_led_before_hearts_are_broken():
    hands = hands_of("2C 2D-KD", "AC QS AD 2H-JH", "3C-KC KH AH")
    assert_legal(started(hands, "2C AC 3C 2S"), "QS AD")


def test_a_forced_heart_lead_breaks_hearts():
    hands = hands_of("2C 2D-KD", "AC 2H-8H TH-AH", "3C-KC AD 9H")
    game = started(hands, "2C AC 3C 2S")
    assert_legal(game, "2H-8H TH-AH")
    game = started(hands, "2C AC 3C 2S 2H 9H 3S 2D")
    assert game.view(NORTH).table.hearts_broken


def test_a_heart_on_the_first_trick_breaks_hearts():
    hands = hands_of("2C-KC 2D", "2H-KH QS", "AC AH 3D-KD")
    assert_legal(started(hands, "2C 2H AC 2S"), "AH 3D-KD")
    assert_legal(started(hands, "2C QS AC 2S"), "3D-KD")
