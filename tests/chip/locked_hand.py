"""A main.py: one hand with every level at the table, played with the heap locked."""

import gc

import micropython

from hearts_core import Game, Rules
from hearts_core.players import make_player


def play_hand(game, players):
    game.deal()
    for seat in range(4):
        game.pass_cards(seat, players[seat].choose_pass(game.view(seat)))
    while game.turn >= 0:
        game.play(players[game.turn].choose_card(game.view(game.turn)))


game = Game(Rules(), seed=7)
players = [make_player(level, seed=1) for level in ("expert", "strong", "classic", "easy")]
micropython.heap_lock()
try:
    play_hand(game, players)
finally:
    micropython.heap_unlock()
gc.collect()
print("scores", *(game.hand_score(seat) for seat in range(4)))
print("used", gc.mem_alloc())
