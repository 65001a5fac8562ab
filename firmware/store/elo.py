"""Ratings. docs/records.md has the formula."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_K_FACTOR = 32


def new_rating(rating: int, opponents: "Sequence[tuple[float, float]]") -> int:
    """After one result against each opponent: its rating, and 1, 0.5 or 0."""
    surprise = sum(result - 1 / (1 + 10 ** ((other - rating) / 400)) for other, result in opponents)
    return rating + round(_K_FACTOR * surprise / len(opponents))
