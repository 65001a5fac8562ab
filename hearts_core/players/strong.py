"""The `strong` player: `classic`, overruled where the network is sure it is wrong. It does not search."""

from hearts_core.brain.clues import CLUES_SIZE
from hearts_core.brain.judgement import judgement_for_player
from hearts_core.brain.network import SCORE_ONE
from hearts_core.brain.position import SIZE, find_choices, stand_in
from hearts_core.brain.setup import set_up
from hearts_core.players.classic import ClassicPlayer
from hearts_core.view import View

# How far the network's favourite must outscore `classic`'s card. This puts it halfway to `expert`.
_SURE = 3 * SCORE_ONE
_SURE_AGAINST_HABIT = 10 * SCORE_ONE


class StrongPlayer(ClassicPlayer):
    def __init__(self, habit: str = "") -> None:
        super().__init__(habit)
        self._judgement = judgement_for_player()
        self._position = bytearray(SIZE)
        self._clues = bytearray(CLUES_SIZE)

    def card_without_stop(self, view: View) -> int:
        # Not super(), which allocates.
        card = ClassicPlayer.card_without_stop(self, view)
        judgement, position = self._judgement, self._position
        set_up(position, view, view.table.count, self._clues)
        count = find_choices(position, judgement.choices)
        if count == 1:
            return card
        judgement.stakes.write(position, view.rules, view.totals, 1 << view.seat)
        favourite = judgement.score_cards(position, self._clues, count)
        lead = judgement.scores[favourite] - judgement.scores[stand_in(card, judgement.choices, count)]
        sure = _SURE_AGAINST_HABIT if card == self.habit.wish(view) else _SURE
        return judgement.choices[favourite] if lead > sure else card
