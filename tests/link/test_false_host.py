"""A host whose messages are well framed and sealed, but false."""

import itertools
import random

import pytest

from hearts_core import Game, Rules, cards, parse_card
from hearts_core.rules import CHOICES
from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.interpreter import Interpreter
from tests.support.device import MIXED
from tests.support.whole_hands import PAIR_SUN, QUEEN_ALONE, played

SEAT, PERSON = 1, 1
RATED_AT, HAND_AT, LEADER_AT, TOTALS_AT, HELD_AT, GAME_RULES_AT, PLAYS_AT = 8, 170, 180, 182, 190, 214, 218
MARKS_FROM_END = -5
REFUSED = "table closed: The host sent a message that is not valid, or is against the rules."
# For a guest that has played from a false hand.
FOUL = "table closed: The host refused a move that is against the rules."


class Link:
    """The states that a true host would send, and a referee for them."""

    def __init__(self):
        load = Interpreter({"time": Clock(), "os": None}, {}).load
        self.states, self.sheet = load("firmware.link.state"), load("firmware.store.sheet").ScoreSheet()
        self.new_referee = load("firmware.link.referee").Referee
        seats = [load("firmware.link.messages").SeatInfo(0) for _ in range(4)]
        seats[0].kind = seats[SEAT].kind = PERSON
        self.table = self.states.pack_table(b"\x32\x0f\x01\0", False, 0, seats, 0, [(4, "")] * 3)

    def pack(self, game):
        hand = self.states.pack_hand(game.view(SEAT), 1, game.hand_number, game.over, self.sheet.rows)
        return self.states.pack_state(SEAT, 0, 0, self.table, hand)

    def play(self, game, rng):
        """Every state of a game of random cards."""
        while not game.over:
            game.deal()
            for seat in rng.sample(range(4), 4):
                yield self.pack(game)
                if game.view(seat).must_pass():
                    game.pass_cards(seat, rng.sample(cards.listed(game.view(seat).hand), 3))
            while game.turn >= 0:
                yield self.pack(game)
                game.play(rng.choice(cards.listed(game.view(game.turn).legal)))
            self.sheet.add(game, 0)
            yield self.pack(game)

    def accepts(self, *payloads):
        referee, earlier = self.new_referee(), None
        try:
            for payload in payloads:
                referee.check(state := self.states.State(payload), earlier)
                earlier = state
        except ValueError:
            return False
        return True


@pytest.mark.parametrize("seed", range(12))
def test_every_true_state_passes_under_any_rules_whichever_are_missed(seed):
    rng, link = random.Random(seed), Link()
    switches = {name: rng.choice(values) for name, values in CHOICES.items()}
    switches["moon_needs_jack"] &= switches["jack_bonus"]
    states = list(link.play(Game(Rules(**switches | {"target": 100}), seed), rng))
    assert link.accepts(*states)
    assert link.accepts(*sorted(rng.sample(states, 30), key=states.index))
    assert link.accepts(*rng.sample(states, 30))  # as from a host that has lost saves


def state_after(plays):
    """Of a hand with no pass, in which this seat, the second, holds MIXED[1]. Nothing checks the cards."""
    link, game = Link(), Game(Rules(passing=("hold",)))
    game.deal([[parse_card(name) for name in hand.split()] for hand in MIXED])
    payload, numbers = bytearray(link.pack(game)), bytes(map(parse_card, plays.split()))
    payload[LEADER_AT + 1] = len(numbers)
    return link, bytes(payload) + numbers


PLAYS = {
    "true": ("2C 4C AC 3C 7D 4D 2D 3D", True),
    "a void, which could be true": ("2C 3D AC 3C 5C 9C 6C", True),
    "a suit after showing a void in it": ("2C 3D AC 3C 5C 9C 6C 4C", False),
    "three voids, with cards of the suit still out": ("2C 3D 4D 7D", False),
    "another opening lead": ("6C", False),
    "its card, by another": ("2C 6C", False),
    "another's card, by it": ("2C 4C AC 3C 7D 4D 3D", False),
    "its own revoke": ("2C 4C AC 3C 7D 4D 2S", False),
    "one card twice": ("2C 4C 4C", False),
    "a heart on the first trick": ("2C QH", False),
    "a heart led too soon": ("2C 4C AC 3C 5H", False),
}


@pytest.mark.parametrize(("plays", "is_true"), PLAYS.values(), ids=PLAYS)
def test_a_card_that_cannot_have_been_played_is_refused(plays, is_true):
    link, payload = state_after(plays)
    assert link.accepts(payload) == is_true


@pytest.mark.parametrize("seed", range(3))
def test_no_other_value_passes_in_any_byte_of_a_score(seed):
    rng, link = random.Random(seed), Link()
    *_, before, last = link.play(Game(Rules(target=50), seed), rng)
    scores_at = len(last) - 12
    for at in (LEADER_AT - 2, LEADER_AT - 1, *range(TOTALS_AT, HELD_AT), *range(scores_at, scores_at + 5)):
        for bit in range(8):
            assert not link.accepts(before, last[:at] + bytes((last[at] ^ 1 << bit,)) + last[at + 1 :]), at
    assert link.accepts(before, last)


