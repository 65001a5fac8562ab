"""Any integer will do for a card, a seat, a total, a seed or a target, and what comes back is plain."""

from enum import IntEnum

import numpy as np
import pytest

from hearts_core import Game, Rules, card_name
from hearts_core.players import make_player
from tests.support.games import DEAL_A, DECK, SEATS, snapshot

Number = IntEnum("Number", {f"N{number}": number for number in range(128)})


def first_hand(kind):
    """Every answer in a hand for which each number is given as `kind`."""
    game = Game(Rules(target=kind(50)), kind(7), [kind(total) for total in (0, 49, 3, 40)])
    player, answers = make_player("easy", kind(3)), [game.rules.target]
    game.deal([[kind(card) for card in hand] for hand in DEAL_A])
    for seat in map(kind, SEATS):
        game.pass_cards(seat, [kind(card) for card in player.choose_pass(game.view(seat))])
    while game.turn >= 0:
        seat = kind(game.turn)
        view = game.view(seat)
        for card in map(kind, DECK):
            answers += [game.holds(seat, card), game.can_play(card), view.holds(card), view.can_play(card)]
        card = kind(player.choose_card(view))
        game.play(card)
        answers += [card_name(card), view.seat, view.table.top_card, game.turn]
    for seat in map(kind, SEATS):
        answers += [game.hand_score(seat), game.total(seat), game.wins(seat)]
    return [(type(answer), answer) for answer in answers], snapshot(game)


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int64, np.uint64, Number])
def test_a_hand_goes_as_it_does_with_plain_integers(kind):
    assert first_hand(kind) == first_hand(int)


def test_arrays_serve_as_totals_deals_and_passes():
    game = Game(totals=np.array([-128, 0, 1, 2], np.int8))
    game.deal(np.arange(52).reshape(4, 13))
    for seat in np.arange(4):
        game.pass_cards(seat, np.arange(3) + 13 * seat)
    assert (game.total(0), game.turn) == (-128, 1)


def test_a_wide_seed_is_folded_like_the_same_plain_one():
    assert Game(seed=np.uint64(2**64 - 1)).seed == Game(seed=2**64 - 1).seed


def test_options_picked_by_numpy_are_read_back_plain():
    rules = Rules(target=np.int16(200), jack_bonus=np.True_, moon=np.str_("auto"))
    assert repr(rules) == repr(Rules(target=200, jack_bonus=True, moon="auto"))


@pytest.mark.parametrize("thing", [np.float64(0), np.False_, np.array([0, 1]), np.int8(-1), np.int64])
def test_what_is_no_card_is_still_refused(thing):
    game = Game()
    game.deal(DEAL_A)
    assert game.holds(0, thing) is False
    with pytest.raises(ValueError, match="a card is a whole number"):
        card_name(thing)
