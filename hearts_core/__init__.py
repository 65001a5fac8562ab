"""The game of Hearts. It runs unchanged under CPython and MicroPython; docs/api.md has the public surface."""

from hearts_core.cards import card_name, parse_card
from hearts_core.game import Game
from hearts_core.rules import Rules

__all__ = ("Game", "Rules", "card_name", "parse_card")
