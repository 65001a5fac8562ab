"""The positions that every level above `easy` must get right, each with a real hand that leads to it."""

from tests.support.games import hands_of, started

# The options; what south, west, north and east were dealt; the cards played; and west's right card.
CASES = {
    "drops the queen under the ace": (
        {},
        (
            "9C JC QC 2D 3D 8D AD 4S 6S AS 2H 4H QH",
            "8C AC 4D 5D 9D QD KD 3S TS QS KS 3H 9H",
            "3C 4C 5C 6C 7D TD JD 2S 5S JS 6H 7H AH",
            "2C 7C TC KC 6D 7S 8S 9S 5H 8H TH JH KH",
        ),
        "2C QC AC 3C 3S 5S 9S 4S 7S 6S TS 2S 4D JD 6D 8D TD TC AD QD 2D 5D 7D TH "
        "5C KC 9C 8C KH 2H 3H 7H JH 4H 9H AH 6H 5H QH 9D JC KD 4C 7C AS",
        "QS",
    ),
    "ducks a trick with the queen": (
        {},
        (
            "6C 8C 9C JC KC 3D 5D 8D 6S 8S KS 7H TH",
            "4C QC AC 4D 7D JD QD 4S 5S JS AS 2H 6H",
            "2C 6D 9D TD KD 7S 3H 4H 5H 8H JH KH AH",
            "3C 5C 7C TC 2D AD 2S 3S 9S TS QS 9H QH",
        ),
        "2C TC 9C AC 4C AH 3C KC KS 4S 7S 2S 8D 7D KD AD 9H TH 6H 3H 6S 5S 5H 9S "
        "3S 8S JS JH AS 9D TS JC JD 6D 2D 5D 2H KH QH 7H 4H 5C 8C QC TD QS 3D",
        "4D",
    ),
    "takes the jack": (
        {"jack_bonus": True},
        (
            "4C 6C 7C 9C 2D 3D QD KD 5S 7S TS 3H 8H",
            "2C 3C 5C 8C TC AC 4D 6D 7D 8D JD 2S 6S",
            "5D AD 3S 4S JS QS 5H 6H 7H 9H TH KH AH",
            "JC QC KC 9D TD 8S 9S KS AS 2H 4H JH QH",
        ),
        "2C 4S JC 4C AS 7S 2S JS KC 9C 8C TH 4H 8H 6S 5H 5S 5C 3S 9S QC 7C 3C AH "
        "TD KD 7D AD 6H JH 3H AC 2H 6C TC 7H QS 8S TS 6D KH QH QD 8D 5D 9D 3D",
        "JD",
    ),
    "stops a moon": (
        {},
        (
            "JC QC KC 9D QD AD JS QS KS AS 5H TH AH",
            "3C 5C 6C 4D 5D 6D 8D KD 2H 3H 4H 9H KH",
            "4C 8C 9C AC 2D 7D TD 3S 6S 7S 9S 6H 8H",
            "2C 7C TC 3D JD 2S 4S 5S 8S TS 7H JH QH",
        ),
        "2C KC 3C AC 4C 7C QC 5C QS 8D 6S 2S JS 9H 3S 4S TH 2H 6H 7H JC 6C 9C TC "
        "AH 3H 8H QH 9D 4D 7D 3D AS KD 7S 8S KS 5D 9S TS QD 6D TD JD 5H",
        "KH",
    ),
    "does not lead a dead suit": (
        {},
        (
            "7C 8C 9C TC QC AC 2D 6D TD 5H 6H TH AH",
            "2C 3C 4C KC 3D 9D KD AD 9S JS KS 7H JH",
            "7D 8D QD 4S 5S 7S 8S TS QS 2H 3H QH KH",
            "5C 6C JC 4D 5D JD 2S 3S 6S AS 4H 8H 9H",
        ),
        "2C 5S JC 8C 4D 6D KD QD KS TS AS AH 5C 7C KC 4S JS 8S 2S 5H 9D 7D 5D 2D "
        "3C 2H 6C 9C TD AD 8D JD 7H 3H 4H TH 6H JH QH 8H 7S 3S AC 9S",
        "4C",
    ),
}


def case(name, totals=(0, 0, 0, 0)):
    options, hands, plays, right = CASES[name]
    return started(hands_of(*hands), plays, totals, **options), right
