"""Elo ratings, from the arena. `classic` is the anchor. docs/players.md has the commands."""

RATINGS = {"easy": 990, "classic": 1200, "strong": 1370, "expert": 1490}

# By level, and then by seat from 1, whose habits are those of SEAT_HABITS.
_OPPONENTS = ((960, 1020, 960), (1150, 1150, 1140), (1310, 1230, 1290), (1450, 1420, 1460))


def opponent_rating(level: int, seat: int) -> int:
    return _OPPONENTS[level][seat - 1]
