"""On a PC, players share no memory that they write to."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from hearts_core import Game, Rules
from hearts_core.players import make_player

# Short enough to change threads many times within one call of a network.
SWITCH_SECONDS = 1e-5


def opening(level, seed, cards):
    game, player = Game(Rules(), seed), make_player(level, seed)
    game.deal()
    for seat in range(4):
        game.pass_cards(seat, player.choose_pass(game.view(seat)))
    for _ in range(cards):
        game.play(player.choose_card(game.view(game.turn)))
    return game.passed, game.table.plays


@pytest.mark.parametrize(("level", "cards"), [("strong", 52), ("expert", 8)])
def test_players_in_threads_choose_as_they_do_alone(level, cards, little_effort):
    games = [level] * 3, range(3), [cards] * 3
    alone = list(map(opening, *games))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        with ThreadPoolExecutor(3) as threads:
            assert list(threads.map(opening, *games)) == alone
    finally:
        sys.setswitchinterval(usual)
