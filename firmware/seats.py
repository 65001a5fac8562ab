"""A seat is whoever answers a view. It is polled, and gives None until it has an answer."""

from firmware.match import PERSON, Match
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.players import make_player
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from hearts_core.players import Player


class Seat:
    def poll_pass(self, view: View) -> "Collection[int] | None":
        raise NotImplementedError

    def poll_card(self, view: View) -> int | None:
        raise NotImplementedError


class ComputerSeat(Seat):
    def __init__(self, player: "Player") -> None:
        self._player = player

    def poll_pass(self, view: View) -> "Collection[int] | None":
        return self._player.choose_pass(view)

    def poll_card(self, view: View) -> int | None:
        return self._player.choose_card(view)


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
    """The person and three computer players, round one match."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.person = PersonSeat()
        self._seats = [
            self.person
            if seat == PERSON
            else ComputerSeat(make_player("classic", seed=match.game.seed + seat))
            for seat in range(SEATS)
        ]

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
