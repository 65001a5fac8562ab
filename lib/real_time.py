"""The time that linked devices share. A PC that plays with no waiting puts its wall clock here."""

import time


def now() -> int:
    return time.ticks_ms()  # type: ignore[return-value]


def since(then: int) -> int:
    """In milliseconds."""
    return time.ticks_diff(time.ticks_ms(), then)
