"""What holds for every choice of rules, deal and play."""

from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_core import Game, Rules
from hearts_core.players import make_player
from hearts_core.rules import CHOICES, PASSES
from tests.support.games import (
    DECK,
    JD,
    SEATS,
    held,
    legal,
    penalty_of,
    scores_of,
    skewed_deal,
    suit_of,
    totals_of,
)

quick = settings(derandomize=True, deadline=None, database=None, max_examples=40)


@st.composite
def any_rules(draw):
    options = {name: draw(st.sampled_from(values)) for name, values in CHOICES.items()}
    options["moon_needs_jack"] &= options["jack_bonus"]
    return Rules(passing=draw(st.sets(st.sampled_from(PASSES), min_size=1)), **options)


def play_trick(game, random):
    """Play four random cards, checking each turn. Gives the taker and the cards."""
    leader = game.turn
    trick = []
    for place in range(4):
        seat = (leader + place) % 4
        assert game.turn == seat
        hand, choices = held(game, seat), legal(game)
        assert choices
        assert set(choices) <= set(hand)
        if followers := [card for card in hand if trick and suit_of(card) == suit_of(trick[0])]:
            assert choices == followers
        trick.append(random.choice(choices))
        game.play(trick[-1])
        assert not game.holds(seat, trick[-1])
    top = max(card for card in trick if suit_of(card) == suit_of(trick[0]))
    return (leader + trick.index(top)) % 4, trick


@quick
@given(any_rules(), st.randoms(use_true_random=True))
def test_a_hand_plays_each_card_once_and_scores_what_was_taken(rules, random):
    game = Game(rules, seed=0)
    game.deal(skewed_deal(random))
    for seat in SEATS if game.pass_offset else ():
        game.pass_cards(seat, random.sample(held(game, seat), 3))
    piles = [[] for _ in SEATS]
    for remaining in reversed(range(13)):
        taker, trick = play_trick(game, random)
        piles[taker] += trick
        assert game.turn == (taker if remaining else -1)
        assert [len(held(game, seat)) for seat in SEATS] == [remaining] * 4
    assert sorted(card for pile in piles for card in pile) == list(DECK)

    sides = [[piles[seat], piles[seat - 2]] if rules.partners else [piles[seat]] for seat in SEATS]
    shared = [[card for pile in side for card in pile] for side in sides]
    moon = any(
        sum(map(penalty_of, pile)) == 26 and (JD in pile or not rules.moon_needs_jack) for pile in shared
    )
    times = 2 if rules.sun and any(len(pile) == 52 for pile in shared) else 1
    subtracts = rules.moon == "subtract"  # from 0, "auto" adds: the shooter is then lowest
    for side, pile, score in zip(sides, shared, scores_of(game), strict=True):
        points = sum(map(penalty_of, pile))
        if moon:
            points = times * (-points if subtracts else 26 - points)
        elif rules.no_trick_bonus:
            points -= 5 * side.count([])
        assert score == points - 10 * (rules.jack_bonus and JD in pile)


@settings(quick, max_examples=15)
@given(any_rules(), st.integers())
def test_a_game_ends_with_the_first_hand_that_may_end_it(rules, seed):
    totals = (rules.target - 30,) * 4
    game = Game(rules, seed=seed, totals=totals)
    player = make_player("classic", seed=seed)
    side = 2 if rules.partners else 1
    while max(totals) < rules.target or (rules.play_off_ties and totals.count(min(totals)) > side):
        assert not game.over
        assert not any(game.wins(seat) for seat in SEATS)
        game.deal()
        for seat in SEATS if game.pass_offset else ():
            game.pass_cards(seat, player.choose_pass(game.view(seat)))
        while game.turn >= 0:
            game.play(player.choose_card(game.view(game.turn)))
        totals = tuple(total + score for total, score in zip(totals, scores_of(game), strict=True))
        if rules.exact_target_resets:
            totals = tuple(total // 2 if total == rules.target else total for total in totals)
        assert totals_of(game) == totals
    assert game.over
    assert [game.wins(seat) for seat in SEATS] == [total == min(totals) for total in totals]
