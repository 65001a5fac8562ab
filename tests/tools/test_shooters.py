"""The sparring partners that always go for the moon."""

import pytest

from hearts_core import Game
from hearts_core.scoring import moon_shooter
from pico_hearts.train.ducker import Ducker
from pico_hearts.train.shooters import SHOOTERS
from tests.support.games import SOUTH

HANDS = 40


def moons(shooter, defender):
    """The share of its hands in which it shoots against three of a kind."""
    players, shot = [shooter, defender, defender, defender], 0
    for seed in range(HANDS):
        game = Game(seed=seed)
        game.deal()
        for seat, player in enumerate(players):
            game.pass_cards(seat, player.choose_pass(game.view(seat)))
        while game.turn >= 0:
            game.play(players[game.turn].choose_card(game.view(game.turn)))
        shot += moon_shooter(game.table) == SOUTH
    return shot / HANDS


@pytest.mark.parametrize("shooter", SHOOTERS)
def test_it_milks_players_that_only_duck(shooter):
    assert moons(shooter(), Ducker()) > 0.2
