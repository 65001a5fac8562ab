"""The networks, put to a position: which card, which pass, who holds what, and how the hand will end."""

from array import array

from hearts_core.brain import (
    detail_features,
    guess_features,
    network,
    pass_features,
    play_features,
    value_features,
)
from hearts_core.brain.detail_features import describe_in_detail, describe_seats
from hearts_core.brain.guess_features import describe_acts, describe_gifts, describe_holders
from hearts_core.brain.hand_features import describe_hand
from hearts_core.brain.network import MOST_CANDIDATES, ON_PICO, SCORE_ONE, Network
from hearts_core.brain.pass_features import describe_pass, pick
from hearts_core.brain.play_features import describe_card, describe_cards, describe_trick
from hearts_core.brain.position import (
    HALF_TARGET,
    LANDINGS,
    PARTNERS,
    PLAYED,
    SHOOTERS,
    STAKES,
    TAKEN,
    TURN,
    find_choices,
    play,
    score_so_far,
)
from hearts_core.brain.stakes import EVEN, STAKE_BIAS, Stakes
from hearts_core.brain.value_features import describe_seat, describe_suits
from hearts_core.cards import DECK_SIZE, SEATS
from hearts_core.rules import ACROSS
from hearts_core.table import ALL_POINTS

# Room for the features of any of them. Viper checks no bounds.
VALUES_SIZE = max(
    detail_features.SHARED + MOST_CANDIDATES * detail_features.EACH,
    pass_features.SHARED + MOST_CANDIDATES * pass_features.EACH,
    SEATS * value_features.EACH,
)

# What a score of 1 from the value network stands for.
POINTS_PER_SCORE = 8
# Forecasts and costs are whole numbers, this many to a point.
POINT = SCORE_ONE // POINTS_PER_SCORE

# A unit of work is a little under a tenth of a millisecond on the Pico.
_CANDIDATE_WORK, _POSITION_WORK, _PLAY_WORK, _RESULT_WORK, _FORECAST_WORK = 4, 4, 2, 4, 22
_GUESS_WORK = 15

# Odds halve for each natural logarithm of 2 in score, in steps of an eighth. People play in ways that
# training never saw, so no seat is ever ruled out.
_BEST_ODDS, _HALVING_SCORE, _FINER, _MOST_HALVINGS = 255, SCORE_ONE * 693 // 1000, 8, 5


