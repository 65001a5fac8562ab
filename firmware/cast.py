"""Who sits at the table."""

from display import sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Those that the person can have.
AVATARS = ("cat", "cow", "dog", "hamster", "koala", "lion", "monkey", "mouse", "rabbit", "tiger")
AVATAR_SIZE = 30
# The room for a name on a plate.
NAME_WIDTH = 63
_YOU = "You"


class Character:
    """`name` goes in sentences, where the person is always "You", and `label` goes beside the face."""

    def __init__(self, name: str, avatar: str, label: str = "") -> None:
        self.name = name
        self.label = label or name
        self.avatar = sheets.picture(avatar)


def make_cast(settings: "dict[str, Any]", guest: bool) -> tuple[Character, ...]:
    """By seat."""
    person = Character(_YOU, settings["avatar"], "Guest" if guest else settings["name"])
    return (person, Character("Max", "pig"), Character("Ivy", "frog"), Character("Zoe", "panda"))


def does(who: Character, verb: str) -> str:
    """Such as "You win" or "Max wins"."""
    return f"{who.name} {verb}" + ("" if who.name == _YOU else "s")
