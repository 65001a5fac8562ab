"""Ways to set up and drive a game. Cards are written as in the manual: "2C TD QS"."""

import contextlib
import pickle

from hearts_core import Game, Rules, card_name, cards, parse_card
from hearts_core.players import make_player
from hearts_core.record import replay, write_record

SEATS = SOUTH, WEST, NORTH, EAST = range(4)
DECK = range(52)
RANK_LETTERS = "23456789TJQKA"
QS, JD = parse_card("QS"), parse_card("JD")
SWITCHES = (
    "hearts_must_break",
    "queen_breaks_hearts",
    "first_trick_points",
    "jack_bonus",
    "no_trick_bonus",
)
HOUSE_RULES = ("partners", "sun", "exact_target_resets")


def parse(text):
    """The cards named, where "3H-6H" stands for a run."""
    found = []
    for word in text.split():
        first, _, last = word.partition("-")
        found += range(parse_card(first), parse_card(last or first) + 1)
    return found


def names(some):
    return " ".join(card_name(card) for card in sorted(some))


def suit_of(card):
    return card_name(card)[1]


def penalty_of(card):
    return 13 if card == QS else int(suit_of(card) == "H")


def hands_of(*texts):
    """Four hands that hold the cards named, filled up with the rest of the deck in order."""
    hands = [parse(text) for text in texts] + [[] for _ in range(4 - len(texts))]
    rest = [card for card in DECK if not any(card in hand for hand in hands)]
    for hand in hands:
        while len(hand) < 13:
            hand.append(rest.pop(0))
    return hands


# With no pass, south takes every trick.
DEAL_A = hands_of("2C-AC", "3H-AH QS", "2H 3D-AD")


def held(game, seat):
    return [card for card in DECK if game.holds(seat, card)]


def legal(game):
    return [card for card in DECK if game.can_play(card)]


def totals_of(game):
    return tuple(game.total(seat) for seat in SEATS)


def scores_of(game):
    return tuple(game.hand_score(seat) for seat in SEATS)


def snapshot(thing):
    """Everything that a game or a view holds, but for the buffers that a game works in."""
    return pickle.dumps({name: value for name, value in vars(thing).items() if name != "_scratch"})


def started(hands, plays="", totals=(0, 0, 0, 0), **options):
    """A game of hold hands, with `hands` dealt and `plays` played."""
    game = Game(Rules(passing=("hold",), **options), seed=0, totals=totals)
    game.deal(hands)
    for card in parse(plays):
        game.play(card)
    return game


def finish_hand(game):
    """Pass and play the first cards allowed until the hand is scored."""
    for seat in SEATS:
        if game.view(seat).must_pass():
            game.pass_cards(seat, held(game, seat)[:3])
    while game.turn >= 0:
        game.play(legal(game)[0])
    return game


def skewed_deal(random):
    """A deal in which seats collect suits or high cards, so that voids, forced plays and moons are common."""
    spread = random.choice((0.5, 3, 10, 40))
    suit_order = random.sample(range(4), 4)
    if random.random() < 0.6:
        place = {card: suit_order[card // 13] * 13 + random.uniform(0, 13) for card in DECK}
        place[QS] = random.choice((place[QS], place[parse_card("2H")]))
    else:
        place = {card: card % 13 * 4 for card in DECK}
    deck = sorted(DECK, key=lambda card: random.gauss(place[card], spread))
    return random.sample([deck[seat * 13 : seat * 13 + 13] for seat in SEATS], 4)


def random_switches(random):
    return {name: random.random() < 0.5 for name in SWITCHES}


def varied_turns(random, hands, **house_rules):
    """Yield a game at each pass and play of many skewed hands, with the seat that must act.

    One seat grabs tricks, so that moons threaten. The others are `classic`, with some random cards.
    """
    player = make_player("classic")
    for _ in range(hands):
        options = random_switches(random) | house_rules
        options["moon_needs_jack"] = options["jack_bonus"] and random.random() < 0.5
        game = Game(Rules(passing=(random.choice(("left", "hold")),), **options), seed=0)
        game.deal(skewed_deal(random))
        for seat in SEATS if game.pass_offset else ():
            yield game, seat
            game.pass_cards(seat, random.sample(held(game, seat), 3))
        grabber = random.choice(SEATS)
        while (seat := game.turn) >= 0:
            yield game, seat
            view = game.view(seat)
            choices = cards.listed(view.legal)
            if seat == grabber:
                game.play(max(choices, key=lambda card: card % 13))
            else:
                game.play(random.choice(choices) if random.random() < 0.4 else player.choose_card(view))


def rearranged(game, seat, random):
    """The same game as far as the seat can know, with some cards swapped between the other hands."""
    for _ in range(4):
        hidden = [card for other in SEATS if other != seat for card in held(game, other)]
        hidden = [card for card in hidden if not any(cards.contains(passed, card) for passed in game.passed)]
        if len(hidden) < 2:
            break
        record = bytearray(write_record(game))
        deal_at = len(record) - game.table.count - 52
        first, second = (deal_at + card for card in random.sample(hidden, 2))
        record[first], record[second] = record[second], record[first]
        with contextlib.suppress(ValueError):  # a seat that has shown a void cannot have the card
            game = replay(bytes(record))
    return game
