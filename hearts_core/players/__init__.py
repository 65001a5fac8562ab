"""The computer players. Each answers a `View`, and sees nothing else."""

from hearts_core.rng import checked_seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from hearts_core.view import View

    class Player(Protocol):
        """The type of every level."""

        def choose_pass(self, view: View) -> list[int]: ...

        def choose_card(self, view: View) -> int: ...

else:
    # MicroPython has no `typing`.
    Player = object

__all__ = ("LEVELS", "Player", "make_player")

LEVELS = ("easy", "classic", "strong", "expert")


def make_player(level: str, seed: int | None = None) -> Player:
    """A player of the named level. Its choices depend only on the seed and the view."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    # Some levels leave nothing to chance, but every level refuses the same seeds.
    seed = checked_seed(seed)
    # A level is imported here, so that it costs no memory unless it has a seat.
    if level == "easy":
        from hearts_core.players.easy import EasyPlayer

        return EasyPlayer(seed)
    if level == "strong":
        from hearts_core.players.strong import StrongPlayer

        return StrongPlayer()
    if level == "expert":
        from hearts_core.players.expert import ExpertPlayer

        return ExpertPlayer(seed)
    from hearts_core.players.classic import ClassicPlayer

    return ClassicPlayer()
