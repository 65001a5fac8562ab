"""The computer players, in a form that can think a little at a time."""

from firmware.memory import manifest
from firmware.memory.modules import load
from hearts_core import Game
from hearts_core.cards import NO_CARD
from hearts_core.players import LEVELS, SEAT_HABITS, Player, make_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hearts_core.players.thinker import Thinker


class Computer:
    """One that answers at once."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def is_thinking(self) -> bool:
        """Whether, on its turn, it needs more of `think` before `take_card`."""
        return False

    def think(self, game: Game) -> None:
        raise NotImplementedError

    def take_card(self, game: Game) -> int:
        return self.player.choose_card(game.view(game.turn))


class _ThinkingComputer(Computer):
    player: "Thinker"

    _has_begun = False
    _card = NO_CARD

    def is_thinking(self) -> bool:
        return self._card == NO_CARD

    def think(self, game: Game) -> None:
        if self._has_begun:
            self._card = self.player.think()
        else:
            self._has_begun = True
            self.player.begin(game.view(game.turn))

    def take_card(self, game: Game) -> int:
        card, self._card, self._has_begun = self._card, NO_CARD, False
        return card


def make_computer(level: int, seat: int, game_seed: int) -> Computer:
    """The opponent of that level and seat, with its habit. In the person's seat it has none."""
    name = LEVELS[level]
    load(manifest.PLAYERS + name)
    player = make_player(name, game_seed + seat, SEAT_HABITS[seat - 1] if seat else "")
    return (_ThinkingComputer if hasattr(player, "think") else Computer)(player)
