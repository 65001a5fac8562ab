"""Which challenge is today's."""

from datetime import UTC, date, datetime

LAST_CHALLENGE = 9999
_FIRST_DAY = date(2026, 1, 1)


def challenge_of(day: date) -> int:
    return (day - _FIRST_DAY).days % LAST_CHALLENGE + 1


def todays_challenge() -> int:
    """By UTC, so that it is the same everywhere."""
    return challenge_of(datetime.now(UTC).date())
