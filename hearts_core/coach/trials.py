"""Trying choices on the same made-up deals. The search has taken the seat's position.

These are generators that yield after every few milliseconds' work.
"""

from hearts_core import cards
from hearts_core.brain.clues import CLUES_SIZE, note_clues
from hearts_core.brain.judgement import POINT
from hearts_core.brain.network import SCORE_ONE
from hearts_core.brain.pass_features import exchange, pick
from hearts_core.brain.position import (
    PLAYED,
    SHOOTERS,
    SIZE,
    TURN,
    copy,
    count_suits,
    find_choices,
    play,
    stand_in,
)
from hearts_core.brain.search import Search
from hearts_core.cards import DECK_SIZE, PASS_SIZE, SEATS
from hearts_core.players.moon import sure_stops
from hearts_core.rules import Rules
from hearts_core.scoring import side_sum
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

DEALS = 48
# Many cards share fewer deals, so that the wait for a hint does not grow with them.
_TRIALS, _FEWEST_DEALS = 120, 12

# For each whole score below the network's favourite.
_HANDICAP = POINT // 10
# Forecasts err, and the cheapest card is the luckiest. So a difference of this size counts half, and a
# larger one more. `tools/measure/costs.py` checks it.
_DOUBT = 2 * POINT
# The trials' rivals let a moon go sooner than people do, so they understate the worth of a sure stop.
_LEAST_FOR_NO_STOP = POINT

# A moon is being played for if it comes off in a third of the deals. Most are seen to be hopeless early.
_MOON_DEALS, _MOON_ODDS, _HOPELESS_AFTER = 16, 3, 6


def _tenths(amount: int) -> int:
    return (10 * amount + POINT // 2) // POINT


def _cost(difference: int, doubt: int) -> int:
    """In tenths of a point."""
    return _tenths(difference * difference // (difference + doubt)) if difference > 0 else 0


def weigh_cards(search: Search, view: View) -> "Generator[None, None, tuple[int, dict[int, int]]]":
    """The best card, and what each legal one costs beyond it."""
    judgement = search.judgement
    count = find_choices(search.root, judgement.choices)
    choices = bytes(judgement.choices[:count])
    top_score = judgement.scores[judgement.score_cards(search.root, search.clues, count)]
    handicaps = [(top_score - judgement.scores[index]) * _HANDICAP // SCORE_ONE for index in range(count)]
    yield
    while search.guess():
        yield
    deals, sums = min(DEALS, max(_FEWEST_DEALS, _TRIALS // count)), [0] * count
    for _ in range(deals):
        search.next_deal()
        for index in range(count):
            search.begin_trial(choices[index])
            yield
            while search.play_on():
                yield
            sums[index] += search.end_trial()
            yield
    is_forecast = search.trial[PLAYED] < DECK_SIZE
    means = [sums[index] // deals + is_forecast * handicaps[index] for index in range(count)]
    stops = cards.card_set()
    sure_stops(view, stops)
    allowed = [index for index in range(count) if cards.contains(stops, choices[index])] or range(count)
    least, _, best = min((means[index], handicaps[index], index) for index in allowed)
    costs = {}
    for card in cards.listed(view.legal):
        index = stand_in(card, choices, count)
        difference = max(means[index] - least, 0 if index in allowed else _LEAST_FOR_NO_STOP)
        costs[card] = _cost(difference, is_forecast * _DOUBT)
    return choices[best], costs


def _deal_and_let_others_pass(search: Search, passing: bool) -> "Iterator[None]":
    search.next_deal()
    for step in range(1, SEATS if passing else 0):
        for _ in range(PASS_SIZE):
            search.judgement.pick_for_pass(search.deal, (search.seat + step) % SEATS)
            yield


def _pass_in_trial(search: Search, chosen: "Sequence[int]") -> None:
    copy(search.deal, search.trial, SIZE)
    for card in chosen:
        pick(search.trial, search.seat, card)
    exchange(search.trial)
    count_suits(search.trial)


def forecast_hand(search: Search, rules: Rules, best: "Sequence[int]") -> "Generator[None, None, int]":
    """The score of the seat's side less the table's mean, after this pass or none, in tenths."""
    results, total = search.judgement.results, 0
    for _ in range(DEALS):
        yield from _deal_and_let_others_pass(search, bool(best))
        _pass_in_trial(search, best)
        search.judgement.forecast(search.trial)
        mean = sum(results) // SEATS
        total += side_sum(rules, [result - mean for result in results], search.seat)
        yield
    return _tenths(total // DEALS)


def weigh_pass(search: Search, best: "Sequence[int]", other: "Sequence[int]") -> "Generator[None, None, int]":
    """What the other pass costs beyond the best."""
    judgement, total = search.judgement, 0
    for _ in range(DEALS):
        yield from _deal_and_let_others_pass(search, True)
        for chosen, sign in ((other, 1), (best, -1)):
            _pass_in_trial(search, chosen)
            judgement.forecast(search.trial)
            total += sign * judgement.cost(search.root, search.seat)
            yield
    return _cost(total // DEALS, _DOUBT)


def is_for_moon(search: Search, best: "Sequence[int]") -> "Generator[None, None, bool]":
    """Whether the expert goes on from this card, or this pass, to shoot the moon often enough."""
    judgement, trial, seat, is_pass = search.judgement, search.trial, search.seat, len(best) == PASS_SIZE
    clues, deals, moons = bytearray(CLUES_SIZE), min(DEALS, _MOON_DEALS), 0
    for deal in range(deals * (search.root[SHOOTERS] >> seat & 1)):
        if moons * _MOON_ODDS >= deals or (deal == _HOPELESS_AFTER and not moons):
            break
        yield from _deal_and_let_others_pass(search, is_pass)
        copy(search.clues, clues, CLUES_SIZE)
        if is_pass:
            _pass_in_trial(search, best)
        else:
            note_clues(search.deal, best[0], clues)
            search.begin_trial(best[0])
        while trial[SHOOTERS] >> seat & 1 and trial[PLAYED] < DECK_SIZE:
            count, index = find_choices(trial, judgement.choices), 0
            if count > 1 and trial[TURN] == seat:  # the small network seldom finds a moon
                index = judgement.score_cards(trial, clues, count)
            elif count > 1:
                index = judgement.score_quickly(trial, count)
            note_clues(trial, judgement.choices[index], clues)
            play(trial, judgement.choices[index])
            yield
        moons += trial[SHOOTERS] >> seat & 1
    return moons * _MOON_ODDS >= deals
