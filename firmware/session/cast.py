"""Who sits at the table."""

from display import sheets
from display.font import SMALL
from display.layout import choose
from firmware.store.settings import ALONE, AVATARS, unnamed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from display.font import Font
    from hearts_core import Rules

AVATAR_SIZE = choose(30, 16)
# The room for a name on a plate.
NAME_WIDTH = choose(63, 45)
# The room for one beside the tag of the seat that led, and in a list.
_SHORT_WIDTH = choose(34, 23)
YOU = "You"
# By level, the name and the face of each seat's from 1.
_OPPONENTS = (
    "Una:unicorn Pip:chick Bo:penguin",
    "Max:pig Ivy:frog Zoe:panda",
    "Kit:raccoon Ted:bear Rex:fox",
    "Ash:dragon Oli:owl Lux:wolf",
)
_FRIENDS_AVATARS = ("dog", "mouse", "rabbit", "cow")


def _cut_to(width: int, name: str) -> str:
    while SMALL.width(name) > width:
        name = name[:-1]
    return name


class Character:
    """`label` goes beside the face, and `name` in sentences, where a person alone is always "You"."""

    pips = 0  # an opponent's level, from 1

    def __init__(self, name: str, avatar: str, label: str = "", short: str = "") -> None:
        self.name = name
        self.label = _cut_to(NAME_WIDTH, label or name)  # it may have been entered in the other layout
        self.short = _cut_to(_SHORT_WIDTH, short or name)
        self.avatar = sheets.picture(avatar)


def opponent(level: int, seat: int) -> Character:
    name, _, avatar = _OPPONENTS[level].split()[seat - 1].partition(":")
    who = Character(name, avatar)
    who.pips = level + 1
    return who


def make_cast(
    settings: "dict[str, Any]", is_visitor: bool, levels: "Sequence[int]", people: int = ALONE
) -> list[Character]:
    """By seat."""
    cast = [Character(YOU, settings["avatar"], "Visitor" if is_visitor else settings["name"])]
    cast += [opponent(level, seat) for seat, level in enumerate(levels, 1)]
    if people != ALONE:
        names, avatars = [settings["name"]] + settings["friends"], [settings["avatar"]]
        avatars += [avatar for avatar in _FRIENDS_AVATARS if avatar not in avatars]
        for person, seat in enumerate(seat for seat in range(len(cast)) if people >> seat & 1):
            name = names[person]
            cast[seat] = Character(name or unnamed(person), avatars[person], "", name or f"P{person + 1}")
    return cast


def compass_cast(settings: "dict[str, Any]") -> list[Character]:
    """For a lesson or a puzzle, where the others follow a script."""
    cast = [Character(YOU, settings["avatar"], settings["name"])]
    for name in ("West", "North", "East"):
        cast.append(Character(name, "robot"))
        cast[-1].short = name
    return cast


def linked_cast(faces: list[tuple[str, int]], levels: list[int], own_seat: int) -> list[Character]:
    """From each seat's name and place in AVATARS. A computer player has no name."""
    cast = []
    for seat, (name, avatar) in enumerate(faces):
        name = _cut_to(NAME_WIDTH, name)
        if not name:
            cast.append(opponent(levels[seat], seat))
        elif seat == own_seat:
            cast.append(Character(YOU, AVATARS[avatar], name))
        else:
            is_unnamed = name in [unnamed(person) for person in range(len(faces))]
            cast.append(Character(name, AVATARS[avatar], "", "P" + name[-1] if is_unnamed else ""))
    return cast


def line_up(partners: bool) -> tuple[int, ...]:
    """The seats from left to right, with partners side by side. It is also each seat's column."""
    return (0, 2, 1, 3) if partners else (0, 1, 2, 3)


def seats_a_side(partners: bool) -> int:
    return 2 if partners else 1


def side_of(cast: "Sequence[Character]", rules: "Rules", seat: int) -> list[Character]:
    """Those who share the seat's score, with You first."""
    side = [who for other, who in enumerate(cast) if rules.side(seat) >> other & 1]
    return side if side[-1].name != YOU else list(reversed(side))


def with_names(sentence: str, side: "Sequence[Character]", width: int, font: "Font" = SMALL) -> str:
    """With "Max" or "You and Ivy" for its `{}`. The names are short only if that keeps it to one line."""
    whole = sentence.format(" and ".join(who.name for who in side))
    return whole if font.width(whole) <= width else sentence.format(" and ".join(who.short for who in side))


def does(who: Character, verb: str) -> str:
    """Such as "You win" or "Max wins"."""
    return f"{who.name} {verb}" + ("" if who.name == YOU else "s")
