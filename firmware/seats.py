"""A seat is whoever answers a view. It is polled, and gives None until it has an answer."""

from hearts_core import Game
from hearts_core.cards import NO_CARD, NO_SEAT, SEATS
from hearts_core.players import make_player
from hearts_core.rng import checked_seed
from hearts_core.view import View
from lib.flash_code import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from firmware.coaching import Coaching
    from firmware.match import Match
    from hearts_core.players import Player
    from hearts_core.players.expert import ExpertPlayer


class Seat:
    def poll_pass(self, view: View) -> "Collection[int] | None":
        raise NotImplementedError

    def poll_card(self, view: View) -> int | None:
        raise NotImplementedError

    def is_thinking(self) -> bool:
        """Whether, on its turn, it needs more of `think` before it can answer."""
        return False

    def think(self, game: Game) -> None:
        raise NotImplementedError


class ComputerSeat(Seat):
    def __init__(self, player: "Player") -> None:
        self._player = player

    def poll_pass(self, view: View) -> "Collection[int] | None":
        return self._player.choose_pass(view)

    def poll_card(self, view: View) -> int | None:
        return self._player.choose_card(view)


class ExpertSeat(ComputerSeat):
    """It works on its card a little at a time."""

    def __init__(self, expert: "ExpertPlayer") -> None:
        super().__init__(expert)
        self._expert = expert
        self._begun = False
        self._card = NO_CARD

    def is_thinking(self) -> bool:
        return self._card == NO_CARD

    def think(self, game: Game) -> None:
        if self._begun:
            self._card = self._expert.think()
        else:
            self._begun = True
            self._expert.begin(game.view(game.turn))

    def poll_card(self, view: View) -> int | None:
        card, self._card = self._card, NO_CARD
        if card == NO_CARD:
            return None
        self._begun = False
        return card


def computer_seat(level: str, seed: int) -> Seat:
    if level in ("strong", "expert"):
        load("firmware.weights", is_hot=True)
        load("hearts_core.brain.judgement", is_hot=True)  # by itself, to keep the imports shallow
    load("hearts_core.players." + level, is_hot=True)
    if level != "expert":
        return ComputerSeat(make_player(level, seed))
    from hearts_core.players.expert import ExpertPlayer

    return ExpertSeat(ExpertPlayer(checked_seed(seed)))


class PersonSeat(Seat):
    """Hands on, once, what the person chose at the buttons."""

    def __init__(self) -> None:
        self.chosen_pass: Collection[int] | None = None
        self.chosen_card: int | None = None

    def poll_pass(self, view: View) -> "Collection[int] | None":
        chosen, self.chosen_pass = self.chosen_pass, None
        return chosen

    def poll_card(self, view: View) -> int | None:
        chosen, self.chosen_card = self.chosen_card, None
        return chosen


class Seating:
    """The people and the computer players, round one match."""

    def __init__(self, match: "Match", coaching: "Coaching") -> None:
        self._match = match
        self._coaching = coaching
        self.person = PersonSeat()  # who has the device
        levels = match.level_names()
        self._seats = [
            PersonSeat()
            if match.people >> seat & 1
            else computer_seat(levels[seat - 1], match.game.seed + seat)
            for seat in range(SEATS)
        ]
        self._seats[match.view.seat] = self.person

    def is_thinking(self) -> bool:
        turn = self._match.game.turn
        return turn != NO_SEAT and self._seats[turn].is_thinking()

    def think(self) -> bool:
        """A few milliseconds for the seat to play, or else for the coach. False if neither needs them."""
        if not self.is_thinking():
            return self._coaching.think()
        game = self._match.game
        self._seats[game.turn].think(game)
        return True

    def step(self) -> None:
        """Poll the seats that are waited for, and take the answers that are ready."""
        game = self._match.game
        acted = False
        if game.turn == NO_SEAT:
            for seat in range(SEATS):
                view = game.view(seat)
                if view.must_pass() and (chosen := self._seats[seat].poll_pass(view)) is not None:
                    game.pass_cards(seat, chosen)
                    acted = True
        elif (card := self._seats[game.turn].poll_card(game.view(game.turn))) is not None:
            game.play(card)
            acted = True
        if acted:
            self._match.changed()
