"""The `strong` player: `classic`, overruled where the network is sure it is wrong. It does not search."""

from hearts_core.brain.clues import CLUES_SIZE
from hearts_core.brain.judgement import judgement_for_player
from hearts_core.brain.network import SCORE_ONE
from hearts_core.brain.position import SIZE, find_choices, stand_in
from hearts_core.brain.setup import set_up
from hearts_core.cards import NO_CARD
from hearts_core.players.classic import ClassicPlayer
from hearts_core.players.thinker import Thinker
from hearts_core.view import View

# How far the network's favourite must outscore `classic`'s card. This puts it halfway to `expert`.
_SURE = 3 * SCORE_ONE
_SURE_AGAINST_HABIT = 10 * SCORE_ONE

# The stages of choosing a card.
_ASKING_CLASSIC, _SETTING_UP, _WEIGHING, _SCORING = range(4)


class StrongPlayer(Thinker):
    def __init__(self, habit: str = "") -> None:
        self._classic = ClassicPlayer(habit)
        self._judgement = judgement_for_player()
        self._position = bytearray(SIZE)
        self._clues = bytearray(CLUES_SIZE)
        self._view: View | None = None
        self._stage = _ASKING_CLASSIC
        self._card, self._is_wished = NO_CARD, False  # `classic`'s, and whether it is the habit's

    def choose_pass(self, view: View) -> list[int]:
        return self._classic.choose_pass(view)

    def begin(self, view: View) -> None:
        View.check_play(view)
        self._view, self._stage = view, _ASKING_CLASSIC

    def think(self) -> int:
        view, position, stage = self._view, self._position, self._stage
        assert view
        self._stage += 1
        if stage == _ASKING_CLASSIC:
            if (stop := self._classic.sure_stop(view)) != NO_CARD:
                return stop
            self._card = self._classic.card_without_stop(view)
            self._is_wished = self._card == self._classic.habit.wish(view)
        elif stage == _SETTING_UP:
            set_up(position, view, view.table.count, self._clues)
            if find_choices(position, self._judgement.choices) == 1:
                return self._card
        elif stage == _WEIGHING:
            self._judgement.stakes.write(position, view.rules, view.totals, 1 << view.seat)
        else:
            return self._better_card()
        return NO_CARD

    def _better_card(self) -> int:
        judgement = self._judgement
        count = find_choices(self._position, judgement.choices)
        favourite = judgement.score_cards(self._position, self._clues, count)
        lead = judgement.scores[favourite] - judgement.scores[stand_in(self._card, judgement.choices, count)]
        sure = _SURE_AGAINST_HABIT if self._is_wished else _SURE
        return judgement.choices[favourite] if lead > sure else self._card
