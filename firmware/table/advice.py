"""The coach at the table: the hint, and the warning before a mistake."""

from firmware.store.sheet import points_label
from firmware.table.controls import DIRECTIONS, MORE, Controls
from firmware.table.prompts import card_label
from firmware.table.scene import Scene
from firmware.ui.waits import FRAME, PRESS, Screen
from hearts_core.coach.reasons import explain
from hearts_core.coach.verdict import MISTAKE, Verdict
from lib.buttons import NO_PRESS, A


def _await_verdict(controls: Controls) -> "Screen[Verdict | None]":
    """On the choice at hand, or None if the d-pad calls the wait off."""
    scene, coaching = controls.scene, controls.session.coaching
    assert coaching
    coach = coaching.coach
    coaching.catch_up()
    coach.hurry()
    plate, verb = scene.plates[scene.view.seat], scene.legend.a
    while not (verdict := coach.verdicts[coach.current()]):
        scene.tell("The coach is thinking")
        scene.legend.set("", MORE)
        plate.show_thinking(True)
        press = yield FRAME
        if press != NO_PRESS and (yield from controls.after_short_cuts(press)) in DIRECTIONS:
            break
    if plate.dots:
        plate.show_thinking(False)
        scene.legend.set(verb, MORE)
        controls.ui.guard.put_up()  # an impatient A must not take the hint unseen
    return verdict


def _await_hint(controls: Controls) -> "Screen[Verdict | None]":
    verdict = yield from _await_verdict(controls)
    if verdict and controls.session.coaching:
        controls.session.coaching.note_help()
    return verdict


def hint_pass(controls: Controls) -> Screen[list[tuple[int, str]]]:
    """Pick the expert's three cards. Gives each with its reason, or nothing if the wait is called off."""
    verdict, hand = (yield from _await_hint(controls)), controls.scene.hand
    if not verdict:
        return []
    hand.picked = list(verdict.best)
    hand.cursor.put_on(None)
    hand.arrange()
    return explain(controls.scene.view, verdict)


def hint_card(controls: Controls) -> Screen[dict[int, str]]:
    """Put the cursor on the best card, and its cost on each legal one. Gives what to say of each."""
    verdict, scene = (yield from _await_hint(controls)), controls.scene
    if not verdict:
        return {}
    scene.hand.costs = verdict.costs
    scene.hand.cursor.put_on(scene.hand.sprite_of(verdict.best[0]))
    scene.hand.arrange()
    return _remarks(scene, verdict)


def _remarks(scene: Scene, verdict: Verdict) -> dict[int, str]:
    best = card_label(verdict.best[0])
    remarks = {
        card: card_label(card)
        + (f" costs {points_label(cost)} more than " if cost else " is as good as ")
        + best
        for card, cost in verdict.costs.items()
    }
    remarks.update(explain(scene.view, verdict))
    return remarks


def may_play(controls: Controls, card: int) -> Screen[bool]:
    """True unless the card is a mistake, and the person thinks again when told so."""
    verdict = yield from _await_verdict(controls)
    if not verdict or verdict.costs[card] < MISTAKE:
        return verdict is not None
    assert controls.session.coaching
    controls.session.coaching.note_help()
    controls.refuse(f"{card_label(card)} may cost {points_label(verdict.costs[card])} points. Sure?")
    controls.scene.legend.set("Play it", "Rethink")
    controls.begin_asking()
    return bool((yield PRESS) == A)
