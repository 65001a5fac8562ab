"""Whole hands, as the seat that opens and the 52 cards in the order played."""

from tests.support.games import DEAL_A, EAST, SEATS, SOUTH, WEST, finish_hand, names, parse, started

# West takes 9 hearts and the jack, north the queen and 3 hearts, east 1 heart, south two empty tricks.
SPLIT = (
    EAST,
    "2C 6C 4C 3C  6S 9S 4S 8S  TC 9C 7C KC  TD QD 3D AD  2S JS AS TS  8D 6D 9D 5D  QS 5S 3S KS "
    "AC 5C JC 7S  8C QC 4D JH  5H 3H 9H 4H  8H AH 2H 2D  6H 7H 7D QH  KH JD TH KD",
)
# South takes every point, west no trick, and north the jack.
MOON_WITHOUT_JACK = (
    SOUTH,
    "2C 7C JC AC  7D KD 9D QD  8C 5C KC TC  6C 9S 3C 4C  AD JD TD 8D  TS 4S QS 5S  QC 3D 6S 5D "
    "9C KH AS 6H  AH 5H 2H QH  9H 7H 3H 3S  JH 4D TH JS  8H 8S 2D KS  4H 2S 7S 6D",
)
# South takes no trick, west three with the jack but no points, north 4 hearts, and east the rest.
SOUTH_TRICKLESS = (
    EAST,
    "2C 8C 7C JC  JD 7D 3D KD  KS 5S 4S 8S  9C QC AC 5C  6S 9S JS 2S  3C TC 4C 7S  6D 9D 8D 2D "
    "AS 3S KH QS  QD 5D 5H 4D  6H 4H 8H QH  6C KC TS TH  AD 9H 2H TD  AH JH 3H 7H",
)
# South takes the queen and no heart, west 3 hearts and the jack, north 6, east 4.
QUEEN_ALONE = (
    WEST,
    "2C TC QC 7C  8S QS 4D JS  AS 6D 7S KS  6S 9C 3S 9S  KC 7H AC 8C  8D JH AD QH  5D 9H JD 3H "
    "7D 4S TD AH  4C 2H 2D 3C  2S KH KD TS  TH 5C 6H QD  5S JC 4H 9D  8H 6C 5H 3D",
)
# South takes the queen, north 2 hearts, west the other 11 and the jack, east no trick.
PAIR_SPLIT = (
    EAST,
    "2C 7H 4S AC  QD 2D 5H 3D  4D 4C TH 8D  6S 7S QC QS  3H 9H KS KC  2S 5D 7C AH  JS TD 6C 2H "
    "AS JD 5C QH  5S AD 8C JH  TS 7D 3C 4H  3S 9D TC 8H  9S 6D JC KH  8S KD 9C 6H",
)
# South takes 8 points and the jack, north 18, west one empty trick, east none.
PAIR_MOON = (
    SOUTH,
    "2C QC 6S TC  3S QS 8D 4C  TS 9D 7C KH  4S 6C JC QH  JS QD KC 7H  KS TD 4D 2H  9S 2D 5C 5H "
    "TH 7D JH 9H  3C 8H 7S KD  5D 6H AS 3D  AC 3H 2S 6D  9C AH 5S AD  8C 4H 8S JD",
)
# South takes 9 points and north 17, and every trick between them. The last has no points.
PAIR_SUN = (
    EAST,
    "2C JC 8S 8C  KC 3S 9C 4C  TS 9S QS 2S  8D 7D AD 4D  AC 3H QD 7C  JH 6H QH 2H  5S 6S AS 6D "
    "AH 4H 8H 5C  TH 5H 7H 5D  TC 3D 7S 6C  QC 9H KD 3C  KH 9D TD 2D  JS JD KS 4S",
)
# South takes twelve tricks and every point, and west the last trick with the jack.
SUN_LOST = (
    EAST,
    "2C QC 9C 6C  KD 9D 5D 2D  AD 8D 6D 3D  JC TC 8C 3C  AS TS 8S 2S  JS 9S 6S 3S  KC 8H 5C 4C "
    "KH JH 6H 5H  QH 9H 7H 3H  AC TD 7C 4S  KS QS 7S 4H  AH TH 7D 2H  JD QD 5S 4D",
)


def hands_behind(script):
    leader, plays = script[0], parse(script[1])
    hands = [[] for _ in SEATS]
    for start in range(0, 52, 4):
        trick = plays[start : start + 4]
        for place, card in enumerate(trick):
            hands[(leader + place) % 4].append(card)
        leader += trick.index(max(card for card in trick if card // 13 == trick[0] // 13))
    return hands


def before_the_last_card(script):
    """The hands and the plays, as a device's `sit_at` takes them."""
    return [names(hand) for hand in hands_behind(script)], " ".join(script[1].split()[:-1])


def played(script, **options):
    return started(hands_behind(script), script[1], **options)


def south_sweeps(**options):
    return finish_hand(started(DEAL_A, **options))
