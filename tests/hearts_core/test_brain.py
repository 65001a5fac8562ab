"""The position, the made-up deals and the stakes, checked against the real game."""

import math
from array import array
from collections import Counter
from random import Random

import pytest

from hearts_core import Game, Rules, cards, scoring
from hearts_core.brain import (
    clues,
    detail_features,
    guess_features,
    network,
    pass_features,
    play_features,
    value_features,
)
from hearts_core.brain import position as slots
from hearts_core.brain.clues import CLUES_SIZE
from hearts_core.brain.judgement import POINT
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS, set_up
from hearts_core.brain.stakes import EVEN, STAKE_BIAS, Stakes
from hearts_core.players import make_player
from hearts_core.record import rewound
from tests.support.games import (
    DECK,
    QS,
    SEATS,
    finish_hand,
    hands_of,
    held,
    legal,
    parse,
    started,
    varied_turns,
)
from tests.support.whole_hands import PAIR_SPLIT, PAIR_SUN, QUEEN_ALONE, SPLIT, played

CLUES = bytearray(CLUES_SIZE)


def position_of(game, seat):
    position, view = bytearray(slots.SIZE), game.view(seat)
    set_up(position, view, BEFORE_PASS if view.must_pass() else view.table.count, CLUES)
    return position


def turns(hands):
    return ((game, seat) for game, seat in varied_turns(Random(1), hands) if game.turn >= 0)


@pytest.mark.parametrize(
    "module", [play_features, detail_features, pass_features, value_features, guess_features]
)
def test_every_slot_of_the_features_has_a_size(module):
    shared, each = module.sizes()
    assert sorted(shared) == list(range(getattr(module, "SHARED", 0)))
    assert sorted(each) == list(range(module.EACH))


def test_weights_for_other_features_are_refused():
    weights = network.own_weights()
    with pytest.raises(ValueError, match=r"weights\.bin does not fit the features: run `make train`"):
        network.Network(
            weights, network.make_work(weights), network.PLAYOUT, play_features.SHARED, play_features.EACH + 1
        )


