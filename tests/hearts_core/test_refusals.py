"""A refused call raises a ValueError that names the rule, and changes nothing."""

import pytest

from hearts_core import Game, parse_card
from hearts_core.players import LEVELS, make_player
from tests.support.games import DEAL_A, SOUTH, WEST, finish_hand, hands_of, parse, snapshot, started


def fresh():
    return Game(seed=1)


def passing():
    game = fresh()
    game.deal(DEAL_A)
    game.pass_cards(WEST, parse("QS KH AH"))
    return game


def opening():
    return started(DEAL_A)


def following():
    return started(hands_of("2C 2H-KH", "3C AC 2S-QS"), "2C")


def discarding():
    return started(hands_of("2C-AC", "2H-JH QS JD 2S"), "2C")


def leading():
    return started(hands_of("2C 2D-KD", "AC QS AD 2H-JH", "3C-KC KH AH"), "2C AC 3C 2S")


def scored():
    return finish_hand(opening())


def over():
    return finish_hand(started(DEAL_A, totals=(0, 0, 0, 74)))


def assert_refused(game, rule, method, *arguments):
    before = snapshot(game)
    with pytest.raises(ValueError, match=rule):
        getattr(game, method)(*arguments)
    assert snapshot(game) == before


@pytest.mark.parametrize(
    ("position", "name", "rule"),
    [
        (fresh, "2C", "out of turn: deal a hand first"),
        (passing, "2C", "until all four seats have passed"),
        (opening, "3C", "two of clubs must lead"),
        (opening, "3H", "out of turn or not held"),
        (following, "2C", "out of turn or not held"),
        (following, "2S", "must follow suit"),
        (discarding, "2H", "no heart and no queen of spades on the first trick"),
        (discarding, "QS", "no heart and no queen of spades on the first trick"),
        (leading, "2H", "until hearts are broken"),
        (scored, "2C", "deal a hand first"),
        (over, "2C", "the game is over"),
    ],
)
def test_an_illegal_play(position, name, rule):
    game = position()
    assert not game.can_play(parse_card(name))
    assert_refused(game, f"{name}.*{rule}", "play", parse_card(name))


@pytest.mark.parametrize("card", [-1, -52, 52, 0.0, False, "2C", None])
def test_something_that_is_not_a_card(card):
    game = opening()
    view = game.view(SOUTH)
    assert not any((game.can_play(card), game.holds(SOUTH, card), view.can_play(card), view.holds(card)))
    assert_refused(game, "a card is a whole number", "play", card)


@pytest.mark.parametrize(
    ("position", "seat", "chosen", "rule"),
    [
        (passing, SOUTH, parse("2C 3C"), "exactly three cards"),
        (passing, SOUTH, parse("2C-5C"), "exactly three cards"),
        (passing, SOUTH, None, "exactly three cards"),
        (passing, SOUTH, parse("2C 3C 2C"), "three different cards, but 2C"),
        (passing, SOUTH, parse("2C 3C QS"), "does not hold QS"),
        (passing, SOUTH, [0, 1, 52], "a card is"),
        (passing, SOUTH, ["2C", "3C", "4C"], "a card is"),
        (passing, WEST, parse("3H-5H"), "passes once"),
        (fresh, SOUTH, parse("2C-4C"), "between the deal and the first trick"),
        (opening, SOUTH, parse("2C-4C"), "not on a hold"),
        (scored, SOUTH, parse("2C-4C"), "between the deal and the first trick"),
    ],
)
def test_an_illegal_pass(position, seat, chosen, rule):
    assert_refused(position(), rule, "pass_cards", seat, chosen)


@pytest.mark.parametrize("position", [fresh, scored])
@pytest.mark.parametrize(
    ("hands", "rule"),
    [
        ([], "four hands"),
        (7, "four hands"),
        (DEAL_A[:3], "four hands"),
        (dict(zip("SWNE", DEAL_A, strict=True)), "13 to each seat"),
        ([*DEAL_A[:3], None], "13 to each seat"),
        ([*DEAL_A[:2], DEAL_A[2][1:], DEAL_A[3] + DEAL_A[2][:1]], "13 to each seat"),
        ([*DEAL_A[:3], DEAL_A[3][1:] + parse("2C")], "each once, but 2C"),
        ([*DEAL_A[:3], [*DEAL_A[3][1:], 52]], "a card is"),
    ],
)
def test_a_deal_that_is_not_the_52_cards(position, hands, rule):
    assert_refused(position(), rule, "deal", hands)


@pytest.mark.parametrize("hands", [None, DEAL_A])
@pytest.mark.parametrize(
    ("position", "rule"), [(passing, "played out"), (following, "played out"), (over, "game is over")]
)
def test_a_deal_at_the_wrong_time(position, rule, hands):
    assert_refused(position(), rule, "deal", hands)


@pytest.mark.parametrize("seat", [-1, 4, True, 0.0, None])
@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("view", ()),
        ("total", ()),
        ("hand_score", ()),
        ("wins", ()),
        ("holds", (0,)),
        ("pass_cards", ([0, 1, 2],)),
    ],
)
def test_a_seat_that_does_not_exist(method, arguments, seat):
    assert_refused(passing(), "a seat is 0, 1, 2 or 3", method, seat, *arguments)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("rules", "Classic"),
        ("rules", None),
        ("totals", dict.fromkeys(range(4), 9)),
        ("totals", {9, 5, 7, 0}),
        ("seed", "7"),
        ("seed", 1.5),
    ]
    + [("totals", value) for value in (None, (0, 0, 0), (0, 0, 0, 1.0), "0000", (0, 0, 0, 2**31))],
)
def test_a_game_that_cannot_be_made(name, value):
    with pytest.raises(ValueError, match=name):
        Game(**{name: value})


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("method", ["choose_pass", "choose_card"])
def test_something_that_is_not_a_view(level, method):
    game = opening()
    for other in (None, 0, game, game.view, [game.view(SOUTH)]):
        with pytest.raises(ValueError, match="view must be a View, not"):
            getattr(make_player(level, 1), method)(other)
