"""What `classic` does about moons and the totals, and what it and `easy` do under the house rules."""

import pytest

from hearts_core import Game, Rules, card_name
from hearts_core.players import make_player
from hearts_core.scoring import moon_shooter
from pico_hearts.train.shooters import SHOOTERS
from tests.support.endings import ending
from tests.support.games import EAST, NORTH, QS, SOUTH, WEST, hands_of, names, started

SOUTH_THREATENS = {"points": (20, 0, 0, 0)}
SOUTH_HAS_A_HEART = {"points": (1, 0, 0, 0)}
PARTNERS, EXACT = {"partners": True}, {"exact_target_resets": True}
# South wins the first of these tricks, and east the second.
TO_SOUTH, TO_EAST = "2D 3D AD", "2D AD 3D"
QUEEN_OR_CLUB = ("2C", "QS 9C", "3C", "4C")
HEART_OR_CLUB = ("2C", "KH 3C", "4H", "5H")
GUARDED_QUEEN = ("5S-8S 2C-4C", "2S-4S QS 5C-7C KC", "9S-JS 2H-5H", "6H-QH")
HEART_LED = ("QS", "KH 2H", "3H 3C", "4H 4C")
WINNERS = ("2H 3H 2C", "AH KH 4H AC", "5H 3C 4C 5C", "6C 7C 8C 9C")

# What south, west, north and east hold; the trick so far; the rest of the position; west's card.
CLASSIC = {
    "keeps its stopper under the ace": (("QH", "KH 2H", "3H 2C", "4H 3C"), "AH", SOUTH_THREATENS, "2H"),
    "sheds it when the points are split": (("QH", "KH 2H", "3H 2C", "4H 3C"), "AH", {}, "KH"),
    "keeps a stopper's guard": (
        ("AH QS", "KH 2H 3C", "3H 2C 4C", "4H 5C 6C"),
        "AD",
        SOUTH_HAS_A_HEART,
        "3C",
    ),
    "keeps a stopper in a plain suit": (
        ("KC QS", "AC 2S 3S", "4S 2C 3H", "5S 4H 6C"),
        "AD",
        SOUTH_HAS_A_HEART,
        "3S",
    ),
    "gives a heart to break a moon at once": (("QS", "2H AC", "3H", "4H"), TO_EAST, SOUTH_HAS_A_HEART, "2H"),
    "gives the queen to break a moon": (("2H", "QS AC", "3H", "4H"), TO_EAST, {"points": (9, 0, 0, 0)}, "QS"),
    "notices a moon early": (("QS", "KH 2H", "3C", "4C"), "3H 4H 9H", {"points": (5, 0, 0, 0)}, "KH"),
    "is not alarmed by one heart": (("QS", "KH 2H", "3C", "4C"), "3H 4H 9H", SOUTH_HAS_A_HEART, "2H"),
    "takes a high heart that is led": (HEART_LED, "9H", SOUTH_HAS_A_HEART, "KH"),
    "ducks a low heart that is led": (HEART_LED, "5H", SOUTH_HAS_A_HEART, "2H"),
    "goes on with its moon": (WINNERS, "9H", {"points": (0, 19, 0, 0)}, "AH"),
    "gives up a moon that is lost": (WINNERS, "9H", {"points": (0, 18, 1, 0)}, "4H"),
    "gives up a moon that would lose the game": (
        WINNERS,
        "9H",
        {"points": (0, 19, 0, 0), "totals": (80, 60, 10, 50)},
        "4H",
    ),
    "drops the queen on the leader": (GUARDED_QUEEN, TO_SOUTH, {"totals": (10, 40, 50, 50)}, "QS"),
    "keeps the queen for the leader": (GUARDED_QUEEN, TO_EAST, {"totals": (10, 40, 50, 50)}, "KC"),
    "does not keep a bare queen": (("2S", "QS 9C", "3S", "4C"), TO_EAST, {"totals": (10, 40, 50, 50)}, "QS"),
    "spares the queen where it would lose": (QUEEN_OR_CLUB, TO_EAST, {"totals": (10, 40, 50, 90)}, "9C"),
    "spares a heart where it would lose": (HEART_OR_CLUB, TO_EAST, {"totals": (10, 40, 50, 99)}, "3C"),
    "ends a game that it wins": (QUEEN_OR_CLUB, TO_EAST, {"totals": (40, 10, 50, 90)}, "QS"),
    "leads anything but a dead suit": (("QS 2H", "3D AS", "2S 3H", "4H 5H"), "", {}, "AS"),
    "feeds its partner's moon": (
        ("2C", "2H AC", "3H", "4H"),
        TO_EAST,
        PARTNERS | {"points": (0, 9, 0, 14)},
        "2H",
    ),
    "stops the moon of a pair": (
        ("2C", "KH 2H", "3C", "4C"),
        "9H 3H 4H",
        PARTNERS | {"points": (14, 0, 7, 0)},
        "KH",
    ),
}

