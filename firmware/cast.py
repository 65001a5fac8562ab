"""Who sits at the table."""

from display import sheets

AVATAR_SIZE = 30
YOU = "You"


class Character:
    def __init__(self, name: str, avatar: str) -> None:
        self.name = name
        self.avatar = sheets.load(avatar)


def default_cast() -> tuple[Character, ...]:
    """By seat."""
    return (
        Character(YOU, "cat"),
        Character("Max", "pig"),
        Character("Ivy", "frog"),
        Character("Zoe", "panda"),
    )


def does(who: Character, verb: str) -> str:
    """ "You win" or "Max wins"."""
    return f"{who.name} {verb}" + ("" if who.name == YOU else "s")
