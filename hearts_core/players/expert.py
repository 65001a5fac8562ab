"""The `expert` player: the networks and the search. It allocates nothing."""

from hearts_core.brain.network import ON_PICO
from hearts_core.brain.position import find_choices
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import NO_CARD, pass_lists
from hearts_core.players.habits import HABITS
from hearts_core.players.thinker import Thinker
from hearts_core.view import View

# The stages of choosing a card.
_WEIGHING, _STARTING, _SEARCHING = range(3)

_shared: list[Search] = []


def _search_for_player() -> Search:
    if ON_PICO and not _shared:
        _shared.append(Search())
    return _shared[0] if _shared else Search()


class ExpertPlayer(Thinker):
    def __init__(self, seed: int, habit: str = "") -> None:
        self._habit = HABITS["bold chaser" if habit == "chaser" else habit]
        self._search = _search_for_player()
        self._seed = seed
        self._passes = pass_lists()
        self._view: View | None = None
        self._stage = _WEIGHING

    def choose_pass(self, view: View) -> list[int]:
        View.check_pass(view)
        if self._habit.fills_pass(view, self._passes[view.seat]):
            return self._passes[view.seat]
        self._search.look_at(view, BEFORE_PASS, self._seed)
        self._search.weigh_stakes(view, view.totals)
        self._search.choose_pass(self._passes[view.seat])
        return self._passes[view.seat]

    def begin(self, view: View) -> None:
        View.check_play(view)
        search = self._search
        search.look_at(view, view.table.count, self._seed)
        self._view = view
        self._stage = _WEIGHING if find_choices(search.root, search.cards) > 1 else _STARTING

    def think(self) -> int:
        search, view = self._search, self._view
        if self._stage == _SEARCHING or not view:
            return NO_CARD if search.step() else search.cards[0]
        if self._stage == _WEIGHING:
            search.weigh_stakes(view, view.totals)
            self._stage = _STARTING
            return NO_CARD
        search.start(view, self._habit.wish(view))
        self._stage = _SEARCHING
        return NO_CARD if search.runners > 1 else search.cards[0]
