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
# On the handheld, a level has an opponent for each of seats 1 to 3, with these habits.
SEAT_HABITS = ("chaser", "cautious", "hunter")
# A challenge's result names this. Raise it with any change to how `strong` or `expert` plays.
PLAYERS_VERSION = 2


def make_player(level: str, seed: int | None = None, habit: str = "") -> Player:
    """A player of the named level. Its choices depend only on the seed and the view."""
    if habit != "" and habit not in SEAT_HABITS:
        raise ValueError(f"habit must be one of {SEAT_HABITS}, not {habit!r}")
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    # Some levels leave nothing to chance, but every level refuses the same seeds.
    seed = checked_seed(seed)
    # A level is imported here, so that it costs no memory unless it has a seat.
    if level == "easy":
        from hearts_core.players.easy import EasyPlayer

        return EasyPlayer(seed, habit)
    if level == "strong":
        from hearts_core.players.strong import StrongPlayer

        return StrongPlayer(habit)
    if level == "expert":
        from hearts_core.players.expert import ExpertPlayer

        return ExpertPlayer(seed, habit)
    from hearts_core.players.classic import ClassicPlayer

    return ClassicPlayer(habit)
