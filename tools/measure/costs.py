"""Checks the coach's costs and its warning. From the repository's root, best under MicroPython:

micropython -X heapsize=16M tools/measure/costs.py HANDS SEED

Four experts play hands at level totals. At each choice with a card that the coach calls a mistake, one such
card and the hint are played out by them on the real deal. Every eighth choice is also put to a long run,
which shares no deal and no forecast with the coach: the `play` network plays every card to the end.
"""

import gc
import random
import sys

sys.path.insert(0, ".")

from hearts_core import Game, cards, record
from hearts_core.brain.clues import note_clues
from hearts_core.brain.judgement import POINT
from hearts_core.brain.position import PLAYED, find_choices, play
from hearts_core.brain.search import Search
from hearts_core.cards import DECK_SIZE, SEATS
from hearts_core.coach import advise
from hearts_core.coach.verdict import MISTAKE
from hearts_core.players import make_player
from hearts_core.view import View

LONG_RUN_EVERY, LONG_RUN_DEALS = 8, 240
BLUNDER, HARMLESS = 3, 1  # in points, by the long run
WARNED_FROM = MISTAKE / 10
BANDS = ((WARNED_FROM, 100), (WARNED_FROM, 3), (3, 7), (7, 100))  # of stated costs


def played_out(game: Game, card: int) -> float:
    """The score of the seat that plays the card, less the table's mean."""
    seat, game = game.turn, record.rewound(game, game.table.count)
    game.play(card)
    while game.turn >= 0:
        game.play(expert.choose_card(game.view(game.turn)))
    return game.hand_score(seat) - sum(game.hand_score(each) for each in range(SEATS)) / SEATS


def long_run(view: View) -> dict[int, float]:
    """What each card that is not another's equal costs beyond the cheapest."""
    judgement = search.judgement
    search.look_at(view, view.table.count, seed + 1)
    search.weigh_stakes(view, view.totals)
    while search.guess():
        pass
    sums = dict.fromkeys(search.cards[: find_choices(search.root, search.cards)], 0)
    for _ in range(LONG_RUN_DEALS):
        search.next_deal()
        for first in sums:
            position, clues, card = bytearray(search.deal), bytearray(search.clues), first
            while position[PLAYED] < DECK_SIZE:
                note_clues(position, card, clues)
                play(position, card)
                count = find_choices(position, judgement.choices)
                card = judgement.choices[judgement.score_cards(position, clues, count) if count > 1 else 0]
            judgement.forecast(position)
            sums[first] += judgement.cost(position, view.seat)
    return {card: (total - min(sums.values())) / LONG_RUN_DEALS / POINT for card, total in sums.items()}


def share(name: str, outcomes: list[bool]) -> None:
    print(f"{name}: {sum(outcomes)} of {len(outcomes)}")


hands, seed = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
expert, search = make_player("expert", seed), Search()
tried: list[tuple[float, float]] = []  # stated and real costs
weighed: list[tuple[float, float]] = []  # stated costs, and the long run's
moons: list[bool] = []
choices = 0
for number in range(hands):
    gc.collect()  # or the results would lie all through the heap, and leave their lists no room to grow
    game = Game(seed=seed * hands + number)
    game.hand_number = number % SEATS
    game.deal()
    for seat in range(SEATS if game.pass_offset else 0):
        game.pass_cards(seat, expert.choose_pass(game.view(seat)))
    named = []
    while game.turn >= 0:
        view = game.view(game.turn)
        advice, legal = advise(view), cards.listed(view.legal)
        if advice.reasons[0].endswith(("your moon", "for a moon", "moon alive")):
            named.append(view.seat)
        if dear := [card for card in legal if advice.cost(card) >= WARNED_FROM]:
            card = random.choice(dear)
            tried.append((advice.cost(card), played_out(game, card) - played_out(game, advice.cards[0])))
        choices += len(legal) > 1
        if len(legal) > 1 and not choices % LONG_RUN_EVERY:
            weighed += [(advice.cost(card), cost) for card, cost in long_run(view).items()]
        game.play(expert.choose_card(view))
    moons += [game.table.points[seat] == sum(game.table.points) for seat in named]

for low, high in BANDS:
    band = [pair for pair in tried if low <= pair[0] < high]
    stated, real = (sum(pair[side] for pair in band) / len(band) for side in (0, 1))
    error = (sum((pair[1] - pair[0]) ** 2 for pair in band)) ** 0.5 / len(band)
    print(f"stated {low} to {high}: {len(band)} cards, mean {stated:.2f}, real {real:.2f} +- {error:.2f}")
share("blunders warned of", [stated >= WARNED_FROM for stated, cost in weighed if cost >= BLUNDER])
share("warnings that were false", [cost < HARMLESS for stated, cost in weighed if stated >= WARNED_FROM])
share("harmless cards warned of", [stated >= WARNED_FROM for stated, cost in weighed if cost < HARMLESS])
share("hints for a moon that was then shot", moons)
