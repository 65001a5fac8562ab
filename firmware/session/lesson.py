"""A step of a lesson."""

from firmware.session.cast import Character
from firmware.session.exercise import Exercise
from hearts_core import Game, Rules, parse_card
from hearts_core.cards import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def _cards(names: str) -> list[int]:
    return [parse_card(name) for name in names.split()]


class LessonStep(Exercise):
    kind = "Lesson"

    def __init__(self, cast: list[Character], fields: dict[str, str], is_first_try: bool) -> None:
        totals = [int(total) for total in fields.get("Totals", "0 0 0 0").split()]
        game = Game(Rules(passing=("left" if "Passes" in fields else "hold",)), 0, totals)
        game.deal([_cards(hand) for hand in fields["Hands"].split("/")])
        for card in _cards(fields.get("Played", "")):
            game.play(card)
        super().__init__(cast, game, fields.get("Goal", ""))
        self.others_passes = [_cards(passed) for passed in fields.get("Passes", "").split("/")]
        self.note = fields["Intro"] if is_first_try else ""
        self._fields = fields

    def judge(self, answer: "Sequence[int]") -> None:
        fields = self._fields
        script, tricks = fields.get("Then", ""), fields["Tricks"]
        is_right = any(card in answer for card in _cards(fields["Right"]))
        if not is_right:
            script, tricks = fields.get("Otherwise", script), fields.get("Tricks if wrong", tricks)
        self.settle(
            is_right, _cards(script), SEATS * int(tricks), fields["Well done" if is_right else "Wrong"]
        )
