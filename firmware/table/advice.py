"""The coach at the table: the hint, and the warning before a blunder."""

from firmware.coaching import Coaching
from firmware.table.controls import DIRECTIONS, MORE, Controls
from firmware.table.prompts import card_label, points_label
from hearts_core import cards
from hearts_core.coach.coach import Verdict
from hearts_core.coach.reasons import card_reason, pass_reason
from lib.buttons import A


def await_verdict(controls: Controls, coaching: Coaching) -> Verdict | None:
    """The coach's verdict on the choice at hand, or None if the person moves on first. A is not heard."""
    scene, coach = controls.scene, coaching.coach
    coaching.catch_up()
    coach.hurry()
    plate, verb = scene.plates[scene.view.seat], scene.legend.a
    while not (verdict := coach.verdict(coach.current())):
        scene.tell("The coach is thinking")
        scene.legend.set("", MORE)
        plate.show_thinking(True)
        if controls.next_press() in DIRECTIONS:
            break
    plate.show_thinking(False)
    scene.legend.set(verb, MORE)
    return verdict


def hint_pass(controls: Controls, verdict: Verdict) -> str:
    """Pick the expert's three cards, and give the reason."""
    hand = controls.scene.hand
    hand.picked = list(verdict.best)
    hand.cursor.put_on(None)
    hand.arrange()
    return pass_reason(controls.scene.view, verdict.best)


def hint_card(controls: Controls, verdict: Verdict) -> None:
    """Put the cursor on the expert's card with the reason, and on each legal card what it costs."""
    scene = controls.scene
    hand, best = scene.hand, verdict.best[0]
    hand.costs = {card: max(0, verdict.of_card(card).tenths()) for card in cards.listed(scene.view.legal)}
    hand.cursor.put_on(hand.sprite_of(best))
    hand.arrange()
    scene.ask(card_reason(scene.view, best))


def explain_cost(controls: Controls, verdict: Verdict, card: int) -> str:
    best, cost = verdict.best[0], verdict.of_card(card).tenths()
    if card == best:
        return card_reason(controls.scene.view, card)
    if cost <= 0:
        return f"{card_label(card)} is as good as {card_label(best)}"
    return f"{card_label(card)} costs {points_label(cost)} more than {card_label(best)}"


def may_play(controls: Controls, coaching: Coaching, card: int) -> bool:
    """True unless the card is a clear blunder, and the person thinks again when told so."""
    verdict = await_verdict(controls, coaching)
    if not verdict or not verdict.of_card(card).is_blunder():
        return verdict is not None
    controls.refuse(f"{card_label(card)} may cost {(verdict.of_card(card).tenths() + 5) // 10} points. Sure?")
    controls.scene.legend.set("Play it", "Rethink")
    controls.begin_asking()
    return controls.ui.wait() == A
