"""Choosing three cards to pass, and seeing the three received."""

from display.cards import Card
from firmware.device import hardware
from firmware.memory import manifest
from firmware.memory.modules import LoadedOnUse
from firmware.table import pass_button, prompts
from firmware.table.controls import DIRECTIONS, MORE, Controls
from firmware.table.hand import Hand
from firmware.table.scene import Scene
from firmware.ui.waits import Screen
from hearts_core import cards
from hearts_core.cards import PASS_SIZE
from lib.buttons import DOWN, LEFT, RIGHT, UP, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table import advice
else:
    advice = LoadedOnUse(manifest.ADVICE)


def choose_pass(controls: Controls) -> Screen[list[int]]:
    scene = controls.scene
    hand, button = scene.hand, scene.pass_button
    button.towards = scene.view.pass_offset
    button.set_visible(True)
    if not hand.cursor.card and len(hand.picked) < PASS_SIZE:
        hand.cursor.put_on(hand.sprites[0])
    _show_progress(scene)
    controls.begin_asking(is_turn=True)
    reasons: list[tuple[int, str]] = []  # of the hint
    while True:
        press = yield from controls.next_press()
        card = hand.cursor.card  # None while the cursor is on the button
        if press == hardware.HINT:
            reasons = yield from advice.hint_pass(controls)
            _show_progress(scene)
            if reasons:
                scene.ask(reasons[0][1])
        elif press in DIRECTIONS:
            card = _neighbour(hand, card, press)
            hand.cursor.put_on(card)
            _show_progress(scene)
            if card and card.number in dict(reasons):
                scene.ask(dict(reasons)[card.number])
        elif press == A and card:
            reasons = []
            _toggle(controls, card)
        elif press == A:
            button.set_visible(False)
            controls.begin_waiting()
            return hand.picked


def _toggle(controls: Controls, card: Card) -> None:
    hand = controls.scene.hand
    picked = hand.picked
    if card.number in picked:
        picked.remove(card.number)
    elif len(picked) == PASS_SIZE:
        controls.refuse("Only three: put one back first")
        return
    else:
        picked.append(card.number)
        while card.number in picked:
            card = hand.neighbour(card, RIGHT)
        hand.cursor.put_on(card if len(picked) < PASS_SIZE else None)
        if not hand.cursor.card and controls.ui.guard.follows_a:
            controls.ui.guard.put_up(0)  # picked by A alone, which may be a finger that only taps
    hand.arrange()
    _show_progress(controls.scene)


def _neighbour(hand: Hand, card: Card | None, direction: int) -> Card | None:
    """Once three are picked, the button is one more stop, between the ends of the hand and of its rows."""
    first, last = hand.sprites[0], hand.sprites[-1]
    if not card:
        if direction == DOWN:
            return hand.sprite_of(hand.picked[-1])
        return first if direction == RIGHT else last
    if len(hand.picked) == PASS_SIZE:
        off_the_end = (direction, card) in ((LEFT, first), (RIGHT, last))
        if off_the_end or direction == (UP if hand.in_first_row(card) else DOWN):
            return None
    return hand.neighbour(card, direction)


def _show_progress(scene: Scene) -> None:
    view, picked, card = scene.view, scene.hand.picked, scene.hand.cursor.card
    receiver = scene.cast[view.receiver()]
    prompt = f"Pass {prompts.DIRECTIONS[view.pass_offset]} to {receiver.short}"
    if len(picked) < PASS_SIZE:
        scene.ask(f"{prompt}: pick {PASS_SIZE - len(picked)}" + (" more" if picked else ""))
        scene.pass_button.set_state(pass_button.WAITING)
    else:
        scene.ask(prompt + "?")
        scene.pass_button.set_state(pass_button.READY if card else pass_button.UNDER_CURSOR)
    scene.legend.set("Pass" if not card else "Put back" if card.number in picked else "Pick", MORE)


def show_received(controls: Controls) -> Screen[None]:
    scene = controls.scene
    view, hand = scene.view, scene.hand
    hand.picked = cards.listed(view.received)
    hand.arrange()
    scene.ask(scene.cast[view.giver()].name + " passed you these three")
    scene.legend.set("OK", MORE)
    controls.begin_asking()
    while (yield from controls.next_press()) != A:
        pass
    hand.picked = []
    hand.arrange()
    controls.begin_waiting()