@pytest.mark.parametrize("at", [RATED_AT, TOTALS_AT, GAME_RULES_AT + 2])
def test_the_totals_and_the_terms_go_on_unchanged_into_the_next_hand(at):
    link = Link()
    states = list(link.play(Game(Rules(), 1), random.Random(1)))
    scored, dealt = next(pair for pair in itertools.pairwise(states) if pair[0][LEADER_AT + 1] == 52)
    changed = dealt[:at] + bytes((dealt[at] ^ 1,)) + dealt[at + 1 :]
    assert (link.accepts(scored, dealt), link.accepts(changed), link.accepts(scored, changed)) == (
        True,
        True,
        False,
    )


def scored(script, **options):
    """The state at the end of a game's first hand."""
    link, game = Link(), played(script, **options)
    link.sheet.add(game, 0)
    return link, link.pack(game)


def test_a_halved_total_passes_only_with_its_mark_and_its_rule():
    link, true = scored(QUEEN_ALONE, totals=(87, 40, 40, 40), exact_target_resets=True)
    assert link.accepts(true)
    unhalved, without_rule = bytearray(true), bytearray(true)
    unhalved[TOTALS_AT], unhalved[LEADER_AT - 1] = 100, True  # and so the game is over
    assert not link.accepts(bytes(unhalved))
    unhalved[GAME_RULES_AT + 3] = without_rule[GAME_RULES_AT + 3] = 0
    assert not link.accepts(bytes(without_rule))
    assert not link.accepts(bytes(unhalved))
    unhalved[MARKS_FROM_END] &= 0x0F
    assert link.accepts(bytes(unhalved))
    unhalved[GAME_RULES_AT + 3] = true[GAME_RULES_AT + 3]
    assert not link.accepts(bytes(unhalved))


def test_partners_with_different_totals_are_refused():
    link, true = scored(PAIR_SUN, partners=True, sun=True)
    assert link.accepts(true)
    assert not link.accepts(true[:TOTALS_AT] + b"\1" + true[TOTALS_AT + 1 :])


def test_a_guests_score_sheet_stays_short_however_many_rows_it_is_sent():
    sheet = Link().sheet
    for first in range(1, 1200, 12):
        sheet.add_rows(first, bytes(12 * 12))
    assert (sheet.first_hand, len(sheet)) == (701, 500)


def lie(host, change):
    """From now on, what the host sends to its guest goes through `change`."""
    hosting = host.module("firmware.link.host")
    pack = host.module("firmware.link.state").pack_state
    hosting.pack_state = lambda seat, *rest: change(pack(seat, *rest)) if seat else pack(seat, *rest)


def test_a_guest_that_is_said_to_have_played_a_card_it_lacks_leaves_with_the_reason(room):
    host, guest = room.start(1)
    room.play_until(
        lambda: len(guest.state.plays) >= 4 and guest.verb == "Play", verbs=("Pick", "Pass", "OK", "Play")
    )
    view, count = guest.session.view, len(guest.state.plays)
    lacked = next(card for card in range(52) if not view.holds(card) and card not in guest.state.plays)
    lie(host, lambda state: state[: PLAYS_AT + count] + bytes((lacked,)) + state[PLAYS_AT + count + 1 :])
    room.play_until(lambda: REFUSED in guest.console, [guest])
    assert guest.reads("Table closed")


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 8))]
)
def test_after_fuzzed_states_a_guest_plays_on_or_leaves_with_the_reason(room, seed):
    rng, (host, guest) = random.Random(seed), room.start(1)
    link, outcomes, true = Link(), [], [host.session.host._states[SEAT]]

    def fuzz(state):
        """One that would be refused would end the test, so most of those are only tried on a referee."""
        for _ in range(20):
            payload = bytearray(
                state[: rng.choice((len(state),) * 9 + (HAND_AT, rng.randrange(2, len(state))))]
            )
            for _ in range(rng.randint(1, 3)):
                at = rng.choice(
                    (
                        rng.randrange(1, len(payload)),
                        len(payload) - 1 - rng.randrange(60) % (len(payload) - 1),
                    )
                )
                payload[at] = rng.choice((0, 1, 2, 3, 4, 255, rng.randrange(256), payload[at] ^ 1))
            outcomes.append(link.accepts(bytes(payload)))
            is_safe = all(
                link.accepts(*pair) for each in true[-3:] for pair in [(each, bytes(payload), state)]
            )
            if (is_safe and rng.random() < 0.5) or len(outcomes) > 1500:
                true.append(bytes(payload))
                return true[-1]
        return state

    lie(host, fuzz)
    for _ in range(400):
        if {REFUSED, FOUL} & set(guest.console):
            break
        host.session.host.roster.has_changed = True
        guest.press(rng.choice(("A", "A", "A", "RIGHT")), 450)
        host.press("A", 450)
        assert not guest.errors, guest.console[-1]
    assert {REFUSED, FOUL} & set(guest.console)
    assert set(outcomes) == {True, False}
    assert len(true) > 1
