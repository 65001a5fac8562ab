"""What the person is asked during the tricks: a card, or whether to finish the hand."""

from firmware.device import hardware, sounds
from firmware.memory import manifest
from firmware.memory.modules import LoadedOnUse
from firmware.table import prompts
from firmware.table.controls import DIRECTIONS, MORE, Controls
from firmware.ui.waits import CHANGE, PRESS, Screen, wait_for
from hearts_core.cards import NO_CARD
from lib.buttons import NO_PRESS, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table import advice
else:
    advice = LoadedOnUse(manifest.ADVICE)


def choose_card(controls: Controls, warns: bool) -> Screen[int]:
    view, hand = controls.scene.view, controls.scene.hand
    card, hand.marked = hand.marked, NO_CARD
    if not (view.can_play(card) and view.table.in_trick()):
        card = yield from _ask_for_card(controls, card)
    while warns and not (yield from advice.may_play(controls, card)):
        hand.cursor.put_on(hand.sprite_of(card))
        card = yield from _ask_for_card(controls, NO_CARD)
    controls.begin_waiting()
    return card


def _ask_for_card(controls: Controls, dropped_mark: int) -> Screen[int]:
    scene = controls.scene
    view, hand = scene.view, scene.hand
    hand.showing_legal = True
    card = hand.sprite_of(dropped_mark) if view.can_play(dropped_mark) else hand.cursor.card
    if not card or not view.can_play(card.number):
        card = hand.stops()[0]
    hand.cursor.put_on(card)
    hand.arrange()
    if dropped_mark == NO_CARD:
        scene.ask(prompts.your_turn(view))
        controls.ui.hardware.play(sounds.TURN)
    else:
        controls.refuse(prompts.mark_dropped(view, dropped_mark))
    scene.legend.set("Play", MORE)
    controls.begin_asking(is_turn=True)
    hint = None
    while (press := (yield CHANGE if hint else PRESS)) != A:
        if press != NO_PRESS:
            press = yield from controls.after_short_cuts(press)
        if press == hardware.HINT:
            if verdict := (yield from advice.await_verdict(controls)):
                hint, card = advice.Hint(scene, verdict), hand.sprite_of(verdict.best[0])
            else:
                scene.ask(prompts.your_turn(view))
        elif press in DIRECTIONS:
            card = hand.neighbour(card, press)
            hand.cursor.put_on(card)
            if hint:
                hint.explain()
            else:
                scene.ask(prompts.your_turn(view))
        elif hint:
            hint.keep_up()
    return card.number


def ask_claim(controls: Controls, reason: int) -> Screen[bool]:
    scene = controls.scene
    scene.ask(prompts.claim_offer(reason, scene.cast[scene.view.table.turn]))
    scene.legend.set("End it", "Play on")
    controls.begin_asking()
    accepted = (yield from wait_for(A, B)) == A
    controls.show_waiting()
    return accepted
