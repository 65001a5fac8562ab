import re

from pico_hearts.sources import source_path
from pico_hearts.viper_constants import HEADING, constants_of, outdated_modules, with_fresh_constants

CARDS, POSITION = HEADING.format("hearts_core.cards"), HEADING.format("hearts_core.brain.position")


def test_every_module_has_the_values_of_its_sources():
    assert not list(outdated_modules()), "run python -m pico_hearts.viper_constants"


def test_a_block_gets_just_what_the_module_uses_and_lacks():
    code = "\n_QUEEN = const(33)\nprint(_QUEEN, _RANKS, _SPADES, _GONE)\n"
    stale = f"{CARDS}_RANKS = const(12)\n_SEATS = const(4)\n\n{POSITION}{code}"
    fresh = f"{CARDS}_RANKS = const(13)\n_SPADES = const(2)\n\n{POSITION}_GONE = const(5)\n{code}"
    assert with_fresh_constants(stale) == with_fresh_constants(fresh) == fresh


def test_the_brain_copies_no_constant_by_hand():
    sources = ("cards", "table", "brain.position", "brain.hand_features")
    modules = [constants_of(f"hearts_core.{name}") for name in sources]
    by_hand = set()
    for path in source_path("hearts_core/brain").glob("*.py"):
        text = re.sub(r"# Generated from (.+\n)+", "", path.read_text(encoding="utf-8"))
        by_hand |= set(re.findall(r"^_(\w+) = const\((\d+)\)", text, re.MULTILINE))
    assert by_hand
    assert not [name for name, value in by_hand for module in modules if module.get(name) == int(value)]
