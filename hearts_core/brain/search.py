"""Choosing a card by trying the likeliest few on the same made-up deals, a little at a time.

The networks give each card a head start. Cards drop out of the race as they fall clearly behind, and it ends
when one is left or the work is spent. Work is counted, never timed, so every machine chooses alike.
"""

from array import array

from hearts_core.brain.clues import BOLDNESS, CLUES_SIZE
from hearts_core.brain.dealing import deal_hidden, make_dealer, seed_dealer
from hearts_core.brain.judgement import POINT, judgement_for_player
from hearts_core.brain.network import MOST_CANDIDATES, SCORE_ONE
from hearts_core.brain.position import (
    HIDDEN,
    PASSERS,
    PLAYED,
    SIZE,
    copy,
    fill,
    find_choices,
    nothing_at_stake,
    play,
    stand_in,
)
from hearts_core.brain.setup import BEFORE_PASS, set_up
from hearts_core.cards import DECK_SIZE, NO_CARD, PASS_SIZE, SEATS, card_set, contains, is_empty
from hearts_core.players.moon import ANY_THREAT, moon_threat, sure_stops
from hearts_core.rng import SEED_MASK, Generator
from hearts_core.view import View

# As much as keeps the longest search under a second on an emulated Pico.
WORK = 9200
_DEAL_WORK, _STEP_WORK = 9, 4

# With this many cards played, playing the rest is about as quick as a forecast, and is exact.
_PLAY_OUT_FROM = 44

_MOST_RUNNERS = 3
# A card that the network scores further below its favourite than this is not tried.
_WIDEST_GAP = 7 * SCORE_ONE
# The handicap for each whole score below the favourite. Without it, noise would pick the card.
_HANDICAP = POINT // 5
# The network has learnt to stop a shooter even at a price, and the trials have not. So it counts for more
# against a rival that has every point, and has played as a shooter would this often.
_WARY_HANDICAP, _BOLD_PLAYS = POINT, 2
_HEAD_START = 25 * SCORE_ONE  # for the card of a habit: five points
# A card drops out once it trails by this, over the square root of the deals: about two standard errors.
_CLEARLY_BEHIND = 6 * POINT
_FEWEST_DEALS = 8


