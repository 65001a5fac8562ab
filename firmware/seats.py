"""A seat is whoever answers a view. It is polled, and gives None until it has an answer."""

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
