import contextlib
import random

import pytest

from hearts_core import Game, Rules, claim
from hearts_core.record import before_last_action, pack_rules, replay, unpack_rules, write_record
from tests.support.games import HOUSE_RULES, SEATS, held, legal, random_switches, scores_of, skewed_deal


def states(seed, hands=3):
    """A random game after each of its actions."""
    rng = random.Random(seed)
    moon, passing = (
        rng.choice(("add", "subtract", "auto")),
        rng.sample(("left", "right", "across", "hold"), 2),
    )
    switches = random_switches(rng) | {name: rng.random() < 0.4 for name in HOUSE_RULES}
    totals = (-300, 0, -300, 0) if switches["partners"] else (-300, 0, 70, 5)
    game = Game(Rules(target=250, moon=moon, passing=passing, **switches), seed, totals)
    yield game
    for _ in range(hands):
        game.deal(skewed_deal(rng) if seed % 2 else None)
        yield game
        for seat in rng.sample(SEATS, 4) if game.pass_offset else ():
            game.pass_cards(seat, rng.sample(held(game, seat), 3))
            yield game
        while game.turn >= 0:
            game.play(rng.choice(legal(game)))
            yield game


def public_state(game):
    tables = [list(facts) for facts in (game.table.gone, game.table.points, game.table.voids)]
    seats = [(held(game, seat), list(game.view(seat).received), game.total(seat)) for seat in SEATS]
    return game.rules, game.seed, game.hand_number, game.turn, scores_of(game), seats, tables


@pytest.mark.parametrize("seed", range(8))
def test_a_record_replays_to_the_same_game_and_is_small(seed):
    for game in states(seed):
        record = write_record(game)
        assert len(record) < 256
        assert public_state(replay(record)) == public_state(game)
        assert write_record(replay(record)) == record


def test_a_replayed_game_deals_the_same_next_hand():
    *_, game = states(2)
    again = replay(write_record(game))
    game.deal()
    again.deal()
    assert again.dealt_to == game.dealt_to


@pytest.mark.parametrize("moon", ["add", "subtract", "auto"])
@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_is_packed_where_older_releases_refuse_it(name, moon):
    rules = Rules(moon=moon, **{name: True})
    assert unpack_rules(pack_rules(rules)) == rules
    assert pack_rules(rules)[3] >= 3  # they know three ways to score the moon


@pytest.mark.parametrize("packed", [(100, 15, 1, 3), (100, 15, 129, 0), (100, 15, 1, 32)])
def test_a_rule_that_is_not_known_is_refused(packed):
    with pytest.raises(ValueError, match="not known"):
        unpack_rules(bytes(packed))


def test_a_mangled_record_is_refused_or_is_a_lawful_game():
    *_, game = states(4, hands=1)
    record, rng, refused = write_record(game), random.Random(1), 0
    for _ in range(1500):
        mangled = bytearray(record[: rng.choice((len(record), rng.randrange(1, len(record))))])
        mangled[rng.randrange(len(mangled))] = rng.randrange(256)
        refused += 1
        with contextlib.suppress(ValueError):
            replay(bytes(mangled))
            refused -= 1
    assert refused > 1000


@pytest.mark.parametrize("seed", range(4))
def test_undo_gives_the_game_as_it_was_when_the_seat_last_chose(seed):
    last_choice = None
    for game in states(seed, hands=2):
        view = game.view(0)
        dealt = game.table.count == 0 and not any(any(passed) for passed in game.passed)
        if last_choice and not dealt:
            assert write_record(before_last_action(game, 0)) == last_choice
        if game.hand_number and (dealt or view.must_play()):
            last_choice = write_record(game)


def outcomes(game):
    """Every score that playing on could give."""
    if game.turn < 0:
        return {tuple(scores_of(game))}
    found = set()
    for card in legal(game):
        branch = replay(write_record(game))
        branch.play(card)
        found |= outcomes(branch)
    return found


@pytest.mark.long
def test_a_claim_is_made_only_when_no_way_of_playing_on_changes_a_score():
    reasons, rng = [], random.Random(1)
    for seed in range(150):
        for game in states(seed, hands=1):
            if reason := claim.find_claim(game):
                reasons.append(reason)
                claimed = replay(write_record(game))
                claim.play_out(claimed)
                branch = replay(write_record(game))
                while branch.table.count < 44:
                    branch.play(rng.choice(legal(branch)))
                assert outcomes(branch) == {tuple(scores_of(claimed))}
    assert min(reasons.count(claim.NOTHING_LEFT), reasons.count(claim.LEADER_TAKES_ALL)) > 20


@pytest.mark.long
def test_a_claim_is_found_whenever_the_points_are_gone_and_the_bonuses_settled():
    cases = set()
    for seed in range(400):
        for game in states(seed, hands=1):
            table, rules = game.table, game.rules
            if sum(table.points) == 26 and table.count in range(0, 52, 4):
                jack_out = rules.jack_bonus and table.jack_taker < 0
                points, tricks = (
                    [sum(counts[::2]), sum(counts[1::2])] if rules.partners else counts
                    for counts in (table.points, table.tricks)
                )
                bonus_open = rules.no_trick_bonus and 0 in table.tricks and 26 not in points
                sun_open = rules.sun and table.count // 4 in tricks
                reasons = (jack_out, bonus_open, sun_open)
                assert (claim.find_claim(game) == claim.NOTHING_LEFT) == (not any(reasons))
                if sum(reasons) <= 1:
                    cases.add(reasons)
    assert len(cases) >= 3


def test_a_hand_that_is_still_open_cannot_be_played_out():
    game = Game(Rules(passing=("hold",)), seed=1)
    game.deal()
    with pytest.raises(ValueError, match="ends early only when"):
        claim.play_out(game)
    assert game.table.count == 0
