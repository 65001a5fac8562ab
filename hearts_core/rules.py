"""The options of a table, and the presets."""

from hearts_core.integers import as_int

ACROSS = 2  # `seat ^ ACROSS` is the seat opposite
_SOUTH_AND_NORTH = 0b0101

PASSES = ("left", "right", "across", "hold")
_PASS_OFFSETS = {"left": 1, "right": 3, "across": 2, "hold": 0}

# Every option but `passing`, with its values, the default first.
CHOICES = {
    "target": (100, 50, 75, 150, 200, 250),
    "hearts_must_break": (True, False),
    "queen_breaks_hearts": (False, True),
    "first_trick_points": (False, True),
    "jack_bonus": (False, True),
    "moon_needs_jack": (False, True),
    "no_trick_bonus": (False, True),
    "moon": ("add", "subtract", "auto"),
    "play_off_ties": (False, True),
    "partners": (False, True),
    "sun": (False, True),
    "exact_target_resets": (False, True),
}

PRESETS: tuple[tuple[str, dict[str, object]], ...] = (
    ("Classic", {}),
    ("Club", {"queen_breaks_hearts": True}),
    ("Omnibus", {"jack_bonus": True}),
)


def _checked_passing(passing: object) -> tuple[str, ...]:
    if isinstance(passing, (tuple, list, set, frozenset)):
        cycle = tuple(direction for direction in PASSES if direction in passing)
        if cycle and len(cycle) == len(passing):
            return cycle
    raise ValueError(f"passing must be a non-empty part of {PASSES}, not {passing!r}")


def _checked_choice(name: str, value: object) -> object:
    """The value as CHOICES has it. Its kind is checked too, since 1 == True and 100.0 == 100."""
    values = CHOICES[name]
    if isinstance(values[0], bool):
        is_right_kind = type(value).__name__ in ("bool", "bool_")  # NumPy's too
    else:
        is_right_kind = isinstance(value, str)
        if (number := as_int(value)) is not None:
            value, is_right_kind = number, True
    if not is_right_kind or value not in values:
        raise ValueError(f"{name} must be one of {values}, not {value!r}")
    return values[values.index(value)]


class Rules:
    """The options of one game. docs/api.md lists them."""

    target: int
    passing: tuple[str, ...]
    hearts_must_break: bool
    queen_breaks_hearts: bool
    first_trick_points: bool
    jack_bonus: bool
    moon_needs_jack: bool
    no_trick_bonus: bool
    moon: str
    play_off_ties: bool
    partners: bool
    sun: bool
    exact_target_resets: bool

    def __init__(self, **options: object) -> None:
        if hasattr(self, "passing"):
            raise AttributeError("the rules are fixed for the length of a game: make new Rules")
        object.__setattr__(self, "passing", _checked_passing(options.pop("passing", PASSES)))
        for name, values in CHOICES.items():
            value = _checked_choice(name, options.pop(name)) if name in options else values[0]
            object.__setattr__(self, name, value)
        if options:
            raise ValueError("unknown option: " + ", ".join(sorted(options)))
        if self.moon_needs_jack and not self.jack_bonus:
            raise ValueError("moon_needs_jack is allowed only with jack_bonus")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{name} is fixed for the length of a game: make new Rules")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.options() == other.options()

    def __hash__(self) -> int:
        return hash((self.target, self.passing, self.moon))

    def __repr__(self) -> str:
        return "Rules(" + ", ".join(f"{name}={value!r}" for name, value in self.options().items()) + ")"

    def options(self) -> dict[str, object]:
        """Every option by name, as `Rules` takes them."""
        options = {name: getattr(self, name) for name in CHOICES}
        options["passing"] = self.passing
        return options

    def copy(self) -> "Rules":
        """It skips the checks, which would take most of the time of making a game."""
        twin = object.__new__(Rules)
        object.__setattr__(twin, "passing", self.passing)
        for name in CHOICES:
            object.__setattr__(twin, name, getattr(self, name))
        return twin

    def side(self, seat: int) -> int:
        """A bit for each seat that shares this one's score, its own included."""
        return _SOUTH_AND_NORTH << (seat & 1) if self.partners else 1 << seat

    def pass_offset(self, hand_number: int) -> int:
        """How many seats along the cards go in this hand. The first hand is number 1."""
        return _PASS_OFFSETS[self.passing[(hand_number - 1) % len(self.passing)]]
