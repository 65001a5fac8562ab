"""Asking the person for a card."""

from firmware.device import hardware, sounds
from firmware.memory import manifest
from firmware.memory.modules import LoadedOnUse
from firmware.table import prompts
from firmware.table.controls import DIRECTIONS, MORE, Controls
from firmware.ui.waits import PRESS, Screen
from hearts_core.cards import NO_CARD
from lib.buttons import A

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
    controls.session.progress.offers_undo = False
    while warns and not (yield from advice.may_play(controls, card)):
        hand.cursor.put_on(hand.sprite_of(card))
        card = yield from _ask_for_card(controls, NO_CARD)
    controls.begin_waiting()
    return card


def _ask_for_card(controls: Controls, dropped_mark: int) -> Screen[int]:
    scene = controls.scene
    view, hand = scene.view, scene.hand
    hand.showing_legal, prompt = True, controls.session.goal or prompts.your_turn(view)
    card = hand.sprite_of(dropped_mark) if view.can_play(dropped_mark) else hand.cursor.card
    if not card or not view.can_play(card.number):
        card = hand.stops()[0]
    hand.cursor.put_on(card)
    hand.arrange()
    if dropped_mark == NO_CARD:
        scene.ask(prompt)
        controls.ui.hardware.play(sounds.TURN)
    else:
        controls.refuse(prompts.mark_dropped(view, dropped_mark))
    scene.legend.set("Play", MORE)
    controls.begin_asking(is_turn=True)
    remarks: dict[int, str] = {}  # of the hint, by card
    while (press := (yield PRESS)) != A:
        press = yield from controls.after_short_cuts(press)
        if press == hardware.HINT:
            remarks = yield from advice.hint_card(controls)
            card = hand.cursor.card or card
        elif press in DIRECTIONS:
            card = hand.neighbour(card, press)
            hand.cursor.put_on(card)
        else:
            continue
        scene.ask(remarks.get(card.number) or prompt)
    return card.number