BOTH = {
    "keeps the queen from its partner": (QUEEN_OR_CLUB, TO_EAST, PARTNERS | {"points": (5, 3, 0, 0)}, "9C"),
    "keeps a heart from its partner": (HEART_OR_CLUB, TO_EAST, PARTNERS | {"points": (5, 3, 0, 0)}, "3C"),
    "does not drop the queen under its partner's ace": (
        ("2C", "QS 2S", "3C", "4C"),
        "3S AS 4S",
        PARTNERS | {"points": (5, 3, 0, 0)},
        "2S",
    ),
    "drops the queen on a rival": (QUEEN_OR_CLUB, TO_SOUTH, PARTNERS | {"points": (5, 3, 0, 0)}, "QS"),
    "gives its partner the jack": (
        ("2C", "JD 4D", "3C", "4C"),
        TO_EAST,
        PARTNERS | {"points": (5, 3, 0, 0), "jack_bonus": True},
        "JD",
    ),
    "does not halve a rival with the queen": (
        QUEEN_OR_CLUB,
        TO_EAST,
        EXACT | {"totals": (40, 10, 50, 87)},
        "9C",
    ),
    "does not halve a rival with a heart": (
        HEART_OR_CLUB,
        TO_EAST,
        EXACT | {"totals": (40, 10, 50, 99)},
        "3C",
    ),
    "pushes a rival past the target": (
        ("2C", "2H AC", "3H", "4H"),
        "2D AD 5H",
        EXACT | {"totals": (40, 10, 50, 99)},
        "2H",
    ),
    "lands on the target": (
        ("2C", "KD 2D", "3C", "4C"),
        "9D 2H 3H",
        EXACT | {"totals": (40, 98, 50, 10), "points": (20, 0, 4, 0)},
        "KD",
    ),
    "does not land where it may overshoot": (
        ("4H", "KD 2D", "3C", "4C"),
        "9D 2H 3H",
        EXACT | {"totals": (40, 98, 50, 10), "points": (20, 0, 3, 0)},
        "2D",
    ),
}


@pytest.mark.parametrize(("hands", "trick", "rest", "right"), (CLASSIC | BOTH).values(), ids=CLASSIC | BOTH)
def test_classic(hands, trick, rest, right):
    assert card_name(make_player("classic").choose_card(ending(hands, trick, **rest).view(WEST))) == right


@pytest.mark.parametrize(("hands", "trick", "rest", "right"), BOTH.values(), ids=BOTH)
def test_easy(hands, trick, rest, right):
    view = ending(hands, trick, **rest).view(WEST)
    assert {card_name(make_player("easy", seed).choose_card(view)) for seed in range(20)} == {right}


def played_out(game, players):
    for seat, player in enumerate(players if game.pass_offset else ()):
        game.pass_cards(seat, player.choose_pass(game.view(seat)))
    while game.turn >= 0:
        game.play(players[game.turn].choose_card(game.view(game.turn)))
    return game


def test_an_overwhelming_hand_passes_its_losers_and_shoots():
    game, classic = Game(), make_player("classic")
    game.deal(hands_of("AC KC 3C AD KD QD 2D AS KS JH-AH"))
    assert {"3C", "2D"} < set(names(classic.choose_pass(game.view(SOUTH))).split())
    game = started(hands_of("JC-AC QD-AD KS AS JH-AH"))
    assert moon_shooter(played_out(game, [classic] * 4).table) == SOUTH


@pytest.mark.parametrize("level", ["easy", "classic"])
def test_a_queen_with_two_guards_is_passed_to_a_rival_but_not_to_the_partner(level):
    for partners in (False, True):
        game = Game(Rules(passing=("across",), partners=partners))
        game.deal(hands_of("2S 3S QS 2C-5C 2D-5D 2H JH"))
        passes = {QS in make_player(level, seed).choose_pass(game.view(SOUTH)) for seed in range(20)}
        assert passes == {not partners}


def test_a_queen_passed_to_the_partner_is_not_flushed_out():
    game = ending(("KS 9C", "2S 2C", "TS TC", "QS JC"), partners=True, points=(5, 3, 0, 0))
    view = game.view(WEST)
    assert card_name(make_player("classic").choose_card(view)) == "2S"
    view.pass_offset, view.passed[QS // 13] = EAST - WEST, 1 << QS % 13
    assert card_name(make_player("classic").choose_card(view)) == "2C"


@pytest.mark.long
@pytest.mark.parametrize("shooter", SHOOTERS)
def test_a_shooter_loses_to_classic(shooter):
    players, moons, lead = [shooter(), *[make_player("classic")] * 3], 0, 0
    for seed in range(100):
        game = Game(seed=seed)
        game.deal()
        moons += moon_shooter(played_out(game, players).table) == SOUTH
        lead += game.total(NORTH) - game.total(SOUTH)
    assert lead < 0
    assert moons <= 15
