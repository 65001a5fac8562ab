"""The computer players. Each answers a `View`, and sees nothing else."""

from hearts_core.players.classic import ClassicPlayer
from hearts_core.rng import checked_seed

__all__ = ("LEVELS", "Player", "make_player")

LEVELS = ("classic",)

# The type of every level.
Player = ClassicPlayer


def make_player(level: str, seed: int | None = None) -> Player:
    """A player of the named level. Its choices depend only on the seed and the view."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    # `classic` leaves nothing to chance, but every level refuses the same seeds.
    checked_seed(seed)
    return ClassicPlayer()
