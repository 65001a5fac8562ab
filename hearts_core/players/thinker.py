"""A player that chooses its card a little at a time, so that a press need not wait for it."""

from hearts_core.cards import NO_CARD
from hearts_core.view import View


class Thinker:
    def choose_pass(self, view: View) -> list[int]:
        """Three cards, in a list that the next call for that seat reuses."""
        raise NotImplementedError

    def begin(self, view: View) -> None:
        """Start on a card, for `think` to go on with. The view must stay as it is until that is chosen."""
        raise NotImplementedError

    def think(self) -> int:
        """A few milliseconds' work. Gives the card, or NO_CARD if there is more to do."""
        raise NotImplementedError

    def choose_card(self, view: View) -> int:
        self.begin(view)
        while (card := self.think()) == NO_CARD:
            pass
        return card
