"""The expert's view of a person's hand: hints, par, and what each choice cost. docs/coach.md explains it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hearts_core.coach.advice import Advice
    from hearts_core.view import View

__all__ = ("advise",)


def advise(view: "View") -> "Advice":
    """For the seat to play, or one that has yet to pass."""
    # Imported here, so that a Pico holds the words of the reasons only while it shows them.
    from hearts_core.coach.advice import Advice

    return Advice(view)
