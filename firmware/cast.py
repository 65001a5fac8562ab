"""Who sits at the table."""

from display import sheets
from display.font import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Those that the person can have.
AVATARS = ("cat", "cow", "dog", "hamster", "koala", "lion", "monkey", "mouse", "rabbit", "tiger")
AVATAR_SIZE = 30
# The room for a name on a plate.
NAME_WIDTH = 63
# The room for one beside the tag of the seat that led, and in a list.
_SHORT_WIDTH = 34
YOU = "You"
_COMPUTERS = (("Max", "pig"), ("Ivy", "frog"), ("Zoe", "panda"))

# Which seats have people is a bit for each. These are by how many people there are.
ALONE = 0b0001
SEATINGS = {1: ALONE, 2: 0b0101, 3: 0b0111, 4: 0b1111}


class Character:
    """`label` goes beside the face, and `name` in sentences, where a person alone is always "You"."""

    def __init__(self, name: str, avatar: str, label: str = "", short: str = "") -> None:
        self.name = name
        self.label = label or name
        self.short = short or name
        while SMALL.width(self.short) > _SHORT_WIDTH:
            self.short = self.short[:-1]
        self.avatar = sheets.picture(avatar)


def unnamed(person: int) -> str:
    return f"Player {person + 1}"


def make_cast(settings: "dict[str, Any]", guest: bool, people: int = ALONE) -> list[Character]:
    """By seat."""
    cast = [Character(YOU, settings["avatar"], "Guest" if guest else settings["name"])]
    cast += [Character(name, avatar) for name, avatar in _COMPUTERS]
    if people != ALONE:
        names, avatars = [settings["name"]] + settings["friends"], [settings["avatar"]]
        avatars += [avatar for _, avatar in _COMPUTERS]
        for person, seat in enumerate(seat for seat in range(len(cast)) if people >> seat & 1):
            name = names[person]
            cast[seat] = Character(name or unnamed(person), avatars[seat], "", name or f"P{person + 1}")
    return cast


def linked_cast(faces: list[tuple[str, int]], own_seat: int) -> list[Character]:
    """From each seat's name and place in AVATARS. A computer player has no name."""
    cast = []
    for seat, (name, avatar) in enumerate(faces):
        while SMALL.width(name) > NAME_WIDTH:
            name = name[:-1]
        if not name:
            cast.append(Character(*_COMPUTERS[seat - 1]))
        elif seat == own_seat:
            cast.append(Character(YOU, AVATARS[avatar], name))
        else:
            cast.append(Character(name, AVATARS[avatar], "", f"P{seat + 1}" if name == unnamed(seat) else ""))
    return cast


def does(who: Character, verb: str) -> str:
    """Such as "You win" or "Max wins"."""
    return f"{who.name} {verb}" + ("" if who.name == YOU else "s")
