"""The expert's line: how a finished hand would have gone, had the expert taken over at one choice."""

from firmware.store.tally import PERSON
from hearts_core import Game, cards, record
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.players import LEVELS, Player, make_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Line:
    """The opponents play at their own levels. An expert plays by its network alone, or this would be slow."""

    def __init__(self, real: Game, levels: bytes, played: int, best: "Sequence[int]", search: Search) -> None:
        self.game = game = record.rewound(real, None if played == BEFORE_PASS else played)
        game.keep_one_view()
        self._search = search
        self._players: dict[int, Player] = {
            seat: make_player(LEVELS[level], game.seed + seat)
            for seat, level in enumerate(levels, 1)
            if LEVELS[level] != "expert"
        }
        if played != BEFORE_PASS:
            game.play(best[0])
            return
        for seat in range(SEATS):
            game.pass_cards(seat, best if seat == PERSON else cards.listed(real.passed[seat]))

    def is_finished(self) -> bool:
        return self.game.turn == NO_SEAT

    def think(self) -> bool:
        """Play one more card. Gives False if there was none."""
        if self.is_finished():
            return False
        game, search = self.game, self._search
        view = game.view(game.turn)
        if player := self._players.get(view.seat):
            game.play(player.choose_card(view))
        else:
            search.look_at(view, view.table.count, game.seed)
            search.weigh_stakes(view, view.totals)
            search.start(view)
            game.play(search.cards[0])
        return True
