"""Turns `--preset` and `--rule` into `Rules`, and back into words."""

from collections.abc import Sequence

from hearts_core import Rules
from hearts_core.rules import CHOICES, PRESETS
from pico_hearts.errors import UserError

_PRESETS = {name.lower(): options for name, options in PRESETS}
_SWITCH_WORDS = dict.fromkeys(("yes", "on", "1"), "true") | dict.fromkeys(("no", "off", "0"), "false")


def _spelled(value: object) -> str:
    return ",".join(value) if isinstance(value, tuple) else str(value).lower()


def _parse_rule(text: str) -> tuple[str, object]:
    name, _, value = (part.strip() for part in text.lower().partition("="))
    name = name.replace("-", "_")
    if name == "passing":
        return name, value.replace(",", " ").split()
    if name not in CHOICES:
        raise UserError(f"--rule {text}: write NAME=VALUE, with one of passing, {', '.join(CHOICES)}.")
    choices = {_spelled(choice): choice for choice in CHOICES[name]}
    if isinstance(CHOICES[name][0], bool):
        value = _SWITCH_WORDS.get(value, value)
    if value not in choices:
        raise UserError(f"--rule {text}: {name} must be one of {', '.join(choices)}.")
    return name, choices[value]


def parse_rules(preset: str, changes: Sequence[str]) -> Rules:
    if preset.lower() not in _PRESETS:
        raise UserError(f"--preset {preset}: choose one of {', '.join(_PRESETS)}.")
    try:
        return Rules(**_PRESETS[preset.lower()] | dict(map(_parse_rule, changes)))
    except ValueError as refusal:
        raise UserError(f"--rule: {refusal}.") from refusal


def describe_rules(rules: Rules) -> str:
    usual = Rules().options()
    changes = [f"{name}={_spelled(value)}" for name, value in rules.options().items() if value != usual[name]]
    return " ".join(changes) or "classic rules"
