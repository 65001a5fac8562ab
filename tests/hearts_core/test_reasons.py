"""The reason for any card at all is checked against the real hands, which the coach cannot see."""

import re
from itertools import chain
from random import Random

import pytest

from hearts_core import Game, Rules
from hearts_core.coach.pass_reasons import explain_pass
from hearts_core.coach.reasons import card_reason
from tests.support.endings import ENDINGS, ending
from tests.support.games import (
    JD,
    QS,
    SEATS,
    WEST,
    hands_of,
    held,
    legal,
    parse,
    penalty_of,
    started,
    totals_of,
    varied_turns,
)
from tests.support.playing_on import after, is_broken, trick_ends

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"]
SUITS = ["club", "diamond", "spade", "heart"]
HIGH_SPADES = parse("QS KS AS")


class Facts:
    """The whole truth of a position, and of the card advised in it."""

    def __init__(self, game, seat, card, leaving):
        table = game.table
        self.game, self.seat, self.card = game, seat, card
        self.rank, self.suit = RANKS[card % 13], SUITS[card // 13]
        self.hand = held(game, seat)
        self.in_suit = self.same_suit(self.hand)
        self.left_in_suit = [other for other in self.in_suit if other not in leaving]
        self.spades_left = [other for other in self.hand if other // 13 == 2 and other not in leaving]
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

    def keeps_queen_from(self, seats):
        return QS in legal(self.game) and self.card != QS and seats >> self.game.table.top_seat & 1

    def sure_to_lose(self):
        suits = [self.same_suit(hand) for hand in self.to_come]
        return not self.trick and any(suit and min(suit) > self.card for suit in suits)


def is_bare(spades):
    """Whether these have a top spade with fewer than three guards."""
    guards = [card for card in spades if card < QS or (card > QS and QS in spades)]
    return max(spades, default=0) >= QS and len(guards) < 3


CLAIMS = {
    "Your only legal card": lambda f: legal(f.game) == [f.card],
    r"Too few spades guard the (\w+)": lambda f, rank: rank == f.rank and is_bare([*f.left_in_suit, f.card]),
    "You will know who has her": lambda f: f.card == QS and not legal(f.game),
    "Frees your card on trick 1": lambda f: f.card == parse("2C")[0] and f.left_in_suit,
    "A void, to dump the queen": lambda f: QS in f.spades_left and not f.left_in_suit,
    "Near a void, to dump the queen": lambda f: QS in f.spades_left and len(f.left_in_suit) == 1,
    "Riskier than keeping the queen": lambda f: QS in f.spades_left,
    "Riskier than your top spade": lambda f: is_bare(f.spades_left),
    "Sheds a high heart": lambda f: f.card in parse("TH-AH"),
    "Gives away a point": lambda f: f.suit == "heart" and not f.leads_trick,
    "Keeps a top heart as stopper": lambda f: f.suit == "heart" and max(f.left_in_suit) in parse("JH-AH"),
    r"Leaves you with no (\w+)s": lambda f, suit: suit == f.suit and not f.left_in_suit,
    r"Sheds your highest (\w+)": lambda f, suit: suit == f.suit and f.card > max(f.left_in_suit),
    r"Keeps lower (\w+)s to duck": lambda f, suit: suit == f.suit and f.card > min(f.left_in_suit),
    r"Shortens your (\w+)s": lambda f, suit: suit == f.suit and f.left_in_suit,
    "Sure to lose the lead": Facts.sure_to_lose,
    "Someone must top the queen": lambda f: f.card == QS and f.sure_to_lose(),
    "Sure to keep the lead": lambda f: not f.trick and f.sure_to_win,
    "Likely to lose the lead": lambda f: (
        not f.trick and 2 * sum(card > f.card for card in f.same_suit(f.others)) > len(f.same_suit(f.others))
    ),
    "Nears a void, for the queen": lambda f: QS in f.spades_left and 0 < len(f.left_in_suit) < 3,
    r"Sheds (?:the|a) (\w+) while you can": lambda f, rank: rank == f.rank and f.same_suit(f.others),
    r"Ducks under (?:the|a) (\w+)": lambda f, top: f.follows and f.card < f.top and top == RANKS[f.top % 13],
    "Stays under the queen": lambda f: f.follows and f.card < QS < max(f.in_suit) and QS in f.others,
    "Wins a trick with no points": lambda f: f.sure_to_win and not f.to_come and not f.points,
    r"No points yet: sheds (?:the|a) (\w+)": lambda f, rank: rank == f.rank and f.follows and not f.points,
    r"Pays now, to shed (?:the|a) (\w+)": lambda f, rank: rank == f.rank and f.leads_trick and f.points,
    "Cannot duck, so stays low": lambda f: f.cannot_duck() and f.card == min(f.in_suit),
    r"Cannot duck: sheds (?:the|a) (\w+)": lambda f, rank: f.cannot_duck() and rank == f.rank,
    "Helps flush out the queen": lambda f: not f.trick and f.card in parse("2S-JS") and QS in f.others,
    "Dumps the queen": lambda f: f.card == QS and not f.leads_trick,
    "Spares your partner the queen": lambda f: f.keeps_queen_from(f.game.rules.side(f.seat)),
    "Keeps the queen from a moon": lambda f: f.keeps_queen_from(f.threat),
    "Saves the queen for the leader": lambda f: f.keeps_queen_from(
        sum(1 << seat for seat in SEATS if f.game.total(seat) > min(totals_of(f.game)))
    ),
    "It could catch the queen later": lambda f: (
        f.card in HIGH_SPADES and QS in f.others and not f.leads_trick
    ),
    "Stops a moon": Facts.stops_moon,
    "Tries to stop a moon": lambda f: f.threat and f.points and f.may_win(),
    "Takes the jack of diamonds": lambda f: f.jack_at_stake and f.sure_to_win,
    "Tries for the jack of diamonds": lambda f: f.jack_at_stake and f.may_win(),
    # The coach's trials say whether the seat's own moon is being played for.
    "Clears the way for a moon": lambda f: not legal(f.game),
    "A sure winner, for your moon": lambda f: f.sure_to_win,
    "Keeps your moon alive": lambda f: f.follows and f.leads_trick,
    "Draws high cards, for a moon": lambda f: not f.trick and max(f.same_suit(f.others)) > f.card,
    "Saves winners for your moon": lambda f: not f.leads_trick,
}


def every_reason():
    """For every legal card, and for a random pass, in many positions."""
    random = Random(3)
    endings = [(ending(hands, trick, **rest), WEST) for hands, trick, rest, _ in ENDINGS.values()]
    turns = varied_turns(Random(2), hands=110), varied_turns(Random(4), hands=40, partners=True)
    behind = started(hands_of("2C 3C", "4C QS 2H-QH", "AC", "KC"), "2C 4C AC KC", totals=(0, 0, 50, 50))
    while behind.turn != WEST:
        behind.play(legal(behind)[0])
    for game, seat in chain(endings, [(behind, WEST)], *turns):
        view, is_for_moon = game.view(seat), random.random() < 0.1
        if view.must_pass():
            chosen = random.sample(held(game, seat), 3)
            for card, reason in explain_pass(view, chosen, is_for_moon):
                yield Facts(game, seat, card, chosen), reason
        for card in legal(game):
            yield Facts(game, seat, card, [card]), card_reason(view, card, is_for_moon)


@pytest.mark.long
def test_every_reason_given_is_true_and_short():
    given = set()
    for facts, reason in every_reason():
        (claim,) = [claim for claim in CLAIMS if re.fullmatch(claim, reason)]
        assert CLAIMS[claim](facts, *re.fullmatch(claim, reason).groups()), reason
        assert len(reason) <= 30
        assert not re.search("sheds? the queen", reason.lower()) or facts.card == QS
        given.add(claim)
    assert given == set(CLAIMS)


def test_a_partner_is_not_the_leader_that_the_queen_is_saved_for():
    game = Game(Rules(partners=True, passing=("hold",)), 191, totals=(10, 40, 10, 40))
    game.deal()
    for card in parse("2C AC 9C QC 5D"):
        game.play(card)
    assert card_reason(game.view(game.turn), parse("TH")[0]) == "Riskier than keeping the queen"


def test_a_pass_that_departs_from_the_strategy_page_says_why_first():
    random, departures = Random(1), 0
    for seed in range(300):
        game = Game(seed=seed)
        game.deal()
        chosen = random.sample(held(game, WEST), 3)
        if is_bare([card for card in held(game, WEST) if card // 13 == 2 and card not in chosen]):
            reasons = [reason for _, reason in explain_pass(game.view(WEST), chosen, False)]
            assert re.search("the queen|your top spade|who has her", reasons[0])
            departures += 1
    assert departures > 50
