"""Elo ratings, from the arena. `classic` is the anchor. docs/players.md has the commands."""

RATINGS = {"easy": 950, "classic": 1200, "strong": 1360, "expert": 1520}

# By level, and then by seat from 1, whose habits are those of SEAT_HABITS.
_OPPONENTS = ((920, 980, 920), (1150, 1150, 1140), (1300, 1210, 1290), (1500, 1440, 1500))


def opponent_rating(level: int, seat: int) -> int:
    return _OPPONENTS[level][seat - 1]
