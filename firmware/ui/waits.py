"""What a screen may yield. A screen is a generator that reads like blocking code, and yields where it waits.

Each of the five waits ends with the next press, which is the value of the `yield`. All but PRESS can also end
with none, and then give NO_PRESS. What the screen changed is drawn before it goes on.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeAlias, TypeVar

    Answer = TypeVar("Answer")
    Screen: TypeAlias = Generator["int | Open | Watch | Close", Any, Answer]
else:
    Screen = list  # for CPython, which evaluates `Screen[int]` in an annotation

PRESS = const(0)
CHANGE = const(1)  # also when a thinker or the link has done something
FRAME = const(2)  # also after 10 ms
MOTION = const(3)  # the same, but with no link served and no collection, which would make a card stutter
AT_ONCE = const(4)  # also as soon as the drawing is done


class Open:
    """Load a screen and run it over this one. The `yield` gives its answer. See firmware/screens."""

    def __init__(
        self, module: str, function: str, arguments: "tuple[Any, ...]", named: "dict[str, Any]"
    ) -> None:
        self.module = module
        self.function = function
        self.arguments = arguments
        self.named = named


class Watch:
    """See `until`."""

    def __init__(self, is_outdated: "Callable[[], object]", screen: "Screen[Any]") -> None:
        self.is_outdated = is_outdated
        self.screen = screen


class Close:
    """End this screen with an answer, from however deep inside it. The `yield` never returns."""

    def __init__(self, answer: object) -> None:
        self.answer = answer


def until(is_outdated: "Callable[[], object]", screen: "Screen[Answer]") -> "Screen[Answer | None]":
    """Run a screen, but close it and all that it has opened as soon as it is outdated, and then give None."""
    answer: Answer | None = yield Watch(is_outdated, screen)
    return answer


def wait_for(*wanted: int) -> Screen[int]:
    """The next of these buttons to be pressed."""
    while True:
        press: int = yield PRESS
        if press in wanted:
            return press
