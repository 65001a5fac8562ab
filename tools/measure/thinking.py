"""Times one expert seat against three of `classic`, with the heap locked. It runs on the Pico:

mpremote run tools/measure/thinking.py
"""

import time
from array import array

import micropython

from firmware.memory import importer

importer.install()

from firmware.memory import modules, names  # noqa: E402

# The code runs from where it does in the game. For a Pico W's figures, this is False.
HAS_ROOM_TO_SPARE = True
names.install()
modules.save_heap(HAS_ROOM_TO_SPARE)
modules.load("hearts_core.players.expert")
modules.load("hearts_core.players.classic")

from hearts_core import Game  # noqa: E402
from hearts_core.players import make_player  # noqa: E402

# The build leaves no constants on the Pico to import.
HAND_SIZE, SEATS, NO_CARD = 13, 4, -1
HANDS = 8
EXPERT = 0


def play_hand(game: Game, times: "array[int]") -> None:
    """Fills `times` with the microseconds of each card, of the pass, and of the longest slice."""
    game.deal()
    for seat in range(SEATS if game.pass_offset else 0):
        start = time.ticks_us()
        chosen = (expert if seat == EXPERT else classic).choose_pass(game.view(seat))
        if seat == EXPERT:
            times[HAND_SIZE] = time.ticks_diff(time.ticks_us(), start)
        game.pass_cards(seat, chosen)
    while game.turn >= 0:
        view = game.view(game.turn)
        if view.seat != EXPERT:
            game.play(classic.choose_card(view))
            continue
        start = before = time.ticks_us()
        expert.begin(view)
        card = NO_CARD
        while card == NO_CARD:
            card = expert.think()
            now = time.ticks_us()
            times[HAND_SIZE + 1] = max(times[HAND_SIZE + 1], time.ticks_diff(now, before))
            before = now
        times[view.table.count // SEATS] = time.ticks_diff(now, start)
        game.play(card)


expert, classic = make_player("expert", 1), make_player("classic")
game = Game(seed=0)
cards, passes, slices = [], [], []
for hand in range(HANDS):
    if game.over:
        game = Game(seed=hand)
    times = array("i", [0] * (HAND_SIZE + 2))
    micropython.heap_lock()
    play_hand(game, times)
    micropython.heap_unlock()
    print([spent // 1000 for spent in times])
    cards += list(times[:HAND_SIZE])
    passes.append(times[HAND_SIZE])
    slices.append(times[HAND_SIZE + 1])
print(f"A card: {sum(cards) // len(cards) // 1000} ms mean, {max(cards) // 1000} ms worst, of {len(cards)}")
print(f"A pass: {max(passes) // 1000} ms worst. A slice: {max(slices) // 1000} ms worst")
