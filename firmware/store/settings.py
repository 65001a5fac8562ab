"""What the player has chosen, and keeping it."""

from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.store import saves
from lib.storage import Storage, StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hearts_core import Rules

RELAXED, NORMAL, FAST = range(3)
LOW_TO_HIGH, HIGH_TO_LOW, BY_RANK = range(3)
EASY, CLASSIC, STRONG, EXPERT = range(4)  # as hearts_core.players has them, which is not loaded yet
BRIGHTNESSES = (1, 2, 3, 4, 5)
DIM_TIMES_S = (10, 30, 60, 120, 300)
AVATARS = ("cat", "cow", "dog", "hamster", "koala", "lion", "monkey", "mouse", "rabbit", "tiger")
BACKS = ("red", "blue", "gold", "purple", "black")
FELTS = ("green", "blue", "wine", "slate", "purple")

# Which seats have people is a bit for each. These are by how many people there are.
ALONE = 0b0001
SEATINGS = {1: ALONE, 2: 0b0101, 3: 0b0111, 4: 0b1111}

DEFAULTS: "dict[str, Any]" = {
    "pace": NORMAL,
    "sound": True,
    "brightness": 5,
    "dim_after": 30,  # seconds
    "suit_colours": 4,
    "order": LOW_TO_HIGH,
    "turned": False,
    "aids": True,  # the queen's sign, the mark of a moon, and the card tracker
    "points": True,  # of this hand, on the plates
    "play_forced": False,
    "warn": False,
    "name": "",
    "avatar": "cat",
    "back": "red",
    "table": "green",  # the felt
    "tips_seen": 0,  # a bit for each of firmware.table.tips
    "lessons_done": 0,  # a bit for each
    "rules": {},  # the options of the next game that differ from the defaults
    "levels": [CLASSIC] * 3,  # of the next game's opponents
    "rated": False,  # the next game
    "people": 1,  # at this device in the next game
    "friends": [""] * 3,  # the names of the others
}

_ALLOWED: "dict[str, Any]" = {
    "pace": (RELAXED, NORMAL, FAST),
    "brightness": BRIGHTNESSES,
    "dim_after": DIM_TIMES_S,
    "suit_colours": (2, 4),
    "order": (LOW_TO_HIGH, HIGH_TO_LOW, BY_RANK),
    "people": SEATINGS,
    "avatar": AVATARS,
    "back": BACKS,
    "table": FELTS,
}
_OWNERS_OWN = ("name", "avatar", "tips_seen", "lessons_done", "rules", "levels", "rated", "people", "friends")


def unnamed(person: int) -> str:
    return f"Player {person + 1}"


def _rules(options: "dict[str, Any]") -> "Rules":
    rules: Rules = load(manifest.CORE).Rules(**options)
    return rules


def _decode(content: bytes) -> "dict[str, Any]":
    """A value that would stop every start is refused here, so that the file is kept aside instead."""
    values = saves.from_json(content, DEFAULTS)
    for key, allowed in _ALLOWED.items():
        if values[key] not in allowed:
            raise ValueError(f"{key} cannot be {values[key]}")
    levels = values["levels"]
    if len(levels) != len(DEFAULTS["levels"]) or any(
        type(level) is not int or not EASY <= level <= EXPERT for level in levels
    ):
        raise ValueError(f"levels cannot be {levels}")
    if [type(name) for name in values["friends"]] != [str] * len(DEFAULTS["friends"]):
        raise ValueError(f"friends cannot be {values['friends']}")
    return values


def _decode_with_rules(content: bytes) -> "dict[str, Any]":
    values = _decode(content)
    _rules(values["rules"])
    return values


class Settings:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._file = StoredFile(storage, "settings", saves.SETTINGS_VERSION)
        self._saved = self._file.load(_decode) or DEFAULTS
        self.values = dict(self._saved)
        self._lent = False

    def check_rules(self) -> None:
        """Before `next_rules`. It takes the game's code, so it is left until the first screen is up."""
        try:
            self.next_rules()
        except ValueError:
            self._storage.unsaved.pop(self._file, None)  # these values, to go over a damaged copy
            self._saved = self._file.load(_decode_with_rules) or DEFAULTS
            self.values.update(self._saved)

    def save(self) -> None:
        """Write the values if they have changed. A visitor's changes are not kept."""
        if not self._lent and self.values != self._saved:
            self._file.save_both(saves.to_json(self.values))
            self._saved = dict(self.values)

    def next_rules(self) -> "Rules":
        return _rules(self.values["rules"])

    def remember_table(self, rules: "Rules", levels: list[int], people: int, rated: bool) -> None:
        self.values["people"], self.values["rated"] = people, rated
        self.values["levels"] = levels
        defaults = _rules({}).options()
        self.values["rules"] = {
            name: value for name, value in rules.options().items() if value != defaults[name]
        }
        self.save()

    def lend(self) -> None:
        self._lent = True
        self._owners = dict(self.values)
        for key in _OWNERS_OWN:
            self.values[key] = DEFAULTS[key]

    def take_back(self) -> None:
        self._lent = False
        self.values.update(self._owners)
