"""The `expert` player: the networks and the search. It allocates nothing."""

from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import NO_CARD, PASS_SIZE
from hearts_core.view import View


class ExpertPlayer:
    def __init__(self, seed: int) -> None:
        self._search = Search(seed)
        self._chosen = [0] * PASS_SIZE

    def choose_pass(self, view: View) -> list[int]:
        """Three cards, in a list that the next call reuses."""
        view.check_pass()
        self._search.look_at(view, view.totals, BEFORE_PASS)
        self._search.choose_pass(self._chosen)
        return self._chosen

    def choose_card(self, view: View) -> int:
        self.begin(view)
        while (card := self.think()) == NO_CARD:
            pass
        return card

    def begin(self, view: View) -> None:
        """Start on a card, for `think` to go on with."""
        view.check_play()
        self._search.look_at(view, view.totals, view.table.count)
        self._search.start()

    def think(self) -> int:
        """A few milliseconds' work. Gives the card, or NO_CARD if there is more to do."""
        return NO_CARD if self._search.step() else self._search.cards[0]
