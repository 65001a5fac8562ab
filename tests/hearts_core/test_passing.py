import pytest

from hearts_core import Game, Rules, parse_card
from tests.support.games import DEAL_A, SEATS, SOUTH, finish_hand, held, legal, names, parse


@pytest.mark.parametrize(
    ("passing", "offsets"),
    [
        (("left", "right", "across", "hold"), [1, 3, 2, 0, 1, 3]),
        (("left", "right", "across"), [1, 3, 2, 1, 3, 2]),
        (("hold", "right"), [3, 0, 3, 0, 3, 0]),
        (("across",), [2] * 6),
        (("hold",), [0] * 6),
    ],
)
def test_the_cycle_keeps_its_order_and_skips_what_is_left_out(passing, offsets):
    game = Game(Rules(passing=passing, target=250), seed=1)
    for offset in offsets:
        game.deal()
        assert game.pass_offset == offset
        finish_hand(game)


@pytest.mark.parametrize(("direction", "offset"), [("left", 1), ("right", 3), ("across", 2)])
def test_cards_change_hands_once_all_four_have_passed(direction, offset):
    game = Game(Rules(passing=(direction,)))
    game.deal(DEAL_A)
    for seat in (2, 0, 3, 1):
        assert game.turn == -1
        assert legal(game) == []
        assert [names(held(game, seat)) for seat in SEATS] == [names(hand) for hand in DEAL_A]
        game.pass_cards(seat, DEAL_A[seat][:3])
    for seat in SEATS:
        assert names(held(game, seat)) == names(DEAL_A[seat][3:] + DEAL_A[seat - offset][:3])
    assert game.turn == SOUTH + offset
    assert names(legal(game)) == "2C"


@pytest.mark.parametrize("holder", SEATS)
def test_on_a_hold_the_two_of_clubs_leads_at_once(holder):
    game = Game(Rules(passing=("hold",)))
    game.deal([DEAL_A[seat - holder] for seat in SEATS])
    assert game.turn == holder
    assert legal(game) == [parse_card("2C")]


@pytest.mark.parametrize("kind", [list, tuple, set, bytes])
def test_a_pass_and_a_deal_may_be_any_collection(kind):
    game = Game()
    game.deal([kind(hand) for hand in DEAL_A])
    game.pass_cards(SOUTH, kind(parse("AC 2C 9C")))
    assert not game.view(SOUTH).must_pass()
    assert names(held(game, SOUTH)) == names(DEAL_A[SOUTH])
