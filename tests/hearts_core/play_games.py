"""A script for either Python: plays the games described in a JSON file and prints every move.

    play_games.py GAMES.json [locked]

With `locked`, MicroPython's heap is locked from each deal to its score.
"""

import json
import sys
from array import array

from hearts_core import Game, Rules
from hearts_core.players import make_player

SOUTH = 0
PASSED_CARDS = 12


def highest_legal(view):
    for rank in range(12, -1, -1):
        for suit in range(4):
            if view.can_play(suit * 13 + rank):
                return suit * 13 + rank
    raise AssertionError("no card is legal")


def play_hand(game, players, hands, moves, results):
    """South grabs tricks, so that the others have moons to stop."""
    game.deal(hands)
    for seat in range(4 if game.pass_offset else 0):
        chosen = players[seat].choose_pass(game.view(seat))
        game.pass_cards(seat, chosen)
        for index in range(3):
            moves[seat * 3 + index] = chosen[index]
    for index in range(PASSED_CARDS, len(moves)):
        view = game.view(game.turn)
        moves[index] = highest_legal(view) if view.seat == SOUTH else players[view.seat].choose_card(view)
        game.play(moves[index])
    for seat in range(4):
        results[seat * 3] = game.hand_score(seat)
        results[seat * 3 + 1] = game.total(seat)
        results[seat * 3 + 2] = game.wins(seat)


def play_game(options, seed, deals, levels, locked):
    game = Game(Rules(**options), seed=seed)
    players = [make_player(level, seed=seat) for seat, level in enumerate(levels)]
    while not game.over:
        hands = deals.pop() if deals else None
        moves, results = bytearray(PASSED_CARDS + 52), array("i", [0] * 12)
        if locked:
            import micropython

            micropython.heap_lock()
        try:
            play_hand(game, players, hands, moves, results)
        finally:
            if locked:
                micropython.heap_unlock()
        print(list(moves), list(results))
    print("game over")


with open(sys.argv[1]) as file:
    for options, seed, deals, levels in json.load(file):
        play_game(options, seed, deals, levels, locked="locked" in sys.argv)
