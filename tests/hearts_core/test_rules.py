import pytest

from hearts_core import Game, Rules
from hearts_core.rules import PRESETS

DEFAULTS = {
    "target": 100,
    "passing": ("left", "right", "across", "hold"),
    "hearts_must_break": True,
    "queen_breaks_hearts": False,
    "first_trick_points": False,
    "jack_bonus": False,
    "moon_needs_jack": False,
    "no_trick_bonus": False,
    "moon": "add",
    "play_off_ties": False,
    "partners": False,
    "sun": False,
    "exact_target_resets": False,
}


def test_the_defaults():
    assert Rules().options() == Game().rules.options() == DEFAULTS


def test_the_presets():
    assert {name: Rules(**options).options() for name, options in PRESETS} == {
        "Classic": DEFAULTS,
        "Club": DEFAULTS | {"queen_breaks_hearts": True},
        "Omnibus": DEFAULTS | {"jack_bonus": True},
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [("target", target) for target in (50, 75, 150, 200, 250)]
    + [("moon", "subtract"), ("moon", "auto"), ("passing", ("across",))]
    + [(name, not value) for name, value in DEFAULTS.items() if isinstance(value, bool)],
)
def test_an_option_can_be_read_back(name, value):
    options = {"jack_bonus": True, name: value}
    assert getattr(Game(Rules(**options)).rules, name) == value


@pytest.mark.parametrize(
    ("name", "value"),
    [("target", value) for value in (0, 99, 100.0, "100", None)]
    + [("passing", value) for value in ((), "left", ("up",), ("left", "up"), ("left", "left"), None, [[]])]
    + [("moon", value) for value in ("ADD", True, None)]
    + [(name, value) for name in DEFAULTS if isinstance(DEFAULTS[name], bool) for value in (1, "yes", None)]
    + [("moon_needs_jack", True), ("jokers", True)],
)
def test_a_bad_option_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=name):
        Rules(**{name: value})


def test_a_side_is_a_seat_or_a_pair():
    assert [Rules().side(seat) for seat in range(4)] == [0b0001, 0b0010, 0b0100, 0b1000]
    assert [Rules(partners=True).side(seat) for seat in range(4)] == [0b0101, 0b1010, 0b0101, 0b1010]


def test_options_are_fixed():
    rules = Rules()
    with pytest.raises(AttributeError, match="target is fixed"):
        rules.target = 50
    assert rules.target == 100


def test_rules_compare_by_value_and_print_as_they_are_written():
    rules = Rules(jack_bonus=True, passing=["hold", "left"])
    same = eval(repr(rules))
    assert same == rules != Rules(jack_bonus=True)
    assert hash(same) == hash(rules)
