"""One player at the arena's table, and the blame for whatever it does wrong."""

import io
import sys

from hearts_core import Game
from pico_hearts.arena.imports import Imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from hearts_core.players import Player

    Result = TypeVar("Result")


class PlayerError(Exception):
    """Its one argument names the player and says what it did."""


def _traceback(error: BaseException) -> str:
    if sys.implementation.name == "micropython":
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        return text.getvalue() + "This was MicroPython. For a player that needs full Python, add --cpython."
    import traceback

    return "".join(traceback.format_exception(error))


def _players_part(traceback: str) -> str:
    """What follows the last of this file's frames, which say nothing about the player."""
    lines = traceback.strip().split(__file__)[-1].split("\n")[1:]
    while lines[0].startswith("    "):
        lines.pop(0)
    return "\n".join(lines)


def _blaming(imports: Imports, name: str, action: str, call: "Callable[[], Result]") -> "Result":
    """The result of calling a player's code."""
    imports.switch_to(name)
    try:
        return call()
    except (Exception, SystemExit) as error:
        imports.leave()
        raise PlayerError(f"{name} failed {action}:\n" + _players_part(_traceback(error))) from None


class Seat:
    def __init__(self, imports: Imports, game: Game, number: int, name: str, player: "Player") -> None:
        self._imports = imports
        self._game = game
        self._number = number
        self._name = name
        self._player = player

    def pass_cards(self) -> None:
        view = self._game.view(self._number)
        chosen = _blaming(self._imports, self._name, "in choose_pass", lambda: self._player.choose_pass(view))
        try:
            self._game.pass_cards(self._number, chosen)
        except ValueError as refusal:
            raise PlayerError(f"{self._name} made an illegal pass: {refusal}") from None

    def play_card(self) -> None:
        view = self._game.view(self._number)
        card = _blaming(self._imports, self._name, "in choose_card", lambda: self._player.choose_card(view))
        try:
            self._game.play(card)
        except ValueError as refusal:
            raise PlayerError(f"{self._name} chose an illegal card: {refusal}") from None


def load_player_class(imports: Imports, path: str, source: str) -> "Callable[[int], Player]":
    names = imports.new_module(path).__dict__
    _blaming(imports, path, "to load", lambda: exec(compile(source, path, "exec"), names))
    if not all(hasattr(names.get("Player"), method) for method in ("choose_pass", "choose_card")):
        raise PlayerError(f"{path} must define a class Player, with choose_pass(view) and choose_card(view).")
    return lambda seed: _blaming(imports, path, "in Player(seed)", lambda: names["Player"](seed))
