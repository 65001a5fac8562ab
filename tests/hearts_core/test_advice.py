"""`advise`, and the positions at which the coach of commit 8c33512 could not be believed."""

import re
from random import Random

import pytest

from hearts_core import Game, card_name, parse_card
from hearts_core.coach import advise
from tests.support.cases import case
from tests.support.games import (
    DEAL_A,
    SEATS,
    SOUTH,
    WEST,
    hands_of,
    held,
    legal,
    parse,
    started,
    varied_turns,
)

# By code: the seed, each seat's pass, and the cards played.
REPORTED = {
    "000037": (
        103,
        "QS KS KH 9C 9H 9D QC AD JD AS AC KC",
        "2C AC 5C 9C 6D 8D 4D AD 5S AS QS TS KC 3C 6C QC 7D 5D 9D JD 3D QD 2D TD 7C KH AH 4C",
    ),
    "00009R": (
        312,
        "TC 5H TH AS AH KH 8C 7D 5D QS AD QD",
        "2C AC 4C QC JS 9S 2S KS 6C 7C 3C JC 5C 9C KC AS 4D AH 5D",
    ),
    "00009T": (314, "5D QD AD KH AC QC AS AH KD QS KS KC", "2C TC JC AC 5S 6S 9S 4S 2D 5D 3D KD 4D"),
    "00006C": (204, "", ""),
}


def reported(code):
    seed, passes, plays = REPORTED[code]
    game = Game(seed=seed)
    game.deal()
    for seat in SEATS if passes else ():
        game.pass_cards(seat, parse(passes)[3 * seat :][:3])
    for card in parse(plays):
        game.play(card)
    return game.view(SOUTH)


def before_the_pass(hand):
    game = Game(seed=1)
    game.deal(hands_of(hand))
    return game.view(SOUTH)


def test_the_hint_is_the_card_that_the_costs_prefer():
    advice = advise(reported("000037"))
    costs = [advice.cost(card) for card in parse("TC JC KD 8H JH QH")]
    assert max(costs) > min(costs) == advice.cost(advice.cards[0]) == 0


def test_a_hopeless_moon_is_not_named():
    assert "moon" not in advise(reported("00009R")).reasons[0]


def test_a_discard_says_what_it_is_for():
    advice = advise(reported("00009T"))
    assert re.search("^Sheds|^Dumps|^Shortens|to duck$|for your moon$|the queen", advice.reasons[0])


def test_a_pass_that_keeps_a_bare_queen_says_why_first():
    advice = advise(reported("00006C"))
    assert "the queen" in advice.reasons[0]
    assert (parse_card("QS") in advice.cards) == advice.reasons[0].startswith("Too few spades")


def test_a_moon_is_named_from_the_pass_on(little_effort):
    assert all("moon" in reason for reason in advise(before_the_pass("JC-AC KS AS 8H-AH")).reasons)
    game = started(hands_of("JC-AC AD AS 8H-AH", "2C", "3C", "4C"), "2C 3C 4C AC")
    assert "moon" in advise(game.view(SOUTH)).reasons[0]


def test_a_certain_loss_is_stated_in_full():
    game, right = case("ducks a trick with the queen")
    advice = advise(game.view(WEST))
    assert (card_name(advice.cards[0]), advice.reasons) == (right, ["Ducks under the 10"])
    assert 12 <= advice.cost(parse_card("QD")) <= 15


def test_the_hint_costs_nothing_and_no_card_less(little_effort):
    dearest = 0
    for game, seat in varied_turns(Random(5), hands=3):
        advice = advise(game.view(seat))
        assert len(advice.cards) == len(advice.reasons) == (1 if legal(game) else 3)
        assert set(advice.cards) <= set(legal(game) or held(game, seat))
        if costs := [advice.cost(card) for card in legal(game)]:
            assert min(costs) == advice.cost(advice.cards[0]) == 0
            dearest = max(dearest, *costs)
    assert dearest > 3


def test_advice_outlasts_the_view_that_it_was_given(little_effort):
    game, _ = case("ducks a trick with the queen")
    advice = advise(game.view(WEST))
    cost = advice.cost(parse_card("QD"))
    game.play(advice.cards[0])
    game.view(WEST)
    assert advice.cost(parse_card("QD")) == cost


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: advise(None), "must be a View"),
        (lambda: advise(started(DEAL_A).view(WEST)), "seat 1 is not to play"),
        (lambda: advise(Game().view(SOUTH)), "seat 0 is not to play"),
        (lambda: advise(started(DEAL_A).view(SOUTH)).cost(parse_card("3C")), "3C cannot be played now"),
        (lambda: advise(started(DEAL_A).view(SOUTH)).cost("2C"), "a card is a whole number"),
        (lambda: advise(before_the_pass("2C")).cost(parse_card("2C")), "only a legal card has a cost"),
    ],
)
def test_what_has_no_answer_is_refused(ask, message, little_effort):
    with pytest.raises(ValueError, match=message):
        ask()
