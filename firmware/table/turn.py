"""What the person is asked during the tricks: a card, or whether to finish the hand."""

from firmware import hardware, sounds
from firmware.table import prompts
from firmware.table.controls import DIRECTIONS, MORE, Controls
from firmware.unload import ADVICE
from hearts_core.cards import NO_CARD
from lib.buttons import A, B
from lib.flash_code import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.coaching import Coaching


def choose_card(controls: Controls, coaching: "Coaching | None", warns: bool) -> int:
    view, hand = controls.scene.view, controls.scene.hand
    card, hand.marked = hand.marked, NO_CARD
    if not (view.can_play(card) and view.table.in_trick()):
        card = _ask_for_card(controls, coaching, card)
    while warns and coaching:
        load(ADVICE)
        from firmware.table.advice import may_play

        if may_play(controls, coaching, card):
            break
        hand.cursor.put_on(hand.sprite_of(card))
        card = _ask_for_card(controls, coaching, NO_CARD)
    controls.begin_waiting()
    return card


def _ask_for_card(controls: Controls, coaching: "Coaching | None", dropped_mark: int) -> int:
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
    while (press := controls.next_press()) != A:
        if press == hardware.HINT and coaching:
            load(ADVICE)
            from firmware.table import advice

            if verdict := advice.await_verdict(controls, coaching):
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


def accepts_claim(controls: Controls, reason: int) -> bool:
    scene = controls.scene
    scene.ask(prompts.claim_offer(reason, scene.cast[scene.view.table.turn]))
    scene.legend.set("End it", "Play on")
    controls.begin_asking()
    accepted = controls.ui.wait_for(A, B) == A
    controls.show_waiting()
    return accepted
