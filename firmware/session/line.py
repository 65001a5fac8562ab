"""The expert's line: how a finished hand would have gone, had the expert taken over at one choice."""

from firmware.session.computers import make_computer
from firmware.store.settings import EXPERT
from firmware.store.tally import PERSON
from hearts_core import Game, cards, record
from hearts_core.brain.search import Search
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import DECK_SIZE, NO_SEAT, SEATS
from hearts_core.coach.verdict import PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def branch(real: Game, played: int, best: "Sequence[int]") -> Game:
    """The hand with the best choice made, after so many cards or at BEFORE_PASS."""
    game = record.rewound(real, None if played == BEFORE_PASS else played)
    if played == BEFORE_PASS:
        for seat in range(SEATS):
            game.pass_cards(seat, best if seat == PERSON else cards.listed(real.passed[seat]))
    else:
        game.play(best[0])
    return game


def parting(real: Game, other: Game) -> int | None:
    """The first decision at which another play of the same deal went otherwise."""
    if cards.listed(real.passed[PERSON]) != cards.listed(other.passed[PERSON]):
        return PASS
    for at in range(DECK_SIZE):
        if real.table.plays[at] != other.table.plays[at]:
            return at // SEATS + 1
    return None


class Line:
    """The opponents play at their own levels. An expert plays by its network alone, or this would be slow."""

    def __init__(self, game: Game, levels: bytes, search: Search) -> None:
        game.keep_one_view()
        self.game = game
        self._search = search
        self._players = {
            seat: make_computer(level, seat, game.seed).player
            for seat, level in enumerate(levels, 1)
            if level != EXPERT
        }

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
