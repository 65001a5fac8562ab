"""Positions late in a hand that have a right answer. West is always to play."""

from hearts_core import Game, Rules, cards
from hearts_core.view import PLAYING
from tests.support.games import DECK, EAST, JD, NORTH, SOUTH, WEST, parse

JACK = {"jack_bonus": True}
QUEEN_AND_NINE_HEARTS = {"points": (22, 0, 0, 0)}

# What south, west, north and east hold; the trick so far; the rest of the position; the right card.
ENDINGS = {
    "drops the queen under the ace": (("2C", "KS QS", "3C 4C", "5C 6C"), "AS", {}, "QS"),
    "drops the queen under the king": (("2C", "QS 2S", "3C 4C", "5C 6C"), "KS", {}, "QS"),
    "does not win with the queen": (("2C", "QS KS", "3C", "5C"), "2S 3S 4S", {}, "KS"),
    "does not offer the queen a target": (("2C", "AS 9S", "QS 4C", "5C 6C"), "5S", {}, "9S"),
    "sheds the ace when the queen cannot fall": (("QS", "AS 9S", "4C", "5C"), "5S 6S 7S", {}, "AS"),
    "ducks a trick with the queen": (("2C", "QD 4D", "3C", "5C"), "TD QS 3D", {}, "4D"),
    "ducks with the highest safe card": (("2C 3C", "KH 8H 2H", "4C 5C 3H", "6C 7C 4H"), "9H", {}, "8H"),
    "wins high when it must win": (("2C", "KH TH", "3C", "5C"), "2H 3H 4H", {}, "KH"),
    "stays low when another may win": (("2C", "KH 5H", "9H 3C", "5C 6C"), "2H", {}, "5H"),
    "dumps the queen when void": (("2C 3C", "QS AH AS", "4C 5C 6C", "7C 8C 9C"), "5D", {}, "QS"),
    "dumps a spade over the queen": (("QS", "AS 2H", "4C 5C", "7C 8C"), "5D", {}, "AS"),
    "dumps a high heart": (("2C", "KH 3C", "4C 5H", "7C 8H"), "5D", {}, "KH"),
    "takes the jack last": (("2C", "JD 4D", "3C", "5C"), "5D 9D 3D", JACK, "JD"),
    "takes the jack when nothing tops it": (("2C", "JD 4D", "TD 3C", "5C 6C"), "5D", JACK, "JD"),
    "does not risk the jack": (("2C", "JD 4D", "AD 3C", "5C 6C"), "5D", JACK, "4D"),
    "captures the jack": (("2C", "QD 4D", "3C", "5C"), "5D JD 2H", JACK, "QD"),
    "captures a discarded jack": (("2D", "KC 2C", "3D", "4D"), "5C JD 2H", JACK, "KC"),
    "leaves a jack that comes with the queen": (("2C", "QD 4D", "3C", "5C"), "5D JD QS", JACK, "4D"),
    "leaves a jack that does not score": (("2C", "QD 4D", "3C", "5C"), "5D JD 2H", {}, "4D"),
    "does not duck with the jack": (("2C", "JD KD", "3C", "5C"), "QD 2H 3D", JACK, "KD"),
    "does not discard the jack": (("2D", "JD 3S", "4C 5D", "7C 8C"), "5C", JACK, "3S"),
    "leads a jack that must win": (("2D 3C", "JD 2C", "4C 5C", "7C 8C"), "", JACK, "JD"),
    "takes a heart to stop a moon": (("6H", "KH 4H", "2C 3C", "4C 5C"), "5H", QUEEN_AND_NINE_HEARTS, "KH"),
    "ducks when points are split": (("6H", "KH 4H", "2C 3C", "4C 5C"), "5H", {"points": (21, 0, 1, 0)}, "4H"),
    "ducks when the moon has lost its jack": (
        ("6H", "KH 4H", "2C 3C", "4C 5C"),
        "5H",
        QUEEN_AND_NINE_HEARTS | {"jack_bonus": True, "moon_needs_jack": True, "jack_taker": NORTH},
        "4H",
    ),
    "stops a moon that has its jack": (
        ("6H", "KH 4H", "2C 3C", "4C 5C"),
        "5H",
        QUEEN_AND_NINE_HEARTS | {"jack_bonus": True, "moon_needs_jack": True, "jack_taker": SOUTH},
        "KH",
    ),
    "ducks when another seat stops the moon": (
        ("2C", "KH 4H", "3C", "4C"),
        "9H 2D 5H",
        QUEEN_AND_NINE_HEARTS,
        "4H",
    ),
    "makes a shooter pay for the trick": (
        ("2C", "KH 4H", "AH 3C", "4C 5C"),
        "5H",
        {"points": (0, 0, 22, 0)},
        "KH",
    ),
    "keeps its stopper": (("6H", "KH 9C", "2H 3C", "4H 5C"), "AD", QUEEN_AND_NINE_HEARTS, "9C"),
    "gives a heart to another seat": (("6H", "2H AC", "3H", "4H"), "AD 2D 3D", QUEEN_AND_NINE_HEARTS, "2H"),
    "leads its stopper": (("6H AC", "KH 2C", "2H 3C", "4H 5C"), "", QUEEN_AND_NINE_HEARTS, "KH"),
    "does not discard a moon's last card": (
        ("2C", "QS 3C", "4C 5C", "6C 7C"),
        "AD",
        {"points": (13, 0, 0, 0)},
        "3C",
    ),
    "does not follow with a moon's last card": (
        ("2C", "QS 3S", "4C 5C", "6C 7C"),
        "AS",
        {"points": (13, 0, 0, 0)},
        "3S",
    ),
    "does not lead a dead suit": (("9C 2H", "3D 4C", "KC 3H", "4H 5H"), "", {}, "4C"),
    "counts which low card is a winner": (("2D 2H", "3D 9C", "KC 3H", "4H 5H"), "", {}, "9C"),
    "flushes the queen": (("QS 9C", "2S 2C", "KS TC", "JS JC"), "", {}, "2S"),
    "does not flush from under the ace": (("QS 9C 2H", "2S AS 2C", "KS TC 3H", "JS JC 4H"), "", {}, "2C"),
    "does not lead the queen into low spades": (("2S 2C", "QS AC", "3S 3C", "4S 4C"), "", {}, "AC"),
    "leads the queen when only the ace is out": (("AS 9C", "QS 2C", "3C 4C", "5C 6C"), "", {}, "QS"),
}


def ending(
    hands,
    trick="",
    points=(5, 0, 3, 0),
    jack_taker=EAST,
    broken=True,
    voids=(),
    totals=(0, 0, 0, 0),
    **options,
):
    """A game in which the seats hold `hands` after playing `trick`, and every other card is gone."""
    hands, trick = [parse(hand) for hand in hands], parse(trick)
    live = [card for hand in hands for card in hand] + trick
    assert len(set(live)) == len(live) == 4 * len(hands[WEST])
    game = Game(Rules(**options), seed=0, totals=totals)
    game.phase = PLAYING
    table = game.table
    table.reset((WEST - len(trick)) % 4)
    table.count = 52 - len(live)
    table.points[:] = bytes(points)
    table.hearts_broken = broken
    for seat, suits in dict(voids).items():
        table.voids[seat] = sum(1 << "CDSH".index(suit) for suit in suits)
    if JD not in live:
        table.jack_taker = jack_taker
    for card in set(DECK) - set(live):
        cards.add(table.gone, card)
    for card in trick:
        table.place(card)
    for seat, hand in enumerate(hands):
        for card in hand:
            cards.add(game._hands[seat], card)
    return game
