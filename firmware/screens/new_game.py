"""Choosing the rules of the next game."""

from firmware.menu import Choice, Item, confirm, titled_menu
from hearts_core.rules import CHOICES, PRESETS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_PRESET_NOTES = {
    "Classic": "Each heart costs 1 and the queen of spades 13.",
    "Club": "As Classic, but the queen of spades breaks hearts too.",
    "Omnibus": "As Classic, and taking the jack of diamonds scores -10.",
}
_TARGETS = [
    (target, str(target), f"The game ends when someone reaches {target}. The lowest total wins.")
    for target in sorted(CHOICES["target"])
]
_MOONS = (
    ("add", "Others +26", "Take every heart and the queen, and the others get 26 each."),
    ("subtract", "Shooter -26", "Take every heart and the queen, and 26 comes off your total."),
    ("auto", "Auto", "The others get 26, unless that would lose the shooter the game."),
)
# A preset leaves these as they are.
_OWN_ROWS = ("target", "moon")


class _Preset(Item):
    verb = Choice.verb

    def __init__(self, options: dict[str, object]) -> None:
        super().__init__("Rules")
        self._options = options

    def _with_preset(self, index: int) -> dict[str, object]:
        _, changes = PRESETS[index % len(PRESETS)]
        options = Rules(**changes).options()
        for name in _OWN_ROWS:
            options[name] = self._options[name]
        return options

    def _index(self) -> int:
        return [self._with_preset(index) for index in range(len(PRESETS))].index(self._options)

    def value(self) -> str:
        name, _ = PRESETS[self._index()]
        return name

    def note(self) -> str:
        return _PRESET_NOTES[self.value()]

    def step(self, direction: int) -> bool:
        self._options.update(self._with_preset(self._index() + direction))
        return True


def ask_new_game(app: "App") -> bool:
    """Whether to start a game with `app.options`."""
    ui = app.ui
    lost = "The game you are playing will be lost."
    if app.has_unfinished_game() and not confirm(ui, "New game?", lost, "Keep this game", "Start a new game"):
        return False
    options = app.options = Rules(**app.options).options()
    items = (
        Item("Start", note="Take the fewest points against Max, Ivy and Zoe."),
        _Preset(options),
        Choice("Play to", options, "target", _TARGETS),
        Choice("Moon", options, "moon", _MOONS),
    )
    return titled_menu(ui, "New game", items) is not None
