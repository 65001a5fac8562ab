"""The table's animations. The buttons are served on every frame."""

from display import cards as card_art
from display.cards import FACE_DOWN, Card
from display.layout import choose
from firmware.device import sounds
from firmware.table import prompts
from firmware.table.controls import Controls
from firmware.table.layout import BOTTOM
from firmware.table.scene import Scene
from firmware.ui.context import EASED, Ui, ease_out
from firmware.ui.waits import AT_ONCE, FRAME, MOTION, Screen
from hearts_core import cards, scoring
from hearts_core.cards import QUEEN_OF_SPADES, SEATS
from lib.buttons import NO_PRESS
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.buzzer import Tune

    Move = tuple[Card, tuple[int, int]]

# Milliseconds at each pace: relaxed, normal, fast.
_THINK_MS = (600, 300, 80)
_SLIDE_MS = (280, 210, 130)
_DEAL_MS = (110, 85, 50)
_READ_MS = (1500, 1000, 700)
# However hard the player hurries, a full trick stays up this long.
_SHORTEST_READ_MS = 500

_FRAME_MS = 10  # each step is to where the card will be once it is drawn

_RIFFLES = 2
_RIFFLE_REACH = choose(26, 14)


class Motion:
    def __init__(self, ui: Ui, scene: Scene, controls: Controls) -> None:
        self._ui = ui
        self._scene = scene
        self._controls = controls

    def _paced(self, durations: tuple[int, int, int]) -> int:
        return durations[self._ui.settings["pace"]]

    def _pause(self, watch: Stopwatch, durations: tuple[int, int, int], shortest: int = 0) -> Screen[None]:
        controls = self._controls
        while True:
            if (press := (yield FRAME)) != NO_PRESS:
                yield from controls.between_turns(press, FRAME)
            if watch.ms() >= (shortest if controls.hurrying else self._paced(durations)):
                return

    def _give_way(self) -> Screen[None]:
        """Between two pieces of work: what has changed is drawn, a press answered and a link served."""
        controls = self._controls
        if not controls.hurrying and (press := (yield AT_ONCE)) != NO_PRESS:
            yield from controls.between_turns(press, AT_ONCE)

    def glide(self, moves: "Sequence[Move]", durations: tuple[int, int, int] = _SLIDE_MS) -> Screen[None]:
        controls = self._controls
        yield from self._give_way()  # or the first step would be a jump
        paths = [(card, card.x, card.y, x - card.x, y - card.y) for card, (x, y) in moves]
        duration, progress = self._paced(durations), 0
        watch = Stopwatch()
        while progress != EASED:
            progress = EASED if controls.hurrying else ease_out(watch.ms() + _FRAME_MS, duration)
            for card, x, y, across, down in paths:
                card.move(x + across * progress // EASED, y + down * progress // EASED)
            if not controls.hurrying and (press := (yield MOTION)) != NO_PRESS:
                yield from controls.between_turns(press, MOTION)

    def _bring(self, card: Card, number: int, spot: tuple[int, int]) -> None:
        card.set_visible(False)
        card.restyle(number)
        card.move(*spot)
        card.set_visible(True)

    def deal(self) -> Screen[None]:
        scene = self._scene
        spots, backs = scene.layout, scene.trick
        for sprite in scene.hand.sprites:
            sprite.set_visible(False)
        scene.tell("Shuffling")
        for back in backs:
            self._bring(back, FACE_DOWN, spots.deck)
        x, y = spots.deck
        for _ in range(_RIFFLES):
            halves = [(x + (_RIFFLE_REACH + i) * (1 if i % 2 else -1), y + 2 * i - 3) for i in range(SEATS)]
            yield from self.glide(list(zip(backs, halves)), _DEAL_MS)
            yield from self.glide([(back, spots.deck) for back in backs])
        scene.tell("Dealing" if scene.view.pass_offset else "Dealing: no pass this hand")
        # The bottom place's sprite stays behind as the deck, since the hand has its own.
        for number, sprite in enumerate(scene.hand.sprites):
            moves = [(sprite, (sprite.x, sprite.y))]
            self._bring(sprite, sprite.number, spots.deck)
            for place in range(BOTTOM + 1, SEATS):
                backs[place].set_visible(False)
                if place - 1 == number % (SEATS - 1):  # more cards at once would be too slow a frame
                    self._bring(backs[place], FACE_DOWN, spots.deck)
                    moves.append((backs[place], spots.exits[place]))
            backs[BOTTOM].set_visible(sprite is not scene.hand.sprites[-1])
            yield from self.glide(moves, _DEAL_MS)
        for back in backs:
            back.set_visible(False)
        scene.tell("" if scene.view.pass_offset else "No pass this hand")

    def exchange(self) -> Screen[None]:
        """The three picked cards leave, and the three received come to their places."""
        scene = self._scene
        hand, view, exits = scene.hand, scene.view, scene.layout.exits
        scene.tell("Passing")
        yield from self.glide(
            [(hand.sprite_of(card), exits[view.pass_offset]) for card in cards.listed(view.passed)]
        )
        hand.picked = []
        hand.fill()
        moves = []
        for card in cards.listed(view.received):
            sprite = hand.sprite_of(card)
            moves.append((sprite, (sprite.x, sprite.y)))
            sprite.move(*exits[SEATS - view.pass_offset])
        yield from self.glide(moves)
        scene.set_up()

    def pause_before_card(self) -> Screen[None]:
        """One that the person does not choose. It lasts until the card is ready."""
        scene, session = self._scene, self._controls.session
        plate, watch = scene.plates[scene.shown.turn], Stopwatch()
        to_play = prompts.to_play(scene.cast[scene.shown.turn], scene.shown)
        scene.tell(to_play)
        told = ""
        while session.is_waiting():
            if told != session.why_waiting():
                told = session.why_waiting()
                scene.tell(told or to_play)
            plate.show_thinking(True)
            if (press := (yield FRAME)) != NO_PRESS:
                yield from self._controls.between_turns(press, FRAME)
        plate.show_thinking(False)
        yield from self._pause(watch, _THINK_MS)

    def pause_before_forced_card(self) -> Screen[None]:
        scene = self._scene
        scene.tell(prompts.to_play(scene.cast[scene.shown.turn], scene.shown))
        yield from self._pause(Stopwatch(), _THINK_MS)

    def catch_up(self, last_word: "Screen[None] | None" = None) -> Screen[None]:
        """Show the cards played since the last one shown. `last_word` runs before a trick is swept up."""
        scene = self._scene
        shown, table = scene.shown, scene.view.table
        while shown.count < table.count:
            self._ui.is_still |= self._ui.is_short_of_memory
            number = table.plays[shown.count]
            yield from self._slide_in(shown.turn, number)
            was_broken = shown.hearts_broken
            shown.place(number)
            tune: Tune = sounds.CARD if was_broken == shown.hearts_broken else sounds.BROKEN
            self._ui.hardware.play(sounds.QUEEN if number == QUEEN_OF_SPADES else tune)
            scene.refresh(trick_complete=not shown.in_trick())
            if not shown.in_trick():
                yield from self._sweep(number != QUEEN_OF_SPADES and tune is sounds.CARD, last_word)
            yield from self._give_way()

    def _slide_in(self, seat: int, number: int) -> Screen[None]:
        scene = self._scene
        place = scene.place(seat)
        origin = scene.layout.exits[place]
        if place == BOTTOM:
            held = scene.hand.sprite_of(number)
            origin = (held.x, held.y)
            scene.hand.take_out(held)
            self._controls.show_waiting()
            scene.tell("You play " + prompts.card_label(number))
        elif self._ui.say:
            self._ui.say(f"{scene.cast[seat].name} plays {prompts.card_label(number)}")
        self._bring(scene.trick[place], number, origin)
        if place == BOTTOM:
            yield from self._give_way()
            scene.hand.arrange()
        yield from self.glide(((scene.trick[place], scene.layout.trick[place]),))

    def _sweep(self, is_quiet: bool, last_word: "Screen[None] | None") -> Screen[None]:
        """Unless it `is_quiet`, the last card's tune is still playing."""
        scene = self._scene
        taker = scene.shown.top_seat
        points = scoring.points_taken(scene.shown, taker) - scene.plates[taker].points
        scene.tell(prompts.trick_taken(scene.cast[taker], points * self._ui.settings["points"]))
        if is_quiet and points > 0 and scene.view.rules.side(taker) >> scene.view.seat & 1:
            self._ui.hardware.play(sounds.POINTS)
        self._ui.is_still = True
        yield from self._pause(Stopwatch(), _READ_MS, _SHORTEST_READ_MS)
        if last_word:
            yield from last_word
        scene.crown.set_visible(False)
        place = scene.place(taker)
        yield from self.glide([(card, scene.layout.trick[place]) for card in scene.trick], _DEAL_MS)
        top = scene.trick[place]
        for card in scene.trick:
            card.set_visible(card is top)
        top.restyle(FACE_DOWN)
        plate = scene.plates[taker]
        yield from self.glide(((top, (plate.x, plate.y + (plate.height - card_art.HEIGHT) // 2)),))
        top.set_visible(False)
        scene.refresh()