class Judgement:
    """On a Pico every player shares one, so `choices`, `scores` and `results` are to be read at once."""

    def __init__(self, weights: "network.Weights | None" = None) -> None:
        weights = weights or network.own_weights()
        work = network.make_work(weights)
        self._playing = Network(weights, work, network.PLAY, detail_features.SHARED, detail_features.EACH)
        self._playout = Network(weights, work, network.PLAYOUT, play_features.SHARED, play_features.EACH)
        self._passing = Network(weights, work, network.PASS, pass_features.SHARED, pass_features.EACH)
        self._value = Network(weights, work, network.VALUE, 0, value_features.EACH)
        self._guessing = Network(weights, work, network.GUESS, 0, guess_features.EACH)
        self.stakes = Stakes()
        self.choices = bytearray(MOST_CANDIDATES)
        self.scores = self._playout.scores = self._playing.scores  # of the choices
        self.results = array("i", [0] * SEATS)
        self.work = 0
        self._values = bytearray(VALUES_SIZE)

    def score_cards(self, position: bytearray, clues: bytearray, count: int) -> int:
        """Score the first `count` of `choices`, and give the index of the best."""
        values, choices = self._values, self.choices
        describe_hand(position, position[TURN], values, 0)
        describe_trick(position, values)
        describe_seats(position, clues, values)
        for index in range(count):
            at = detail_features.SHARED + index * detail_features.EACH
            describe_card(position, choices[index], values, at)
            describe_in_detail(position, clues, choices[index], values, at)
        return self._playing.score(values, count)

    def score_quickly(self, position: bytearray, count: int) -> int:
        """The same by the small `playout` network."""
        values = self._values
        describe_hand(position, position[TURN], values, 0)
        describe_trick(position, values)
        describe_cards(position, self.choices, count, values)
        self.work += count * _CANDIDATE_WORK + _POSITION_WORK
        return self._playout.score(values, count)

    def pick_for_pass(self, position: bytearray, seat: int) -> int:
        """Set aside the seat's next card to pass, and give it."""
        describe_hand(position, seat, self._values, 0)
        count = describe_pass(position, seat, self.choices, self._values)
        card = self.choices[self._passing.score(self._values, count)]
        pick(position, seat, card)
        return card

    def guess_holder(
        self, position: bytearray, clues: bytearray, viewer: int, card: int, odds: bytearray
    ) -> None:
        """Write the card's odds, as `deal_hidden` takes them."""
        describe_holders(position, clues, viewer, card, self._values)
        describe_acts(position, clues, viewer, card, self._values)
        describe_gifts(position, viewer, card, self._values)
        scores = self._guessing.scores
        best = scores[self._guessing.score(self._values, SEATS - 1)]
        first, total = card * SEATS + 1, 0
        for index in range(SEATS - 1):
            halvings = min((best - scores[index]) * _FINER // _HALVING_SCORE, _MOST_HALVINGS * _FINER)
            whole = _BEST_ODDS >> halvings // _FINER
            odds[first + index] = whole - whole * (halvings % _FINER) // (2 * _FINER)
            total += odds[first + index]
        for at in range(first, first + SEATS - 1):
            odds[at] = odds[at] * _BEST_ODDS // total
        self.work += _GUESS_WORK

    def play_on(self, position: bytearray) -> None:
        """Play for whichever seat is next."""
        count = find_choices(position, self.choices)
        play(position, self.choices[self.score_quickly(position, count) if count > 1 else 0])
        self.work += _PLAY_WORK

    def forecast(self, position: bytearray) -> None:
        """Between tricks, fill `results` with each seat's score for the hand, plus one unknown amount."""
        results = self.results
        for seat in range(SEATS):
            results[seat] = score_so_far(position, seat) * POINT
        if position[HALF_TARGET] and position[TAKEN] == ALL_POINTS and not position[SHOOTERS]:
            self._halve_totals(position)
        self.work += _RESULT_WORK
        if position[PLAYED] < DECK_SIZE:
            for seat in range(SEATS):
                describe_hand(position, seat, self._values, seat * value_features.EACH)
                describe_suits(position, seat, self._values)
            for seat in range(SEATS):  # apart, since a seat's features count its partner's cards
                describe_seat(position, seat, self._values)
            self._value.score(self._values, SEATS)
            for seat in range(SEATS):
                results[seat] += self._value.scores[seat]
            self.work += _FORECAST_WORK

    def _halve_totals(self, position: bytearray) -> None:
        """Credit each side that has landed exactly on the target."""
        for seat in range(SEATS):
            score = score_so_far(position, seat) + position[PARTNERS] * score_so_far(position, seat ^ ACROSS)
            if score and score == position[LANDINGS + seat]:
                self.results[seat] -= position[HALF_TARGET] * POINT >> position[PARTNERS]

    def cost(self, position: bytearray, seat: int) -> int:
        """How bad `results` are for the seat. With even stakes, its side's score less the table's mean."""
        total = 0
        for rival in range(SEATS):
            stake = position[seat * SEATS + rival + STAKES] - STAKE_BIAS
            more = self.results[seat] - self.results[rival]
            total += stake * more
        return total // (SEATS * EVEN)


_shared: list[Judgement] = []


def judgement_for_player() -> Judgement:
    """A Pico's heap is small, and its players think in turn. Elsewhere each may have a thread."""
    if ON_PICO and not _shared:
        _shared.append(Judgement())
    return _shared[0] if _shared else Judgement()