class Search:
    def __init__(self) -> None:
        self.judgement = judgement_for_player()
        self.root = bytearray(SIZE)  # what the seat knows
        self.deal = bytearray(SIZE)  # the same, with the hidden cards made up
        self.seat = 0
        self.cards = bytearray(MOST_CANDIDATES)  # the first `runners` are in the race, the leader first
        self.runners = 0
        self._generator = Generator()
        self._dealer = make_dealer()
        self.trial = bytearray(SIZE)
        self.clues = bytearray(CLUES_SIZE)
        self._odds = bytearray(DECK_SIZE * SEATS)
        self._guessed = 0  # cards
        self._stops = card_set()
        self._handicaps = array("i", [0] * MOST_CANDIDATES)
        self._costs = array("i", [0] * MOST_CANDIDATES)  # summed over the deals, handicap included
        self._next = self._deals = self._work = self._trial_end = 0

    def look_at(self, view: View, played: int, seed: int) -> None:
        """Take the seat's position after this many cards, or BEFORE_PASS."""
        self.seat = view.seat
        fill(self._odds, 1, len(self._odds))
        self._guessed = 0
        set_up(self.root, view, played, self.clues)
        self._generator.start(seed, (view.hand_number * 64 + played - BEFORE_PASS) & SEED_MASK)
        seed_dealer(self._dealer, self._generator.below(1 << 16))

    def weigh_stakes(self, view: View, totals: "array[int]") -> None:
        """Call this next. Together they would be too long a slice. `totals` are those before the hand."""
        self.judgement.stakes.write(self.root, view.rules, totals, 1 << self.seat)
        copy(self.root, self.trial, SIZE)

    def _find_candidates(self, view: View) -> int:
        """Put the cards worth a look in the judgement's `choices`, and give how many."""
        choices = self.judgement.choices
        count = find_choices(self.root, choices)
        if count == 1 or nothing_at_stake(self.root):
            return 1
        # The search expects a rival to play as it would itself, so it would wait for a later stop too often.
        if not sure_stops(view, self._stops):
            return count
        stops = 0
        for index in range(count):
            if contains(self._stops, choices[index]):
                choices[stops] = choices[index]
                stops += 1
        return stops

    def start(self, view: View, wish: int = NO_CARD) -> None:
        """`view` is as it was in the position. `wish` is the card of a habit."""
        judgement, cards, handicaps = self.judgement, self.cards, self._handicaps
        count = self._find_candidates(view)
        favourite = judgement.score_cards(self.root, self.clues, count) if count > 1 else 0
        threat = moon_threat(view, ANY_THREAT)
        is_wary = False
        for seat in range(SEATS):
            is_wary |= self.clues[BOLDNESS + seat] * (threat >> seat & 1) >= _BOLD_PLAYS
        handicap = _WARY_HANDICAP if is_wary else _HANDICAP
        is_free = wish != NO_CARD and count > 1 and is_empty(self._stops) and not is_wary
        wished = stand_in(wish, judgement.choices, count) if is_free else NO_CARD
        self.runners = self._next = self._deals = self._work = self._trial_end = 0
        for index in range(count):
            gap = judgement.scores[favourite] - judgement.scores[index]
            gap -= _HEAD_START if index == wished else 0
            if gap <= _WIDEST_GAP:
                cards[self.runners] = judgement.choices[index]
                handicaps[self.runners] = self._costs[self.runners] = gap * handicap // SCORE_ONE
                self.runners += 1
        self._sort()
        self.runners = min(self.runners, _MOST_RUNNERS)

    def choose_pass(self, chosen: list[int]) -> None:
        """The pass is the network's alone."""
        copy(self.root, self.deal, SIZE)
        for index in range(PASS_SIZE):
            chosen[index] = self.judgement.pick_for_pass(self.deal, self.seat)

    def guess(self) -> bool:
        """Weigh where one more hidden card lies. Gives False once all are done."""
        while self._guessed < DECK_SIZE:
            self._guessed += 1
            if self.root[self._guessed - 1] == HIDDEN:
                self.judgement.guess_holder(self.root, self.clues, self.seat, self._guessed - 1, self._odds)
                return True
        return False

    def next_deal(self) -> None:
        copy(self.root, self.deal, SIZE)
        deal_hidden(self.deal, self._dealer, self.seat, self._odds)
        self.judgement.work += _DEAL_WORK

    def begin_trial(self, card: int) -> None:
        """Play the card on the current deal."""
        copy(self.deal, self.trial, PASSERS)
        play(self.trial, card)
        end = (self.trial[PLAYED] + 2 * SEATS - 1) // SEATS * SEATS
        self._trial_end = end if end < _PLAY_OUT_FROM else DECK_SIZE

    def play_on(self) -> bool:
        """One more card of the trial, which runs to the end of the next trick. Gives False at the end."""
        if self.trial[PLAYED] == self._trial_end:
            return False
        self.judgement.play_on(self.trial)
        return True

    def end_trial(self) -> int:
        """What the card cost."""
        self._trial_end = 0
        self.judgement.forecast(self.trial)
        return self.judgement.cost(self.trial, self.seat)

    def step(self) -> bool:
        """Guess at one card, or do a little of a trial. Gives False once `cards[0]` is the choice."""
        if self.runners == 1:
            return False
        judgement = self.judgement
        judgement.work = 0
        if not self._trial_end:
            judgement.work = _STEP_WORK
            if not self.guess():
                if not self._next:
                    self.next_deal()
                self.begin_trial(self.cards[self._next])
                judgement.work += _STEP_WORK
        elif not self.play_on():
            self._note_trial()
        self._work += judgement.work
        return self.runners > 1

    def _note_trial(self) -> None:
        index = self._next
        self._costs[index] += self.end_trial() + self._handicaps[index]
        self._next = (index + 1) % self.runners
        if not self._next:
            self._deals += 1
            self._thin_out()

    def _thin_out(self) -> None:
        self._sort()
        if self._work >= WORK:
            self.runners = 1
        elif self._deals >= _FEWEST_DEALS:
            behind = self._costs[self.runners - 1] - self._costs[0]
            if behind // self._deals * behind > _CLEARLY_BEHIND * _CLEARLY_BEHIND:
                self.runners -= 1

    def _sort(self) -> None:
        cards, costs, handicaps = self.cards, self._costs, self._handicaps
        for end in range(1, self.runners):
            at = end
            while at and costs[at] < costs[at - 1]:
                cards[at], cards[at - 1] = cards[at - 1], cards[at]
                costs[at], costs[at - 1] = costs[at - 1], costs[at]
                handicaps[at], handicaps[at - 1] = handicaps[at - 1], handicaps[at]
                at -= 1