@pytest.mark.long
def test_the_choices_are_the_legal_cards_less_their_equals():
    choices = bytearray(13)
    for game, seat in turns(150):
        count = slots.find_choices(position_of(game, seat), choices)
        listed, table = list(choices[:count]), game.table
        assert set(listed) <= set(legal(game))
        special = {QS, *(parse("JD") if game.rules.jack_bonus else ())}
        barriers = {card for other in SEATS if other != seat for card in held(game, other)}
        barriers |= {table.top_card} if table.in_trick() else set()
        for card in set(legal(game)) - set(listed):
            equal = listed[slots.stand_in(card, choices, count)]
            assert (equal // 13, equal > card) == (card // 13, True)
            assert not barriers & set(range(card, equal))
            assert not special & {card, equal}


@pytest.mark.parametrize("partners", [False, True])
def test_a_position_scores_a_hand_as_the_game_does(partners):
    moons = 0
    for game, seat in varied_turns(Random(1), 200, partners=partners):
        if game.table.count == 51:
            position, end = position_of(game, seat), finish_hand(rewound(game, 51))
            slots.play(position, legal(game)[0])
            scores = [slots.score_so_far(position, each) for each in SEATS]
            sides = [scoring.side_sum(game.rules, scores, each) for each in SEATS]
            assert len({end.hand_score(each) - sides[each] for each in SEATS}) == 1
            moons += scoring.moon_shooter(end.table) >= 0
    assert moons > 20


@pytest.mark.parametrize("partners", [False, True])
@pytest.mark.parametrize("totals", [(0, 0), (75, 89), (84, 60), (99, 85)])
def test_a_cost_is_what_the_hand_does_to_the_totals(partners, totals):
    judgement = Search().judgement
    for script in (SPLIT, QUEEN_ALONE, PAIR_SPLIT, PAIR_SUN):
        options = {"partners": partners, "sun": True, "exact_target_resets": True, "totals": totals * 2}
        game = played(script, **options)
        if scoring.moon_shooter(game.table) >= 0 and any(totals):
            continue
        position = bytearray(slots.SIZE)
        set_up(position, game.view(0), 52, CLUES)
        judgement.stakes.write(position, game.rules, array("i", [0] * 4), 0)
        position[slots.LANDINGS : slots.LANDINGS + 4] = bytes(100 - total for total in totals * 2)
        judgement.forecast(position)
        changes = [game.total(seat) - (totals * 2)[seat] for seat in SEATS]
        for seat in SEATS:
            assert judgement.cost(position, seat) == POINT * (changes[seat] - sum(changes) / 4)


def test_an_earlier_position_holds_nothing_that_was_learnt_since():
    earlier = bytearray(slots.SIZE)
    for game, seat in turns(20):
        if game.table.count == 45:
            for count in (None, 0, 7, 30) if game.pass_offset else (0, 7, 30):
                set_up(earlier, game.view(seat), BEFORE_PASS if count is None else count, CLUES)
                assert earlier == position_of(rewound(game, count), seat)


def made_up_deals(game, seat, count, guessing=True):
    search = Search()
    search.look_at(game.view(seat), game.table.count, 1)
    while guessing and search.guess():
        pass
    for _ in range(count):
        search.next_deal()
        yield search.deal


@pytest.mark.long
def test_a_made_up_deal_fits_all_that_the_seat_has_seen():
    for game, seat in turns(60):
        passed = [
            card for card in cards.listed(game.passed[seat]) if not cards.contains(game.table.gone, card)
        ]
        for deal in made_up_deals(game, seat, 3):
            hands = [[card for card in DECK if deal[card] == each] for each in SEATS]
            assert hands[seat] == held(game, seat)
            assert set(passed) <= set(hands[(seat + game.pass_offset) % 4])
            for each, hand in enumerate(hands):
                assert len(hand) == len(held(game, each))
                assert not any(game.table.voids[each] >> card // 13 & 1 for card in hand)
                assert list(deal[slots.LENGTHS + 4 * each :][:4]) == [
                    sum(card // 13 == suit for card in hand) for suit in range(4)
                ]


def test_with_even_odds_a_card_is_as_likely_in_any_hand():
    game = started(hands_of("2C-AC"))
    holders = Counter(
        (card, deal[card]) for deal in made_up_deals(game, 0, 900, guessing=False) for card in range(13, 52)
    )
    assert len(holders) == 39 * 3
    assert all(245 < count < 355 for count in holders.values())


def test_the_queen_is_seldom_with_a_seat_that_kept_her_when_void():
    game = started(hands_of("2C-4C KC AC 2H-9H", "5C 2D-KD", "6C-9C", "TC-QC"), "2C 5C 6C TC JC KC 2D 7C")
    guessed, even = (
        sum(deal[QS] == 1 for deal in made_up_deals(game, 0, 300, guessing)) for guessing in (True, False)
    )
    assert 0 < guessed < even / 2


def test_a_duck_is_a_clue_against_the_cards_that_would_have_ducked_higher():
    game = started(hands_of("2C KC AD 2H-JH", "3C 7D", "4C QD", "5C TD"), "2C 3C 4C 5C TD AD 7D QD")
    noted = bytearray(CLUES_SIZE)
    set_up(bytearray(slots.SIZE), game.view(0), 8, noted)
    assert [card for card in parse("2D-AD") if noted[52 + card]] == parse("8D-KD")


def test_the_last_two_acts_of_a_seat_in_a_suit_are_kept_and_its_last_lead():
    game = started(hands_of("2C KC AD 2H-JH", "3C 7D", "4C QD", "5C TD"), "2C 3C 4C 5C TD AD 7D QD KC")
    noted = bytearray(CLUES_SIZE)
    set_up(bytearray(slots.SIZE), game.view(0), 9, noted)

    def acts(first, suit):
        return [divmod(noted[first + 4 * seat + suit], 13) for seat in SEATS]

    ten, queen, king, ace = 8, 10, 11, 12
    assert acts(clues.LAST_ACT, cards.DIAMONDS) == [
        (clues._OVERTAKES, ace),
        (clues._DUCKS, 5),
        (clues._DUCKS_SAFE_TRICK, queen),
        (clues._LEADS, ten),
    ]
    assert acts(clues.LAST_ACT, cards.CLUBS)[:2] == [(clues._LEADS, king), (clues._TOPS_SAFE_TRICK, 1)]
    assert acts(clues.EARLIER_ACT, cards.CLUBS) == [(0, 0)] * 4  # the two is forced
    assert [lead - 1 for lead in noted[clues.LAST_LEAD :]] == [*parse("KC"), -1, -1, *parse("TD")]


def test_made_up_deals_have_more_voids_than_a_shuffle_once_play_has_begun():
    def voids(plays):
        game = started(hands_of("2C-TC 2D-5D"), plays)
        clubs = slice(slots.LENGTHS + 4, slots.UNPLAYED, 4)
        return sum(deal[clubs].count(0) for deal in made_up_deals(game, 0, 600, guessing=False)) / 600 / 3

    shuffled = math.comb(35, 13) / math.comb(39, 13)
    assert voids("") == pytest.approx(shuffled, abs=0.025)
    assert voids("2C") > shuffled + 0.07


def test_the_traps_and_weak_cards_of_a_seat_are_as_their_definitions():
    values, traps = bytearray(4 * value_features.EACH), Counter()
    for game, seat in turns(6):
        (deal,) = made_up_deals(game, seat, 1, guessing=False)
        value_features.describe_suits(deal, seat, values)
        for suit in range(4):
            others = [[card for card in DECK if card // 13 == suit and deal[card] == each] for each in SEATS]
            own, at = others.pop(seat), seat * value_features.EACH + suit
            won = [
                turn
                for turn, card in enumerate(own[:3])
                if all(len(other) <= turn or other[turn] < card for other in others)
            ]
            from_top = own[::-1][: max(map(len, others))]
            weak = sum(any(other and other[-1] > card for other in others) for card in from_top)
            assert values[at + value_features._TRAP] // 5 == min(won, default=3)
            assert values[at + value_features._WEAK] == weak
            traps[min(won, default=3)] += 1
    assert len(traps) == 4


def stakes_of(totals, **options):
    game = Game(Rules(**options), seed=1, totals=totals)
    game.deal()
    position = position_of(game, 0)
    Stakes().write(position, game.rules, array("i", totals), 0b0001)
    return [stake - STAKE_BIAS for stake in position[slots.STAKES + 1 :][:3]], position[slots.SHOOTERS]


def test_level_totals_make_even_stakes():
    assert stakes_of((0, 0, 0, 0)) == ([EVEN] * 3, 0b1111)


def test_the_nearest_rival_counts_most():
    (leader, middle, last), _ = stakes_of((40, 30, 55, 70))
    assert leader > middle >= last


def test_points_that_would_end_a_losing_game_count_against():
    (leader, _, at_the_brink), _ = stakes_of((50, 38, 60, 90))
    assert at_the_brink < 0 < leader


def test_a_moon_that_would_lose_the_game_is_not_played_for():
    assert stakes_of((70, 20, 40, 90))[1] == 0b1110
    assert stakes_of((20, 70, 40, 90))[1] == 0b1111
    assert stakes_of((70, 20, 40, 90), moon="auto")[1] == 0b1111


def test_the_totals_change_whom_the_expert_gives_the_queen():
    """West takes trick 2. South, void, holds the queen back only if west's 13 would lose it the game."""
    hands = hands_of("2C QS 2S-5S 2H-6H KH AH", "AC AD 7H-QH", "3C-8C 2D-7D", "9C-KC 8D-KD")
    expert = make_player("expert", seed=1)

    def dumps_queen(totals):
        game = started(hands, "2C AC 3C 9C AD 2D 8D", totals)
        return expert.choose_card(game.view(0)) == QS

    assert dumps_queen((40, 30, 60, 60))
    assert not dumps_queen((40, 90, 30, 60))


@pytest.mark.parametrize("suit", ["2D-AD", "2S-AS", "2H-AH"])
def test_strong_odds_are_honoured_whichever_suit_is_dealt_last(suit):
    game, search, wanted = started(hands_of("2C-AC")), Search(), parse(suit)[:6]
    search.look_at(game.view(0), 0, 1)
    search._odds[:] = bytes([85]) * len(search._odds)
    for card in wanted:
        search._odds[4 * card + 1 : 4 * card + 4] = (239, 8, 8)
    with_west = 0
    for _ in range(200):
        search.next_deal()
        with_west += sum(search.deal[card] == 1 for card in wanted)
    assert with_west / 200 > 4.5
