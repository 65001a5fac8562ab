"""The coach at the table: the hint, and the warning before a blunder."""

from firmware.store.sheet import points_label
from firmware.table.controls import DIRECTIONS, MORE, Controls
from firmware.table.prompts import card_label
from firmware.table.scene import Scene
from firmware.ui.waits import FRAME, PRESS, Screen
from hearts_core import cards
from hearts_core.cards import NO_CARD
from hearts_core.coach.coach import Verdict
from hearts_core.coach.reasons import card_reason, pass_reason
from lib.buttons import NO_PRESS, A


def await_verdict(controls: Controls, card: int = NO_CARD) -> "Screen[Verdict | None]":
    """The verdict on the choice at hand, with this card weighed, or None if the d-pad calls the wait off."""
    scene, coaching = controls.scene, controls.session.coaching
    assert coaching
    coach = coaching.coach
    coaching.catch_up()
    coach.hurry(card)
    plate, verb = scene.plates[scene.view.seat], scene.legend.a
    while not (verdict := coach.verdict(coach.current())) or (card != NO_CARD and not verdict.of_card(card)):
        scene.tell("The coach is thinking")
        scene.legend.set("", MORE)
        plate.show_thinking(True)
        press = yield FRAME
        if press != NO_PRESS and (yield from controls.after_short_cuts(press)) in DIRECTIONS:
            verdict = None
            break
    if plate.dots:
        plate.show_thinking(False)
        scene.legend.set(verb, MORE)
        controls.ui.guard.put_up()  # an impatient A must not take the hint unseen
    return verdict


def hint_pass(controls: Controls, verdict: Verdict) -> str:
    """Pick the expert's three cards, and give the reason."""
    hand = controls.scene.hand
    hand.picked = list(verdict.best)
    hand.cursor.put_on(None)
    hand.arrange()
    return pass_reason(controls.scene.view, verdict.best)


class Hint:
    """The expert's card under the cursor, with its reason, and on each legal card its cost once weighed."""

    def __init__(self, scene: Scene, verdict: Verdict) -> None:
        self._scene = scene
        self._verdict = verdict
        self._weighed = -1
        scene.hand.cursor.put_on(scene.hand.sprite_of(verdict.best[0]))
        self.keep_up()

    def keep_up(self) -> None:
        scene, verdict = self._scene, self._verdict
        if self._weighed != len(verdict.weighed):
            self._weighed = len(verdict.weighed)
            for card in cards.listed(scene.view.legal):
                if difference := verdict.of_card(card):
                    scene.hand.costs[card] = max(0, difference.tenths())
            scene.hand.arrange()
            self.explain()

    def explain(self) -> None:
        """The card under the cursor."""
        scene, best = self._scene, self._verdict.best[0]
        assert scene.hand.cursor.card
        card = scene.hand.cursor.card.number
        cost = scene.hand.costs.get(card)
        if card == best:
            scene.ask(card_reason(scene.view, card))
        elif cost is None:
            scene.ask("Still weighing " + card_label(card))
        elif cost:
            scene.ask(f"{card_label(card)} costs {points_label(cost)} more than {card_label(best)}")
        else:
            scene.ask(f"{card_label(card)} is as good as {card_label(best)}")


def may_play(controls: Controls, card: int) -> Screen[bool]:
    """True unless the card is a clear blunder, and the person thinks again when told so."""
    verdict = yield from await_verdict(controls, card)
    difference = verdict.of_card(card) if verdict else None
    if not difference or not difference.is_blunder():
        return difference is not None
    controls.refuse(f"{card_label(card)} may cost {(difference.tenths() + 5) // 10} points. Sure?")
    controls.scene.legend.set("Play it", "Rethink")
    controls.begin_asking()
    return bool((yield PRESS) == A)
