"""The `expert` player: the networks and the search. It allocates nothing."""

from hearts_core.brain.position import find_choices
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import NO_CARD, PASS_SIZE
from hearts_core.view import View

# The stages of choosing a card.
_WEIGHING, _STARTING, _SEARCHING = range(3)

# Only one seat thinks at a time.
_shared: list[Search] = []


class ExpertPlayer:
    def __init__(self, seed: int) -> None:
        if not _shared:
            _shared.append(Search())
        self._search = _shared[0]
        self._seed = seed
        self._chosen = [0] * PASS_SIZE
        self._view: View | None = None
        self._stage = _WEIGHING

    def choose_pass(self, view: View) -> list[int]:
        """Three cards, in a list that the next call reuses."""
        view.check_pass()
        self._search.look_at(view, BEFORE_PASS, self._seed)
        self._search.weigh_stakes(view, view.totals)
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
        search = self._search
        search.look_at(view, view.table.count, self._seed)
        self._view = view
        self._stage = _WEIGHING if find_choices(search.root, search.cards) > 1 else _STARTING

    def think(self) -> int:
        """A few milliseconds' work. Gives the card, or NO_CARD if there is more to do."""
        search = self._search
        if self._stage == _SEARCHING:
            return NO_CARD if search.step() else search.cards[0]
        if self._stage == _WEIGHING and self._view:
            search.weigh_stakes(self._view, self._view.totals)
            self._stage = _STARTING
            return NO_CARD
        search.start()
        self._stage = _SEARCHING
        return NO_CARD if search.runners > 1 else search.cards[0]
