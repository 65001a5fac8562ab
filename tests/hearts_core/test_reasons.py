"""The reason for any card at all is checked against the real hands, which the coach cannot see."""

import re
from itertools import chain
from random import Random

import pytest

from hearts_core.coach.reasons import card_reason, pass_reason
from tests.support.endings import ENDINGS, ending
from tests.support.games import JD, QS, SEATS, WEST, held, legal, parse, penalty_of, varied_turns
from tests.support.playing_on import after, is_broken, trick_ends

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"]
SUITS = ["club", "diamond", "spade", "heart"]
HIGH_SPADES = parse("QS KS AS")


class Facts:
    """The whole truth of a position, and of the card advised in it."""

    def __init__(self, game, seat, card, leaving):
        table = game.table
        self.game, self.card = game, card
        self.rank, self.suit = RANKS[card % 13], SUITS[card // 13]
        self.hand = held(game, seat)
        self.in_suit = self.same_suit(self.hand)
        self.left_in_suit = [other for other in self.in_suit if other not in leaving]
        self.others = [other for rival in SEATS if rival != seat for other in held(game, rival)]
        self.trick = list(table.plays[table.count - table.in_trick() : table.count])
        self.points = sum(map(penalty_of, [*self.trick, card]))
        self.to_come = [held(game, (seat + step) % 4) for step in range(1, 4 - len(self.trick))]
        self.follows = bool(self.trick) and card // 13 == self.trick[0] // 13
        self.top = max(self.same_suit(self.trick), default=-1)
        self.leads_trick = card > self.top if self.follows else not self.trick
        self.sure_to_win = self.leads_trick and all(
            other < card for hand in self.to_come for other in self.same_suit(hand)
        )
        scorers = {game.rules.side(rival) for rival in SEATS if table.points[rival]}
        self.has_every_point = scorers <= {game.rules.side(seat)}
        self.threat = scorers.pop() if len(scorers) == 1 and not self.has_every_point else 0
        self.jack_at_stake = game.rules.jack_bonus and JD in [*self.trick, card]

    def same_suit(self, some):
        return [other for other in some if other // 13 == self.card // 13]

    def cannot_duck(self):
        return self.follows and min(self.in_suit) > self.top

    def may_win(self):
        rivals = self.same_suit(self.others)
        return self.leads_trick and (self.trick or not rivals or min(rivals) < self.card)

    def stops_moon(self):
        ends = trick_ends(*after(self.game.table, self.game._hands, self.card))
        return self.threat and all(is_broken(end, self.threat) for end in ends)

    def sure_to_lose(self):
        suits = [self.same_suit(hand) for hand in self.to_come]
        return not self.trick and any(suit and min(suit) > self.card for suit in suits)


CLAIMS = {
    "Your only legal card": lambda f: legal(f.game) == [f.card],
    "No points are left to take": lambda f: not f.points and not any(map(penalty_of, f.others + f.hand)),
    r"Too few spades guard the (\w+)": lambda f, rank: (
        f.card in HIGH_SPADES and rank == f.rank and sum(card < QS for card in f.left_in_suit) < 4
    ),
    "Sheds a high heart": lambda f: f.card in parse("TH-AH"),
    r"Leaves you with no (\w+)s": lambda f, suit: suit == f.suit and not f.left_in_suit,
    r"Sheds your highest (\w+)": lambda f, suit: suit == f.suit and f.card == max(f.in_suit),
    r"Keeps your higher (\w+)s": lambda f, suit: suit == f.suit and f.card < max(f.left_in_suit, default=0),
    "Sure to lose the lead": Facts.sure_to_lose,
    "Sure to keep the lead": lambda f: not f.trick and f.sure_to_win,
    r"(\d+) of the (\d+) out can beat it": lambda f, higher, out: (
        (sum(card > f.card for card in f.same_suit(f.others)), len(f.same_suit(f.others)))
        == (int(higher), int(out))
    ),
    r"Ducks under the (\w+)": lambda f, top: f.follows and f.card < f.top and top == RANKS[f.top % 13],
    "Wins a trick with no points": lambda f: f.sure_to_win and not f.to_come and not f.points,
    r"No points yet: sheds the (\w+)": lambda f, rank: rank == f.rank and f.follows and not f.points,
    r"Sheds the (\w+), at a price": lambda f, rank: rank == f.rank and f.leads_trick and f.points,
    "Cannot duck, so stays low": lambda f: f.cannot_duck() and f.card == min(f.in_suit),
    r"Cannot duck: sheds the (\w+)": lambda f, rank: f.cannot_duck() and rank == f.rank,
    "Helps flush out the queen": lambda f: not f.trick and f.card in parse("2S-JS") and QS in f.others,
    "Dumps the queen": lambda f: f.card == QS and not f.leads_trick,
    "It could catch the queen later": lambda f: (
        f.card in HIGH_SPADES and QS in f.others and not f.leads_trick
    ),
    "Stops a moon": Facts.stops_moon,
    "Tries to stop a moon": lambda f: f.threat and f.points and f.may_win(),
    "Keeps your moon alive": lambda f: f.has_every_point and f.sure_to_win,
    "Takes the jack of diamonds": lambda f: f.jack_at_stake and f.sure_to_win,
    "Tries for the jack of diamonds": lambda f: f.jack_at_stake and f.may_win(),
}


def every_reason():
    """For every legal card, and for a random pass, in many positions."""
    random = Random(3)
    endings = [(ending(hands, trick, **rest), WEST) for hands, trick, rest, _ in ENDINGS.values()]
    turns = varied_turns(Random(2), hands=110), varied_turns(Random(4), hands=40, partners=True)
    for game, seat in chain(endings, *turns):
        if game.view(seat).must_pass():
            chosen = random.sample(held(game, seat), 3)
            yield game, seat, chosen, pass_reason(game.view(seat), chosen)
        for card in legal(game):
            yield game, seat, [card], card_reason(game.view(seat), card)


@pytest.mark.long
def test_every_reason_given_is_true_and_short():
    given = set()
    for game, seat, chosen, reason in every_reason():
        (claim,) = [claim for claim in CLAIMS if re.fullmatch(claim, reason)]
        details = re.fullmatch(claim, reason).groups()
        assert any(CLAIMS[claim](Facts(game, seat, card, chosen), *details) for card in chosen), reason
        assert len(reason) <= 30
        given.add(claim)
    assert given == set(CLAIMS)
