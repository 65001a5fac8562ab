"""Every option of the rules, with the presets on top."""

from firmware.ui.context import Ui
from firmware.ui.menu import Choice, Info, Item, run_menu, switch
from firmware.ui.waits import Screen
from hearts_core.rules import CHOICES, PASSES, PRESETS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Options = dict[str, Any]

_PRESET_NOTES = {
    "Standard": "Each heart costs 1 and the queen of spades 13.",
    "Club": "As Standard, but the queen of spades breaks hearts too.",
    "Omnibus": "As Standard, and taking the jack of diamonds scores -10.",
    "Custom": "A mix of options that is none of the presets.",
}
_MOONS = (
    ("add", "Others +26", "Take every heart and the queen, and the others get 26 each."),
    ("subtract", "Shooter -26", "Take every heart and the queen, and 26 comes off your total."),
    ("auto", "Auto", "The others get 26, unless that makes the shooter lose."),
)
_PASS_ROWS = {
    "left": ("Pass left", "A hand in each round passes to the player on your left."),
    "right": ("Pass right", "A hand in each round passes to the player on your right."),
    "across": ("Pass across", "A hand in each round passes to the player opposite."),
    "hold": ("Hold", "A hand in each round has no pass."),
}
_SWITCH_ROWS = (
    ("hearts_must_break", "Hearts must break", "No heart may be led until one has been played."),
    ("queen_breaks_hearts", "Queen breaks hearts", "Playing the queen of spades breaks hearts too."),
    ("first_trick_points", "Points on trick 1", "Hearts and the queen may be played to the first trick."),
    ("jack_bonus", "Jack bonus", "Taking the jack of diamonds scores -10."),
    ("moon_needs_jack", "Moon needs jack", "With the jack bonus, the moon needs the jack too."),
    ("no_trick_bonus", "No-trick bonus", "Taking no trick in a hand scores -5."),
    ("play_off_ties", "Play off ties", "A tie for lowest plays on, instead of sharing the win."),
    ("sun", "The sun", "Taking all 13 tricks doubles the moon: 52 for 26."),
    (
        "exact_target_resets",
        "Exact target halves",
        "A total exactly on the target is halved, and play goes on.",
    ),
)
# A preset leaves these as they are.
_OWN_ROWS = ("target", "moon", "partners")
_TARGET_OPTIONS = ("target", "play_off_ties", "exact_target_resets")


def _preset_part(options: "Options") -> "Options":
    return {name: value for name, value in options.items() if name not in _OWN_ROWS}


class _Preset(Item):
    """It runs through the presets and back to any custom mix, so that a stray A loses nothing."""

    holds_choice = True

    def __init__(self, options: "Options") -> None:
        super().__init__("Rules")
        self._options = options
        self._mixes = [_preset_part(Rules(**changes).options()) for _, changes in PRESETS]

    def _index(self) -> int:
        mix = _preset_part(self._options)
        return self._mixes.index(mix) if mix in self._mixes else len(PRESETS)

    def value(self) -> str:
        name = PRESETS[self._index()][0] if self._index() < len(PRESETS) else "Custom"
        return "Standard" if name == "Classic" else name  # on the screen, that is the name of a level

    def note(self) -> str:
        return _PRESET_NOTES[self.value()]

    def step(self, direction: int) -> None:
        index = self._index()
        if index == len(PRESETS):
            self._mixes[index:] = [_preset_part(self._options)]
        self._options.update(self._mixes[(index + direction) % len(self._mixes)])


class _Pass(Item):
    holds_choice = True

    def __init__(self, options: "Options", direction: str) -> None:
        label, note = _PASS_ROWS[direction]
        super().__init__(label, note=note)
        self._options = options
        self._direction = direction

    def value(self) -> str:
        return "On" if self._direction in self._options["passing"] else "Off"

    def note(self) -> str:
        is_last = self._options["passing"] == (self._direction,)
        return "One of the four kinds of hand must stay on." if is_last else super().note()

    def step(self, direction: int) -> None:
        wanted = set(self._options["passing"]) ^ {self._direction}
        if wanted:
            self._options["passing"] = tuple(name for name in PASSES if name in wanted)


def main_rows(options: "Options") -> list[Item]:
    targets = [
        (target, str(target), f"When someone reaches {target}, the lowest total wins.")
        for target in sorted(CHOICES["target"])
    ]
    return [
        _Preset(options),
        Choice("Play to", options, "target", targets),
        Choice("Moon", options, "moon", _MOONS),
        switch("Partners", options, "partners", "You and the player opposite share one score."),
    ]


def _all_rows(options: "Options") -> list[Item]:
    passes: list[Item] = [_Pass(options, direction) for direction in PASSES]
    return (
        main_rows(options)
        + passes
        + [switch(label, options, name, note) for name, label, note in _SWITCH_ROWS]
    )


def edit_options(ui: Ui, options: "Options", first_rows: "Sequence[Item]" = ()) -> Screen[None]:
    had_bonus = options["jack_bonus"]

    def keep_jack_in_step(_: Item) -> None:
        """Turning the bonus off takes the jack out of the moon, and putting it in turns the bonus on."""
        nonlocal had_bonus
        if options["moon_needs_jack"] and not options["jack_bonus"]:
            options["moon_needs_jack"] = options["jack_bonus"] = not had_bonus
        had_bonus = options["jack_bonus"]

    yield from run_menu(ui, "Options", list(first_rows) + _all_rows(options), keep_jack_in_step)


def show_options(ui: Ui, rules: Rules, first_rows: list[Item], has_target: bool = True) -> Screen[None]:
    """The rules of a game under way, to look at only."""
    rows = [
        Info(row.label, row.value(), row.note())
        for row in _all_rows(rules.options())
        if has_target or not (isinstance(row, Choice) and row.key in _TARGET_OPTIONS)
    ]
    yield from run_menu(ui, "This game", first_rows + rows)
