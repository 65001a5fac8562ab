"""A script for either Python: four `easy` players play, with MicroPython's heap locked, and print."""

import sys

from hearts_core import Game, Rules
from hearts_core.players import make_player


def play_hand(game, players):
    game.deal()
    for seat in range(4 if game.pass_offset else 0):
        game.pass_cards(seat, players[seat].choose_pass(game.view(seat)))
    while game.turn >= 0:
        game.play(players[game.turn].choose_card(game.view(game.turn)))


for seed in (0, 1, 2**30 - 1):
    game = Game(Rules(jack_bonus=seed == 1), seed=seed)
    players = [make_player("easy", seed=seed + seat) for seat in range(4)]
    while not game.over:
        if sys.implementation.name == "micropython":
            import micropython

            micropython.heap_lock()
            play_hand(game, players)
            micropython.heap_unlock()
        else:
            play_hand(game, players)
        print(list(game.table.plays))
