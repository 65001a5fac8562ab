"""A game as the table sees it. The table cannot tell whether it is decided here or across a cable."""

from firmware.session.cast import Character
from firmware.store.sheet import ScoreSheet
from hearts_core.cards import DECK_SIZE, NO_CARD
from hearts_core.claim import NO_CLAIM
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.link.chat import Chat
    from firmware.session.coaching import Coaching
    from hearts_core import Game


class Progress:
    """How far the person has got in one hand. It outlasts the table, which closes for every other screen."""

    def __init__(self, needs_dealing: bool = False) -> None:
        self.needs_dealing = needs_dealing  # the animation
        self.picked: list[int] = []  # for the pass
        self.cursor = NO_CARD
        self.seen_until: int | None = None  # the count of cards played, if some are still to be shown
        self.seen_received = 0  # a bit for each seat that has been shown the cards passed to it
        self.has_seen_moon = self.has_seen_claim = False
        self.offers_undo = False  # straight after one, B is for another
        self.highlighted = 0  # the number of a hand on the score sheet, or 0 for the last


class Session:
    """The person answers with `pass_cards` or `play`. Then, as after anyone else's choice, the table waits
    while `is_waiting`, and calls `advance` to bring `view` on by that one action.
    """

    cast: list[Character]  # by seat
    view: View
    sheet: ScoreSheet
    progress: Progress

    coaching: "Coaching | None" = None
    chat: "Chat | None" = None
    no_hints = ""  # where they are not given, such as "in a rated game"
    is_alone = False  # one person, against computer players
    kind = ""  # for the corner of the table, such as "Rated"
    goal = ""  # on the person's turn, in place of the usual prompt
    note = ""  # for the table to show over itself, once
    has_target = True  # or the screens name none
    expert_scores: "Sequence[int] | None" = None  # in a challenge, of the hands that it has finished
    has_tracker = False
    may_mark = True

    def pass_cards(self, chosen: "Sequence[int]") -> None:
        raise NotImplementedError

    def play(self, card: int) -> None:
        raise NotImplementedError

    def needs_answer(self) -> bool:
        """Whether the person is to choose a pass or a card."""
        raise NotImplementedError

    def is_waiting(self) -> bool:
        raise NotImplementedError

    def advance(self) -> None:
        raise NotImplementedError

    def think(self) -> bool:
        """A few milliseconds for a computer player or the coach. False if none needs them."""
        raise NotImplementedError

    def is_hand_over(self) -> bool:
        return self.view.table.count == DECK_SIZE

    def is_awaited(self) -> bool:
        """Whether the hand waits for this device, though `view` may not have come that far."""
        return self.needs_answer()

    def why_waiting(self) -> str:
        """If there is more to say than whose turn it is."""
        return ""

    def is_for_another(self) -> bool:
        """Whether the next to choose is another person at this device."""
        return False

    def find_claim(self) -> int:
        """Why the hand could finish itself, as hearts_core.claim has it."""
        return NO_CLAIM

    def played_out(self) -> "Game":
        """A copy of the game as the claim would leave it."""
        raise NotImplementedError

    def experts_hand(self, number: int) -> "Game | None":
        """In a challenge, how the expert played this hand."""
        return None

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        raise NotImplementedError

    def accept_claim(self) -> None:
        raise NotImplementedError
